#include "reading.h"
#include "support/boards.h"

#include <string.h>

static const ChequerDialect native = { CHEQUER_FORMAT_CHEQUER };

static char *
load_sample (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "formats", name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* Every file is written as the newest version, which says the same in the same words. */
static void
assert_same_but_for_version (GBytes *written, char *text)
{
  text[strlen ("chequer ")] = '3';
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text,
                   strlen (text));
}

static void
test_version_1 (void)
{
  g_autofree char *text = load_sample ("version-1.chequer");
  g_autoptr (ChequerReading) reading =
      test_read (text, -1, NULL, "<navy>A<navy>_/Aa.A/<navy>A<navy>A");
  const ChequerBoard *board = reading->board;
  const ChequerColor *colors = board->palette.colors;
  g_autofree char *tile = chequer_tile_to_string (&board->goal.tile);
  g_autoptr (GBytes) written = test_round_trip (board, &reading->dialect);

  g_assert_cmpstr (colors[0].name, ==, "Deep \"sea\" blue");
  g_assert_cmphex (colors[1].rgb, ==, 0xf0e8d0);
  g_assert_true (colors[1].rgb_chosen && colors[1].in_stock);
  g_assert_false (colors[2].rgb_chosen || colors[2].in_stock);
  g_assert_true (chequer_board_is_locked (board, 1, 2) && !chequer_board_is_locked (board, 1, 1));
  g_assert_cmpstr (tile, ==, "ABB/BAB");
  g_assert_cmpint (board->goal.swap_cost, ==, 3);
  g_assert_true (board->goal.stock_only);
  g_assert_true (reading->rewritable);
  assert_same_but_for_version (written, text);
}

static void
test_version_2 (void)
{
  g_autofree char *text = load_sample ("version-2.chequer");
  g_autoptr (ChequerReading) reading = test_read (text, -1, NULL, "CCCC/ABAC/AA_C");
  const ChequerBoard *board = reading->board;
  const ChequerColor *colors = board->palette.colors;
  g_autoptr (GBytes) written = test_round_trip (board, &reading->dialect);

  g_assert_cmpint (board->goal.moves, ==, CHEQUER_MOVES_REARRANGE);
  g_assert_true (board->goal.keep_order && !board->goal.buy && !board->goal.reuse);
  g_assert_true (chequer_rect_equal (board->goal.area, (ChequerRect){ 1, 0, 2, 3 }));
  g_assert_true (colors[0].order == 2 && colors[0].spares == 12 && colors[1].spares == 0);
  g_assert_true (board->puzzle.fewest == 4 && board->puzzle.seed == 4000000000U);
  g_assert_true (board->puzzle.level == 3 && board->puzzle.n_moves == 7 &&
                 board->puzzle.n_hints == 1);
  assert_same_but_for_version (written, text);
}

/* Swaps heed neither the pattern nor the area, but the file keeps both. */
static void
test_version_3 (void)
{
  g_autofree char *text = load_sample ("version-3.chequer");
  g_autoptr (ChequerReading) reading = test_read (text, -1, NULL, "ABA/BAB");
  const ChequerGoal *goal = &reading->board->goal;
  g_autoptr (GBytes) written = test_round_trip (reading->board, &reading->dialect);

  g_assert_cmpint (goal->moves, ==, CHEQUER_MOVES_SWAP);
  g_assert_cmpint (goal->pattern, ==, CHEQUER_PATTERN_DIAGONALS_4);
  g_assert_true (chequer_rect_equal (goal->area, (ChequerRect){ 0, 1, 2, 2 }));
  assert_same_but_for_version (written, text);
}

static void
test_cut_off (void)
{
  g_autofree char *text = load_sample ("version-1.chequer");

  for (gsize length = strlen ("chequer"); length < strlen (text) - 1; length++)
    test_assert_refused (text, (gssize) length, CHEQUER_ERROR_INVALID, "cut off");
}

static void
assert_edit_refused (const char *old, const char *new, ChequerError code, const char *cause)
{
  g_autofree char *original = load_sample ("version-1.chequer");
  g_autoptr (GString) text = g_string_new (original);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  test_assert_refused (text->str, -1, code, cause);
}

static void
test_damage (void)
{
  assert_edit_refused ("chequer 1", "chequer 4", CHEQUER_ERROR_INVALID, "version 4, from a newer");
  assert_edit_refused ("size 3 4", "size 9000 9000", CHEQUER_ERROR_LIMIT, "67,108,864");
  assert_edit_refused ("size 3 4", "size 2 4", CHEQUER_ERROR_INVALID, "Line 14");
  assert_edit_refused ("stock-only", "area 3 1 2 4", CHEQUER_ERROR_INVALID, "Line 6");
  assert_edit_refused ("chosen", "spares -1", CHEQUER_ERROR_INVALID, "Line 8");
  assert_edit_refused ("repaint", "juggle", CHEQUER_ERROR_INVALID, "Line 3");
  assert_edit_refused ("ABB/BAB", "ABB/BA", CHEQUER_ERROR_INVALID, "Line 5");
  assert_edit_refused ("color a", "color A", CHEQUER_ERROR_INVALID, "Line 9");
  assert_edit_refused ("\"a\"", "\"A\"", CHEQUER_ERROR_INVALID, "Line 9");
  assert_edit_refused ("AaBA", "AaZA", CHEQUER_ERROR_INVALID, "Line 13 has a cell");
  assert_edit_refused ("AaBA", "AaB", CHEQUER_ERROR_INVALID, "Line 13 should be a row");
  assert_edit_refused ("#...", "...#", CHEQUER_ERROR_INVALID, "Line 16 locks a hole");
  assert_edit_refused ("end\n", "end\nmore\n", CHEQUER_ERROR_INVALID, "after its end");
}

static void
decorate (ChequerBoard *board, GRand *rand)
{
  ChequerGoal *goal = &board->goal;

  for (int i = 0; i < board->palette.n_colors; i++)
    {
      ChequerColor *color = &board->palette.colors[i];

      color->rgb = g_rand_int (rand) >> 8;
      color->rgb_chosen = g_rand_boolean (rand);
      color->in_stock = g_rand_boolean (rand);
      if (g_rand_boolean (rand))
        g_snprintf (color->name, sizeof color->name, " “%d” \\\"\u00a0// 🟥 ", i);
    }
  for (int i = g_rand_int_range (rand, 0, 6); i > 0; i--)
    {
      int row = g_rand_int_range (rand, 0, board->rows);
      int column = g_rand_int_range (rand, 0, board->columns);

      if (g_rand_boolean (rand))
        chequer_board_set (board, row, column, CHEQUER_HOLE);
      else
        chequer_board_set_locked (board, row, column, TRUE);
    }

  chequer_goal_set_pattern (goal, g_rand_boolean (rand)
                                      ? CHEQUER_PATTERN_AUTO
                                      : g_rand_int_range (rand, 0, CHEQUER_N_PRESETS));
  goal->moves = g_rand_int_range (rand, 0, CHEQUER_MOVES_BOTH + 1);
  goal->swap_cost = g_rand_int_range (rand, 0, CHEQUER_MAX_SWAP_COST);
  goal->stock_only = g_rand_boolean (rand);
  goal->part_rows = goal->part_columns = g_rand_int_range (rand, 0, 3);
}

static void
test_holds_everything (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int n_colors = 1; n_colors <= CHEQUER_MAX_COLORS; n_colors += 2)
    {
      g_autoptr (ChequerBoard) board = test_board_new_random (
          rand, g_rand_int_range (rand, 1, 30), g_rand_int_range (rand, 1, 70), n_colors);

      decorate (board, rand);
      g_bytes_unref (test_round_trip (board, &native));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/native/version-1", test_version_1);
  g_test_add_func ("/native/version-2", test_version_2);
  g_test_add_func ("/native/version-3", test_version_3);
  g_test_add_func ("/native/cut-off", test_cut_off);
  g_test_add_func ("/native/damage", test_damage);
  g_test_add_func ("/native/holds-everything", test_holds_everything);
  return g_test_run ();
}
