/* Walks a plan step by step. Repaints are not stored: the next one is the next cell in which the
 * board differs from the target. Moved pieces come from chequer-route.c. */

#include "config.h"

#include "core/chequer-steps.h"

#include "core/chequer-route.h"
#include "core/solve/chequer-plan-builder.h"

#include <glib/gi18n.h>
#include <string.h>

/* The search for the next repaint compares up to this many cells at a time. */
#define STRETCH 1024

/* Up to this many pieces can be routed within a few frames, and so need no worker. */
#define MAX_QUICK_ROUTE 100000

struct _ChequerStepIndex
{
  ChequerPlan *plan;
  ChequerBoard *board;
  guint32 *before_row; /* for each row of the area, how many repaints precede it */
};

static gboolean
needs_repaint (guint8 color, guint8 wanted)
{
  return color != wanted && color != CHEQUER_HOLE;
}

/* The first repaint in @row from @column on, going by @direction; -1 for none. */
static int
find_in_row (const ChequerPlan *plan, const ChequerBoard *board, int row, int column, int direction)
{
  const guint8 *cells = chequer_board_row (board, row);
  int first = plan->area.column;
  int last = first + plan->area.columns - 1;

  /* The stretch starts short, as the next repaint is often near. */
  for (int reach = 4; column >= first && column <= last; reach = MIN (reach * 4, STRETCH))
    {
      int length = MIN (reach, direction > 0 ? last - column + 1 : column - first + 1);
      int start = direction > 0 ? column : column - length + 1;
      guint8 wanted[STRETCH];

      chequer_plan_fill_wanted (plan, row, start, length, wanted);
      if (memcmp (cells + start, wanted, length) != 0)
        for (int i = column; i >= start && i < start + length; i += direction)
          if (needs_repaint (cells[i], wanted[i - start]))
            return i;
      column += direction * length;
    }
  return -1;
}

static ChequerStep
find_repaint (const ChequerPlan *plan,
              const ChequerBoard *board,
              ChequerCell from,
              int direction,
              gint64 index)
{
  ChequerRect area = plan->area;

  for (int row = from.row; row >= area.row && row < area.row + area.rows; row += direction)
    {
      int edge = direction > 0 ? area.column : area.column + area.columns - 1;
      int column = find_in_row (plan, board, row, row == from.row ? from.column : edge, direction);

      if (column >= 0)
        return (ChequerStep){
          .index = index,
          .cell = { row, column },
          .from = chequer_board_get (board, row, column),
          .to = chequer_plan_get_wanted (plan, row, column),
        };
    }
  g_error ("A plan was walked on a board that it does not answer");
}

static ChequerStep
get_swap (const ChequerPlan *plan, gint64 index)
{
  return (ChequerStep){
    .index = index,
    .kind = CHEQUER_STEP_SWAP,
    .swap = g_array_index (plan->swaps, ChequerSwap, index - plan->n_repaints),
  };
}

static gboolean
walk (ChequerStep *step, const ChequerPlan *plan, const ChequerBoard *board, int direction)
{
  gint64 index = step->index + direction;
  ChequerRect area = plan->area;
  ChequerCell from = { step->cell.row, step->cell.column + direction };

  if (index < 0 || index >= chequer_plan_count_steps (plan))
    return FALSE;

  if (plan->method->moves_pieces)
    {
      *step = chequer_route_get_step (plan, board, index);
      return TRUE;
    }

  if (step->index < 0)
    from = (ChequerCell){ area.row, area.column };
  else if (step->index >= plan->n_repaints)
    from = (ChequerCell){ area.row + area.rows - 1, area.column + area.columns - 1 };

  *step = index >= plan->n_repaints ? get_swap (plan, index)
                                    : find_repaint (plan, board, from, direction, index);
  return TRUE;
}

gboolean
chequer_step_next (ChequerStep *step, const ChequerPlan *plan, const ChequerBoard *board)
{
  return walk (step, plan, board, 1);
}

gboolean
chequer_step_previous (ChequerStep *step, const ChequerPlan *plan, const ChequerBoard *board)
{
  return walk (step, plan, board, -1);
}

gboolean
chequer_steps_are_ready (const ChequerPlan *plan)
{
  return !plan->method->moves_pieces || plan->n_repaints <= MAX_QUICK_ROUTE ||
         g_atomic_pointer_get ((GArray **) &plan->route) != NULL;
}

gboolean
chequer_steps_prepare (const ChequerPlan *plan,
                       const ChequerBoard *board,
                       ChequerProgress *progress,
                       GError **error)
{
  return !plan->method->moves_pieces || plan->n_repaints == 0 ||
         chequer_route_find (plan, board, progress, error);
}

static char *
describe_swap (ChequerSwap swap, const ChequerPlan *plan, ChequerNumbering numbering)
{
  gboolean rows = swap.axis == CHEQUER_AXIS_ROW;
  int n_lines = rows ? plan->board_rows : plan->board_columns;
  int a = chequer_number_line (numbering, swap.axis, swap.a, n_lines);
  int b = chequer_number_line (numbering, swap.axis, swap.b, n_lines);

  return g_strdup_printf (rows ? _ ("Swap rows %d and %d") : _ ("Swap columns %d and %d"),
                          MIN (a, b), MAX (a, b));
}

/* What happens at the step's cell. @source is numbered for the reader. */
static char *
describe_action (const ChequerStep *step, const char *from, const char *to, ChequerCell source)
{
  switch (step->kind)
    {
    case CHEQUER_STEP_EXCHANGE:
      /* Translators: this and the next few follow “Row 1, column 3: ”, and each %s is a color. */
      return g_strdup_printf (_ ("exchange %s with %s at row %d, column %d"), from, to, source.row,
                              source.column);
    case CHEQUER_STEP_MOVE:
      return step->lifts ? g_strdup_printf (_ ("lift %s, and move %s here from row %d, column %d"),
                                            from, to, source.row, source.column)
                         : g_strdup_printf (_ ("move %s here from row %d, column %d"), to,
                                            source.row, source.column);
    case CHEQUER_STEP_LAY_HELD:
      return g_strdup_printf (_ ("lay the %s that was lifted at row %d, column %d"), to, source.row,
                              source.column);
    case CHEQUER_STEP_LAY_SPARE:
      return step->lifts ? g_strdup_printf (_ ("lift %s, and lay a spare %s"), from, to)
                         : g_strdup_printf (_ ("lay a spare %s"), to);
    case CHEQUER_STEP_LAY_NEW:
      return step->lifts ? g_strdup_printf (_ ("lift %s, and lay a new %s"), from, to)
                         : g_strdup_printf (_ ("lay a new %s"), to);
    default:
      /* Translators: a cell is repainted from one color to another. */
      return g_strdup_printf (_ ("%s to %s"), from, to);
    }
}

char *
chequer_step_describe (const ChequerStep *step, const ChequerPlan *plan, ChequerNumbering numbering)
{
  ChequerCell cell =
      chequer_number_cell (numbering, step->cell, plan->board_rows, plan->board_columns);
  g_autofree char *action = NULL;

  if (step->kind == CHEQUER_STEP_SWAP)
    return describe_swap (step->swap, plan, numbering);

  action = describe_action (
      step, chequer_palette_get_title (&plan->palette, step->from),
      chequer_palette_get_title (&plan->palette, step->to),
      chequer_number_cell (numbering, step->source, plan->board_rows, plan->board_columns));
  return g_strdup_printf (_ ("Row %d, column %d: %s"), cell.row, cell.column, action);
}

char *
chequer_step_describe_lifted (const ChequerStep *step, const ChequerPlan *plan)
{
  const char *title;

  if (!plan->method->moves_pieces || step->kind == CHEQUER_STEP_EXCHANGE)
    return NULL;

  title = chequer_palette_get_title (&plan->palette, step->from);
  if (chequer_step_has_source (step))
    /* Translators: here and below, %s is the color of a piece. */
    return g_strdup_printf (_ ("The lifted %s waits in the gap"), title);
  return g_strdup_printf (plan->goal.reuse ? _ ("The lifted %s joins the spares")
                                           : _ ("The lifted %s is thrown away"),
                          title);
}

/* A copy of all that @plan says about its target. It has no moves yet. */
static ChequerPlan *
copy_target (const ChequerPlan *plan)
{
  ChequerPlan *copy = g_atomic_rc_box_dup (sizeof *plan, (ChequerPlan *) plan);

  copy->witness = g_array_ref (plan->witness);
  copy->swaps = g_array_new (FALSE, FALSE, sizeof (ChequerSwap));
  copy->pairs = g_array_new (FALSE, FALSE, sizeof (ChequerPair));
  copy->target.cells =
      g_memdup2 (plan->target.cells, (gsize) plan->target.rows * plan->target.columns);
  copy->finished = plan->finished != NULL ? chequer_grid_copy (plan->finished) : NULL;
  copy->rules = g_array_ref (plan->rules);
  copy->places[CHEQUER_AXIS_ROW] = copy->places[CHEQUER_AXIS_COLUMN] = NULL;
  copy->route = NULL;
  return copy;
}

static gboolean
is_among (ChequerSwap swap, const ChequerStep *steps, guint n_steps)
{
  for (guint i = 0; i < n_steps; i++)
    if (steps[i].kind == CHEQUER_STEP_SWAP && steps[i].swap.axis == swap.axis &&
        steps[i].swap.a == swap.a)
      return TRUE;
  return FALSE;
}

/* Counts that a cell which should be @wanted has changed color. */
static void
count_change (ChequerPlan *rest, guint8 wanted, guint8 from, guint8 to)
{
  for (int role = 0; role < rest->n_roles; role++)
    if (rest->role_colors[role] == wanted)
      {
        rest->role_counts[role][from]--;
        rest->role_counts[role][to]++;
      }
}

/* Updates the rest's counts for a step. Returns the most by which the step can have lowered the
 * cost of any target: a moved piece changes two cells, though it may mend only one. */
static gint64
count_step (ChequerPlan *rest, const ChequerStep *step)
{
  if (step->kind == CHEQUER_STEP_SWAP)
    return rest->method->has_price ? rest->goal.swap_cost : 1;

  count_change (rest, step->to, step->from, step->to);
  if (!chequer_step_has_source (step))
    return 1;

  /* The piece that was lifted waits at the source. */
  count_change (rest, chequer_plan_get_finished (rest, step->source.row, step->source.column),
                step->to, step->from);
  return 2;
}

ChequerPlan *
chequer_plan_get_rest (const ChequerPlan *plan,
                       const ChequerStep *steps,
                       guint n_steps,
                       const ChequerBoard *board)
{
  ChequerPlan *rest = copy_target (plan);
  gint64 spent = 0;
  guint8 looks[256];

  /* The colors that the target adds stay at the end of the palette. */
  memcpy (rest->palette.colors, board->palette.colors,
          board->palette.n_colors * sizeof (ChequerColor));
  rest->palette.n_colors = board->palette.n_colors;
  for (int color = board->palette.n_colors; color < plan->palette.n_colors; color++)
    if (plan->painted[color] > 0 || memchr (plan->role_colors, color, plan->n_roles) != NULL)
      rest->palette.n_colors = color + 1;

  for (guint i = 0; i < n_steps; i++)
    spent += count_step (rest, &steps[i]);
  for (guint i = 0; i < plan->swaps->len; i++)
    if (!is_among (g_array_index (plan->swaps, ChequerSwap, i), steps, n_steps))
      chequer_plan_add_swap (rest, g_array_index (plan->swaps, ChequerSwap, i));
  chequer_palette_get_looks (&board->palette, NULL, looks);
  for (guint i = 0; i < plan->pairs->len; i++)
    {
      ChequerPair pair = g_array_index (plan->pairs, ChequerPair, i);

      if (looks[chequer_board_get (board, pair.a.row, pair.a.column)] ==
          looks[chequer_board_get (board, pair.b.row, pair.b.column)])
        g_array_append_val (rest->pairs, pair);
    }

  if (rest->n_roles > 0)
    chequer_plan_finish (rest);
  else
    chequer_plan_finish_with_grid (rest, board);
  if (!chequer_plan_is_optimal (plan))
    rest->lower_bound = MAX (plan->lower_bound - spent, (gint64) rest->pairs->len);
  else if (rest->cost > MAX (plan->cost - spent, (gint64) rest->pairs->len))
    rest->is_target_held = TRUE;
  return rest;
}

ChequerStepIndex *
chequer_step_index_new (const ChequerPlan *plan, const ChequerBoard *board)
{
  ChequerStepIndex *self = g_new (ChequerStepIndex, 1);
  ChequerRect area = plan->area;
  g_autofree guint8 *wanted = g_malloc0 (area.columns);
  guint32 count = 0;

  self->plan = chequer_plan_ref (plan);
  self->board = chequer_board_copy (board);
  self->before_row = g_new (guint32, area.rows);
  for (int row = 0; row < area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, area.row + row) + area.column;

      self->before_row[row] = count;
      chequer_plan_fill_wanted (plan, area.row + row, area.column, area.columns, wanted);
      for (int i = 0; i < area.columns; i++)
        count += needs_repaint (cells[i], wanted[i]);
    }
  return self;
}

void
chequer_step_index_free (ChequerStepIndex *self)
{
  chequer_plan_unref (self->plan);
  chequer_board_free (self->board);
  g_free (self->before_row);
  g_free (self);
}

ChequerStep
chequer_step_index_get (const ChequerStepIndex *self, gint64 index)
{
  const ChequerPlan *plan = self->plan;
  int low = 0;
  int high = plan->area.rows - 1;
  ChequerStep step;

  if (plan->method->moves_pieces)
    return chequer_route_get_step (plan, self->board, index);
  if (index >= plan->n_repaints)
    return get_swap (plan, index);

  while (low < high)
    {
      int middle = (low + high + 1) / 2;

      if (self->before_row[middle] <= index)
        low = middle;
      else
        high = middle - 1;
    }

  step = find_repaint (plan, self->board, (ChequerCell){ plan->area.row + low, plan->area.column },
                       1, self->before_row[low]);
  while (step.index < index)
    chequer_step_next (&step, plan, self->board);
  return step;
}
