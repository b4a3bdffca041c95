#pragma once

// Files that only the referee's own tools read. Everything here throws `Error`.

#include <filesystem>
#include <string>
#include <string_view>

namespace boggle::referee {

struct TemporaryFolder {
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  std::filesystem::path path;
};

std::string contents_of(const std::filesystem::path& file);

/// With its folders.
void write_new_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace boggle::referee
