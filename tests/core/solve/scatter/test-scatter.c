#include "contacts.h"
#include "core/chequer-error.h"
#include "core/solve/chequer-solve.h"
#include "samples.h"

#include <math.h>

/* Only a search that has gone wrong runs this long. */
#define DEADLINE 60

typedef struct
{
  int n_changed;
  int n_bought;
} Price;

/* Every coloring of a small board, straight from the definitions. */
typedef struct
{
  const ChequerBoard *board;
  ChequerBoard *done; /* the area's cells are holes until they are decided */
  Price best;         /* -1 changes if there is no coloring */
} Enumeration;

static void
price_coloring (Enumeration *enumeration)
{
  const ChequerBoard *board = enumeration->board;
  gboolean pieces = board->goal.moves == CHEQUER_MOVES_REARRANGE;
  Price *best = &enumeration->best;
  Price price = { 0, 0 };
  int needed[256] = { 0 };
  int weight = pieces && !board->goal.buy ? 10000 : 1;

  for (int i = 0; i < board->rows * board->columns; i++)
    {
      guint8 old = chequer_board_get (board, i / board->columns, i % board->columns);
      guint8 new = chequer_board_get (enumeration->done, i / board->columns, i % board->columns);

      if (new == old)
        continue;
      price.n_changed++;
      needed[new]++;
      needed[old] -= board->goal.reuse;
    }
  for (int color = 0; color < board->palette.n_colors && pieces; color++)
    price.n_bought += MAX (0, needed[color] - board->palette.colors[color].spares);

  if (best->n_changed < 0 || 100 * price.n_changed + weight * price.n_bought <
                                 100 * best->n_changed + weight * best->n_bought)
    *best = price;
}

static void
enumerate (Enumeration *enumeration, int i)
{
  const ChequerBoard *board = enumeration->board;
  ChequerRect area = chequer_board_get_goal_area (board);
  int row = area.row + i / area.columns;
  int column = area.column + i % area.columns;

  if (i == area.rows * area.columns)
    {
      price_coloring (enumeration);
      return;
    }
  if (chequer_board_get (board, row, column) == CHEQUER_HOLE)
    {
      enumerate (enumeration, i + 1);
      return;
    }
  for (int color = 0; color < board->palette.n_colors; color++)
    {
      chequer_board_set (enumeration->done, row, column, color);
      if (board->palette.colors[color].in_stock &&
          (!chequer_board_is_locked (board, row, column) ||
           color == chequer_board_get (board, row, column)) &&
          contacts_count_at (enumeration->done, row, column) == 0)
        enumerate (enumeration, i + 1);
    }
  chequer_board_set (enumeration->done, row, column, CHEQUER_HOLE);
}

static Price
find_best_price (const ChequerBoard *board)
{
  g_autoptr (ChequerBoard) done = chequer_board_copy (board);
  ChequerRect area = chequer_board_get_goal_area (board);
  Enumeration all = { board, done, { -1, 0 } };

  for (int i = 0; i < area.rows * area.columns; i++)
    chequer_board_set (done, area.row + i / area.columns, area.column + i % area.columns,
                       CHEQUER_HOLE);
  enumerate (&all, 0);
  return all.best;
}

static void
assert_pairs_clash (const ChequerPlan *plan, const ChequerBoard *board)
{
  g_autofree guint8 *used = g_malloc0 (chequer_board_get_area (board));

  g_assert_cmpint (plan->pairs->len, <=, plan->lower_bound);
  for (guint i = 0; i < plan->pairs->len; i++)
    {
      ChequerPair pair = g_array_index (plan->pairs, ChequerPair, i);

      g_assert_true (chequer_rect_contains (plan->area, pair.a) &&
                     chequer_rect_contains (plan->area, pair.b));
      g_assert_true (contacts_touch (board, pair.a, pair.b));
      g_assert_cmpint (used[pair.a.row * board->columns + pair.a.column]++, ==, 0);
      g_assert_cmpint (used[pair.b.row * board->columns + pair.b.column]++, ==, 0);
    }
}

static void
assert_scatters (const ChequerPlan *plan, const ChequerBoard *board)
{
  g_autoptr (ChequerBoard) done = chequer_board_copy (board);
  ChequerRect area = plan->area;

  test_assert_plan_works (plan, board);
  assert_pairs_clash (plan, board);
  chequer_plan_apply (plan, done);
  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      g_assert_cmpint (contacts_count_at (done, row, column), ==, 0);
}

static ChequerPlan *
search (const ChequerBoard *board, ChequerSearch how)
{
  ChequerPlan *plan = chequer_solve (board, &how, NULL);

  g_assert_nonnull (plan);
  if (chequer_plan_is_feasible (plan))
    assert_scatters (plan, board);
  return plan;
}

static ChequerPlan *
solve (const ChequerBoard *board, double time_limit)
{
  return search (board, (ChequerSearch){ .time_limit = time_limit });
}

static ChequerBoard *
parse (const char *rows, ChequerMoves moves)
{
  ChequerBoard *board = test_board_new (rows);

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  board->goal.moves = moves;
  return board;
}

static void
sprinkle (GRand *rand, ChequerBoard *board, double holes, double locks)
{
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      if (g_rand_double (rand) < holes)
        chequer_board_set (board, row, column, CHEQUER_HOLE);
      else if (g_rand_double (rand) < locks)
        chequer_board_set_locked (board, row, column, TRUE);
}

static ChequerBoard *
make_small (GRand *rand, int i)
{
  int rows = g_rand_int_range (rand, 1, 5);
  int columns = g_rand_int_range (rand, 1, 12 / rows + 1);
  int n_colors = g_rand_int_range (rand, 2, rows * columns > 8 ? 4 : 6);
  ChequerBoard *board = sample_quilt (rand, rows, columns, n_colors,
                                      i % 4 > 0 ? CHEQUER_MOVES_REARRANGE : CHEQUER_MOVES_REPAINT);

  sample_flood (rand, board, i % 3 * 0.3);
  sprinkle (rand, board, i % 5 * 0.05, i % 7 * 0.04);
  sample_limit_stock (rand, board);
  for (int color = 0; color < board->palette.n_colors; color++)
    {
      int spares = g_rand_int_range (rand, -3, 4);

      board->palette.colors[color].in_stock |= i % 11 > 1 && color < n_colors;
      board->palette.colors[color].spares = MAX (0, spares);
    }
  board->goal.buy = g_rand_boolean (rand);
  board->goal.reuse = g_rand_int_range (rand, 0, 4) > 0;
  return board;
}

/* With no time at all: so small a board is proved whatever the limit. */
static void
assert_as_enumerated (const ChequerBoard *board)
{
  g_autoptr (ChequerPlan) plan = solve (board, 0);
  Price best = find_best_price (board);
  gboolean is_short = best.n_bought > 0 && !board->goal.buy;

  g_assert_true (chequer_plan_is_optimal (plan));
  g_assert_cmpint (plan->cost, ==, is_short ? -1 : best.n_changed);
  g_assert_cmpint (plan->obstacle == CHEQUER_OBSTACLE_SHORT, ==, is_short);
  g_assert_cmpint (plan->n_bought, ==, best.n_bought);
}

static void
test_against_enumeration (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < (g_test_thorough () ? 20000 : 600); i++)
    {
      g_autoptr (ChequerBoard) board = make_small (rand, i);

      assert_as_enumerated (board);
    }
}

/* Corners, look-alikes and the cells around an area, in every mix. */
static void
test_rules_against_enumeration (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int i = 0; i < (g_test_thorough () ? 10000 : 600); i++)
    {
      int rows = g_rand_int_range (rand, 1, 4);
      int columns = g_rand_int_range (rand, 2, 5);
      int ring = g_rand_int_range (rand, 0, 3) == 0;
      gboolean corners = g_rand_int_range (rand, 0, 4) > 0;
      int n_colors = g_rand_int_range (rand, 3,
                                       !corners && rows * columns > 6 ? 5
                                       : rows * columns > 8           ? 6
                                                                      : 7);
      g_autoptr (ChequerBoard) board =
          sample_quilt (rand, rows + ring, columns + 2 * ring, n_colors,
                        i % 3 > 0 ? CHEQUER_MOVES_REARRANGE : CHEQUER_MOVES_REPAINT);

      sample_flood (rand, board, i % 4 * 0.1);
      sprinkle (rand, board, i % 5 * 0.05, i % 7 * 0.02);
      for (int color = 0; color < n_colors; color++)
        {
          board->palette.colors[color].in_stock = color > 0 || i % 11 > 0;
          board->palette.colors[color].spares = g_rand_int_range (rand, 0, 4) == 0;
        }
      for (int k = g_rand_int_range (rand, 0, 3); k > 0; k--)
        chequer_palette_join_looks (&board->palette, g_rand_int_range (rand, 0, n_colors),
                                    g_rand_int_range (rand, 0, n_colors));
      board->goal.stock_only = TRUE;
      board->goal.corners = corners;
      board->goal.buy = g_rand_boolean (rand);
      board->goal.reuse = g_rand_int_range (rand, 0, 5) > 0;
      if (ring)
        board->goal.area = (ChequerRect){ i % 2, 1, rows, columns };
      assert_as_enumerated (board);
    }
}

/* The pairs alone would give a lower bound, since three cells that all touch need two changes. */
static void
test_quilts_with_corners_are_proved (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (int i = 0; i < 8; i++)
    {
      g_autoptr (ChequerBoard) board =
          sample_quilt (rand, 25, 25 - i, i % 2 ? 16 : 8, CHEQUER_MOVES_REARRANGE);
      g_autoptr (ChequerPlan) plan = NULL;

      board->goal.corners = TRUE;
      chequer_palette_join_looks (&board->palette, 0, i % 2);
      plan = solve (board, 1);
      g_assert_cmpint (plan->lower_bound, >, plan->pairs->len);
      g_assert_cmpint (plan->cost, >, 0);
      g_assert_cmpfloat ((double) plan->cost, <=, 1.05 * (double) plan->lower_bound);
    }
}

/* Three colors cannot fill a square, but without a stock the plan adds a fourth. */
static void
test_corners_need_four_looks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);
  g_autoptr (ChequerBoard) board = sample_quilt (rand, 9, 40, 3, CHEQUER_MOVES_REPAINT);
  g_autoptr (ChequerPlan) free_plan = NULL;
  g_autoptr (ChequerPlan) held_plan = NULL;

  board->goal.corners = TRUE;
  free_plan = solve (board, 0.2);
  g_assert_true (chequer_plan_is_feasible (free_plan));
  g_assert_cmpint (free_plan->palette.n_colors, ==, 4);

  for (int color = 0; color < 3; color++)
    board->palette.colors[color].in_stock = TRUE;
  board->goal.stock_only = TRUE;
  held_plan = solve (board, 0);
  g_assert_cmpint (held_plan->obstacle, ==, CHEQUER_OBSTACLE_NO_COLORING);
  g_assert_true (chequer_plan_is_optimal (held_plan));
}

/* Colors that are all as good as each other must not be tried in every order. */
static void
test_small_board_of_many_colors (void)
{
  g_autoptr (ChequerBoard) board = parse ("AAAA/AAAA/AAAA", CHEQUER_MOVES_REARRANGE);
  g_autoptr (ChequerPlan) plan = NULL;

  while (chequer_palette_add_unused (&board->palette) >= 0)
    continue;
  for (int color = 0; color < board->palette.n_colors; color++)
    board->palette.colors[color].in_stock = TRUE;
  board->goal.stock_only = TRUE;
  chequer_board_set_locked (board, 1, 0, TRUE);
  chequer_board_set_locked (board, 1, 3, TRUE);
  plan = solve (board, 0);
  g_assert_cmpint (plan->cost, ==, 8);
  g_assert_cmpint (plan->n_bought, ==, 8);
}

static void
test_obstacles (void)
{
  g_autoptr (ChequerBoard) clash = parse ("ABC/DBA", CHEQUER_MOVES_REPAINT);
  g_autoptr (ChequerBoard) hemmed = parse ("ABABAB/BAACBA/ABCBAB/BABABA", CHEQUER_MOVES_REPAINT);
  g_autoptr (ChequerBoard) plenty =
      parse ("AAAAA/AAAAA/AAAAA/BCBCB/CBCBC", CHEQUER_MOVES_REARRANGE);
  g_autoptr (ChequerPlan) clash_plan = NULL;
  g_autoptr (ChequerPlan) hemmed_plan = NULL;
  g_autoptr (ChequerPlan) plenty_plan = NULL;

  chequer_board_set_locked (clash, 0, 1, TRUE);
  chequer_board_set_locked (clash, 1, 1, TRUE);
  clash_plan = solve (clash, 0);
  g_assert_cmpint (clash_plan->obstacle, ==, CHEQUER_OBSTACLE_LOCKED_CLASH);
  g_assert_cmpint (g_array_index (clash_plan->witness, ChequerCell, 1).row, ==, 1);

  chequer_board_set_locked (hemmed, 1, 1, TRUE);
  chequer_board_set_locked (hemmed, 1, 3, TRUE);
  chequer_board_set_locked (hemmed, 2, 2, TRUE);
  chequer_board_set (hemmed, 2, 2, 1);
  hemmed_plan = solve (hemmed, 0);
  g_assert_cmpint (hemmed_plan->obstacle, ==, CHEQUER_OBSTACLE_NO_COLORING);

  /* Only 13 of the 15 As have room. */
  plenty->goal.buy = FALSE;
  plenty_plan = solve (plenty, DEADLINE);
  g_assert_cmpint (plenty_plan->obstacle, ==, CHEQUER_OBSTACLE_SHORT);
  g_assert_true (chequer_plan_is_optimal (plenty_plan));
  g_assert_cmpint (plenty_plan->n_bought, ==, 2);
}

/* The pieces fit, but only as a chessboard of A, which the first coloring is not. */
static void
test_half_of_one_color (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerBoard) board = sample_quilt (rand, 18, 20, 6, CHEQUER_MOVES_REARRANGE);
  g_autoptr (ChequerPlan) hurried = NULL;
  g_autoptr (ChequerPlan) plan = NULL;
  int n_misplaced = 0;

  for (int i = 0; i < 18 * 20; i++)
    if (chequer_board_get (board, i / 20, i % 20) < 3)
      chequer_board_set (board, i / 20, i % 20, 0);
  hurried = solve (board, 0);
  g_assert_cmpint (hurried->obstacle, ==, CHEQUER_OBSTACLE_UNDECIDED);
  g_assert_false (chequer_plan_is_optimal (hurried));

  /* No dearer than A on every other cell, with all else left where it can be. */
  for (int i = 0; i < 18 * 20; i++)
    n_misplaced += (chequer_board_get (board, i / 20, i % 20) == 0) != ((i / 20 + i % 20) % 2 == 0);
  for (int hundredths = 1; plan == NULL && hundredths < 100 * DEADLINE; hundredths *= 4)
    if (!chequer_plan_is_feasible (plan = solve (board, hundredths / 100.)))
      g_clear_pointer (&plan, chequer_plan_unref);
  g_assert_nonnull (plan);
  g_assert_cmpint (plan->cost, <=, MIN (n_misplaced, 18 * 20 - n_misplaced));
}

/* A plan as cheap as its pairs also shows that the matching is a maximum one. */
static void
test_five_colors_need_no_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 24; i++)
    {
      g_autoptr (ChequerBoard) board =
          sample_quilt (rand, 20 + 3 * i, 61 - i, 5 + i % 3, CHEQUER_MOVES_REPAINT);
      g_autoptr (ChequerPlan) plan = NULL;

      sample_flood (rand, board, i % 4 * 0.3);
      sprinkle (rand, board, i % 3 * 0.1, 0);
      plan = solve (board, 0);
      g_assert_cmpint (plan->cost, ==, plan->pairs->len);
      g_assert_true (chequer_plan_is_optimal (plan));
    }
}

static void
test_two_colors_need_no_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ChequerBoard) board = sample_quilt (rand, 50, 61, 2, CHEQUER_MOVES_REPAINT);
  g_autoptr (ChequerPlan) plan = solve (board, 0);
  g_autoptr (ChequerPlan) in_pieces = NULL;
  g_autoptr (ChequerPlan) chessboard = NULL;

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_CHESSBOARD);
  chessboard = chequer_solve (board, NULL, NULL);
  g_assert_cmpint (plan->cost, ==, chessboard->cost);
  g_assert_true (chequer_plan_is_optimal (plan));

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  sprinkle (rand, board, 0.4, 0);
  in_pieces = solve (board, 0);
  g_assert_true (chequer_plan_is_optimal (in_pieces));
}

static void
test_quilts_are_proved (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (ChequerBoard) board =
          sample_quilt (rand, 25 - i / 2, 25, 4 + i % 5, CHEQUER_MOVES_REARRANGE);
      g_autoptr (ChequerPlan) plan = NULL;
      g_autoptr (ChequerPlan) again = NULL;

      board->goal.buy = i % 2;
      plan = solve (board, DEADLINE);
      again = solve (board, 2 * DEADLINE);
      g_assert_true (chequer_plan_is_optimal (plan));
      g_assert_cmpint (plan->n_bought, ==, 0);
      g_assert_true (chequer_plan_same_target (plan, again));
    }
}

/* Each A has all four colors around it, so each pair takes two changes. Only the patches can prove
 * that on a board of this size. */
static void
test_hemmed_in_pairs (void)
{
  g_autoptr (ChequerBoard) tile = test_board_new ("_BC__/CAAD_/_DB__/_____");
  g_autoptr (ChequerBoard) board = sample_tiled (tile, 24, 30);
  g_autoptr (ChequerPlan) plan = NULL;

  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_SCATTER);
  plan = solve (board, DEADLINE);
  g_assert_cmpint (plan->pairs->len, ==, 36);
  g_assert_cmpint (plan->cost, ==, 72);
  g_assert_true (chequer_plan_is_optimal (plan));
}

/* In stripes or any other regular fill, changed cells at some small distance would nearly always be
 * alike, or nearly never. */
static void
test_looks_mixed (void)
{
  static const ChequerCell offsets[] = {
    { 0, 2 }, { 2, 0 }, { 1, 1 }, { 1, -1 }, { 0, 4 }, { 2, 2 }
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (ChequerBoard) board = sample_quilt (rand, 60, 60, 5, CHEQUER_MOVES_REARRANGE);
  g_autoptr (ChequerPlan) plan = NULL;

  for (int i = 0; i < 60 * 60; i++)
    chequer_board_set (board, i / 60, i % 60, i / 60 / 12);
  plan = solve (board, DEADLINE);

  for (gsize k = 0; k < G_N_ELEMENTS (offsets); k++)
    {
      int n_changed = 0;
      int n_alike = 0;

      for (int row = 0; row < 56; row++)
        for (int column = 1; column < 56; column++)
          {
            guint8 color = chequer_plan_get_finished (plan, row, column);

            if (color == chequer_board_get (board, row, column))
              continue;
            n_changed++;
            n_alike += color == chequer_plan_get_finished (plan, row + offsets[k].row,
                                                           column + offsets[k].column);
          }
      g_assert_cmpfloat_with_epsilon ((double) n_alike / n_changed, 0.25, 0.1);
    }
}

typedef struct
{
  const ChequerBoard *board;
  ChequerProgress progress;
  gint64 cost;
  int n_until_cancel;
} Listener;

static void
on_improved (const ChequerPlan *plan, gpointer user_data)
{
  Listener *listener = user_data;

  assert_scatters (plan, listener->board);
  g_assert_cmpint (plan->cost, <, listener->cost);
  listener->cost = plan->cost;
  if (--listener->n_until_cancel == 0)
    chequer_progress_cancel (&listener->progress);
}

static void
test_improves_stops_and_resumes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (ChequerBoard) board = sample_quilt (rand, 40, 40, 3, CHEQUER_MOVES_REPAINT);
  Listener listener = { board, .cost = G_MAXINT64, .n_until_cancel = 3 };
  ChequerSearch how = { .progress = &listener.progress,
                        .time_limit = INFINITY,
                        .improved = on_improved,
                        .user_data = &listener };
  g_autoptr (ChequerPlan) stopped = search (board, how);
  g_autoptr (ChequerPlan) resumed = search (board, (ChequerSearch){ .resume = stopped });
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (stopped->cost, ==, listener.cost);
  g_assert_false (chequer_plan_is_optimal (stopped));
  g_assert_true (chequer_plan_same_target (resumed, stopped));

  g_assert_null (chequer_solve (board, &how, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
}

static void
test_four_colors_with_corners_need_no_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (ChequerBoard) board =
          sample_quilt (rand, 4 + i % 3, 7 - i % 4, 4, CHEQUER_MOVES_REPAINT);
      g_autoptr (ChequerPlan) plan = NULL;

      board->goal.corners = TRUE;
      if (i % 5 == 0)
        board->goal.area = (ChequerRect){ 0, 0, board->rows, board->columns - 1 };
      for (int color = 0; color < 4; color++)
        board->palette.colors[color].in_stock = TRUE;
      sprinkle (rand, board, 0, i % 2 * 0.1);

      plan = solve (board, 0);
      g_assert_true (chequer_plan_is_optimal (plan));
      g_assert_cmpint (plan->cost, ==, find_best_price (board).n_changed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scatter/against-enumeration", test_against_enumeration);
  g_test_add_func ("/scatter/rules-against-enumeration", test_rules_against_enumeration);
  g_test_add_func ("/scatter/quilts-with-corners-are-proved", test_quilts_with_corners_are_proved);
  g_test_add_func ("/scatter/corners-need-four-looks", test_corners_need_four_looks);
  g_test_add_func ("/scatter/small-board-of-many-colors", test_small_board_of_many_colors);
  g_test_add_func ("/scatter/obstacles", test_obstacles);
  g_test_add_func ("/scatter/half-of-one-color", test_half_of_one_color);
  g_test_add_func ("/scatter/five-colors-need-no-search", test_five_colors_need_no_search);
  g_test_add_func ("/scatter/two-colors-need-no-search", test_two_colors_need_no_search);
  g_test_add_func ("/scatter/four-colors-with-corners-need-no-search",
                   test_four_colors_with_corners_need_no_search);
  g_test_add_func ("/scatter/quilts-are-proved", test_quilts_are_proved);
  g_test_add_func ("/scatter/hemmed-in-pairs", test_hemmed_in_pairs);
  g_test_add_func ("/scatter/looks-mixed", test_looks_mixed);
  g_test_add_func ("/scatter/improves-stops-and-resumes", test_improves_stops_and_resumes);
  return g_test_run ();
}
