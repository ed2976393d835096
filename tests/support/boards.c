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

/* Pieces as a person moves them: a cell may be empty, and a lifted piece is held until laid. */
typedef struct
{
  const ChequerPlan *plan;
  ChequerBoard *floor; /* with CHEQUER_HOLE for a gap */
  int n_gaps;
  ChequerStep opening; /* the step that began this ring or chain */
  guint32 pile[CHEQUER_MAX_COLORS];
  guint32 spares_laid[CHEQUER_MAX_COLORS];
  guint32 bought[CHEQUER_MAX_COLORS];
  gboolean past_exchanges;
} Worker;

static void
lift (Worker *worker, ChequerCell cell, guint8 color)
{
  g_assert_cmpint (chequer_board_get (worker->floor, cell.row, cell.column), ==, color);
  g_assert_false (chequer_board_is_locked (worker->floor, cell.row, cell.column));
  chequer_board_set (worker->floor, cell.row, cell.column, CHEQUER_HOLE);
  worker->n_gaps++;
}

static void
lay (Worker *worker, ChequerCell cell, guint8 color)
{
  g_assert_cmpint (chequer_board_get (worker->floor, cell.row, cell.column), ==, CHEQUER_HOLE);
  chequer_board_set (worker->floor, cell.row, cell.column, color);
  worker->n_gaps--;
}

static void
replay_piece (Worker *worker, const ChequerStep *step)
{
  gboolean exchanges = step->kind == CHEQUER_STEP_EXCHANGE;

  g_assert_cmpint (worker->n_gaps, ==, !exchanges && !step->lifts);
  g_assert_false (exchanges && worker->past_exchanges);
  g_assert_true (worker->plan->goal.reuse || !chequer_step_has_source (step));
  worker->past_exchanges |= !exchanges;
  if (exchanges || step->lifts)
    {
      lift (worker, step->cell, step->from);
      worker->opening = *step;
    }

  if (exchanges || step->kind == CHEQUER_STEP_MOVE)
    {
      lift (worker, step->source, step->to);
    }
  else if (step->kind == CHEQUER_STEP_LAY_HELD)
    {
      g_assert_cmpint (worker->opening.from, ==, step->to);
      g_assert_cmpmem (&worker->opening.cell, sizeof step->source, &step->source,
                       sizeof step->source);
    }
  else
    {
      (step->kind == CHEQUER_STEP_LAY_SPARE ? worker->spares_laid : worker->bought)[step->to]++;
      worker->pile[worker->opening.from] += worker->plan->goal.reuse;
    }

  lay (worker, step->cell, step->to);
  if (exchanges)
    lay (worker, step->source, step->from);
}

static void
assert_pieces_add_up (const Worker *worker, const ChequerBoard *applied)
{
  const ChequerPlan *plan = worker->plan;

  g_assert_cmpint (worker->n_gaps, ==, 0);
  for (int color = 0; color < plan->palette.n_colors; color++)
    {
      gint64 unused_spares =
          (gint64) plan->palette.colors[color].spares - worker->spares_laid[color];

      g_assert_cmpint (unused_spares, >=, 0);
      g_assert_cmpuint (plan->from_spares[color], ==, worker->spares_laid[color]);
      g_assert_cmpuint (plan->bought[color], ==, worker->bought[color]);
      g_assert_cmpint (plan->left_over[color], ==, unused_spares + worker->pile[color]);
      g_assert_cmpint (applied->palette.colors[color].spares, ==, plan->left_over[color]);
      g_assert_true (plan->bought[color] == 0 || (plan->goal.buy && plan->left_over[color] == 0));
      g_assert_true (worker->spares_laid[color] == 0 || worker->pile[color] == 0);
    }
}

static void
assert_ends_in_target (const ChequerPlan *plan,
                       const ChequerBoard *before,
                       const ChequerBoard *after)
{
  for (int row = 0; row < after->rows; row++)
    for (int column = 0; column < after->columns; column++)
      {
        guint8 old_color = chequer_board_get (before, row, column);
        guint8 color = chequer_board_get (after, row, column);

        if (old_color == CHEQUER_HOLE ||
            !chequer_rect_contains (plan->area, (ChequerCell){ row, column }))
          {
            g_assert_cmpint (color, ==, old_color);
            continue;
          }
        g_assert_cmpint (color, ==, chequer_plan_get_finished (plan, row, column));
        g_assert_true (!plan->goal.stock_only || plan->palette.colors[color].in_stock);
      }
}

void
test_assert_plan_works (const ChequerPlan *plan, const ChequerBoard *board)
{
  g_autoptr (ChequerBoard) replayed = chequer_board_copy (board);
  g_autoptr (ChequerBoard) applied = chequer_board_copy (board);
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;
  Worker worker = { plan, replayed };
  guint32 painted[G_N_ELEMENTS (plan->painted)] = { 0 };
  gint64 cost = 0;

  g_assert_true (chequer_plan_is_feasible (plan));
  while (chequer_step_next (&step, plan, board))
    {
      if (step.kind == CHEQUER_STEP_SWAP)
        {
          replay_swap (replayed, step.swap);
          cost += plan->method->has_price ? plan->goal.swap_cost : 1;
          continue;
        }

      if (plan->method->moves_pieces)
        replay_piece (&worker, &step);
      else
        replay_repaint (replayed, &step);
      painted[step.to]++;
      painted[step.from] += step.kind == CHEQUER_STEP_EXCHANGE;
      cost += 1 + (step.kind == CHEQUER_STEP_EXCHANGE);
    }
  g_assert_cmpint (cost, ==, plan->cost);
  g_assert_cmpmem (painted, sizeof painted, plan->painted, sizeof plan->painted);
  g_assert_cmpint (step.index + 1, ==, chequer_plan_count_steps (plan));
  g_assert_cmpint (plan->lower_bound, <=, plan->cost);
  assert_ends_in_target (plan, board, replayed);

  chequer_plan_apply (plan, applied);
  g_assert_true (chequer_board_same_cells (applied, replayed));
  if (plan->method->moves_pieces)
    assert_pieces_add_up (&worker, applied);
}
