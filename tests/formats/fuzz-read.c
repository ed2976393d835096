/* The libFuzzer target for all readers, which build-aux/fuzz builds and runs. */

#include "fuzz-archive.h"
#include "reading.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* The options go by the size, so that an input is just a file. */
static ChequerReadOptions
choose_options (size_t size)
{
  ChequerReadOptions options = {
    .header = size % 5 < 3 ? size % 5 : CHEQUER_HEADER_GUESS,
    .case_sensitive = size % 3 == 0,
    .cell_size = size % 11 < 4 ? (int) (size % 11) : 0,
    .by_grid_lines = size % 7 == 0,
    .board = size % 8 < 4 ? (int) (size % 8) : 0,
    .joins_blocks = size % 8 == 4,
    .color_count = size % 13 < 4 ? (int) (size % 13) : 0,
    .sheet = { .range = size % 17 == 0 ? "B2:D4" : NULL,
               .by = size % 19 < 3 ? size % 19 : CHEQUER_SHEET_BY_GUESS,
               .blank = size % 23 < 3 ? size % 23 : CHEQUER_SHEET_BLANK_GUESS },
  };

  if (size % 29 < 8)
    options.picture =
        (ChequerPictureOptions){ size % 2, { { 1, 2 }, { 30, 0 }, { 33, 31 }, { 0, 29 } } };
  if (size % 31 < 6)
    options.picture.rows = options.picture.columns = 1 + (int) (size % 31);
  return options;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ChequerReadOptions options = choose_options (size);
  g_autoptr (GBytes) zip = fuzz_archive_pack ((const char *) data, size);

  if (zip != NULL)
    data = g_bytes_get_data (zip, &size);
  test_assert_sound_outcome (data, size, &options);
  return 0;
}
