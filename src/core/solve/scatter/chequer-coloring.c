#include "config.h"

#include "core/solve/scatter/chequer-coloring.h"

#include "core/solve/chequer-plan-builder.h"

#include <string.h>

static void
read_cells (ChequerColoring *coloring, const ChequerBoard *board)
{
  ChequerRect area = coloring->area;
  ChequerRect ringed = chequer_rect_intersect (
      (ChequerRect){ area.row - 1, area.column - 1, area.rows + 2, area.columns + 2 },
      chequer_board_get_bounds (board));

  memset (coloring->original, CHEQUER_HOLE, coloring->size);
  memset (coloring->cells, CHEQUER_HOLE, coloring->size);
  for (int row = ringed.row; row < ringed.row + ringed.rows; row++)
    {
      const guint8 *colors = chequer_board_row (board, row);
      int start = chequer_coloring_get_row_start (coloring, row - area.row) - area.column;

      for (int column = ringed.column; column < ringed.column + ringed.columns; column++)
        {
          gboolean inside = chequer_rect_contains (area, (ChequerCell){ row, column });

          (inside ? coloring->original : coloring->cells)[start + column] = colors[column];
          coloring->counts[colors[column]] += inside;
          if (!inside || chequer_board_is_locked (board, row, column))
            coloring->flags[start + column] = CHEQUER_CELL_LOCKED;
        }
    }
  coloring->n_cells = area.rows * area.columns - coloring->counts[CHEQUER_HOLE];
}

ChequerColoring *
chequer_coloring_new (const ChequerPlan *plan, const ChequerBoard *board)
{
  ChequerColoring *coloring = g_new (ChequerColoring, 1);
  gboolean pieces = plan->method->moves_pieces;
  int stride = (plan->area.columns + 2) | 1;
  int size = (plan->area.rows + 2) * stride;

  *coloring = (ChequerColoring){
    .area = plan->area,
    .stride = stride,
    .size = size,
    .n_neighbors = plan->goal.corners ? 8 : 4,
    .offsets = { -stride, -1, 1, stride, -stride - 1, -stride + 1, stride - 1, stride + 1 },
    .original = g_malloc (size),
    .flags = g_malloc0 (size),
    .buy = !pieces || plan->goal.buy,
    .reuse = !pieces || plan->goal.reuse,
    .mates = g_malloc0 (size),
    .cells = g_malloc (size),
  };
  read_cells (coloring, board);
  coloring->score = (ChequerScore){ coloring->n_cells, coloring->n_cells, 0 };

  coloring->n_looks = chequer_palette_get_looks (&plan->palette, plan->is_usable, coloring->looks);
  coloring->n_colors = chequer_plan_list_candidates (plan, coloring->colors);
  for (int i = 0; i < coloring->n_colors; i++)
    {
      guint8 color = coloring->colors[i];
      int spares = pieces ? plan->palette.colors[color].spares : CHEQUER_MAX_CELLS;

      coloring->allowed[color] = TRUE;
      coloring->spares[color] = MIN (spares, CHEQUER_MAX_CELLS);
      coloring->stock[color] =
          coloring->spares[color] + (coloring->reuse ? coloring->counts[color] : 0);
    }

  for (int cell = 0; cell < size; cell++)
    if (coloring->flags[cell] & CHEQUER_CELL_LOCKED && coloring->original[cell] != CHEQUER_HOLE)
      chequer_coloring_set (coloring, cell, coloring->original[cell]);
  return coloring;
}

void
chequer_coloring_free (ChequerColoring *coloring)
{
  g_free (coloring->original);
  g_free (coloring->flags);
  g_free (coloring->mates);
  g_free (coloring->cells);
  g_free (coloring);
}

void
chequer_coloring_set (ChequerColoring *coloring, int cell, guint8 color)
{
  guint8 original = coloring->original[cell];
  guint8 old = coloring->cells[cell];

  /* A piece that cannot be reused is no part of the stock: it can only stay where it is. */
  if (old != CHEQUER_HOLE && (coloring->reuse || old != original))
    coloring->score.n_short -= coloring->stock[old]++ < 0;
  if (color != CHEQUER_HOLE && (coloring->reuse || color != original))
    coloring->score.n_short += --coloring->stock[color] < 0;

  coloring->score.n_empty += (color == CHEQUER_HOLE) - (old == CHEQUER_HOLE);
  coloring->score.n_changed += (color != original) - (old != original);
  coloring->cells[cell] = color;
}

void
chequer_coloring_load (ChequerColoring *coloring, const guint8 *cells)
{
  for (int cell = 0; cell < coloring->size; cell++)
    if (chequer_coloring_can_change (coloring, cell))
      chequer_coloring_set (coloring, cell, cells != NULL ? cells[cell] : CHEQUER_HOLE);
}

void
chequer_coloring_write (const ChequerColoring *coloring, const guint8 *cells, ChequerGrid *grid)
{
  ChequerRect area = coloring->area;

  for (int row = 0; row < area.rows; row++)
    memcpy (chequer_grid_edit_row (grid, area.row + row) + area.column,
            cells + chequer_coloring_get_row_start (coloring, row), area.columns);
}

int
chequer_coloring_find_alike (const ChequerColoring *coloring, int cell, guint8 color, int flags)
{
  for (int i = 0; i < coloring->n_neighbors; i++)
    {
      int neighbor = cell + coloring->offsets[i];

      if (coloring->looks[coloring->cells[neighbor]] == coloring->looks[color] &&
          (flags == 0 || coloring->flags[neighbor] & flags))
        return neighbor;
    }
  return -1;
}

gboolean
chequer_coloring_is_excess (const ChequerColoring *coloring, int cell)
{
  int mate = cell;

  if (coloring->flags[cell] & (CHEQUER_CELL_FORCED | CHEQUER_CELL_LOCKED))
    return FALSE;
  do
    if (mate > cell || coloring->cells[mate] == coloring->original[mate])
      return FALSE;
  while ((mate = chequer_coloring_get_mate (coloring, coloring->mates, mate)) != cell);
  return TRUE;
}

gboolean
chequer_coloring_prefers (const ChequerColoring *coloring, ChequerScore score, ChequerScore other)
{
  if (score.n_empty != other.n_empty)
    return score.n_empty < other.n_empty;
  if (score.n_changed == other.n_changed || (!coloring->buy && score.n_short != other.n_short))
    return score.n_short < other.n_short;
  return score.n_changed < other.n_changed;
}
