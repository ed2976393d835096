#include "config.h"

#include "core/solve/mix/chequer-chessboard.h"

#include "core/chequer-parallel.h"
#include "core/solve/chequer-plan-builder.h"

#include <string.h>

/* Neighbors count in different tables, so that no sum has to wait for the one before. */
#define N_TABLES 8

typedef struct
{
  const ChequerBoard *board;
  ChequerPlan *plan;
} Counting;

static void
count_share (int share, int n_shares, gpointer user_data)
{
  const Counting *counting = user_data;
  ChequerRect area = counting->plan->area;
  int end = chequer_share_start (area.rows, share + 1, n_shares);
  guint32 counts[N_TABLES + 1][256 + 16] = { 0 };

  for (int row = chequer_share_start (area.rows, share, n_shares); row < end; row++)
    {
      const guint8 *cells = chequer_board_row (counting->board, area.row + row) + area.column;
      const guint8 *last = cells + area.columns;

      for (; last - cells >= N_TABLES; cells += N_TABLES)
#pragma GCC unroll 8
        for (int i = 0; i < N_TABLES; i++)
          counts[row % 2 + i][cells[i]]++;
      for (int i = 0; i < last - cells; i++)
        counts[row % 2 + i][cells[i]]++;
    }

  for (int i = 0; i <= N_TABLES; i++)
    for (int color = 0; color < counting->plan->palette.n_colors; color++)
      g_atomic_int_add (&counting->plan->role_counts[i % 2][color], counts[i][color]);
}

void
chequer_chessboard_repaint (ChequerPlan *plan, const ChequerBoard *board)
{
  guint8 colors[CHEQUER_MAX_COLORS];
  int n_colors = chequer_plan_list_candidates (plan, colors);
  gint64 most_kept = -1;

  memset (plan->role_counts, 0, 2 * sizeof plan->role_counts[0]);
  chequer_parallel_run (
      chequer_parallel_count_shares ((gsize) plan->area.rows * plan->area.columns), count_share,
      &(Counting){ board, plan });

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
chequer_chessboard_list_useful_colors (const ChequerPlan *plan, guint8 colors[CHEQUER_MAX_COLORS])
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
