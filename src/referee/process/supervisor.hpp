#pragma once

#include "referee/process/process.hpp"

#include <array>

namespace boggle::referee {

/// Forks the supervisor that `Process` describes. `ends` are the program's standard input, output
/// and error, and the supervisor's end of the control_socket. It exits with the program's
/// `shell_code`.
pid_t fork_supervisor(const Launch& launch, std::array<int, 4> ends);

/// A status from `wait` as a shell shows it: the exit code, or 128 plus the signal.
int shell_code(int status);

}  // namespace boggle::referee
