#pragma once

#include "rooms/platform.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace boggle::rooms {

struct Definition {
  std::string headword;  ///< "mouse" for MICE.
  std::string_view part_of_speech;
  std::string meaning;
};

/// English definitions, straight from the files of Princeton's WordNet.
class WordNet {
public:
  /// It defines nothing if the source lacks the files.
  explicit WordNet(const WordSource& source);

  /// The first sense for each part of speech, the most used first. Senses that WordNet marks as
  /// slurs or obscene are left out.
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
