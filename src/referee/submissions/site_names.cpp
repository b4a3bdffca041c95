#include "referee/submissions/site_names.hpp"

#include "referee/limits.hpp"
#include "text/strings.hpp"

#include <boggle/error.hpp>

#include <yaml-cpp/yaml.h>

#include <regex>

namespace boggle::referee {

std::optional<SiteName> site_name_of(const std::string& entry) {
  static const std::regex moodle(R"((.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?)");
  // Text and links that are handed in have no number of their own.
  static const std::regex canvas(
      R"((.+?)_(LATE_|late_)?(\d{3,})_(?:(\d{3,})_(.+)|((?:text|link)\.html)))");
  static const std::regex second_try(R"(-\d+(\.[^.]+)$)");
  if (entry.size() > 2 * limits::name_bytes) return std::nullopt;

  std::smatch parts;
  if (std::regex_match(entry, parts, moodle)) return SiteName{{parts[1], parts[2]}, parts[3]};
  if (!std::regex_match(entry, parts, canvas)) return std::nullopt;
  return SiteName{{parts[1], parts[3], parts[2].matched},
                  std::regex_replace(parts[5].str(), second_try, "$1") + parts[6].str(),
                  to_number<std::uint64_t>(parts[4].str()).value_or(0)};
}

std::map<std::string, std::vector<Student>> gradescope_students(const std::string& yaml) try {
  const auto text_of = [](const YAML::Node& node) {
    return node && node.IsScalar() ? node.Scalar() : "";
  };
  std::map<std::string, std::vector<Student>> by_folder;
  for (const auto& submission : YAML::Load(yaml))
    for (const auto& person : submission.second[":submitters"])
      if (const std::string name = text_of(person[":name"]); !name.empty())
        by_folder[submission.first.Scalar()].push_back({name, text_of(person[":sid"])});
  return by_folder;
} catch (const YAML::Exception& error) {
  throw Error(error.what(), 0, gradescope_file);
}

}  // namespace boggle::referee
