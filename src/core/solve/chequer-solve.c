#include "config.h"

#include "core/solve/chequer-solve.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-pattern.h"

#include <glib/gi18n.h>

gboolean
chequer_solve_check (const ChequerBoard *board, GError **error)
{
  const ChequerGoal *goal = &board->goal;
  const ChequerMethod *method = chequer_goal_get_method (goal);
  ChequerRect area = chequer_board_get_goal_area (board);

  if (!chequer_goal_check (goal, error) ||
      !chequer_check_colors (board, chequer_tile_count_roles (&goal->tile), error))
    return FALSE;
  if (!chequer_rect_equal (area, chequer_rect_intersect (area, chequer_board_get_bounds (board))))
    return chequer_unsupported (error, _ ("The area reaches outside this board of %d × %d"),
                                board->rows, board->columns);
  if (goal->part_rows > board->rows || goal->part_columns > board->columns)
    return chequer_unsupported (error, _ ("The part to cut out is larger than the board"));
  if (!method->takes_holes && chequer_board_has_locks (board))
    /* Translators: %s is a method, such as “Swapping Lines”. */
    return chequer_unsupported (error, _ ("%s needs a board without locked cells"),
                                _ (method->title));
  if (!method->takes_holes && chequer_board_has_holes (board))
    return chequer_unsupported (error, _ ("%s needs a board without holes"), _ (method->title));
  return TRUE;
}

gboolean
chequer_solve_is_quick (const ChequerBoard *board, const ChequerSearch *search)
{
  return chequer_goal_get_method (&board->goal)->is_quick (board, search);
}

ChequerPlan *
chequer_solve (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  static const ChequerSearch defaults = { .time_limit = CHEQUER_DEFAULT_TIME_LIMIT };

  if (!chequer_solve_check (board, error))
    return NULL;
  return chequer_goal_get_method (&board->goal)
      ->solve (board, search != NULL ? search : &defaults, error);
}
