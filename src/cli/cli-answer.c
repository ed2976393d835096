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
  gboolean searches = chequer_goal_get_algorithm (&board->goal)->is_anytime;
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

/* Tells what was found, and the options that would ask for the same outright. */
static void
tell_report (const char *name, const ChequerPlan *plan, const ChequerBoard *board)
{
  g_autofree char *report = chequer_explain_report (plan, board, CHEQUER_NUMBERING_DEFAULT);
  g_auto (GStrv) lines = g_strsplit (report != NULL ? report : "", "\n", -1);
  g_autofree char *tile = chequer_tile_to_string (&plan->goal.tile);
  ChequerRect area = plan->area;

  for (int i = 0; lines[i] != NULL; i++)
    if (i == 0 && plan->goal.tile.rows > board->goal.tile.rows)
      cli_tell (name, "%s: --tile %s", lines[i], tile);
    else if (lines[i + 1] == NULL && plan->has_border)
      cli_tell (name, "%s: --area %d,%d:%d,%d", lines[i], area.row + 1, area.column + 1,
                area.row + area.rows, area.column + area.columns);
    else
      cli_tell (name, "%s", lines[i]);
}

void
cli_answer_comment (const char *name, const ChequerPlan *plan, const ChequerBoard *board)
{
  g_autofree char *text = NULL;

  tell_report (name, plan, board);
  if (!chequer_plan_is_feasible (plan))
    {
      text = chequer_explain (plan, board, CHEQUER_NUMBERING_DEFAULT);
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
}
