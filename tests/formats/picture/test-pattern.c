/* Photos that are read with the help of their pattern. */

#include "core/chequer-recolor.h"
#include "core/chequer-reshape.h"
#include "crafts.h"
#include "motif.h"
#include "reading.h"
#include "scenes.h"
#include "support/boards.h"

#include <string.h>

#define PHOTO_WIDTH 640
#define ROWS 15
#define COLUMNS 18

/* With @has_corners they are given, each up to a quarter of a cell off. */
static ChequerReading *
check_photo (GRand *rand,
             const ChequerBoard *work,
             SceneKind kind,
             const ChequerBoard *pattern,
             gboolean has_corners,
             GError **error)
{
  ChequerPictureGrid grid;
  g_autoptr (GdkPixbuf) photo = scene_photograph (rand, work, kind, PHOTO_WIDTH, &grid);
  g_autoptr (GBytes) bytes = scene_encode (photo, "jpeg");
  ChequerReadOptions options = { .pattern = pattern, .picture.has_corners = has_corners };

  for (int k = 0; k < 4 && has_corners; k++)
    {
      double row = (k >= 2 ? grid.rows : 0) + g_rand_double_range (rand, -0.25, 0.25);
      double column =
          (k == 1 || k == 2 ? grid.columns : 0) + g_rand_double_range (rand, -0.25, 0.25);

      options.picture.corners[k] = chequer_picture_grid_map (&grid, row, column);
    }
  return chequer_read (bytes, &options, NULL, error);
}

/* Green, which no motif has, must come back as a color that the pattern lacks. */
static void
assert_reads_as (const ChequerReading *reading, const ChequerBoard *expected)
{
  g_assert_nonnull (reading);
  g_assert_cmpint (reading->board->rows, ==, expected->rows);
  g_assert_cmpint (reading->board->columns, ==, expected->columns);
  for (int row = 0; row < expected->rows; row++)
    for (int column = 0; column < expected->columns; column++)
      {
        int color = chequer_board_get (expected, row, column);

        g_assert_cmpint (chequer_board_get (reading->board, row, column), ==,
                         color == SCENE_GREEN ? expected->palette.n_colors : color);
      }
}

static void
spoil (ChequerBoard *work, int row, int column)
{
  chequer_board_set (work, row, column, (chequer_board_get (work, row, column) + 1) % SCENE_GREEN);
}

static void
test_mistakes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 6; round++)
    {
      g_autoptr (ChequerBoard) pattern = motif_new (rand, ROWS, COLUMNS);
      g_autoptr (ChequerBoard) work = chequer_board_copy (pattern);
      g_autoptr (ChequerReading) reading = NULL;

      spoil (work, round, 3);
      spoil (work, ROWS - 1, COLUMNS - 1 - round);
      chequer_board_set (work, 8, 9, SCENE_GREEN);
      reading = check_photo (rand, work, (SceneKind) (round % 3), pattern, round / 3, NULL);
      assert_reads_as (reading, work);
      g_assert_cmpint (reading->board->goal.pattern, ==, CHEQUER_PATTERN_MATCH);
      g_assert_nonnull (reading->board->photo);
      g_assert_cmpuint (reading->doubtful->len, ==, 0);
    }
}

/* Neither a mistake that is repeated nor a patch in a wrong color may pass as right or as unmade.
 */
static void
test_nothing_is_hidden (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerBoard) pattern = motif_new (rand, ROWS, COLUMNS);
  g_autoptr (ChequerBoard) work = NULL;
  g_autoptr (ChequerReading) reading = NULL;
  int n_navy = 0;

  chequer_board_fill_rect (pattern, (ChequerRect){ 1, 1, 5, 5 }, SCENE_CREAM);
  chequer_board_fill_rect (pattern, (ChequerRect){ 9, 9, 5, 5 }, SCENE_CREAM);
  work = chequer_board_copy (pattern);
  for (int i = 0; i < ROWS * COLUMNS; i++)
    if (chequer_board_get (work, i / COLUMNS, i % COLUMNS) == SCENE_NAVY && n_navy++ % 4 == 0)
      chequer_board_set (work, i / COLUMNS, i % COLUMNS, SCENE_RED);
  chequer_board_fill_rect (work, (ChequerRect){ 2, 2, 3, 3 }, SCENE_BLACK);
  chequer_board_fill_rect (work, (ChequerRect){ 10, 10, 3, 3 }, SCENE_GREEN);
  reading = check_photo (rand, work, SCENE_BEADS, pattern, TRUE, NULL);
  assert_reads_as (reading, work);
}

/* An eye has no other cell to be compared with. */
static void
test_forgotten_eye (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (ChequerBoard) work = scene_chessboard_new (rand, 9, 9, SCENE_NAVY);

  for (int column = 1; column < 7; column++)
    {
      g_autoptr (ChequerBoard) pattern = chequer_board_copy (work);
      g_autoptr (ChequerReading) reading = NULL;

      chequer_board_set (pattern, 4, column, SCENE_RED);
      reading = check_photo (rand, work, SCENE_BEADS, pattern, TRUE, NULL);
      assert_reads_as (reading, work);
      g_assert_true (chequer_photo_is_in_doubt (reading->board->photo, (ChequerCell){ 4, column }));
    }
}

static void
test_unfinished (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int round = 0; round < 4; round++)
    {
      const int n_made = round % 2 ? 11 : 6;
      const ChequerRect bare = { n_made, 0, ROWS - n_made, COLUMNS };
      g_autoptr (ChequerBoard) pattern = motif_new (rand, ROWS, COLUMNS);
      g_autoptr (ChequerBoard) work = chequer_board_copy (pattern);
      g_autoptr (ChequerReading) reading = NULL;

      spoil (work, 2, 5);
      chequer_board_fill_rect (work, bare, SCENE_GREEN);
      reading = check_photo (rand, work, SCENE_BEADS, pattern, round / 2, NULL);
      chequer_board_fill_rect (work, bare, CHEQUER_HOLE);
      assert_reads_as (reading, work);
    }
}

/* Fused beads are often shown from the back. */
static void
test_turned (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int round = 0; round < 4; round++)
    {
      g_autoptr (ChequerBoard) pattern = motif_new (rand, ROWS, COLUMNS);
      g_autoptr (ChequerBoard) work = chequer_board_copy (pattern);
      g_autoptr (ChequerBoard) shown = NULL;
      g_autoptr (ChequerReading) reading = NULL;

      spoil (work, 2, 5);
      shown = chequer_board_copy (work);
      if (round % 2)
        chequer_board_mirror (shown, CHEQUER_AXIS_COLUMN);
      else
        chequer_board_rotate (shown, TRUE, NULL, NULL);
      reading = check_photo (rand, shown, SCENE_BEADS, pattern, round / 2, NULL);
      assert_reads_as (reading, work);
      g_assert_true (test_has_notice (reading, round % 2 ? "mirrored" : "turned"));
    }
}

static void
test_holes_allow_anything (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (ChequerBoard) work = motif_new (rand, ROWS, COLUMNS);
  g_autoptr (ChequerBoard) pattern = chequer_board_copy (work);
  g_autoptr (ChequerReading) reading = NULL;

  chequer_board_fill_rect (pattern, (ChequerRect){ 0, 0, 5, 6 }, CHEQUER_HOLE);
  reading = check_photo (rand, work, SCENE_TILES, pattern, FALSE, NULL);
  assert_reads_as (reading, pattern);
}

static void
test_something_else (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int has_corners = 0; has_corners < 2; has_corners++)
    {
      g_autoptr (ChequerBoard) pattern = motif_new (rand, ROWS, COLUMNS);
      g_autoptr (ChequerBoard) other = motif_new (rand, ROWS, COLUMNS);
      g_autoptr (GError) error = NULL;

      g_assert_null (check_photo (rand, other, SCENE_BEADS, pattern, has_corners, &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID);
      g_assert_nonnull (strstr (error->message, "pattern"));
    }
}

/* At half their pitch, studs are light and dark by turns. */
static void
test_texture_is_no_repeat (void)
{
  static const char *const patterns[] = { "ABABAB/BABABA/ABABAB/BABABA/ABABAB/BABABA",
                                          "AAAAAAA/BBBBBBB/AAAAAAA/BBBBBBB/AAAAAAA/BBBBBBB" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (ChequerBoard) plate = test_board_new_random (rand, 16, 20, 1);
  g_autoptr (GdkPixbuf) photo = craft_draw (plate, (Craft){ CRAFT_STUDS, 21.3, 0.1 }, NULL);
  g_autoptr (GBytes) bytes = scene_encode (photo, "jpeg");

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      g_autoptr (ChequerBoard) pattern = test_board_new (patterns[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (
          chequer_read (bytes, &(ChequerReadOptions){ .pattern = pattern }, NULL, &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID);
    }
}

static void
test_chessboard (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);
  g_autoptr (ChequerBoard) pattern = scene_chessboard_new (rand, 8, 9, SCENE_NAVY);
  g_autoptr (ChequerBoard) work = chequer_board_copy (pattern);
  g_autoptr (ChequerReading) reading = NULL;

  chequer_board_set (work, 3, 4, SCENE_GREEN);
  reading = check_photo (rand, work, SCENE_TILES, pattern, FALSE, NULL);
  assert_reads_as (reading, work);
}

/* Odd patterns get a board of their size or an error. */
static void
test_odd_patterns (void)
{
  static const char *const patterns[] = { "A",        "AAA/AAA",     "[[null,null],[null,\"A\"]]",
                                          "ABABABAB", "A/B/A/B/A/A", "AB/CD" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_autoptr (ChequerBoard) work = scene_board_new (rand, 6, 6);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (patterns); i++)
    {
      g_autofree char *text = g_strdelimit (g_strdup (patterns[i / 2]), "/", '\n');
      g_autoptr (ChequerReading) pattern = test_try_read (text, -1, NULL, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (ChequerReading) reading =
          check_photo (rand, work, SCENE_TILES, pattern->board, (int) i % 2, &error);

      if (reading != NULL)
        g_assert_cmpint (reading->board->rows, ==, pattern->board->rows);
      else
        g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pattern/mistakes", test_mistakes);
  g_test_add_func ("/pattern/nothing-is-hidden", test_nothing_is_hidden);
  g_test_add_func ("/pattern/forgotten-eye", test_forgotten_eye);
  g_test_add_func ("/pattern/unfinished", test_unfinished);
  g_test_add_func ("/pattern/turned", test_turned);
  g_test_add_func ("/pattern/holes-allow-anything", test_holes_allow_anything);
  g_test_add_func ("/pattern/something-else", test_something_else);
  g_test_add_func ("/pattern/odd-patterns", test_odd_patterns);
  g_test_add_func ("/pattern/texture-is-no-repeat", test_texture_is_no_repeat);
  g_test_add_func ("/pattern/chessboard", test_chessboard);
  return g_test_run ();
}
