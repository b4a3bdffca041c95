#pragma once

// Files that only the referee's own tools read. Everything here throws `Error`.

#include <filesystem>
#include <string_view>

namespace boggle::referee {

struct TemporaryFolder {
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  std::filesystem::path path;
};

/// With its folders.
void write_new_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace boggle::referee
