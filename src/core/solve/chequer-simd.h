#pragma once

#include <glib.h>

/* Marks a static function that holds an inner loop. The compiler builds it twice, once with AVX2
 * and the population count instruction, and the loader picks the one that the processor can run. */
#if defined(__x86_64__) && defined(__GLIBC__)
#define CHEQUER_ALSO_FOR_AVX2 __attribute__ ((target_clones ("avx2", "default")))
#else
#define CHEQUER_ALSO_FOR_AVX2
#endif

/* Rounds a length up to whole vectors. A loop up to this number needs no scalar code for a
 * remainder, which would take most of the time on short arrays. */
static inline int
chequer_pad_to_lanes (int n_items)
{
  return (n_items + 15) & ~15;
}
