/* A libFuzzer target; docs/architecture.md says how to build it. */

#include "reading.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* The options go by the size, so that every input is a file that can be opened as it is. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ChequerReadOptions options = {
    .header = size % 5 < 3 ? size % 5 : CHEQUER_HEADER_GUESS,
    .case_sensitive = size % 3 == 0,
    .cell_size = size % 11 < 4 ? (int) (size % 11) : 0,
    .by_grid_lines = size % 7 == 0,
  };

  test_assert_sound_outcome (data, size, &options);
  return 0;
}
