#include "config.h"

#include "render/chequer-source.h"

#include <string.h>

static void
fill_wanted (const ChequerSource *self, ChequerRect stretch, const guint8 *before, guint8 *after)
{
  ChequerRect inside = chequer_rect_intersect (stretch, self->plan->area);
  const guint8 *hole = memchr (before, CHEQUER_HOLE, stretch.columns);

  if (inside.columns < stretch.columns)
    memcpy (after, before, stretch.columns);
  if (chequer_rect_is_empty (inside))
    return;

  chequer_plan_fill_wanted (self->plan, inside.row, inside.column, inside.columns,
                            after + (inside.column - stretch.column));
  if (hole != NULL)
    for (gssize i = hole - before; i < stretch.columns; i++)
      after[i] = before[i] == CHEQUER_HOLE ? CHEQUER_HOLE : after[i];
}

ChequerStretch
chequer_source_read (const ChequerSource *self, int row, int column, int n_columns, guint8 *scratch)
{
  const guint8 *before = chequer_board_row (self->board, row) + column;
  guint8 *gathered = scratch + n_columns;

  if (self->plan == NULL)
    return (ChequerStretch){ before, before, before };

  if (!chequer_source_is_swapped (self))
    {
      fill_wanted (self, (ChequerRect){ row, column, 1, n_columns }, before, scratch);
      return (ChequerStretch){ before, scratch, self->finished ? scratch : before };
    }

  before = chequer_board_row (self->board, self->plan->places[CHEQUER_AXIS_ROW][row]);
  for (int i = 0; i < n_columns; i++)
    gathered[i] = before[self->plan->places[CHEQUER_AXIS_COLUMN][column + i]];
  chequer_plan_fill_finished (self->plan, row, column, n_columns, scratch);
  return (ChequerStretch){ gathered, scratch, scratch };
}

const guint8 *
chequer_source_read_shown (
    const ChequerSource *self, int row, int column, int n_columns, guint8 *scratch)
{
  if (!self->finished)
    return chequer_board_row (self->board, row) + column;
  if (!chequer_source_is_swapped (self))
    return chequer_source_read (self, row, column, n_columns, scratch).shown;

  /* A plan with swaps covers the whole board, which has no holes. */
  chequer_plan_fill_finished (self->plan, row, column, n_columns, scratch);
  return scratch;
}
