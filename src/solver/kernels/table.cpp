#include "solver/kernels/kernel.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"

#include <boggle/error.hpp>

namespace boggle::kernels {
namespace {

bool always() { return true; }

#ifdef __x86_64__
bool has_ssse3() {
  __builtin_cpu_init();
  return __builtin_cpu_supports("ssse3");
}

bool has_avx2() {
  return has_ssse3() && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

bool has_avx512() {
  return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw");
}
#endif

constexpr std::array table{
#ifdef __x86_64__
    Kernel{"avx512", has_avx512, search_avx512, walk_avx512, spread_avx512},
    Kernel{"avx2", has_avx2, search_avx2, walk_avx2, spread_avx2},
    Kernel{"simd128", has_ssse3, search_simd128, walk_simd128, spread_simd128},
#elif defined(__aarch64__) || defined(__wasm_simd128__)
    Kernel{"simd128", always, search_simd128, walk_simd128, spread_simd128},
#endif
    Kernel{"portable", always, search_portable, walk_portable, spread_portable, false},
};

}  // namespace

std::span<const Kernel> all() { return table; }

const Kernel& pick(std::string_view name) {
  std::string supported;
  bool is_known = false;
  for (const Kernel& kernel : table) {
    is_known = is_known || kernel.name == name;
    if (!kernel.is_supported()) continue;
    if (name.empty() || kernel.name == name) return kernel;
    supported += formatted("{}{}", supported.empty() ? "" : ", ", kernel.name);
  }
  throw Error(formatted("{} {}; the kernels here are {}",
                        is_known ? "this CPU cannot run the kernel" : "there is no kernel",
                        in_quotes(name), supported));
}

}  // namespace boggle::kernels
