/* Decides which piece goes where, once a plan has settled the color of every cell.
 *
 * Two cells that each have what the other wants exchange their pieces. Every other changed cell
 * takes a lifted piece of its new color while there is one. Following each cell to the source of
 * its piece then gives rings, and chains that end with a spare or a new piece. Any such routing
 * changes the same cells and buys the same pieces, so this one only tries to keep the ways short.
 */

#include "config.h"

#include "core/chequer-route.h"

#include "core/chequer-error.h"

#include <string.h>

#define NONE G_MAXUINT32

/* How many candidates all the changed cells may look at together. The more cells change, the fewer
 * each one gets. */
#define MAX_LOOKS (1 << 20)
#define MIN_WINDOW 4

typedef struct
{
  ChequerCell cell;
  guint32 source; /* the change whose piece it takes, or NONE */
  guint8 from;
  guint8 to;
  guint8 is_taken; /* its own piece goes to another */
  guint8 kind;     /* of its step */
} Change;

/* A step as the plan keeps it, in half the room of a ChequerStep. */
typedef struct
{
  ChequerCell cell;
  ChequerCell source;
  guint8 from;
  guint8 to;
  guint8 kind;
  guint8 lifts;
} Entry;

typedef struct
{
  Change *changes; /* in reading order */
  guint32 n_changes;
  ChequerProgress *progress;
} Route;

/* An exchange, a ring or a chain. */
typedef struct
{
  guint32 first;
  guint32 rank;
} Run;

/* FALSE once the work is cancelled. Loops may then stop anywhere, since the route is thrown
 * away. */
static gboolean
goes_on (const Route *route)
{
  return !chequer_progress_is_cancelled (route->progress);
}

static void
list_changes (Route *route, const ChequerPlan *plan, const ChequerBoard *board)
{
  ChequerRect area = plan->area;
  g_autofree guint8 *wanted = g_malloc0 (area.columns);

  route->changes = g_new0 (Change, plan->n_repaints);
  for (int row = area.row; row < area.row + area.rows && goes_on (route); row++)
    {
      const guint8 *cells = chequer_board_row (board, row) + area.column;

      chequer_plan_fill_wanted (plan, row, area.column, area.columns, wanted);
      if (memcmp (cells, wanted, area.columns) == 0)
        continue;
      for (int i = 0; i < area.columns; i++)
        if (cells[i] != wanted[i] && cells[i] != CHEQUER_HOLE)
          {
            g_assert (route->n_changes < plan->n_repaints);
            route->changes[route->n_changes++] = (Change){
              { row, area.column + i }, NONE, cells[i], wanted[i], .kind = CHEQUER_STEP_MOVE
            };
          }
    }
}

static int
measure (const Change *a, const Change *b)
{
  return ABS (a->cell.row - b->cell.row) + ABS (a->cell.column - b->cell.column);
}

/* Gives each taker the nearest free piece within @reach. It looks only among the givers that are
 * next to it in reading order, which on all but huge plans are all of them. */
static void
match_within (Route *route, const GArray *takers, const GArray *givers, int reach)
{
  const guint32 *candidates = (const guint32 *) givers->data;
  guint window = MAX (MAX_LOOKS / route->n_changes, MIN_WINDOW);
  guint middle = 0;

  for (guint i = 0; i < takers->len && goes_on (route); i++)
    {
      guint32 index = g_array_index (takers, guint32, i);
      Change *taker = &route->changes[index];
      int nearest = reach + 1;

      while (middle < givers->len && candidates[middle] < index)
        middle++;
      for (guint j = middle - MIN (middle, window); j < MIN (middle + window, givers->len); j++)
        {
          const Change *giver = &route->changes[candidates[j]];

          if (!giver->is_taken && measure (taker, giver) < nearest)
            {
              nearest = measure (taker, giver);
              taker->source = candidates[j];
            }
        }
      if (taker->source != NONE)
        route->changes[taker->source].is_taken = TRUE;
    }
}

static void
drop_matched (const Route *route, GArray *list, gboolean of_takers)
{
  guint32 *indices = (guint32 *) list->data;
  guint count = 0;

  for (guint i = 0; i < list->len; i++)
    if (of_takers ? route->changes[indices[i]].source == NONE
                  : !route->changes[indices[i]].is_taken)
      indices[count++] = indices[i];
  g_array_set_size (list, count);
}

/* Matches as many as the shorter list has, the nearest first. */
static void
match (Route *route, GArray *takers, GArray *givers, int max_reach)
{
  if (takers == NULL || givers == NULL || !goes_on (route))
    return;

  for (int reach = 1; reach < 2 * max_reach && takers->len > 0 && givers->len > 0; reach *= 2)
    {
      match_within (route, takers, givers, reach);
      drop_matched (route, takers, TRUE);
      drop_matched (route, givers, FALSE);
    }
  for (guint i = 0; i < MIN (takers->len, givers->len); i++)
    {
      guint32 giver = g_array_index (givers, guint32, i);

      route->changes[g_array_index (takers, guint32, i)].source = giver;
      route->changes[giver].is_taken = TRUE;
    }
}

static void
enlist (GArray **list, guint32 index)
{
  if (*list == NULL)
    *list = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_array_append_val (*list, index);
}

static void
free_lists (GArray **lists, int n_lists)
{
  for (int i = 0; i < n_lists; i++)
    g_clear_pointer (&lists[i], g_array_unref);
}

static void
find_exchanges (Route *route, int n_colors, int max_reach)
{
  g_autofree GArray **lists = g_new0 (GArray *, (gsize) n_colors * n_colors); /* by from, then to */

  for (guint32 i = 0; i < route->n_changes; i++)
    enlist (&lists[route->changes[i].from * n_colors + route->changes[i].to], i);
  for (int a = 0; a < n_colors; a++)
    for (int b = 0; b < a; b++)
      match (route, lists[a * n_colors + b], lists[b * n_colors + a], max_reach);
  free_lists (lists, n_colors * n_colors);

  for (guint32 i = 0; i < route->n_changes; i++)
    if (route->changes[i].source != NONE)
      {
        Change *partner = &route->changes[route->changes[i].source];

        partner->source = i;
        partner->kind = route->changes[i].kind = CHEQUER_STEP_EXCHANGE;
        route->changes[i].is_taken = TRUE;
      }
}

static void
find_moves (Route *route, int n_colors, int max_reach)
{
  GArray *takers[CHEQUER_MAX_COLORS] = { 0 };
  GArray *givers[CHEQUER_MAX_COLORS] = { 0 };

  for (guint32 i = 0; i < route->n_changes; i++)
    if (route->changes[i].kind != CHEQUER_STEP_EXCHANGE)
      {
        enlist (&takers[route->changes[i].to], i);
        enlist (&givers[route->changes[i].from], i);
      }
  for (int color = 0; color < n_colors; color++)
    match (route, takers[color], givers[color], max_reach);
  free_lists (takers, n_colors);
  free_lists (givers, n_colors);
}

static int
compare_runs (gconstpointer a, gconstpointer b)
{
  return (int) ((const Run *) a)->rank - (int) ((const Run *) b)->rank;
}

/* Lists the runs in the order in which they are made: the exchanges first, and then the rings and
 * chains. Within each of the two, runs go by the longest way that any of their pieces travels. */
static GArray *
list_runs (const Route *route)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));
  g_autofree guint8 *seen = g_malloc0 (route->n_changes);

  /* A chain begins at a piece that nobody takes, so the first pass finds the chains. The second
   * finds what is left, which is the rings and the exchanges. */
  for (int is_taken = FALSE; is_taken <= TRUE; is_taken++)
    for (guint32 first = 0; first < route->n_changes && goes_on (route); first++)
      {
        Run run = { first };

        if (seen[first] || route->changes[first].is_taken != is_taken)
          continue;
        for (guint32 i = first; i != NONE && !seen[i]; i = route->changes[i].source)
          {
            const Change *change = &route->changes[i];

            seen[i] = TRUE;
            if (change->source != NONE)
              run.rank =
                  MAX (run.rank, (guint32) measure (change, &route->changes[change->source]));
          }
        if (route->changes[first].kind != CHEQUER_STEP_EXCHANGE)
          run.rank += 2 * CHEQUER_MAX_SIDE;
        g_array_append_val (runs, run);
      }
  g_array_sort (runs, compare_runs);
  return runs;
}

static GArray *
list_steps (Route *route, const ChequerPlan *plan)
{
  g_autoptr (GArray) runs = list_runs (route);
  guint32 spares_laid[CHEQUER_MAX_COLORS] = { 0 };
  GArray *steps =
      g_array_sized_new (FALSE, FALSE, sizeof (Entry), (guint) chequer_plan_count_steps (plan));

  for (guint r = 0; r < runs->len && goes_on (route); r++)
    {
      guint32 first = g_array_index (runs, Run, r).first;

      for (guint32 i = first;; i = route->changes[i].source)
        {
          Change *change = &route->changes[i];
          Entry entry = {
            change->cell,
            route->changes[change->source != NONE ? change->source : i].cell,
            change->from,
            change->to,
            .lifts = i == first && change->kind != CHEQUER_STEP_EXCHANGE,
          };

          if (change->source == NONE)
            change->kind = spares_laid[change->to]++ < plan->from_spares[change->to]
                               ? CHEQUER_STEP_LAY_SPARE
                               : CHEQUER_STEP_LAY_NEW;
          else if (change->source == first)
            change->kind = CHEQUER_STEP_LAY_HELD;
          entry.kind = change->kind;
          g_array_append_val (steps, entry);
          if (change->kind != CHEQUER_STEP_MOVE)
            break;
        }
    }
  return steps;
}

gboolean
chequer_route_find (const ChequerPlan *plan,
                    const ChequerBoard *board,
                    ChequerProgress *progress,
                    GError **error)
{
  /* A GArray may take twice the room of its contents. */
  const gsize bytes_per_change = sizeof (Change) + 2 * (sizeof (Run) + sizeof (Entry));
  Route route = { .progress = progress };
  int max_reach = plan->area.rows + plan->area.columns;
  g_autoptr (GArray) steps = NULL;

  if (g_atomic_pointer_get ((GArray **) &plan->route) != NULL)
    return TRUE;
  if (!chequer_check_memory (plan->n_repaints * bytes_per_change, error))
    return FALSE;

  list_changes (&route, plan, board);
  if (plan->n_moved > 0)
    {
      find_exchanges (&route, plan->palette.n_colors, max_reach);
      find_moves (&route, plan->palette.n_colors, max_reach);
    }
  steps = list_steps (&route, plan);
  g_free (route.changes);
  if (!chequer_progress_report (progress, 1, error))
    return FALSE;

  /* If another thread was quicker, it found the same route. */
  g_assert (steps->len == chequer_plan_count_steps (plan));
  if (g_atomic_pointer_compare_and_exchange ((GArray **) &plan->route, NULL, steps))
    g_array_ref (steps);
  return TRUE;
}

ChequerStep
chequer_route_get_step (const ChequerPlan *plan, const ChequerBoard *board, gint64 index)
{
  Entry entry;

  if (!chequer_route_find (plan, board, NULL, NULL))
    g_error ("There is no memory for a route that nobody prepared");

  entry = g_array_index (plan->route, Entry, index);
  return (ChequerStep){
    .index = index,
    .kind = entry.kind,
    .cell = entry.cell,
    .from = entry.from,
    .to = entry.to,
    .source = entry.source,
    .lifts = entry.lifts,
  };
}
