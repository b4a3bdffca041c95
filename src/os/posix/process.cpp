#include "os/process.hpp"

#include "os/descriptor.hpp"

#include <boggle/error.hpp>

#include <sched.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <numeric>
#include <thread>

namespace boggle {

std::vector<int> usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return {0};
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core)
    if (CPU_ISSET(static_cast<std::size_t>(core), &allowed)) cores.push_back(core);
#else
  std::vector<int> cores(std::max(std::thread::hardware_concurrency(), 1U));
  std::iota(cores.begin(), cores.end(), 0);
#endif
  return cores;
}

std::filesystem::path own_program() {
#ifdef __APPLE__
  std::uint32_t size = PATH_MAX;
  std::string path(size, '\0');
  ::_NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.c_str());
#else
  return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

void set_environment(const char* name, const std::string& value) {
  ::setenv(name, value.c_str(), 1);
}

void become(const std::filesystem::path& program, char** argv) { ::execv(program.c_str(), argv); }

std::size_t raise_file_limit() {
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
#ifdef __APPLE__
  files.rlim_cur = std::min<rlim_t>(files.rlim_cur, OPEN_MAX);
#endif
  ::setrlimit(RLIMIT_NOFILE, &files);
  return files.rlim_cur;
}

std::uint64_t secure_random() {
  std::uint64_t bits = 0;
  if (::getentropy(&bits, sizeof bits) != 0) throw Error("no random numbers: " + system_reason());
  return bits;
}

std::tm local_time(std::time_t time) {
  std::tm fields{};
  ::localtime_r(&time, &fields);
  return fields;
}

}  // namespace boggle
