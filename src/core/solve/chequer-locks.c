/* A locked cell forces its color on the role that lies on it. Locks conflict if they force two
 * colors on one role, or one color on two. If they do at every offset, the conflicting locks are
 * thinned out, by dropping each that the conflict does not need, to a set that a person can check.
 */

#include "config.h"

#include "core/solve/chequer-locks.h"

#include <string.h>

/* Thinning out the culprits takes time with the square of their number. */
#define MAX_THINNED 64

typedef struct
{
  int position;
  guint8 color;
} Demand;

void
chequer_locks_init (ChequerLocks *locks, const ChequerPlan *plan, const ChequerTally *tally)
{
  *locks = (ChequerLocks){ plan, tally, .demands = g_array_new (FALSE, FALSE, sizeof (Demand)) };
  memset (locks->ordered, CHEQUER_HOLE, sizeof locks->ordered);
  if (plan->goal.keep_order)
    chequer_palette_list_ordered (&plan->palette, locks->ordered);

  for (int position = 0; position < tally->rows * tally->columns; position++)
    for (int color = 0; color < plan->palette.n_colors; color++)
      if (tally->locked[position][color] > 0)
        g_array_append_vals (locks->demands, &(Demand){ position, color }, 1);
}

void
chequer_locks_clear (ChequerLocks *locks)
{
  g_clear_pointer (&locks->demands, g_array_unref);
}

static int
get_role (const ChequerTile *placed, Demand demand)
{
  return placed->cells[demand.position / placed->columns][demand.position % placed->columns];
}

/* Returns the first demand that cannot be met, or -1; @rival is the earlier one that it clashes
 * with, or itself for a color that the goal does not allow there. */
static int
find_conflict (const ChequerLocks *locks,
               const GArray *demands,
               const ChequerTile *placed,
               guint8 forced[CHEQUER_MAX_ROLES],
               int *rival)
{
  int deciders[CHEQUER_MAX_ROLES] = { 0 };

  memcpy (forced, locks->ordered, CHEQUER_MAX_ROLES);
  for (int i = 0; i < (int) demands->len; i++)
    {
      Demand demand = g_array_index (demands, Demand, i);
      int role = get_role (placed, demand);
      const guint8 *holder;

      if (forced[role] == demand.color)
        continue;

      holder = memchr (forced, demand.color, CHEQUER_MAX_ROLES);
      if (locks->plan->goal.keep_order || !locks->plan->is_usable[demand.color])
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
chequer_locks_force_colors (const ChequerLocks *locks,
                            const ChequerTile *placed,
                            guint8 forced[CHEQUER_MAX_ROLES])
{
  int rival;

  return find_conflict (locks, locks->demands, placed, forced, &rival) < 0;
}

/* Whether the demands conflict at every offset. Marks those involved in @guilty, if given. */
static gboolean
conflict_everywhere (const ChequerLocks *locks, const GArray *demands, gboolean *guilty)
{
  for (int offset = 0; offset < chequer_tally_count_offsets (locks->tally); offset++)
    {
      ChequerTile placed = chequer_tile_shift (&locks->plan->goal.tile, offset);
      guint8 forced[CHEQUER_MAX_ROLES];
      int rival = 0;
      int culprit = find_conflict (locks, demands, &placed, forced, &rival);

      if (culprit < 0)
        return FALSE;
      if (guilty != NULL)
        guilty[culprit] = guilty[rival] = TRUE;
    }
  return TRUE;
}

static GArray *
find_culprits (const ChequerLocks *locks)
{
  const GArray *demands = locks->demands;
  GArray *culprits = g_array_new (FALSE, FALSE, sizeof (Demand));
  g_autofree gboolean *guilty = g_new0 (gboolean, demands->len);

  conflict_everywhere (locks, demands, guilty);
  for (guint i = 0; i < demands->len; i++)
    if (guilty[i])
      g_array_append_val (culprits, g_array_index (demands, Demand, i));

  for (int i = culprits->len <= MAX_THINNED ? (int) culprits->len - 1 : -1; i >= 0; i--)
    {
      Demand spared = g_array_index (culprits, Demand, i);

      g_array_remove_index (culprits, i);
      if (!conflict_everywhere (locks, culprits, NULL))
        g_array_insert_val (culprits, i, spared);
    }
  return culprits;
}

GArray *
chequer_locks_blame (const ChequerLocks *locks, const ChequerBoard *board)
{
  const ChequerTally *tally = locks->tally;
  ChequerRect area = tally->area;
  g_autoptr (GArray) culprits = find_culprits (locks);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  g_autofree guint8 *sought = g_malloc0_n ((gsize) tally->rows * tally->columns, 256);

  for (guint i = 0; i < culprits->len; i++)
    {
      Demand culprit = g_array_index (culprits, Demand, i);

      sought[culprit.position * 256 + culprit.color] = TRUE;
    }

  for (int row = area.row; row < area.row + area.rows && cells->len < culprits->len; row++)
    for (int column = chequer_board_find_lock (board, row, area.column);
         column >= 0 && column < area.column + area.columns;
         column = chequer_board_find_lock (board, row, column + 1))
      {
        int position = chequer_tally_find_position (tally, row, column);
        guint8 *is_sought = &sought[position * 256 + chequer_board_get (board, row, column)];

        if (*is_sought)
          g_array_append_vals (cells, &(ChequerCell){ row, column }, 1);
        *is_sought = FALSE;
      }
  return cells;
}
