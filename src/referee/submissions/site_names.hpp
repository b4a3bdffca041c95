#pragma once

// How course sites name what students hand in.

#include "referee/entrant.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace boggle::referee {

struct SiteName {
  Student student;
  std::string own_name;      ///< What the student called the file; empty for the site's own folder.
  std::uint64_t upload = 0;  ///< Of two files with one name, the later has the higher number.
};

/// For an entry of an export from Canvas or Moodle.
std::optional<SiteName> site_name_of(const std::string& entry);

inline constexpr std::string_view gradescope_file = "submission_metadata.yml";

/// Those who handed in each of Gradescope's folders. Throws `Error`.
std::map<std::string, std::vector<Student>> gradescope_students(const std::string& yaml);

}  // namespace boggle::referee
