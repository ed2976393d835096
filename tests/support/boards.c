#include "support/boards.h"

#include "core/chequer-steps.h"

#include <string.h>

ChequerBoard *
test_board_new (const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);
  ChequerBoard *board = chequer_board_new ((int) g_strv_length (lines), (int) strlen (lines[0]));

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        char label[] = { lines[row][column], '\0' };
        int color =
            label[0] == '_' ? CHEQUER_HOLE : chequer_palette_find (&board->palette, label, TRUE);

        if (color < 0)
          color = chequer_palette_add (&board->palette, label, -1, NULL);
        g_assert_cmpint (color, >=, 0);
        chequer_board_set (board, row, column, color);
      }
  chequer_palette_choose_rgbs (&board->palette);
  return board;
}

char *
test_board_to_string (const ChequerBoard *board)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < board->rows; row++)
    {
      if (row > 0)
        g_string_append_c (text, '/');
      for (int column = 0; column < board->columns; column++)
        {
          guint8 color = chequer_board_get (board, row, column);

          g_string_append_len (text,
                               color == CHEQUER_HOLE ? "_" : board->palette.colors[color].label, 1);
        }
    }
  return g_string_free (text, FALSE);
}

static ChequerBoard *
new_with_colors (int rows, int columns, int n_colors)
{
  ChequerBoard *board = chequer_board_new (rows, columns);

  for (int i = 0; i < n_colors; i++)
    chequer_palette_add_unused (&board->palette);
  return board;
}

ChequerBoard *
test_board_new_random (GRand *rand, int rows, int columns, int n_colors)
{
  ChequerBoard *board = new_with_colors (rows, columns, n_colors);

  for (int row = 0; row < rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < columns; column++)
        cells[column] = ((guint64) g_rand_int (rand) * n_colors) >> 32;
    }
  return board;
}

static guint8 *
shuffle_phases (GRand *rand, int n_lines)
{
  guint8 *phases = g_new0 (guint8, n_lines);

  for (int i = 0; i < n_lines; i++)
    {
      int other = g_rand_int_range (rand, 0, i + 1);

      phases[i] = phases[other];
      phases[other] = i % 2;
    }
  return phases;
}

ChequerBoard *
test_board_new_shuffled (GRand *rand, int rows, int columns)
{
  ChequerBoard *board = new_with_colors (rows, columns, 2);
  g_autofree guint8 *row_phases = shuffle_phases (rand, rows);
  g_autofree guint8 *column_phases = shuffle_phases (rand, columns);

  for (int row = 0; row < rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < columns; column++)
        cells[column] = row_phases[row] ^ column_phases[column];
    }
  return board;
}

void
test_assert_board (const ChequerBoard *board, const char *rows)
{
  g_autofree char *actual = test_board_to_string (board);

  g_assert_cmpstr (actual, ==, rows);
}

static void
replay_swap (ChequerBoard *board, ChequerSwap swap)
{
  gboolean rows = swap.axis == CHEQUER_AXIS_ROW;

  g_assert_true (0 <= swap.a && swap.a < swap.b && swap.b < (rows ? board->rows : board->columns));
  for (int i = 0; i < (rows ? board->columns : board->rows); i++)
    {
      guint8 *a = &chequer_board_edit_row (board, rows ? swap.a : i)[rows ? i : swap.a];
      guint8 *b = &chequer_board_edit_row (board, rows ? swap.b : i)[rows ? i : swap.b];
      guint8 held = *a;

      *a = *b;
      *b = held;
    }
}

static void
replay_repaint (ChequerBoard *board, const ChequerStep *step)
{
  g_assert_cmpint (chequer_board_get (board, step->cell.row, step->cell.column), ==, step->from);
  g_assert_true (step->from != step->to && step->from != CHEQUER_HOLE);
  g_assert_false (chequer_board_is_locked (board, step->cell.row, step->cell.column));
  chequer_board_set (board, step->cell.row, step->cell.column, step->to);
}

void
test_assert_plan_works (const ChequerPlan *plan, const ChequerBoard *board)
{
  g_autoptr (ChequerBoard) replayed = chequer_board_copy (board);
  g_autoptr (ChequerBoard) applied = chequer_board_copy (board);
  int swap_cost = plan->method->has_price ? plan->goal.swap_cost : 1;
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;
  guint32 painted[G_N_ELEMENTS (plan->painted)] = { 0 };
  gint64 cost = 0;

  g_assert_true (chequer_plan_is_feasible (plan));
  while (chequer_step_next (&step, plan, board))
    {
      gboolean is_swap = step.kind == CHEQUER_STEP_SWAP;

      if (is_swap)
        replay_swap (replayed, step.swap);
      else
        replay_repaint (replayed, &step);
      painted[is_swap ? 0 : step.to] += !is_swap;
      cost += is_swap ? swap_cost : 1;
    }
  g_assert_cmpint (cost, ==, plan->cost);
  g_assert_cmpmem (painted, sizeof painted, plan->painted, sizeof plan->painted);
  g_assert_cmpint (step.index + 1, ==, chequer_plan_count_steps (plan));
  g_assert_cmpint (plan->lower_bound, <=, plan->cost);

  for (int row = 0; row < plan->area.rows; row++)
    for (int column = 0; column < plan->area.columns; column++)
      {
        guint8 color =
            chequer_board_get (replayed, plan->area.row + row, plan->area.column + column);
        guint8 wanted =
            chequer_plan_get_finished (plan, plan->area.row + row, plan->area.column + column);

        g_assert_true (color == CHEQUER_HOLE || color == wanted);
        g_assert_true (!plan->goal.stock_only || plan->palette.colors[wanted].in_stock);
      }

  chequer_plan_apply (plan, applied);
  g_assert_true (chequer_board_same_cells (applied, replayed));
}
