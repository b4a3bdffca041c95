#pragma once

#include "referee/process/sandbox.hpp"
#include "referee/scratch_files.hpp"

#include <filesystem>

namespace boggle::referee {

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
  TemporaryFolder folder_;
};

}  // namespace boggle::referee
