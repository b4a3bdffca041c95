// The keeper is a fork of a program with threads, so it may not allocate or take a lock.

#include "referee/process/keeper.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <csignal>

namespace boggle::referee {
namespace {

constexpr int lifeline = 3;

/// Takes away the ways around the meter and the core: memory that is in no process, and a change
/// of affinity. Runtimes do without these, as they must on old kernels.
void forbid_escapes() {
  const auto refuse = [](std::uint32_t call, std::uint8_t skip) {
    return sock_filter{BPF_JMP | BPF_JEQ | BPF_K, skip, 0, call};
  };
  std::array<sock_filter, 6> filter{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                     refuse(SYS_sched_setaffinity, 3),
                                     refuse(SYS_memfd_create, 2),
                                     refuse(SYS_shmget, 1),
                                     {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW},
                                     {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | ENOSYS}}};
  const sock_fprog program{filter.size(), filter.data()};
  ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

[[noreturn]] void become_program(const Launch& launch, char* const* argv) {
  ::close(lifeline);
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGPIPE, SIG_DFL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);

  const rlimit no_core_file{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core_file);
  // RLIMIT_AS would stop Java and Node, which reserve far more than they touch.
  if (launch.most_data_bytes) {
    const rlimit data{*launch.most_data_bytes, *launch.most_data_bytes};
    ::setrlimit(RLIMIT_DATA, &data);
  }
  if (launch.core) {
    cpu_set_t cores{};
    CPU_SET(static_cast<std::size_t>(*launch.core), &cores);
    ::sched_setaffinity(0, sizeof cores, &cores);
    forbid_escapes();
  }
  ::execvp(argv[0], argv);
  write_all(STDERR_FILENO, "the program could not be started\n");
  ::_exit(127);
}

/// Reaps orphans as they go, until the program exits or the lifeline closes.
int watch(pid_t program) {
  sigset_t child_signal;
  ::sigemptyset(&child_signal);
  ::sigaddset(&child_signal, SIGCHLD);
  std::array<pollfd, 2> events{
      {{lifeline, POLLIN, 0}, {::signalfd(-1, &child_signal, 0), POLLIN, 0}}};
  while (events[0].revents == 0) {
    int status = 0;
    for (pid_t child = 0; (child = ::waitpid(-1, &status, WNOHANG)) > 0;)
      if (child == program) return shell_code(status);
    ::poll(events.data(), events.size(), -1);
    signalfd_siginfo taken{};
    if (events[1].revents != 0 && ::read(events[1].fd, &taken, sizeof taken) < 0) break;
  }
  return 128 + SIGKILL;
}

/// Each death hands us that process's children, so this goes on until there are none.
void kill_descendants() {
  do {
    std::array<char, 4096> text{};
    const Descriptor children(::open("/proc/thread-self/children", O_RDONLY));
    const ssize_t size = ::read(children.get(), text.data(), text.size());
    if (size < 0) return;
    const char* const end = text.data() + size;
    for (const char* at = text.data(); at < end; ++at) {
      pid_t child = 0;
      at = std::from_chars(at, end, child).ptr;
      // A number with no space after it was cut short.
      if (at < end && child > 0) ::kill(child, SIGKILL);
    }
  } while (::wait(nullptr) > 0);
}

[[noreturn]] void keep(const Launch& launch, char* const* argv, std::array<int, 4> ends) {
  ::setsid();
  ::prctl(PR_SET_NAME, "bot-keeper");
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (int& end : ends) end = ::fcntl(end, F_DUPFD, lifeline + 1);
  for (int target = 0; const int end : ends) ::dup2(end, target++);
  ::closefrom(lifeline + 1);

  const pid_t program = ::fork();
  if (program == 0) become_program(launch, argv);
  if (program < 0) ::_exit(127);
  ::setpgid(program, program);
  for (int stream = 0; stream < lifeline; ++stream) ::close(stream);

  const int exit_code = watch(program);
  ::kill(-program, SIGKILL);
  kill_descendants();
  ::_exit(exit_code);
}

}  // namespace

pid_t fork_keeper(const Launch& launch, std::array<int, 4> ends) {
  Arguments arguments = launch.arguments;
  std::vector<char*> argv;
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  // The keeper starts with all signals blocked, and stays so: it must outlive a Ctrl-C.
  sigset_t all;
  sigset_t before;
  ::sigfillset(&all);
  ::pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t keeper = ::fork();
  if (keeper == 0) keep(launch, argv.data(), ends);
  ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return keeper;
}

int shell_code(int status) {
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace boggle::referee
