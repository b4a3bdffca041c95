#pragma once

#include "console/command.hpp"

#include <string>

namespace boggle::cli {

/// Tells a helper program where `boggle` itself is.
inline constexpr const char* main_program_variable = "BOGGLE_MAIN_PROGRAM";

/// Has `command` run in the program boggle-`helper`, with the same arguments.
void hand_over(Command& command, const std::string& helper, char** argv);

}  // namespace boggle::cli
