#include "core/chequer-error.h"
#include "core/solve/repeat/chequer-repeat.h"
#include "samples.h"

static ChequerTile
find (const ChequerBoard *board)
{
  ChequerTile pattern;

  g_assert_true (chequer_find_repeat (board, &pattern, NULL, NULL));
  return pattern;
}

/* The same roles in the same places, in a tile that is no larger. */
static gboolean
is_planted_tile (const ChequerTile *pattern, const ChequerBoard *planted)
{
  ChequerTile expected = { planted->rows, planted->columns };
  ChequerTile laid = expected;

  if (pattern->rows == 0 || planted->rows % pattern->rows || planted->columns % pattern->columns)
    return FALSE;

  for (int row = 0; row < planted->rows; row++)
    for (int column = 0; column < planted->columns; column++)
      {
        expected.cells[row][column] = chequer_board_get (planted, row, column);
        laid.cells[row][column] = pattern->cells[row % pattern->rows][column % pattern->columns];
      }
  chequer_tile_number_roles (&expected);
  return chequer_tile_equal (&laid, &expected);
}

static void
test_small_charts (void)
{
  static const char *const examples[][2] = {
    { "A", "A" },
    { "AAAA/AAAA/AABA/AAAA", "A" },
    { "AB/BA", NULL },
    { "ABCDEFG", NULL },
    { "__/__", NULL },
    { "ABAB", "AB" },
    { "ABCDABCD", "ABCD" },
    { "ABABABAAABABAB", "AB" },
    { "ABCABCABBABCABC", "ABC" },
    { "A/B/B/A/B/B/A/B/B", "A/B/B" },
    { "ABA/BAB/ABA", "AB/BA" },
    { "ABAB/BABA/ABBB/BABA", "AB/BA" },
    { "ABAB/BABA/ABCB/BABA", "AB/BA" },
    { "AB____/BA____/ABABAB/BAB_BA", "AB/BA" },
    { "ABCCBABCCB/CCABACCABA/BACAABACAA", "ABCCB/CCABA/BACAA" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new (examples[i][0]);
      ChequerTile pattern = find (board);
      g_autofree char *text = pattern.rows > 0 ? chequer_tile_to_string (&pattern) : NULL;

      g_test_message ("%s", examples[i][0]);
      g_assert_cmpstr (text, ==, examples[i][1]);
    }
}

static void
test_charts_with_two_mistakes (void)
{
  static const struct
  {
    const char *tile;
    int side;
  } examples[] = { { "AB/BA", 8 }, { "AABA/AAAB/ABBB/BABB", 12 }, { "ABC/BCA/CAB", 9 } };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (ChequerBoard) tile = test_board_new (examples[i].tile);
      g_autoptr (ChequerBoard) board = sample_tiled (tile, examples[i].side, examples[i].side);
      ChequerTile pattern;

      chequer_board_set (board, 0, 0, 1);
      chequer_board_set (board, 5, 4, !chequer_board_get (board, 5, 4));
      pattern = find (board);
      g_assert_true (is_planted_tile (&pattern, tile));
    }
}

static void
test_planted_tiles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 100; i++)
    {
      int rows = g_rand_int_range (rand, 1, 10);
      g_autoptr (ChequerBoard) tile = test_board_new_random (rand, rows, 1 + i % 9, 2 + i % 5);
      g_autoptr (ChequerBoard) board = sample_tiled (tile, 40 + i % 7, 45);
      ChequerTile pattern;

      sample_spoil (rand, board, 0.05);
      for (int hole = 0; hole < i % 3 * 60; hole++)
        chequer_board_set (board, hole / 12, hole % 12, CHEQUER_HOLE);
      pattern = find (board);
      g_assert_true (is_planted_tile (&pattern, tile));
    }
}

/* The tile differs in one cell from four copies of a smaller one. */
static void
test_sampled_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerBoard) quarter = test_board_new_random (rand, 16, 16, 3);
  g_autoptr (ChequerBoard) tile = sample_tiled (quarter, 32, 32);
  g_autoptr (ChequerBoard) board = NULL;
  ChequerTile pattern;

  chequer_board_set (tile, 20, 21, !chequer_board_get (tile, 20, 21));
  board = sample_tiled (tile, 1200, 1280);
  sample_spoil (rand, board, 0.2);
  pattern = find (board);
  g_assert_true (is_planted_tile (&pattern, tile));
}

static void
test_noise_has_none (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new_random (rand, 12 + i / 2, 16, 2 + i % 6);

      sample_flood (rand, board, i % 2 * 0.3);
      g_assert_cmpint (find (board).rows, ==, 0);
    }
}

static void
test_too_many_colors (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ChequerBoard) tile = test_board_new_random (rand, 10, 11, 32);
  g_autoptr (ChequerBoard) board = sample_tiled (tile, 50, 55);
  ChequerTile pattern = find (board);

  g_assert_cmpint (pattern.rows, ==, 10);
  g_assert_cmpint (pattern.columns, ==, 11);
  g_assert_cmpint (chequer_tile_count_roles (&pattern), ==, CHEQUER_MAX_ROLES);
}

static void
test_cancelled (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("ABAB/BABA");
  g_autoptr (GError) error = NULL;
  ChequerTile pattern;

  g_assert_false (chequer_find_repeat (board, &pattern, &(ChequerProgress){ TRUE }, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/repeat/small-charts", test_small_charts);
  g_test_add_func ("/repeat/charts-with-two-mistakes", test_charts_with_two_mistakes);
  g_test_add_func ("/repeat/planted-tiles", test_planted_tiles);
  g_test_add_func ("/repeat/sampled-board", test_sampled_board);
  g_test_add_func ("/repeat/noise-has-none", test_noise_has_none);
  g_test_add_func ("/repeat/too-many-colors", test_too_many_colors);
  g_test_add_func ("/repeat/cancelled", test_cancelled);
  return g_test_run ();
}
