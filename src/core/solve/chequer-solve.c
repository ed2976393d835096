#include "config.h"

#include "core/solve/chequer-solve.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-pattern.h"

#include <glib/gi18n.h>

/* The board as solvers see it, with only the heeded choices in its goal. It borrows the cells. */
static ChequerBoard
pose_question (const ChequerBoard *board)
{
  ChequerBoard question = *board;

  question.goal = chequer_goal_get_heeded (&board->goal);
  return question;
}

static gboolean
check_question (const ChequerBoard *board, GError **error)
{
  const ChequerGoal *goal = &board->goal;
  const ChequerMethod *method = chequer_goal_get_method (goal);
  ChequerRect area = chequer_board_get_goal_area (board);

  if (!chequer_check_colors (board, chequer_tile_count_roles (&goal->tile), error))
    return FALSE;
  if (!chequer_rect_equal (area, chequer_rect_intersect (area, chequer_board_get_bounds (board))))
    return chequer_unsupported (error, _ ("The area reaches outside this board of %d × %d"),
                                board->rows, board->columns);
  if (goal->part_rows > board->rows || goal->part_columns > board->columns)
    return chequer_unsupported (error, _ ("The part to cut out is larger than the board"));
  if (!chequer_method_skips_cells (method) && chequer_board_has_locks (board))
    /* Translators: %s is a method, such as “Swapping Lines”. */
    return chequer_unsupported (error, _ ("%s needs a board without locked cells"),
                                _ (method->title));
  if (!chequer_method_skips_cells (method) && chequer_board_has_holes (board))
    return chequer_unsupported (error, _ ("%s needs a board without holes"), _ (method->title));
  return TRUE;
}

gboolean
chequer_solve_check (const ChequerBoard *board, GError **error)
{
  ChequerBoard question = pose_question (board);

  return check_question (&question, error);
}

gboolean
chequer_solve_is_quick (const ChequerBoard *board, const ChequerSearch *search)
{
  ChequerBoard question = pose_question (board);

  return chequer_goal_get_algorithm (&question.goal)->is_quick (&question, search);
}

ChequerPlan *
chequer_solve (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  static const ChequerSearch defaults = { .time_limit = CHEQUER_DEFAULT_TIME_LIMIT };
  ChequerBoard question = pose_question (board);

  if (!check_question (&question, error))
    return NULL;
  return chequer_goal_get_algorithm (&question.goal)
      ->solve (&question, search != NULL ? search : &defaults, error);
}
