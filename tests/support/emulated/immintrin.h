#pragma once

// Stands in for the compiler's header: SIMDe's intrinsics, and the few that its release lacks.

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

using __mmask8 = simde__mmask8;
using __mmask16 = simde__mmask16;

#ifndef _mm512_cvtepu8_epi32
inline __m512i _mm512_cvtepu8_epi32(__m128i bytes) {
  return _mm512_inserti64x4(_mm512_castsi256_si512(_mm256_cvtepu8_epi32(bytes)),
                            _mm256_cvtepu8_epi32(_mm_srli_si128(bytes, 8)), 1);
}
#endif
