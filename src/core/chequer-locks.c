#include "config.h"

#include "core/chequer-locks.h"

#include "core/solve/chequer-plan-builder.h"

#include <string.h>

/* Thinning out the culprits takes time with the square of their number. */
#define MAX_THINNED 64

GArray *
chequer_locks_list_demands (const ChequerTally *tally, int n_colors)
{
  GArray *demands = g_array_new (FALSE, FALSE, sizeof (ChequerDemand));

  for (int position = 0; position < tally->rows * tally->columns; position++)
    for (int color = 0; color < n_colors; color++)
      if (tally->locked[position][color] > 0)
        g_array_append_vals (demands, &(ChequerDemand){ position, color }, 1);
  return demands;
}

static int
get_role (const ChequerTile *placed, ChequerDemand demand)
{
  return placed->cells[demand.position / placed->columns][demand.position % placed->columns];
}

/* Returns the first demand that cannot be met, or -1; @rival is the earlier one that it clashes
 * with, or itself for a color out of stock. */
static int
find_conflict (const ChequerPlan *plan,
               const GArray *demands,
               const ChequerTile *placed,
               guint8 forced[CHEQUER_MAX_ROLES],
               int *rival)
{
  int deciders[CHEQUER_MAX_ROLES] = { 0 };

  memset (forced, CHEQUER_HOLE, CHEQUER_MAX_ROLES);
  for (int i = 0; i < (int) demands->len; i++)
    {
      ChequerDemand demand = g_array_index (demands, ChequerDemand, i);
      int role = get_role (placed, demand);
      const guint8 *holder;

      if (forced[role] == demand.color)
        continue;

      holder = memchr (forced, demand.color, CHEQUER_MAX_ROLES);
      if (plan->goal.stock_only && !plan->palette.colors[demand.color].in_stock)
        *rival = i;
      else if (forced[role] != CHEQUER_HOLE)
        *rival = deciders[role];
      else if (holder != NULL)
        *rival = deciders[holder - forced];
      else
        {
          forced[role] = demand.color;
          deciders[role] = i;
          continue;
        }
      return i;
    }
  return -1;
}

gboolean
chequer_locks_force_colors (const ChequerPlan *plan,
                            const GArray *demands,
                            const ChequerTile *placed,
                            guint8 forced[CHEQUER_MAX_ROLES])
{
  int rival;

  return find_conflict (plan, demands, placed, forced, &rival) < 0;
}

/* Whether the demands conflict at every offset. Marks those involved in @guilty, if given. */
static gboolean
conflict_everywhere (const ChequerPlan *plan, const GArray *demands, gboolean *guilty)
{
  const ChequerTile *pattern = &plan->goal.tile;

  for (int offset = 0; offset < pattern->rows * pattern->columns; offset++)
    {
      ChequerTile placed = chequer_tile_shift (pattern, offset);
      guint8 forced[CHEQUER_MAX_ROLES];
      int rival = 0;
      int culprit = find_conflict (plan, demands, &placed, forced, &rival);

      if (culprit < 0)
        return FALSE;
      if (guilty != NULL)
        guilty[culprit] = guilty[rival] = TRUE;
    }
  return TRUE;
}

static GArray *
find_culprits (const ChequerPlan *plan, const GArray *demands)
{
  GArray *culprits = g_array_new (FALSE, FALSE, sizeof (ChequerDemand));
  g_autofree gboolean *guilty = g_new0 (gboolean, demands->len);

  conflict_everywhere (plan, demands, guilty);
  for (guint i = 0; i < demands->len; i++)
    if (guilty[i])
      g_array_append_val (culprits, g_array_index (demands, ChequerDemand, i));

  for (int i = culprits->len <= MAX_THINNED ? (int) culprits->len - 1 : -1; i >= 0; i--)
    {
      ChequerDemand spared = g_array_index (culprits, ChequerDemand, i);

      g_array_remove_index (culprits, i);
      if (!conflict_everywhere (plan, culprits, NULL))
        g_array_insert_val (culprits, i, spared);
    }
  return culprits;
}

void
chequer_locks_blame (ChequerPlan *plan, const ChequerBoard *board, const GArray *demands)
{
  const ChequerTile *pattern = &plan->goal.tile;
  g_autoptr (GArray) culprits = find_culprits (plan, demands);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  g_autofree guint8 *sought = g_malloc0_n ((gsize) pattern->rows * pattern->columns, 256);

  for (guint i = 0; i < culprits->len; i++)
    {
      ChequerDemand culprit = g_array_index (culprits, ChequerDemand, i);

      sought[culprit.position * 256 + culprit.color] = TRUE;
    }

  for (int row = 0; row < board->rows && cells->len < culprits->len; row++)
    for (int column = chequer_board_find_lock (board, row, 0); column >= 0;
         column = chequer_board_find_lock (board, row, column + 1))
      {
        int position = row % pattern->rows * pattern->columns + column % pattern->columns;
        guint8 *is_sought = &sought[position * 256 + chequer_board_get (board, row, column)];

        if (*is_sought)
          g_array_append_vals (cells, &(ChequerCell){ row, column }, 1);
        *is_sought = FALSE;
      }

  chequer_plan_set_obstacle (plan, CHEQUER_OBSTACLE_LOCKS, (ChequerCell *) cells->data, cells->len);
}
