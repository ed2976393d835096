#include "config.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-solve.h"
#include "formats/chequer-read.h"
#include "io/chequer-export.h"
#include "render/paper/chequer-puzzle-sheet.h"
#include "support/boards.h"

#include <gio/gio.h>
#include <png.h>
#include <string.h>

static GBytes *
export_board (const ChequerBoard *board, ChequerExportOptions options, GError **error)
{
  g_autoptr (ChequerPlan) plan =
      chequer_export_needs_plan (&options) ? chequer_solve (board, NULL, NULL) : NULL;

  options.numbering.first = 1;
  return chequer_export (board, plan, &options, NULL, error);
}

static void
assert_exports_as (const ChequerBoard *board,
                   ChequerFormat format,
                   ChequerShow show,
                   const char *rows)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = export_board (board, (ChequerExportOptions){ format, show }, &error);
  g_autoptr (ChequerReading) reading = NULL;

  g_assert_no_error (error);
  reading = chequer_read (bytes, NULL, NULL, &error);
  g_assert_no_error (error);
  test_assert_board (reading->board, rows);
}

static void
assert_refused (const ChequerBoard *board, ChequerExportOptions options, ChequerError code)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = export_board (board, options, &error);

  g_assert_null (bytes);
  g_assert_error (error, CHEQUER_ERROR, (int) code);
}

static int
count_matches (GBytes *bytes, const char *text)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *end = data + size;
  int count = 0;

  for (; (data = memmem (data, end - data, text, strlen (text))) != NULL; data++)
    count++;
  return count;
}

static void
test_cells (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AAAA/AABA/ABCB");

  for (ChequerFormat format = 0; format < CHEQUER_FORMAT_PNG; format++)
    {
      assert_exports_as (board, format, CHEQUER_SHOW_BOARD, "AAAA/AABA/ABCB");
      assert_exports_as (board, format, CHEQUER_SHOW_TARGET, "ABAB/BABA/ABAB");
      assert_refused (board, (ChequerExportOptions){ format, CHEQUER_SHOW_OVERLAY },
                      CHEQUER_ERROR_UNSUPPORTED);
    }

  board->goal.part_rows = 2;
  board->goal.part_columns = 4;
  assert_exports_as (board, CHEQUER_FORMAT_CHEQUER, CHEQUER_SHOW_TARGET, "BABA/ABAB");

  chequer_goal_init (&board->goal);
  board->goal.moves = CHEQUER_MOVES_SWAP;
  assert_refused (board, (ChequerExportOptions){ CHEQUER_FORMAT_TXT, CHEQUER_SHOW_TARGET },
                  CHEQUER_ERROR_CANNOT_HOLD);
}

static void
test_target_keeps_border (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("CCCCC/CABAC/CBBBC/CCCCC");

  board->goal.area = (ChequerRect){ 1, 1, 2, 3 };
  assert_exports_as (board, CHEQUER_FORMAT_TXT, CHEQUER_SHOW_TARGET, "CCCCC/CABAC/CBABC/CCCCC");
}

/* Returns the pixels, three bytes each. */
static guint8 *
export_png (const ChequerBoard *board, int cell_size, png_image *image)
{
  g_autoptr (GBytes) bytes = export_board (
      board, (ChequerExportOptions){ CHEQUER_FORMAT_PNG, .cell_size = cell_size }, NULL);
  guint8 *pixels;

  *image = (png_image){ .version = PNG_IMAGE_VERSION };
  g_assert_true (png_image_begin_read_from_memory (image, g_bytes_get_data (bytes, NULL),
                                                   g_bytes_get_size (bytes)));
  image->format = PNG_FORMAT_RGB;
  pixels = g_malloc0_n ((gsize) image->width * image->height, 3);
  g_assert_true (png_image_finish_read (image, NULL, pixels, 0, NULL));
  return pixels;
}

/* The last is wider than Cairo allows, and takes several strips. */
static void
test_png (void)
{
  static const int sizes[][3] = { { 7, 9, 1 }, { 7, 9, 5 }, { 70, 17000, 2 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new_random (rand, sizes[i][0], sizes[i][1], 1);
      int cell_size = sizes[i][2];
      png_image image;
      g_autofree guint8 *pixels = NULL;
      gsize n_colored = 0;

      board->palette.colors[0].rgb = 0x1b3a5c;
      pixels = export_png (board, cell_size, &image);
      for (gsize j = 0; j < (gsize) image.width * image.height; j++)
        n_colored += memcmp (pixels + 3 * j, "\x1b\x3a\x5c", 3) == 0;
      g_assert_cmpuint (n_colored, ==, chequer_board_get_area (board) * cell_size * cell_size);
      g_assert_cmpint ((int) image.width == board->columns, ==, cell_size == 1);
    }
}

static void
test_svg (void)
{
  static const GMarkupParser parser = { NULL };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) words = test_board_new ("ABC/BB_");
  g_autoptr (ChequerBoard) large = test_board_new_random (rand, 300, 300, 3);
  g_autoptr (GBytes) bytes = NULL;

  g_strlcpy (words->palette.colors[0].label, "<script>&", CHEQUER_MAX_LABEL);
  g_strlcpy (words->palette.colors[1].label, "<", CHEQUER_MAX_LABEL);
  bytes = export_board (words, (ChequerExportOptions){ CHEQUER_FORMAT_SVG, CHEQUER_SHOW_OVERLAY },
                        NULL);
  g_assert_true (g_markup_parse_context_parse (context, g_bytes_get_data (bytes, NULL),
                                               (gssize) g_bytes_get_size (bytes), NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  g_assert_cmpint (count_matches (bytes, "<script"), ==, 0);
  g_bytes_unref (bytes);

  bytes = export_board (large, (ChequerExportOptions){ CHEQUER_FORMAT_SVG }, NULL);
  g_assert_cmpint (count_matches (bytes, "<"), <, 1000);
  g_assert_cmpint (count_matches (bytes, "<image"), ==, 0);
  g_assert_cmpuint (g_bytes_get_size (bytes), <, 30 * chequer_board_get_area (large));
}

static void
test_limits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (ChequerBoard) small = test_board_new ("AB");
  g_autoptr (ChequerBoard) large = test_board_new_random (rand, 2100, 2100, 1);

  assert_refused (small, (ChequerExportOptions){ CHEQUER_FORMAT_PNG, .cell_size = G_MAXINT },
                  CHEQUER_ERROR_LIMIT);
  assert_refused (small, (ChequerExportOptions){ CHEQUER_FORMAT_PNG, CHEQUER_SHOW_OVERLAY, 1 },
                  CHEQUER_ERROR_UNSUPPORTED);
  assert_refused (large, (ChequerExportOptions){ CHEQUER_FORMAT_PNG, .cell_size = 100 },
                  CHEQUER_ERROR_LIMIT);
  assert_refused (large, (ChequerExportOptions){ CHEQUER_FORMAT_SVG }, CHEQUER_ERROR_LIMIT);
  assert_refused (large, (ChequerExportOptions){ CHEQUER_FORMAT_PDF }, CHEQUER_ERROR_LIMIT);
}

static void
test_cancel (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AB/BB");
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
  ChequerProgress progress = { 0 };

  chequer_progress_cancel (&progress);
  for (ChequerFormat format = CHEQUER_FORMAT_PNG; format <= CHEQUER_FORMAT_PDF; format++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          chequer_export (board, plan, &(ChequerExportOptions){ format }, &progress, &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
    }
}

/* Asks Poppler, as Cairo from 1.18 on compresses the objects that describe the pages. */
static void
assert_pages (GBytes *pdf, int n_pages, const char *paper)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) pdfinfo = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "pdfinfo", "-", NULL);
  g_autofree char *pattern =
      g_strdup_printf ("^Pages: +%d$.*^Page size:[^(]+\\(%s\\)$", n_pages, paper);
  g_autoptr (GBytes) output = NULL;
  g_autofree char *report = NULL;

  g_assert_no_error (error);
  g_subprocess_communicate (pdfinfo, pdf, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_successful (pdfinfo));

  report = g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output));
  if (!g_regex_match_simple (pattern, report, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0))
    g_error ("Expected %d pages of %s, but found:\n%s", n_pages, paper, report);
}

static void
test_worksheet_without_plan (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AB/BB");
  ChequerExportOptions options = { CHEQUER_FORMAT_PDF, CHEQUER_SHOW_TARGET,
                                   .paper = CHEQUER_PAPER_LETTER, .title = "bad \xff (name" };
  g_autoptr (GBytes) pdf = NULL;

  board->goal.moves = CHEQUER_MOVES_SWAP;
  pdf = export_board (board, options, NULL);
  assert_pages (pdf, 1, "letter");
}

static void
test_puzzles (void)
{
  static const struct
  {
    int side;
    int count;
    int n_pages; /* 0 if refused */
  } sheets[] = { { 5, 1, 2 }, { 5, 10, 4 }, { 40, 2, 4 }, { 200, 1, 0 }, { 6, 10000, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      ChequerPuzzleOrder order = { sheets[i].side, sheets[i].side, .cost = 3,
                                   .count = sheets[i].count };
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) pdf = chequer_encode_puzzle_sheet (&order, CHEQUER_PAPER_A4, NULL, &error);

      if (sheets[i].n_pages == 0)
        g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT);
      else
        assert_pages (pdf, sheets[i].n_pages, "A4");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/cells", test_cells);
  g_test_add_func ("/export/target-keeps-border", test_target_keeps_border);
  g_test_add_func ("/export/png", test_png);
  g_test_add_func ("/export/svg", test_svg);
  g_test_add_func ("/export/limits", test_limits);
  g_test_add_func ("/export/cancel", test_cancel);
  g_test_add_func ("/export/worksheet-without-plan", test_worksheet_without_plan);
  g_test_add_func ("/export/puzzles", test_puzzles);
  return g_test_run ();
}
