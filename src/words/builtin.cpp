#include <boggle/builtin.hpp>

#include "dictionary/compiled.hpp"
#include "dictionary/entries.hpp"
#include "dictionary/rarity.hpp"
#include "text/embedded.hpp"

namespace boggle {

const Dictionary& builtin_dictionary() {
  static const Dictionary dictionary =
      Trie::as_dictionary(compiled::open_trusted(builtin_words_files().front().bytes));
  return dictionary;
}

const Dictionary& modern_dictionary() {
  const std::string_view bytes = builtin_words_files().back().bytes;
  const std::span rarities(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  static const Dictionary dictionary =
      bytes.empty() ? builtin_dictionary()
                    : with_notices(with_rarities(builtin_dictionary(), rarities), wordfreq_notice);
  return dictionary;
}

}  // namespace boggle
