#include "reading.h"
#include "support/boards.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

#define CHECKSUM_BYTES 4
#define HEADER_BYTES 33
#define END_BYTES 12

#define CELLS "ABBAB/BAAAB/AABBA"

typedef struct
{
  int color_type;
  int depth;
  gboolean is_interlaced;
  int scale;
  gboolean has_grid; /* in the last color, along the top and left of each cell and all around */
} Encoding;

static void
append_bytes (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

/* Color n is index n, or the nth gray from black, however close; a hole has no alpha. */
static void
fill_row (guint8 *out, const ChequerBoard *board, const Encoding *encoding, int y, int n_channels)
{
  gboolean has_alpha = (encoding->color_type & PNG_COLOR_MASK_ALPHA) != 0;
  int scale = encoding->scale;

  for (int x = 0; x < board->columns * scale + encoding->has_grid; x++)
    {
      gboolean is_grid = encoding->has_grid && (x % scale == 0 || y % scale == 0);
      guint8 color =
          is_grid ? CHEQUER_MAX_COLORS - 1 : chequer_board_get (board, y / scale, x / scale);

      for (int channel = 0; channel < n_channels; channel++)
        {
          gboolean is_alpha = has_alpha && channel == n_channels - 1;
          guint8 alpha = color == CHEQUER_HOLE ? 0 : 0xff;

          if (encoding->depth == 16)
            *out++ = is_alpha ? alpha : 0;
          *out++ = is_alpha ? alpha : color;
        }
    }
}

static GByteArray *
encode (const ChequerBoard *board, Encoding encoding)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  int width = board->columns * encoding.scale + encoding.has_grid;
  int height = board->rows * encoding.scale + encoding.has_grid;
  g_autofree guint8 *row = g_malloc ((gsize) width * sizeof (guint64));
  GByteArray *out = g_byte_array_new ();

  png_set_write_fn (png, out, append_bytes, NULL);
  png_set_IHDR (png, info, width, height, encoding.depth, encoding.color_type,
                encoding.is_interlaced, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (encoding.color_type == PNG_COLOR_TYPE_PALETTE)
    png_set_PLTE (png, info, (png_color[]){ { 0x10, 0x20, 0x30 }, { 0xff, 0, 0x80 } }, 2);
  png_write_info (png, info);
  png_set_packing (png);

  for (int pass = png_set_interlace_handling (png); pass > 0; pass--)
    for (int y = 0; y < height; y++)
      {
        fill_row (row, board, &encoding, y, png_get_channels (png, info));
        png_write_row (png, row);
      }
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return out;
}

static ChequerReading *
read_encoded (const char *rows, Encoding encoding, int cell_size, GError **error)
{
  g_autoptr (ChequerBoard) board = test_board_new (rows);
  g_autoptr (GByteArray) file = encode (board, encoding);

  return test_try_read (file->data, file->len, &(ChequerReadOptions){ .cell_size = cell_size },
                        error);
}

static void
assert_reads_back (const char *rows, Encoding encoding, int cell_size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) reading = read_encoded (rows, encoding, cell_size, &error);
  g_autoptr (ChequerBoard) board = test_board_new (rows);

  g_assert_no_error (error);
  g_assert_true (chequer_board_same_cells (reading->board, board));
  g_assert_cmpint (reading->cell_size, ==, encoding.scale);
  g_assert_cmpint (test_has_notice (reading, "square"), ==, encoding.scale > 1);
}

static void
test_every_kind (void)
{
  static const Encoding kinds[] = {
    { PNG_COLOR_TYPE_GRAY, 1 },       { PNG_COLOR_TYPE_GRAY, 2 },
    { PNG_COLOR_TYPE_GRAY, 4 },       { PNG_COLOR_TYPE_GRAY, 8 },
    { PNG_COLOR_TYPE_GRAY, 16 },      { PNG_COLOR_TYPE_PALETTE, 1 },
    { PNG_COLOR_TYPE_PALETTE, 4 },    { PNG_COLOR_TYPE_PALETTE, 8 },
    { PNG_COLOR_TYPE_RGB, 8 },        { PNG_COLOR_TYPE_RGB, 16 },
    { PNG_COLOR_TYPE_GRAY_ALPHA, 8 }, { PNG_COLOR_TYPE_GRAY_ALPHA, 16 },
    { PNG_COLOR_TYPE_RGB_ALPHA, 8 },  { PNG_COLOR_TYPE_RGB_ALPHA, 16 },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (kinds); i++)
    {
      Encoding encoding = kinds[i / 2];
      const char *rows = encoding.color_type & PNG_COLOR_MASK_ALPHA ? "AB_/_AB" : CELLS;

      encoding.is_interlaced = i % 2 != 0;
      for (encoding.scale = 1; encoding.scale < 8; encoding.scale += 3)
        assert_reads_back (rows, encoding, 0);
    }
}

static void
test_labels (void)
{
  g_autoptr (ChequerReading) indexed =
      read_encoded ("AB", (Encoding){ PNG_COLOR_TYPE_PALETTE, 2, .scale = 1 }, 0, NULL);
  g_autoptr (ChequerReading) bitmap =
      read_encoded ("AB", (Encoding){ PNG_COLOR_TYPE_GRAY, 1, .scale = 1 }, 0, NULL);

  g_assert_cmpstr (indexed->board->palette.colors[1].label, ==, "#ff0080");
  g_assert_cmphex (indexed->board->palette.colors[1].rgb, ==, 0xff0080);
  g_assert_cmpstr (bitmap->board->palette.colors[1].label, ==, "#ffffff");
  g_assert_true (indexed->rewritable);
}

static void
assert_size (const char *rows, int scale, int cell_size, int columns)
{
  g_autoptr (ChequerReading) reading =
      read_encoded (rows, (Encoding){ PNG_COLOR_TYPE_RGB, 8, .scale = scale }, cell_size, NULL);

  g_assert_cmpint (reading->board->columns, ==, columns);
}

static void
test_cell_size (void)
{
  g_autoptr (GError) error = NULL;

  assert_size ("AB", 3, 0, 6);
  assert_size ("AA", 8, 0, 16);
  assert_size ("AB", 8, 1, 16);
  assert_size ("AB", 8, 4, 4);
  assert_reads_back (CELLS, (Encoding){ PNG_COLOR_TYPE_RGB, 8, TRUE, 2 }, 2);
  assert_reads_back (CELLS, (Encoding){ PNG_COLOR_TYPE_GRAY, 8, FALSE, 9, .has_grid = TRUE }, 9);

  g_assert_null (read_encoded ("AB", (Encoding){ PNG_COLOR_TYPE_RGB, 8, .scale = 4 }, 3, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID);
}

/* Black but for its last quarter, which is white or @striped. */
static GByteArray *
encode_large (int side, gboolean striped)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  g_autofree guint8 *row = g_malloc0 (side / 8);
  GByteArray *out = g_byte_array_new ();

  png_set_write_fn (png, out, append_bytes, NULL);
  png_set_IHDR (png, info, side, side, 1, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_PLTE (png, info, (png_color[]){ { 0, 0, 0 }, { 0xff, 0xff, 0xff } }, 2);
  png_write_info (png, info);
  for (int y = 0; y < side; y++)
    {
      if (y == side / 2)
        memset (row + side / 16, striped ? 0x55 : 0xff, side / 16);
      png_write_row (png, row);
    }
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return out;
}

static void
test_more_pixels_than_cells (void)
{
  g_autoptr (GByteArray) squares = encode_large (8208, FALSE);
  g_autoptr (GByteArray) stripes = encode_large (8208, TRUE);
  g_autoptr (ChequerReading) reading =
      test_read (squares->data, squares->len, NULL, "<#000000><#000000>/<#000000><#ffffff>");

  g_assert_cmpint (reading->cell_size, ==, 4104);
  test_assert_refused (stripes->data, stripes->len, CHEQUER_ERROR_LIMIT, "67,108,864");
  test_assert_refused (squares->data, 100, CHEQUER_ERROR_INVALID, "cut off");
}

static void
test_refusals (void)
{
  g_autoptr (ChequerBoard) board = test_board_new (CELLS);
  g_autoptr (ChequerBoard) holes = test_board_new ("__");
  g_autoptr (ChequerBoard) wide = chequer_board_new (1, CHEQUER_MAX_SIDE);
  g_autoptr (ChequerBoard) shades = chequer_board_new (1, 256);
  g_autoptr (GByteArray) file = encode (board, (Encoding){ PNG_COLOR_TYPE_RGB, 8, .scale = 1 });
  g_autoptr (GByteArray) clear = encode (holes, (Encoding){ PNG_COLOR_TYPE_RGBA, 8, .scale = 1 });
  g_autoptr (GByteArray) too_wide = encode (wide, (Encoding){ PNG_COLOR_TYPE_GRAY, 1, .scale = 2 });
  g_autoptr (GByteArray) too_many = NULL;

  for (int column = 0; column < shades->columns; column++)
    chequer_board_set (shades, 0, column, column);
  too_many = encode (shades, (Encoding){ PNG_COLOR_TYPE_GRAY, 8, .scale = 1 });

  test_assert_refused (clear->data, clear->len, CHEQUER_ERROR_INVALID, "transparent");
  test_assert_refused (too_wide->data, too_wide->len, CHEQUER_ERROR_LIMIT, "131,072");
  test_assert_refused (too_many->data, too_many->len, CHEQUER_ERROR_NO_GRID, "grid");
  for (guint i = strlen ("\x89PNG"); i < file->len; i++)
    {
      test_assert_refused (file->data, i, CHEQUER_ERROR_INVALID, "cut off");
      file->data[i] ^= 0x10;

      /* From 1.6.47 on, libpng lets the checksum of the last chunk pass, which guards no data. */
      if (i < file->len - CHECKSUM_BYTES)
        test_assert_refused (file->data, file->len, CHEQUER_ERROR_INVALID, "PNG");
      file->data[i] ^= 0x10;
    }
}

/* Squares of four cells, a palette in another order than the cells, and one display color twice. */
static void
test_own_pictures (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 4, 12, 3);

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      chequer_board_set (board, row, column, 2 - column / 4);
  board->palette.colors[2].rgb = board->palette.colors[0].rgb;
  g_bytes_unref (test_round_trip (board, &(ChequerDialect){ CHEQUER_FORMAT_PNG }));
}

/* Reads CELLS with a chunk after the header, or else after the pixels. */
static ChequerReading *
read_with_chunk (const char *name_and_data, guint length, gboolean is_first)
{
  g_autoptr (ChequerBoard) board = test_board_new (CELLS);
  g_autoptr (GByteArray) plain = encode (board, (Encoding){ PNG_COLOR_TYPE_RGB, 8, .scale = 1 });
  g_autoptr (GByteArray) file = g_byte_array_new ();
  const guint at = is_first ? HEADER_BYTES : plain->len - END_BYTES;
  guint32 size = GUINT32_TO_BE (length - 4);
  guint32 checksum = GUINT32_TO_BE (crc32 (0, (const guint8 *) name_and_data, length));

  g_byte_array_append (file, plain->data, at);
  g_byte_array_append (file, (const guint8 *) &size, sizeof size);
  g_byte_array_append (file, (const guint8 *) name_and_data, length);
  g_byte_array_append (file, (const guint8 *) &checksum, sizeof checksum);
  g_byte_array_append (file, plain->data + at, plain->len - at);
  return test_try_read (file->data, file->len, NULL, NULL);
}

#define READ_WITH_CHUNK(chunk, is_first) read_with_chunk (chunk, sizeof (chunk) - 1, is_first)

static void
test_extras (void)
{
  g_autoptr (ChequerReading) plain = READ_WITH_CHUNK ("sRGB\0", TRUE);
  g_autoptr (ChequerReading) animated = READ_WITH_CHUNK ("acTL\0\0\0\2\0\0\0\0", TRUE);
  g_autoptr (ChequerReading) titled = READ_WITH_CHUNK ("tEXtTitle\0Hall", FALSE);
  g_autoptr (ChequerReading) described = READ_WITH_CHUNK ("iTXtTitle\0\0\0\0\0Hall", TRUE);

  g_assert_true (plain->rewritable);
  g_assert_false (animated->rewritable);
  g_assert_false (titled->rewritable);
  g_assert_false (described->rewritable);
}

/* Orientation 6 is a quarter turn clockwise. */
static void
test_orientation (void)
{
  g_autoptr (ChequerReading) big_endian =
      READ_WITH_CHUNK ("eXIfMM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\6\0\0", TRUE);
  g_autoptr (ChequerReading) little_endian =
      READ_WITH_CHUNK ("eXIfII*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0\6\0\0\0", FALSE);
  g_autoptr (ChequerReading) broken = READ_WITH_CHUNK ("eXIfII*\0\377\377\0\0", TRUE);
  g_autoptr (ChequerBoard) turned = test_board_new ("ABA/AAB/BAB/BAA/ABB");

  g_assert_true (chequer_board_same_cells (big_endian->board, turned));
  g_assert_true (chequer_board_same_cells (little_endian->board, turned));
  g_assert_cmpint (broken->board->rows, ==, 3);
}

static void
test_translucency (void)
{
  static const guint8 pixels[] = { 0, 0, 0xff, 0xff, 0, 0, 0xff, 0x33, 0, 0, 0xff, 0 };
  png_image image = {
    .version = PNG_IMAGE_VERSION, .width = 3, .height = 1, .format = PNG_FORMAT_RGBA
  };
  guint8 file[256];
  png_alloc_size_t size = sizeof file;
  g_autoptr (ChequerReading) reading = NULL;

  g_assert_true (png_image_write_to_memory (&image, file, &size, FALSE, pixels, 0, NULL));
  reading = test_read (file, (gssize) size, NULL, "<#0000ff><#ccccff>_");
  g_assert_false (reading->rewritable);
}

/* The first rows fit larger squares than the last. */
static void
test_shrinking_squares (void)
{
  for (int scale = 1; scale <= 5; scale += 4)
    assert_reads_back ("AAAABBBB/AAAABBBB/AAAABBBB/AAAABBBB/BBAABBAA/BBAABBAA/AAAABBBB/AAAABBBA",
                       (Encoding){ PNG_COLOR_TYPE_GRAY, 8, .scale = scale }, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/png/every-kind", test_every_kind);
  g_test_add_func ("/png/labels", test_labels);
  g_test_add_func ("/png/cell-size", test_cell_size);
  g_test_add_func ("/png/more-pixels-than-cells", test_more_pixels_than_cells);
  g_test_add_func ("/png/refusals", test_refusals);
  g_test_add_func ("/png/own-pictures", test_own_pictures);
  g_test_add_func ("/png/extras", test_extras);
  g_test_add_func ("/png/orientation", test_orientation);
  g_test_add_func ("/png/translucency", test_translucency);
  g_test_add_func ("/png/shrinking-squares", test_shrinking_squares);
  return g_test_run ();
}
