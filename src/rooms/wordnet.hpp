#pragma once

#include "rooms/platform.hpp"
#include "text/shared_bytes.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace boggle::rooms {

/// English definitions, straight from the files of Princeton's WordNet.
class WordNet {
public:
  /// `read` gives a file such as "index.noun". If it throws `Error`, nothing is defined.
  explicit WordNet(const std::function<SharedBytes(const std::string& name)>& read);

  /// The main sense for each part of speech, or three if none is known to be; the most used first.
  /// Senses that WordNet marks as slurs or obscene are left out.
  std::vector<Definition> define(std::string_view word) const;

private:
  struct Part {
    std::string_view name;
    std::string_view endings;  ///< Pairs such as "ies>y", between spaces.
    SharedBytes index, data, exceptions;
  };

  std::vector<Part> parts_;
};

}  // namespace boggle::rooms
