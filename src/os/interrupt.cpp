#include "os/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace boggle {
namespace {

std::atomic<int> caught_signal;

extern "C" void note_signal(int signal) { caught_signal = signal; }

}  // namespace

void catch_interrupts() {
#ifdef _WIN32
  for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) std::signal(signal, note_signal);
#else
  struct sigaction action{};
  action.sa_handler = note_signal;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before{};
    ::sigaction(signal, &action, &before);
    // That is how nohup does its work.
    if (signal == SIGHUP && before.sa_handler == SIG_IGN) ::sigaction(signal, &before, nullptr);
  }
#endif
}

#ifdef _WIN32
PostponedInterrupts::PostponedInterrupts() = default;
PostponedInterrupts::~PostponedInterrupts() = default;
#else
PostponedInterrupts::PostponedInterrupts() {
  sigset_t signals{};
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals, signal);
  ::pthread_sigmask(SIG_BLOCK, &signals, &blocked_before_);
}

PostponedInterrupts::~PostponedInterrupts() {
  ::pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
}
#endif

void survive_failed_writes() {
#ifndef _WIN32
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
#endif
}

bool is_interrupted() { return caught_signal != 0; }

void throw_if_interrupted() {
  if (is_interrupted()) throw Interrupted{caught_signal};
}

void die_of(Interrupted interrupted) {
  std::signal(interrupted.signal, SIG_DFL);
  std::raise(interrupted.signal);
  std::_Exit(128 + interrupted.signal);
}

}  // namespace boggle
