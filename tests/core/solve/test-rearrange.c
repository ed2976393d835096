#include "config.h"

#include "core/chequer-history.h"
#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-repaint.h"
#include "core/solve/chequer-solve.h"
#include "samples.h"

#include <string.h>

#define N_COLORS 5

typedef struct
{
  int changed;
  int bought;
} Price;

/* Tries every offset with every choice of colors, cell by cell. */
typedef struct
{
  const ChequerBoard *board;
  ChequerTile placed;
  guint8 colors[CHEQUER_MAX_ROLES];
  const guint8 *barred; /* a choice to pass over, or NULL */
  Price best;           /* with -1 changed for none */
} Trial;

static void
price_choice (Trial *trial)
{
  const ChequerBoard *board = trial->board;
  ChequerRect area = chequer_board_get_goal_area (board);
  int lacking[N_COLORS] = { 0 };
  Price price = { 0 };
  int order;

  for (int i = 0; i < area.rows; i++)
    for (int j = 0; j < area.columns; j++)
      {
        guint8 from = chequer_board_get (board, area.row + i, area.column + j);
        guint8 to =
            trial->colors[trial->placed.cells[i % trial->placed.rows][j % trial->placed.columns]];

        if (from == to || from == CHEQUER_HOLE)
          continue;
        if (chequer_board_is_locked (board, area.row + i, area.column + j))
          return;
        price.changed++;
        lacking[to]++;
        lacking[from] -= board->goal.reuse;
      }
  for (int color = 0; color < N_COLORS && board->goal.moves == CHEQUER_MOVES_REARRANGE; color++)
    price.bought += MAX (lacking[color] - board->palette.colors[color].spares, 0);

  order = (price.changed - trial->best.changed) * (board->goal.buy ? 1000 : 1) +
          (price.bought - trial->best.bought) * (board->goal.buy ? 1 : 1000);
  if (trial->best.changed < 0 || order < 0)
    trial->best = price;
}

static void
choose_colors (Trial *trial, int role)
{
  const ChequerGoal *goal = &trial->board->goal;

  if (role == chequer_tile_count_roles (&goal->tile))
    {
      if (trial->barred == NULL || memcmp (trial->barred, trial->colors, role) != 0)
        price_choice (trial);
      return;
    }

  for (int i = 0; i < N_COLORS; i++)
    {
      const ChequerColor *color = &trial->board->palette.colors[i];

      trial->colors[role] = i;
      if (memchr (trial->colors, i, role) == NULL &&
          (!goal->keep_order || color->order == role + 1) && (!goal->stock_only || color->in_stock))
        choose_colors (trial, role + 1);
    }
}

static Price
solve_by_brute_force (const ChequerBoard *board)
{
  Trial trial = { board, .best = { -1 } };

  for (int offset = 0; offset < board->goal.tile.rows * board->goal.tile.columns; offset++)
    {
      trial.placed = chequer_tile_shift (&board->goal.tile, offset);
      choose_colors (&trial, 0);
    }
  return trial.best;
}

static ChequerCell
draw_cell (GRand *rand, const ChequerBoard *board)
{
  int row = g_rand_int_range (rand, 0, board->rows);

  return (ChequerCell){ row, g_rand_int_range (rand, 0, board->columns) };
}

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

static ChequerBoard *
draw_job (GRand *rand)
{
  int rows = g_rand_int_range (rand, 1, 7);
  int columns = g_rand_int_range (rand, 1, 8);
  ChequerBoard *board =
      test_board_new_random (rand, rows, columns, g_rand_int_range (rand, 1, N_COLORS));
  ChequerGoal *goal = &board->goal;
  int first = g_rand_int_range (rand, 0, N_COLORS);

  while (board->palette.n_colors < N_COLORS)
    chequer_palette_add_unused (&board->palette);
  chequer_goal_set_pattern (goal, g_rand_int_range (rand, 0, CHEQUER_N_PRESETS));
  goal->moves = one_in (rand, 5) ? CHEQUER_MOVES_REPAINT : CHEQUER_MOVES_REARRANGE;
  goal->buy = !one_in (rand, 3);
  goal->reuse = !one_in (rand, 4);
  goal->keep_order = one_in (rand, 4);
  goal->stock_only = one_in (rand, 4);
  if (one_in (rand, 3))
    {
      ChequerCell corner = draw_cell (rand, board);

      goal->area = chequer_rect_spanning (corner, draw_cell (rand, board));
    }

  for (int i = 0; i < N_COLORS; i++)
    {
      ChequerColor *color = &board->palette.colors[(first + 2 * i) % N_COLORS];
      ChequerCell cell = draw_cell (rand, board);

      color->spares = one_in (rand, 2) ? g_rand_int_range (rand, 0, 10) : 0;
      color->order = i < chequer_tile_count_roles (&goal->tile) ? i + 1 : 0;
      color->in_stock = color->order > 0 || one_in (rand, 2);
      if (one_in (rand, 4))
        chequer_board_set (board, cell.row, cell.column, CHEQUER_HOLE);
      else if (one_in (rand, 5))
        chequer_board_set_locked (board, cell.row, cell.column, TRUE);
    }
  return board;
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (ChequerBoard) board = draw_job (rand);
      g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
      Price best = solve_by_brute_force (board);

      g_assert_true (chequer_plan_is_optimal (plan));
      g_assert_cmpint (plan->n_bought, ==, best.bought);
      if (best.changed < 0)
        {
          g_assert_cmpint (plan->obstacle, ==, CHEQUER_OBSTACLE_LOCKS);
          g_assert_cmpuint (plan->witness->len, >, 0);
        }
      else if (best.bought > 0 && !board->goal.buy)
        {
          g_assert_cmpint (plan->obstacle, ==, CHEQUER_OBSTACLE_SHORT);
        }
      else
        {
          g_assert_cmpint (plan->cost, ==, best.changed);
          test_assert_plan_works (plan, board);
        }
    }
}

static void
test_runner_up (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (ChequerBoard) board = draw_job (rand);
      g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
      Trial trial = { board, .barred = plan->role_colors, .best = { -1 } };
      guint8 colors[CHEQUER_MAX_ROLES];
      gint64 cost = -1;

      if (!chequer_plan_get_tile (plan, &trial.placed))
        continue;
      chequer_tile_number_roles (&trial.placed);
      if (!board->goal.keep_order)
        choose_colors (&trial, 0);
      if (trial.best.bought > 0 && !board->goal.buy)
        trial.best.changed = -1;

      g_assert_cmpint (chequer_find_runner_up (plan, colors, &cost), ==, trial.best.changed >= 0);
      g_assert_cmpint (cost, ==, trial.best.changed);
    }
}

static void
count_pieces (const ChequerBoard *board, guint32 counts[256])
{
  chequer_board_count_cells (board, counts);
  for (int color = 0; color < board->palette.n_colors; color++)
    counts[color] += board->palette.colors[color].spares;
}

/* Any step may be taken first. Only what it buys or throws away changes the number of pieces. */
static void
test_steps_keep_the_pieces (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 300; i++)
    {
      g_autoptr (ChequerBoard) board = draw_job (rand);
      g_autoptr (ChequerBoard) start = NULL;
      g_autoptr (ChequerHistory) history = chequer_history_new (G_MAXSIZE);
      gint64 last_cost = G_MAXINT64;
      ChequerDelta delta;

      board->goal.moves = CHEQUER_MOVES_REARRANGE;
      start = chequer_board_copy (board);
      for (;;)
        {
          g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
          g_autoptr (ChequerStepIndex) steps = NULL;
          guint32 expected[256], counts[256];
          ChequerStep step;
          ChequerEdit edit;

          g_assert_cmpint (plan->cost, <, last_cost);
          g_assert_true (plan->cost >= 0 || last_cost == G_MAXINT64);
          last_cost = plan->cost;
          if (plan->cost <= 0)
            break;

          steps = chequer_step_index_new (plan, board);
          step = chequer_step_index_get (
              steps, g_rand_int_range (rand, 0, (int) chequer_plan_count_steps (plan)));
          count_pieces (board, expected);
          expected[step.to] += step.kind == CHEQUER_STEP_LAY_NEW;
          expected[step.from] -= !board->goal.reuse;

          edit = chequer_edit_for_step (&step, plan);
          g_assert_true (chequer_history_draw (history, board, &edit, &delta));
          chequer_history_close_step (history);
          count_pieces (board, counts);
          g_assert_cmpmem (counts, sizeof counts, expected, sizeof expected);
        }

      while (chequer_history_can_undo (history))
        chequer_history_undo (history, board, &delta);
      g_assert_true (chequer_board_equal (board, start));
    }
}

static void
assert_steps (const ChequerBoard *board, const char *expected)
{
  g_autoptr (ChequerPlan) plan = chequer_solve (board, NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  while (chequer_step_next (&step, plan, board))
    {
      g_autofree char *line = chequer_step_describe (&step, plan, CHEQUER_NUMBERING_DEFAULT);

      g_string_append_printf (text, "%s\n", line);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static ChequerBoard *
new_job (const char *rows, ChequerPattern pattern)
{
  ChequerBoard *board = test_board_new (rows);

  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  chequer_goal_set_pattern (&board->goal, pattern);
  return board;
}

static void
test_order_of_steps (void)
{
  g_autoptr (ChequerBoard) near = new_job ("BBABBAABABABAA", CHEQUER_PATTERN_CHESSBOARD);
  g_autoptr (ChequerBoard) ring = new_job ("ABCABCBCA", CHEQUER_PATTERN_DIAGONALS);
  g_autoptr (ChequerBoard) chain = new_job ("ABABABCACB", CHEQUER_PATTERN_CHESSBOARD);

  assert_steps (near, "Row 1, column 5: exchange B with A at row 1, column 6\n"
                      "Row 1, column 1: exchange B with A at row 1, column 14\n");
  assert_steps (ring, "Row 1, column 7: lift B, and move A here from row 1, column 9\n"
                      "Row 1, column 9: move C here from row 1, column 8\n"
                      "Row 1, column 8: lay the B that was lifted at row 1, column 7\n");
  chain->palette.colors[0].spares = 1;
  assert_steps (chain, "Row 1, column 9: lift C, and lay a spare A\n"
                       "Row 1, column 7: lift C, and move A here from row 1, column 8\n"
                       "Row 1, column 8: lay a new B\n");
}

/* So many changes that each cell looks at only some of the pieces. */
static void
test_large_plans (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 200, 200, 4);

  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_DIAGONALS_4);
  for (int in_blocks = FALSE; in_blocks <= TRUE; in_blocks++)
    {
      g_autoptr (ChequerPlan) plan = NULL;

      for (int row = 0; in_blocks && row < board->rows; row++)
        memset (chequer_board_edit_row (board, row), row / 60, board->columns);
      plan = chequer_solve (board, NULL, NULL);
      test_assert_plan_works (plan, board);
    }
}

static void
test_routing_can_wait (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 400, 400, 4);
  g_autoptr (ChequerPlan) plan = NULL;

  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  plan = chequer_solve (board, NULL, NULL);
  g_assert_false (chequer_steps_are_ready (plan));
  g_assert_true (chequer_steps_prepare (plan, board, NULL, NULL));
  g_assert_true (chequer_steps_are_ready (plan));
}

static void
test_long_repeat_with_border (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (ChequerBoard) tile = test_board_new_random (rand, 7, 45, 3);
  g_autoptr (ChequerBoard) inside = sample_tiled (tile, 35, 180);
  g_autoptr (ChequerBoard) board = sample_framed (inside, (int[]){ 2, 2, 2, 2 }, 0);
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (ChequerPlan) locked = NULL;
  guint8 right = chequer_board_get (board, 20, 100);
  int rows, columns;

  board->goal.moves = CHEQUER_MOVES_REARRANGE;
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_AUTO);
  chequer_board_set (board, 20, 100, (right + 1) % 3);
  plan = chequer_solve (board, NULL, NULL);
  g_assert_true (chequer_plan_get_repeat_size (plan, &rows, &columns) && rows == 7 &&
                 columns == 45);
  g_assert_true (plan->has_border);
  g_assert_cmpint (plan->cost, ==, 1);
  g_assert_cmpint (plan->bought[right], ==, 1);
  test_assert_plan_works (plan, board);

  chequer_board_set_locked (board, 20, 100, TRUE);
  chequer_board_set_locked (board, 13, 55, TRUE);
  locked = chequer_solve (board, NULL, NULL);
  g_assert_cmpint (locked->obstacle, ==, CHEQUER_OBSTACLE_LOCKS);
  g_assert_cmpuint (locked->witness->len, ==, 2);
}

static void
test_words (void)
{
  g_autoptr (ChequerBoard) board = new_job ("ABABABCACB", CHEQUER_PATTERN_CHESSBOARD);
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (ChequerPlan) none = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *proof = NULL;
  g_autofree char *reason = NULL;

  board->palette.colors[0].spares = 3;
  plan = chequer_solve (board, NULL, NULL);
  summary = chequer_explain_pieces (plan);
  proof = chequer_explain (plan, board, CHEQUER_NUMBERING_DEFAULT);
  g_assert_cmpstr (summary, ==, "move 1, take 1 spare, buy 1 B");
  g_assert_true (g_pattern_match_simple (
      "*: 3 cells to change.*\nLift 2 C, 1 A.\nTake 1 A from the spares.\nBuy 1 B.\nLeft over: 2 A, 2 C.",
      proof));

  board->goal.buy = FALSE;
  none = chequer_solve (board, NULL, NULL);
  reason = chequer_explain (none, board, CHEQUER_NUMBERING_DEFAULT);
  g_assert_cmpstr (reason, ==, "There are not enough pieces: the nearest plan is short of 1 B.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rearrange/against-brute-force", test_against_brute_force);
  g_test_add_func ("/rearrange/runner-up", test_runner_up);
  g_test_add_func ("/rearrange/steps-keep-the-pieces", test_steps_keep_the_pieces);
  g_test_add_func ("/rearrange/order-of-steps", test_order_of_steps);
  g_test_add_func ("/rearrange/large-plans", test_large_plans);
  g_test_add_func ("/rearrange/routing-can-wait", test_routing_can_wait);
  g_test_add_func ("/rearrange/long-repeat-with-border", test_long_repeat_with_border);
  g_test_add_func ("/rearrange/words", test_words);
  return g_test_run ();
}
