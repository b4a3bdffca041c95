#pragma once

// Compiles the functions between the two macros for an instruction set. A compiler flag would also
// reach the inline functions of every header, and the linker might pick those copies for the whole
// program. So all that wave.hpp and lanes.hpp include is included here, before any region starts.

#include "solver/kernels/kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#define BOGGLE_PRAGMA(text) _Pragma(#text)

// A kernel is compiled as one function. With ASan's checks in it, that takes five times as long.
#ifdef __SANITIZE_ADDRESS__
#define BOGGLE_KERNEL
#else
#define BOGGLE_KERNEL [[gnu::flatten, gnu::noinline]]
#endif

#ifdef BOGGLE_EMULATE_TARGET
#define BOGGLE_BEGIN_TARGET(features)
#define BOGGLE_END_TARGET
#elif defined(__clang__)
#define BOGGLE_BEGIN_TARGET(features) \
  BOGGLE_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define BOGGLE_END_TARGET BOGGLE_PRAGMA(clang attribute pop)
#else
#define BOGGLE_BEGIN_TARGET(features) \
  BOGGLE_PRAGMA(GCC push_options) BOGGLE_PRAGMA(GCC target(features))
#define BOGGLE_END_TARGET BOGGLE_PRAGMA(GCC pop_options)
#endif
