#pragma once

#include "referee/process/process.hpp"

#include <array>

namespace boggle::referee {

/// Forks the keeper that `Process` describes. `ends` are the program's standard input, output and
/// error, and the keeper's end of the lifeline. It exits with the program's `shell_code`.
pid_t fork_keeper(const Launch& launch, std::array<int, 4> ends);

/// A status from `wait` as a shell shows it: the exit code, or 128 plus the signal.
int shell_code(int status);

}  // namespace boggle::referee
