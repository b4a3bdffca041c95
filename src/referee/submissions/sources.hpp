#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace boggle::referee {

/// A student's work as it was handed in.
struct Submission {
  std::string name;
  std::filesystem::path path;
  bool is_archive;  ///< A `BogglePlayer` in USERNAME.tar, as against a `BoggleSolver`.
};

/// For USERNAME.tar, or a .java file, or a folder with one.
std::optional<Submission> submission_at(const std::filesystem::path& path);

/// Those in a folder, by name. `skip` is told of what else is there. Throws `Error` if none is.
std::vector<Submission> submissions_in(
    const std::string& folder, const std::function<void(const std::filesystem::path&)>& skip);

/// Whether a folder has the work of several students, and is no submission itself.
bool holds_a_class(const std::filesystem::path& folder);

struct Sources {
  std::map<std::string, std::string> files;  ///< By relative paths that cannot leave a folder.
  std::string player_class;
  bool has_right_name = true;
};

/// Reads the files that count.  Throws `Error` with what the student should hear.
Sources read_sources(const Submission& submission);

}  // namespace boggle::referee
