#pragma once

#include <sched.h>

#include <cstddef>
#include <vector>

namespace boggle {

/// The numbers of the cores that this process may run on; at least one.
inline std::vector<int> usable_cores() {
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return {0};
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core)
    if (CPU_ISSET(static_cast<std::size_t>(core), &allowed)) cores.push_back(core);
  return cores;
}

}  // namespace boggle
