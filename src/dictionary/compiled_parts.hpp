#pragma once

// What the versions of the compiled dictionary have in common.

#include "dictionary/lexicon.hpp"

#include <bit>
#include <span>
#include <string_view>

namespace boggle::compiled {

static_assert(std::endian::native == std::endian::little, "the arrays are mapped as they are");

[[noreturn]] void refuse(std::string_view fault = "damaged");

/// Hands out the parts of an image in order. Wider items come first, so each is aligned.
class Parts {
public:
  explicit Parts(std::string_view bytes) : rest_(bytes) {}

  std::string_view take_bytes(std::uint64_t count) {
    if (count > rest_.size()) refuse("cut short");
    const std::string_view bytes = rest_.substr(0, static_cast<std::size_t>(count));
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  template <class Item>
  std::span<const Item> take(std::size_t count) {
    return {reinterpret_cast<const Item*>(take_bytes(std::uint64_t{count} * sizeof(Item)).data()),
            count};
  }

  bool empty() const { return rest_.empty(); }

private:
  std::string_view rest_;
};

/// The last of the header. Its numbers are the sizes of the parts, which the version decides.
using Sizes = std::array<std::uint32_t, 5>;

/// The words of version 1 or 2, which hold a trie.
Dictionary read_trie(Parts parts, const Sizes& sizes, Folding folding, const Alphabet& alphabet);

}  // namespace boggle::compiled
