#include "config.h"

#include "core/chequer-history.h"
#include "core/chequer-recolor.h"
#include "support/boards.h"

#define SIDE 1000

static gboolean
paint (ChequerHistory *history, ChequerBoard *board, int column, guint8 color)
{
  ChequerEdit stroke = { CHEQUER_EDIT_PAINT, { 0, column }, { 0, column }, .color = color };
  ChequerDelta delta;

  return chequer_history_draw (history, board, &stroke, &delta);
}

static void
fill_rows (ChequerHistory *history, ChequerBoard *board, int n_rows, guint8 color)
{
  ChequerBoard *edited = chequer_board_copy (board);
  ChequerDelta delta;

  chequer_board_fill_rect (edited, (ChequerRect){ 0, 0, n_rows, board->columns }, color);
  g_assert_true (chequer_history_replace (history, board, edited, &delta));
  g_assert_true (delta.any_cell);
}

static int
undo_all (ChequerHistory *history, ChequerBoard *board)
{
  ChequerDelta delta;
  int count = 0;

  while (chequer_history_undo (history, board, &delta))
    count++;
  return count;
}

/* Fills so many rows ten times over, and returns how many of the steps can be undone. */
static int
count_kept (gsize budget, int n_rows)
{
  g_autoptr (ChequerHistory) history = chequer_history_new (budget);
  g_autoptr (ChequerBoard) board = chequer_board_new (SIDE, SIDE);
  int n_kept;

  for (int color = 1; color <= 10; color++)
    fill_rows (history, board, n_rows, color);
  n_kept = undo_all (history, board);

  g_assert_cmpint (chequer_board_get (board, 0, 0), ==, 10 - n_kept);
  /* Only the first board may pass for the one that was opened. */
  g_assert_cmpint (chequer_history_get_state (history) == 0, ==, n_kept == 10);
  return n_kept;
}

static void
test_budget (void)
{
  g_assert_cmpint (count_kept (7 * SIDE * SIDE / 2, SIDE), ==, 3);
  g_assert_cmpint (count_kept (7 * SIDE * SIDE / 2, 1), ==, 10);
  g_assert_cmpint (count_kept (1, SIDE), ==, 1);
}

/* If a step shared the bands that it did not change, a stroke would have to copy them, and the
 * history would grow by a board that its budget knows nothing of. */
static void
test_steps_hold_only_differences (void)
{
  g_autoptr (ChequerHistory) history = chequer_history_new (G_MAXSIZE);
  g_autoptr (ChequerBoard) board = chequer_board_new (SIDE, SIDE);
  ChequerEdit stroke = { CHEQUER_EDIT_PAINT, { 0, 0 }, { SIDE - 1, 0 }, .color = 2 };
  const guint8 *last_row = chequer_board_row (board, SIDE - 1);
  ChequerDelta delta;

  fill_rows (history, board, 1, 1);
  g_assert_true (chequer_history_draw (history, board, &stroke, &delta));
  g_assert_true (chequer_board_row (board, SIDE - 1) == last_row);

  g_assert_cmpint (undo_all (history, board), ==, 2);
  g_assert_false (chequer_grid_contains (board->cells, 1) ||
                  chequer_grid_contains (board->cells, 2));
}

static void
test_states (void)
{
  g_autoptr (ChequerHistory) history = chequer_history_new (G_MAXSIZE);
  g_autoptr (ChequerBoard) board = test_board_new ("AAB");
  ChequerDelta delta;
  guint64 painted;

  paint (history, board, 0, 1);
  painted = chequer_history_get_state (history);
  chequer_history_undo (history, board, &delta);
  g_assert_cmpuint (chequer_history_get_state (history), ==, 0);
  chequer_history_redo (history, board, &delta);
  g_assert_cmpuint (chequer_history_get_state (history), ==, painted);

  chequer_history_undo (history, board, &delta);
  paint (history, board, 1, 1);
  g_assert_cmpuint (chequer_history_get_state (history), !=, painted);
  g_assert_false (chequer_history_can_redo (history));
}

static void
test_open_step (void)
{
  g_autoptr (ChequerHistory) history = chequer_history_new (G_MAXSIZE);
  g_autoptr (ChequerBoard) board = test_board_new ("AAB");
  ChequerDelta delta;

  g_assert_false (paint (history, board, 2, 1));
  g_assert_true (paint (history, board, 2, 0));
  chequer_history_close_step (history);
  g_assert_false (chequer_history_drop_step (history, board, &delta));

  /* The step passes over one cell twice. */
  paint (history, board, 0, 1);
  paint (history, board, 1, 1);
  paint (history, board, 0, CHEQUER_HOLE);
  g_assert_true (chequer_history_drop_step (history, board, &delta));
  g_assert_cmpuint (delta.n_edits, ==, 3);
  g_assert_true (delta.is_undo && delta.changes[0].old_color == CHEQUER_HOLE);
  test_assert_board (board, "AAA");
  g_assert_false (chequer_history_can_redo (history));
  g_assert_cmpint (undo_all (history, board), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/budget", test_budget);
  g_test_add_func ("/history/steps-hold-only-differences", test_steps_hold_only_differences);
  g_test_add_func ("/history/states", test_states);
  g_test_add_func ("/history/open-step", test_open_step);
  return g_test_run ();
}
