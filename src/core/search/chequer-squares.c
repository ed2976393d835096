#include "config.h"

#include "core/search/chequer-squares.h"

#include "core/chequer-plan-builder.h"
#include "core/chequer-tally.h"

/* A tally is the faster, but takes only whole boards. */
static void
count_squares (ChequerPlan *plan, const ChequerBoard *board)
{
  g_autoptr (ChequerTally) tally = NULL;

  if (plan->area.rows < board->rows || plan->area.columns < board->columns)
    {
      chequer_plan_count_roles (plan, board);
      return;
    }

  tally = chequer_tally_new (board, 2, 2);
  for (int color = 0; color < CHEQUER_MAX_COLORS; color++)
    {
      plan->role_counts[0][color] = tally->cells[0][color] + tally->cells[3][color];
      plan->role_counts[1][color] = tally->cells[1][color] + tally->cells[2][color];
    }
}

void
chequer_squares_repaint (ChequerPlan *plan, const ChequerBoard *board)
{
  guint8 colors[CHEQUER_MAX_COLORS];
  int n_colors = chequer_plan_list_candidates (plan, colors);
  gint64 most_kept = -1;

  chequer_plan_set_chessboard (plan, colors[0], colors[1]);
  count_squares (plan, board);

  for (int first = 0; first < n_colors; first++)
    for (int second = 0; second < n_colors; second++)
      {
        gint64 kept = plan->role_counts[0][colors[first]] + plan->role_counts[1][colors[second]];

        if (first != second && kept > most_kept)
          {
            most_kept = kept;
            chequer_plan_set_chessboard (plan, colors[first], colors[second]);
          }
      }
  chequer_plan_finish (plan);
}

int
chequer_squares_list_useful_colors (const ChequerPlan *plan, guint8 colors[CHEQUER_MAX_COLORS])
{
  guint8 candidates[CHEQUER_MAX_COLORS];
  int n_candidates = chequer_plan_list_candidates (plan, candidates);
  int n_colors = 0;

  for (int i = 0; i < n_candidates; i++)
    {
      guint8 color = candidates[i];
      gboolean seen = plan->role_counts[0][color] > 0 || plan->role_counts[1][color] > 0;

      if (seen || n_colors + (n_candidates - i) <= 2)
        colors[n_colors++] = color;
    }
  return n_colors;
}
