#include "config.h"

#include "core/chequer-error.h"
#include "core/chequer-recolor.h"
#include "core/solve/chequer-solve.h"
#include "core/solve/chequer-tally.h"
#include "support/boards.h"

#include <string.h>

#define IMPOSSIBLE G_MAXINT

/* The brute force tries every offset with every choice of colors, new ones included. */
typedef struct
{
  const ChequerBoard *board;
  int n_roles;
  int colors[CHEQUER_MAX_ROLES];
} Trial;

static int
count_repaints (const Trial *trial, int down, int right)
{
  const ChequerBoard *board = trial->board;
  const ChequerTile *tile = &board->goal.tile;
  int count = 0;

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        int role = tile->cells[(row + down) % tile->rows][(column + right) % tile->columns];
        int color = chequer_board_get (board, row, column);

        if (color == CHEQUER_HOLE || color == trial->colors[role])
          continue;
        if (chequer_board_is_locked (board, row, column))
          return IMPOSSIBLE;
        count++;
      }
  return count;
}

static int
try_colors (Trial *trial, int role, guint taken)
{
  const ChequerPalette *palette = &trial->board->palette;
  const ChequerGoal *goal = &trial->board->goal;
  int best = IMPOSSIBLE;

  if (role == trial->n_roles)
    {
      for (int offset = 0; offset < goal->tile.rows * goal->tile.columns; offset++)
        {
          int cost =
              count_repaints (trial, offset / goal->tile.columns, offset % goal->tile.columns);

          best = MIN (best, cost);
        }
      return best;
    }

  /* The index after the palette's last stands for any number of new colors. */
  for (int color = 0; color <= palette->n_colors; color++)
    {
      gboolean is_new = color == palette->n_colors;
      int cost;

      if (is_new ? goal->stock_only
                 : (taken >> color & 1) || (goal->stock_only && !palette->colors[color].in_stock))
        continue;
      trial->colors[role] = color;
      cost = try_colors (trial, role + 1, taken | 1U << color);
      best = MIN (best, cost);
    }
  return best;
}

static int
brute_force (const ChequerBoard *board)
{
  Trial trial = { board, chequer_tile_count_roles (&board->goal.tile) };

  return try_colors (&trial, 0, 0);
}

static void
choose_random_pattern (GRand *rand, ChequerGoal *goal)
{
  ChequerTile tile = { g_rand_int_range (rand, 1, 4), g_rand_int_range (rand, 1, 4) };

  for (int row = 0; row < tile.rows; row++)
    for (int column = 0; column < tile.columns; column++)
      tile.cells[row][column] = g_rand_int_range (rand, 0, 4);

  if (g_rand_boolean (rand))
    chequer_goal_set_tile (goal, &tile);
  else
    chequer_goal_set_pattern (goal, g_rand_int_range (rand, 0, CHEQUER_N_PRESETS));
}

static ChequerBoard *
make_problem (GRand *rand, double holes, double locks)
{
  int rows = g_rand_int_range (rand, 1, 7);
  int columns = g_rand_int_range (rand, 1, 7);
  ChequerBoard *board = test_board_new_random (rand, rows, columns, g_rand_int_range (rand, 1, 6));

  choose_random_pattern (rand, &board->goal);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      {
        if (g_rand_double (rand) < holes)
          chequer_board_set (board, row, column, CHEQUER_HOLE);
        chequer_board_set_locked (board, row, column, g_rand_double (rand) < locks);
      }
  return board;
}

static void
limit_stock (GRand *rand, ChequerBoard *board)
{
  ChequerPalette *palette = &board->palette;

  board->goal.stock_only = TRUE;
  for (int i = 0; i < palette->n_colors; i++)
    palette->colors[i].in_stock = g_rand_boolean (rand);
  while (chequer_palette_count_stock (palette) < chequer_tile_count_roles (&board->goal.tile))
    {
      int added = chequer_palette_add_unused (palette);

      palette->colors[added].in_stock = TRUE;
    }
}

/* With only the witness locked there is still no plan, and without any one of them there is. */
static void
assert_locks_conflict (const ChequerPlan *plan, const ChequerBoard *board)
{
  g_autoptr (ChequerBoard) bare = chequer_board_copy (board);
  const ChequerCell *cells = (const ChequerCell *) plan->witness->data;

  g_assert_cmpint (plan->obstacle, ==, CHEQUER_OBSTACLE_LOCKS);
  g_assert_cmpint (plan->cost, ==, -1);
  g_clear_pointer (&bare->locks, chequer_grid_free);
  for (guint i = 0; i < plan->witness->len; i++)
    {
      g_assert_true (chequer_board_is_locked (board, cells[i].row, cells[i].column));
      chequer_board_set_locked (bare, cells[i].row, cells[i].column, TRUE);
    }
  g_assert_cmpint (brute_force (bare), ==, IMPOSSIBLE);

  for (guint i = 0; i < plan->witness->len; i++)
    {
      chequer_board_set_locked (bare, cells[i].row, cells[i].column, FALSE);
      g_assert_cmpint (brute_force (bare), !=, IMPOSSIBLE);
      chequer_board_set_locked (bare, cells[i].row, cells[i].column, TRUE);
    }
}

static void
assert_target_is_pattern (const ChequerPlan *plan)
{
  ChequerTile roles;
  gboolean found = FALSE;

  g_assert_true (chequer_plan_get_tile (plan, &roles));
  chequer_tile_number_roles (&roles);
  for (int offset = 0; offset < roles.rows * roles.columns; offset++)
    {
      ChequerTile placed = chequer_tile_shift (&plan->goal.tile, offset);

      chequer_tile_number_roles (&placed);
      found |= chequer_tile_equal (&placed, &roles);
    }
  g_assert_true (found);
}

/* Returns how many of the boards had no plan. */
static int
compare_with_brute_force (double holes, double locks, gboolean stock)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_impossible = 0;

  for (int i = 0; i < 600; i++)
    {
      g_autoptr (ChequerBoard) board = make_problem (rand, holes, locks);
      g_autoptr (ChequerPlan) plan = NULL;
      int expected;

      if (stock)
        limit_stock (rand, board);
      plan = chequer_solve (board, NULL, NULL);
      expected = brute_force (board);
      if (expected == IMPOSSIBLE)
        {
          assert_locks_conflict (plan, board);
          n_impossible++;
          continue;
        }
      g_assert_cmpint (plan->cost, ==, expected);
      assert_target_is_pattern (plan);
      test_assert_plan_works (plan, board);
    }
  return n_impossible;
}

static void
test_patterns (void)
{
  g_assert_cmpint (compare_with_brute_force (0, 0, FALSE), ==, 0);
}

static void
test_holes (void)
{
  g_assert_cmpint (compare_with_brute_force (0.3, 0, FALSE), ==, 0);
}

static void
test_stock (void)
{
  g_assert_cmpint (compare_with_brute_force (0.1, 0, TRUE), ==, 0);
}

static void
test_locks (void)
{
  for (int stock = FALSE; stock <= TRUE; stock++)
    {
      int n_impossible = compare_with_brute_force (0.1, 0.2, stock);

      g_assert_true (n_impossible > 100 && n_impossible < 500);
    }
}

static void
test_new_colors (void)
{
  static const struct
  {
    const char *board;
    int cost;
    const char *finished;
  } cases[] = {
    { "A", 0, "A" },     { "AAA/AAA/AAA", 4, "ABA/BAB/ABA" }, { "ccc", 1, "cac" },
    { "111", 1, "101" }, { "A_A/AA_", 1, "A_A/BA_" },         { "__/__", 0, "__/__" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new (cases[i].board);
      g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);

      g_assert_cmpint (plan->cost, ==, cases[i].cost);
      chequer_plan_apply (plan, board);
      test_assert_board (board, cases[i].finished);
    }
}

static char *
finish (ChequerBoard *board)
{
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);

  chequer_plan_apply (plan, board);
  return test_board_to_string (board);
}

static void
test_palette_order (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 500; i++)
    {
      g_autoptr (ChequerBoard) drawn = make_problem (rand, 0.1, 0);
      g_autofree char *text = test_board_to_string (drawn);
      g_autoptr (ChequerBoard) as_met = test_board_new (text);
      g_autoptr (ChequerBoard) sorted = NULL;
      g_autofree char *first = NULL;
      g_autofree char *second = NULL;

      as_met->goal = drawn->goal;
      sorted = chequer_board_copy (as_met);
      chequer_board_sort_palette (sorted);
      test_assert_board (sorted, text);

      first = finish (as_met);
      second = finish (sorted);
      g_assert_cmpstr (first, ==, second);
    }
}

static void
assert_tally (const ChequerBoard *board, int rows, int columns)
{
  g_autoptr (ChequerTally) tally =
      chequer_tally_new_for_area (board, chequer_board_get_bounds (board), rows, columns);
  gsize size = sizeof tally->cells[0] * rows * columns;
  g_autofree guint32 *cells = g_malloc0 (size);
  g_autofree guint32 *locked = g_malloc0 (size);

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        int position = row % rows * columns + column % columns;
        int counter = position * 256 + chequer_board_get (board, row, column);

        cells[counter]++;
        locked[counter] += chequer_board_is_locked (board, row, column);
      }
  g_assert_cmpmem (tally->cells, size, cells, size);
  g_assert_cmpmem (tally->locked, size, locked, size);
}

static void
assert_tallies (GRand *rand, ChequerBoard *board)
{
  static const int tiles[][2] = { { 2, 2 }, { 1, 1 }, { 4, 4 }, { 3, 3 }, { 5, 15 }, { 32, 32 } };

  for (int i = 0; i < 200; i++)
    {
      int row = g_rand_int_range (rand, 0, board->rows);
      int column = g_rand_int_range (rand, 0, board->columns);

      chequer_board_set (board, row, column, i % 2 == 0 ? CHEQUER_HOLE : 0);
      chequer_board_set_locked (board, row, column, TRUE);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    assert_tally (board, tiles[i][0], tiles[i][1]);
}

/* Large enough for threads, with sides that no tile divides. */
static void
test_tally (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ChequerBoard) noisy = test_board_new_random (rand, 1471, 1531, CHEQUER_MAX_COLORS);
  g_autoptr (ChequerBoard) narrow = test_board_new_random (rand, 301, 7, 3);
  g_autoptr (ChequerBoard) regular = chequer_board_copy (noisy);
  g_autoptr (ChequerPlan) plan = chequer_solve (noisy, NULL, NULL);

  chequer_plan_apply (plan, regular);
  assert_tallies (rand, noisy);
  assert_tallies (rand, narrow);
  assert_tallies (rand, regular);
}

static void
test_cancelled (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AB/AB");
  g_autoptr (GError) error = NULL;
  ChequerProgress progress = { 0 };

  chequer_progress_cancel (&progress);
  g_assert_null (chequer_solve (board, &(ChequerSearch){ &progress }, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/repaint/brute-force/patterns", test_patterns);
  g_test_add_func ("/repaint/brute-force/holes", test_holes);
  g_test_add_func ("/repaint/brute-force/stock", test_stock);
  g_test_add_func ("/repaint/brute-force/locks", test_locks);
  g_test_add_func ("/repaint/new-colors", test_new_colors);
  g_test_add_func ("/repaint/palette-order", test_palette_order);
  g_test_add_func ("/repaint/tally", test_tally);
  g_test_add_func ("/repaint/cancelled", test_cancelled);
  return g_test_run ();
}
