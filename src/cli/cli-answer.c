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

void
cli_answer_comment (const char *name, const ChequerPlan *plan, const ChequerBoard *board)
{
  g_autofree char *text = NULL;

  if (!chequer_plan_is_feasible (plan))
    {
      text = chequer_explain_obstacle (plan, board, 1);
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
      text = chequer_tile_to_string (&plan->goal.tile);
      cli_tell (name, _ ("Found a repeat of %d × %d: --tile %s"), plan->goal.tile.rows,
                plan->goal.tile.columns, text);
    }
}
