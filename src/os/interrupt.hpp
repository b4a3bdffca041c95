#pragma once

namespace boggle {

/// Unwinds the stack after Ctrl-C, so that processes are ended and temporary files removed.
struct Interrupted {
  int signal;
};

/// From now on SIGINT, SIGTERM and SIGHUP are noted, in place of ending the program.
void catch_interrupts();

bool is_interrupted();
void throw_if_interrupted();

/// Ends the program as the signal would have.
[[noreturn]] void die_of(Interrupted interrupted);

}  // namespace boggle
