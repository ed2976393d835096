#include "crafts.h"
#include "formats/picture/chequer-look.h"
#include "reading.h"
#include "scenes.h"
#include "support/boards.h"

#include <math.h>

static ChequerBoard *
new_board (int seed, int rows, int columns, int n_colors)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  return test_board_new_random (rand, rows, columns, n_colors);
}

/* Color 0, with a few bricks of 2 x 3 in two others. */
static ChequerBoard *
new_plate (int seed, int rows, int columns)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  ChequerBoard *board = test_board_new_random (rand, rows, columns, 4);

  for (int row = 0; row < rows; row++)
    memset (chequer_board_edit_row (board, row), 0, columns);
  for (int brick = 0; brick < 6; brick++)
    {
      int top = g_rand_int_range (rand, 0, rows - 1),
          left = g_rand_int_range (rand, 0, columns - 2);

      for (int i = 0; i < 6; i++)
        chequer_board_set (board, top + i / 3, left + i % 3, 2 + brick % 2);
    }
  return board;
}

static GBytes *
encode_craft (const ChequerBoard *board, Craft craft, const char *type, ChequerPictureGrid *grid)
{
  g_autoptr (GdkPixbuf) picture = craft_draw (board, craft, grid);

  return scene_encode (picture, type);
}

static ChequerReading *
assert_craft_reads (const ChequerBoard *board, Craft craft, const char *type)
{
  return scene_assert_reads_as (encode_craft (board, craft, type, NULL), NULL, board);
}

static void
test_studs (void)
{
  for (int seed = 0; seed < 4; seed++)
    {
      g_autoptr (ChequerBoard) board = new_plate (seed, 14 + seed, 18);
      g_autoptr (ChequerReading) reading = assert_craft_reads (
          board, (Craft){ CRAFT_STUDS, 14.3 + 4 * seed, 0.1 * seed - 0.17 }, "jpeg");

      g_assert_false (test_has_notice (reading, "check"));
    }
}

/* The table is a color of its own. */
static void
test_shaped_piece (void)
{
  g_autoptr (ChequerBoard) board = new_plate (1, 13, 13);

  for (int i = 0; i < 13 * 13; i++)
    if (abs (i / 13 - 6) + abs (i % 13 - 6) > 7)
      chequer_board_set (board, i / 13, i % 13, CHEQUER_HOLE);
  chequer_reading_free (assert_craft_reads (board, (Craft){ CRAFT_STUDS, 21.3, 0.1 }, "jpeg"));
}

static ChequerReadOptions
give_corners (const ChequerPictureGrid *grid, double slack)
{
  static const double ways[4][2] = { { 1, -0.6 }, { 0.4, 1 }, { -1, 0.3 }, { 0.5, 0.8 } };
  ChequerReadOptions options = { .picture.has_corners = TRUE };

  for (int i = 0; i < 4; i++)
    options.picture.corners[i] = (ChequerPicturePoint){ grid->corners[i].x + slack * ways[i][0],
                                                        grid->corners[i].y + slack * ways[i][1] };
  return options;
}

static void
test_rough_corners (void)
{
  for (CraftKind kind = CRAFT_STUDS; kind <= CRAFT_SYMBOLS; kind++)
    {
      const double pitch = 27;
      g_autoptr (ChequerBoard) board =
          kind == CRAFT_STUDS ? new_plate (2, 11, 17) : new_board (2, 11, 17, 5);
      ChequerPictureGrid grid;
      g_autoptr (GBytes) file = encode_craft (board, (Craft){ kind, pitch, 0.05 }, "jpeg", &grid);
      ChequerReadOptions options = give_corners (&grid, 0.2 * pitch);
      g_autoptr (ChequerReading) snapped =
          scene_assert_reads_as (g_bytes_ref (file), &options, board);
      g_autoptr (ChequerReading) exact = NULL;

      for (int i = 0; i < 4; i++)
        g_assert_cmpfloat (hypot (snapped->grid.corners[i].x - grid.corners[i].x,
                                  snapped->grid.corners[i].y - grid.corners[i].y),
                           <, 0.13 * pitch);

      options.picture.is_exact = TRUE;
      exact = chequer_read (file, &options, NULL, NULL);
      g_assert_cmpfloat (exact->grid.corners[0].x, ==, options.picture.corners[0].x);
    }
}

/* Between the corners, the middle of the cloth is more than half a cell from its place. */
static void
test_sagging (void)
{
  g_autoptr (ChequerBoard) board = new_plate (3, 16, 40);

  chequer_reading_free (
      assert_craft_reads (board, (Craft){ CRAFT_STUDS, 15.3, .sag = 0.8 }, "jpeg"));
}

static void
test_shadow (void)
{
  g_autoptr (ChequerBoard) board = new_plate (4, 16, 30);
  g_autoptr (GBytes) file =
      encode_craft (board, (Craft){ CRAFT_STUDS, 17.3, .shadow = 0.35 }, "jpeg", NULL);

  for (int count = 0; count <= 3; count += 3)
    chequer_reading_free (scene_assert_reads_as (
        g_bytes_ref (file), &(ChequerReadOptions){ .color_count = count }, board));
}

static void
assert_looks_differ (const ChequerPalette *palette)
{
  for (int a = 0; a < palette->n_colors; a++)
    {
      g_assert_true (chequer_miniature_is_set (&palette->colors[a].miniature));
      for (int b = 0; b < a; b++)
        g_assert_cmpfloat (
            chequer_pixel_squared_distance (
                chequer_lab_from_pixel (chequer_pixel_from_rgb (palette->colors[a].rgb)),
                chequer_lab_from_pixel (chequer_pixel_from_rgb (palette->colors[b].rgb))),
            >, 100);
    }
}

static void
test_prints (void)
{
  g_autoptr (ChequerBoard) board = new_board (5, 8, 9, 5);
  g_autoptr (ChequerReading) reading =
      assert_craft_reads (board, (Craft){ CRAFT_PRINTS, 61, 0.1 }, "jpeg");
  g_autoptr (GBytes) saved =
      chequer_write (reading->board, &(ChequerDialect){ CHEQUER_FORMAT_CHEQUER }, NULL, NULL);
  g_autoptr (ChequerReading) opened = chequer_read (saved, NULL, NULL, NULL);

  assert_looks_differ (&reading->board->palette);
  g_assert_true (chequer_palette_equal (&opened->board->palette, &reading->board->palette));
}

static void
test_symbols (void)
{
  for (int i = 0; i < 6; i++)
    {
      g_autoptr (ChequerBoard) board = new_board (i, 12 + i, 23, CRAFT_MAX_COLORS);
      Craft craft = { i % 3 == 2 ? CRAFT_CROSSES : CRAFT_SYMBOLS, 15 + 2.6 * i };
      g_autoptr (ChequerReading) reading =
          assert_craft_reads (board, craft, i % 2 ? "png" : "jpeg");

      assert_looks_differ (&reading->board->palette);
    }
}

/* The miniature of the one upright cross has ink, but none where a slanted one would. */
static void
test_lone_symbol (void)
{
  const int side = CHEQUER_MINIATURE_SIDE;
  g_autoptr (ChequerBoard) board = new_board (1, 9, 9, 3);
  g_autoptr (ChequerReading) reading = NULL;
  const ChequerMiniature *miniature;
  int n_dark = 0;

  for (int i = 0; i < 9 * 9; i++)
    chequer_board_set (board, i / 9, i % 9, i == 31 ? 2 : 1);
  reading = assert_craft_reads (board, (Craft){ CRAFT_SYMBOLS, 24 }, "png");
  miniature = &reading->board->palette.colors[chequer_board_get (reading->board, 3, 4)].miniature;
  for (int i = 0; i < side * side; i++)
    n_dark += chequer_miniature_get_rgb (miniature, i) < 0x808080;
  g_assert_cmpint (n_dark, >, side * side / 10);
  g_assert_cmpint (n_dark, <, side * side / 4);
  g_assert_cmphex (chequer_miniature_get_rgb (miniature, side * side / 4 + side / 4), >, 0xc0c0c0);
}

static void
test_ruler (void)
{
  g_autoptr (ChequerBoard) board = new_board (6, 18, 22, 3);

  chequer_reading_free (
      assert_craft_reads (board, (Craft){ CRAFT_SYMBOLS, 24, .has_ruler = TRUE }, "png"));
}

/* Mostly one symbol, so that the outer rows differ from the rest only by the chart's bold border.
 */
static ChequerBoard *
new_plain_chart (int seed)
{
  ChequerBoard *board = new_board (seed, 12 + seed, 14 + 2 * seed, 4);

  for (int i = 0; i < board->rows * board->columns; i++)
    if (i % 5 != 0)
      chequer_board_set (board, i / board->columns, i % board->columns, 1 + seed % 3);
  return board;
}

static void
test_border_is_no_ruler (void)
{
  for (int seed = 0; seed < 6; seed++)
    {
      g_autoptr (ChequerBoard) board = new_plain_chart (seed);

      chequer_reading_free (
          assert_craft_reads (board, (Craft){ CRAFT_SYMBOLS, 14.4 + 1.3 * seed }, "jpeg"));
    }
}

/* The symbols make a period of their own, half a cell from that of the lines. */
static void
test_symbols_between_rough_corners (void)
{
  for (int seed = 0; seed < 6; seed++)
    {
      const double pitch = 17 + 2 * seed;
      g_autoptr (ChequerBoard) board = new_plain_chart (seed);
      ChequerPictureGrid grid;
      GBytes *file = encode_craft (board, (Craft){ CRAFT_SYMBOLS, pitch }, "png", &grid);
      ChequerReadOptions options = give_corners (&grid, (seed % 2 ? 0.3 : -0.3) * pitch);

      chequer_reading_free (scene_assert_reads_as (file, &options, board));
    }
}

static void
test_doubt (void)
{
  g_autoptr (ChequerBoard) board = new_board (7, 10, 12, 4);
  g_autoptr (GdkPixbuf) whole = craft_draw (board, (Craft){ CRAFT_SYMBOLS, 20 }, NULL);
  const int width = gdk_pixbuf_get_width (whole), height = gdk_pixbuf_get_height (whole);
  g_autoptr (GdkPixbuf) cut = gdk_pixbuf_new_subpixbuf (whole, 0, 0, width - 68, height);
  g_autoptr (GdkPixbuf) twice = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2 * width, height);
  GdkPixbuf *pictures[] = { whole, cut, twice };

  for (int i = 0; i < 2; i++)
    gdk_pixbuf_copy_area (whole, 0, 0, width, height, twice, i * width, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autoptr (GBytes) file = scene_encode (pictures[i], "jpeg");
      g_autoptr (ChequerReading) reading = chequer_read (file, NULL, NULL, NULL);

      g_assert_cmpint (test_has_notice (reading, "check"), ==, i > 0);
    }
}

/* A smooth gradient rises by a step at even intervals, which makes no grid. */
static void
test_banding (void)
{
  const int side = 400, band = 16;
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, side, side);
  guint8 *pixel = gdk_pixbuf_get_pixels (picture);
  g_autoptr (GBytes) file = NULL;

  for (int i = 0; i < side * side; i++, pixel += 3)
    memcpy (pixel, (guint8[]){ 90 + i / side / band, 110, 80 + i % side / band }, 3);
  file = scene_encode (picture, "png");
  test_assert_refused (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file),
                       CHEQUER_ERROR_NO_GRID, "No grid");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crafts/studs", test_studs);
  g_test_add_func ("/crafts/shaped-piece", test_shaped_piece);
  g_test_add_func ("/crafts/rough-corners", test_rough_corners);
  g_test_add_func ("/crafts/sagging", test_sagging);
  g_test_add_func ("/crafts/shadow", test_shadow);
  g_test_add_func ("/crafts/prints", test_prints);
  g_test_add_func ("/crafts/symbols", test_symbols);
  g_test_add_func ("/crafts/lone-symbol", test_lone_symbol);
  g_test_add_func ("/crafts/ruler", test_ruler);
  g_test_add_func ("/crafts/doubt", test_doubt);
  g_test_add_func ("/crafts/banding", test_banding);
  g_test_add_func ("/crafts/border-is-no-ruler", test_border_is_no_ruler);
  g_test_add_func ("/crafts/symbols-between-rough-corners", test_symbols_between_rough_corners);
  return g_test_run ();
}
