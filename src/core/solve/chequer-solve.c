#include "config.h"

#include "core/solve/chequer-solve.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-part.h"
#include "core/solve/chequer-plan-builder.h"
#include "core/solve/chequer-repaint.h"
#include "core/solve/chequer-swap.h"
#include "core/solve/mix/chequer-mix.h"
#include "core/solve/repeat/chequer-repeat.h"

#include <glib/gi18n.h>

static gboolean
check_stock (const ChequerBoard *board, const ChequerGoal *goal, GError **error)
{
  int needed = MAX (chequer_tile_count_roles (&goal->tile), 1);
  int in_stock = chequer_palette_count_stock (&board->palette);

  if (!goal->stock_only || in_stock >= needed)
    return TRUE;

  g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_UNSUPPORTED,
               ngettext ("The pattern needs %d color, but the stock has %d",
                         "The pattern needs %d colors, but the stock has %d", needed),
               needed, in_stock);
  return FALSE;
}

static const char *
find_misfit (const ChequerBoard *board)
{
  const ChequerGoal *goal = &board->goal;
  gboolean swaps = goal->moves != CHEQUER_MOVES_REPAINT;

  if (!swaps && goal->part_rows == 0)
    return NULL;
  if (goal->part_rows > board->rows || goal->part_columns > board->columns)
    return _ ("The part to cut out is larger than the board");
  if (chequer_board_has_locks (board))
    return swaps ? _ ("Swaps need a board without locked cells")
                 : _ ("The best part needs a board without locked cells");
  if (chequer_board_has_holes (board))
    return swaps ? _ ("Swaps need a board without holes")
                 : _ ("The best part needs a board without holes");
  return NULL;
}

gboolean
chequer_solve_check (const ChequerBoard *board, GError **error)
{
  const char *misfit;

  if (!chequer_goal_check (&board->goal, error) || !check_stock (board, &board->goal, error))
    return FALSE;

  misfit = find_misfit (board);
  if (misfit != NULL)
    g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_UNSUPPORTED, misfit);
  return misfit == NULL;
}

static ChequerPlan *
solve_pattern (const ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  g_autoptr (ChequerTally) tally = NULL;
  ChequerGoal goal = board->goal;

  if (goal.pattern == CHEQUER_PATTERN_AUTO &&
      !(chequer_find_repeat (board, &goal.tile, progress, error) &&
        check_stock (board, &goal, error)))
    return NULL;

  if (goal.tile.rows == 0)
    {
      ChequerPlan *plan = chequer_plan_new (board, &goal);

      chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_NO_REPEAT, NULL, 0);
      return plan;
    }

  tally = chequer_tally_new (board, goal.tile.rows, goal.tile.columns);
  return chequer_solve_repaint (board, &goal, tally, progress, error);
}

ChequerPlan *
chequer_solve (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  static const ChequerSearch defaults = { .time_limit = CHEQUER_DEFAULT_TIME_LIMIT };

  if (search == NULL)
    search = &defaults;
  if (!chequer_solve_check (board, error))
    return NULL;

  if (board->goal.moves == CHEQUER_MOVES_SWAP)
    return chequer_solve_swap (board);
  if (board->goal.moves == CHEQUER_MOVES_BOTH)
    return chequer_solve_mix (board, search);
  if (board->goal.part_rows > 0)
    return chequer_solve_part (board, search->progress, error);
  return solve_pattern (board, search->progress, error);
}
