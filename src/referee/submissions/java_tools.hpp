#pragma once

#include "referee/process/sandbox.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace boggle::referee {

/// With its folders. Throws `Error`.
void write_new_file(const std::filesystem::path& file, std::string_view bytes);

/// A temporary folder with our own Java compiled in it.
class JavaTools {
public:
  /// Throws `Error` if there is no JDK.
  explicit JavaTools(const Sandbox& sandbox);

  const std::filesystem::path& folder() const { return folder_.path; }
  /// The classes that a student's code runs with.
  std::filesystem::path kit() const { return folder() / "kit"; }
  /// The compiler, and the solutions that a student's code must not see.
  std::filesystem::path grader() const { return folder() / "grader"; }
  /// The source of BoggleBoard for each version of the lab.
  std::filesystem::path boards() const { return folder() / "boards"; }

private:
  struct TemporaryFolder {
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    std::filesystem::path path;
  };

  TemporaryFolder folder_;
};

}  // namespace boggle::referee
