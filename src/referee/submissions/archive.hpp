#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace boggle::referee {

/// The contents of an archive's .java files, by their names in it. Nothing is written to disk, and
/// symbolic links are left out. Throws `Error` with what the student should hear.
std::map<std::string, std::string> java_files_in_archive(const std::filesystem::path& path);

}  // namespace boggle::referee
