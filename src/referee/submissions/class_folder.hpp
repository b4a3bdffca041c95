#pragma once

// Whose work is where, in what an instructor has. Both functions throw `Error`.

#include "referee/submissions/submission.hpp"

#include <boggle/error.hpp>

#include <filesystem>
#include <optional>
#include <vector>

namespace boggle::referee {

/// A folder of a class's work, or a course site's export. `notes` is told of each file that is
/// nobody's.
std::vector<Submission> read_class(const std::filesystem::path& path, Notes& notes);

/// One student's folder, archive or Java file. Nothing if the path is none of those.
std::optional<Submission> read_submission(const std::filesystem::path& path);

}  // namespace boggle::referee
