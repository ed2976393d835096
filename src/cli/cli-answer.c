#include "config.h"

#include "cli/cli-answer.h"

#include "cli/cli-activity.h"
#include "cli/cli-console.h"
#include "core/solve/chequer-explain.h"
#include "core/solve/chequer-solve.h"

#include <glib/gi18n.h>

ChequerPlan *
cli_answer_find (const ChequerBoard *board, const CliOptions *options, GError **error)
{
  gboolean searches = chequer_goal_get_method (&board->goal)->is_anytime;
  g_autoptr (CliActivity) activity =
      cli_activity_begin (searches ? _ ("Searching") : _ ("Solving"));
  const ChequerSearch search = {
    .progress = cli_activity_get_progress (activity),
    .time_limit = options->time_limit,
    .improved = cli_activity_show_plan,
    .user_data = activity,
  };

  if (searches)
    cli_activity_catch_interrupt (activity);
  return chequer_solve (board, &search, error);
}

static void
tell_repeat (const char *name, const ChequerPlan *plan)
{
  g_autofree char *tile = chequer_tile_to_string (&plan->goal.tile);
  g_autofree char *warning = chequer_explain_warning (plan);
  ChequerRect area = plan->area;
  int rows, columns;

  chequer_plan_get_repeat_size (plan, &rows, &columns);
  if (plan->goal.tile.rows > 0)
    cli_tell (name, _ ("Found a repeat of %d × %d: --tile %s"), rows, columns, tile);
  else
    cli_tell (name, _ ("Found a repeat of %d × %d"), rows, columns);
  if (chequer_plan_has_border (plan))
    cli_tell (name, _ ("A border is left out: --area %d,%d:%d,%d"), area.row + 1, area.column + 1,
              area.row + area.rows, area.column + area.columns);
  if (warning != NULL)
    cli_tell (name, "%s", warning);
}

void
cli_answer_comment (const char *name, const ChequerPlan *plan, const ChequerBoard *board)
{
  g_autofree char *text = NULL;

  if (!chequer_plan_is_feasible (plan))
    {
      text = chequer_explain_obstacle (plan, board, CHEQUER_NUMBERING_DEFAULT);
      cli_tell (name, "%s", text);
    }
  else if (!chequer_plan_is_optimal (plan))
    {
      text = chequer_explain_cost (plan);
      /* Translators: %s is such as “41 moves; at least 38 are needed”. */
      cli_tell (
          name,
          _ ("This plan is not proved the cheapest (%s). A longer --time-limit may do better"),
          text);
    }
  else if (plan->goal.pattern == CHEQUER_PATTERN_AUTO)
    {
      tell_repeat (name, plan);
    }
}
