#pragma once

#include <csignal>

namespace boggle {

/// Unwinds the stack after Ctrl-C, so that processes are ended and temporary files removed.
struct Interrupted {
  int signal;
};

/// From now on SIGINT, SIGTERM and SIGHUP are noted, in place of ending the program.
void catch_interrupts();

/// From now on a write to a closed pipe, or past the limit on a file's size, only fails.
void survive_failed_writes();

bool is_interrupted();
void throw_if_interrupted();

/// While one lives, those signals do not reach this thread. On Windows it does nothing.
class PostponedInterrupts {
public:
  PostponedInterrupts();
  ~PostponedInterrupts();
  PostponedInterrupts(const PostponedInterrupts&) = delete;
  PostponedInterrupts& operator=(const PostponedInterrupts&) = delete;

private:
#ifndef _WIN32
  sigset_t blocked_before_{};
#endif
};

/// Ends the program as the signal would have.
[[noreturn]] void die_of(Interrupted interrupted);

}  // namespace boggle
