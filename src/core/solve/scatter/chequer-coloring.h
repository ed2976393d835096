#pragma once

#include "core/chequer-dice.h"
#include "core/chequer-plan.h"

/* "No two alike" as graph coloring: the problem, and one coloring that the searches work on.
 *
 * The area is held in flat arrays with holes all around it, so that every cell has four neighbors
 * at fixed offsets. A row's length is odd, so neighbors have indices of different parity. No two
 * neighbors in the coloring are ever alike; a cell without a color yet is "empty", and holds
 * CHEQUER_HOLE. */

enum
{
  CHEQUER_CELL_LOCKED = 1 << 0,
  CHEQUER_CELL_FORCED = 1 << 1, /* must change: its color is not allowed, or a locked neighbor's */
  CHEQUER_CELL_PINNED = 1 << 2, /* stays for the rest of the local search's move */
};

typedef struct
{
  int n_empty;
  int n_changed; /* with the empty ones */
  int n_short;   /* pieces that would have to be bought */
} ChequerScore;

typedef struct
{
  ChequerRect area;
  int stride;
  int size;
  int offsets[4]; /* up, left, right, down: 3 - i is the opposite of i */
  int n_cells;    /* without holes */
  guint8 *original;
  guint8 *flags;

  int n_colors;
  guint8 colors[CHEQUER_MAX_COLORS];
  gboolean allowed[256];
  int counts[256]; /* in the original */
  int spares[256]; /* more than any board needs, when repainting */
  gboolean buy;
  gboolean reuse;

  /* A maximum matching of the clashes between cells that are neither locked nor forced. */
  guint8 *mates;
  int n_needed; /* a change for each of its pairs, and for each forced cell */

  guint8 *cells;
  int stock[256]; /* the pieces not laid; negative if some are short */
  ChequerScore score;
} ChequerColoring;

/* For the plan's area and candidate colors. It has no matching yet, and only locked cells have a
 * color. */
ChequerColoring *chequer_coloring_new (const ChequerPlan *plan, const ChequerBoard *board);
void chequer_coloring_free (ChequerColoring *coloring);

/* Gives a cell a color that no neighbor has, or empties it, and keeps the score. */
void chequer_coloring_set (ChequerColoring *coloring, int cell, guint8 color);

/* Sets all unlocked cells, from an array laid out like the coloring's; NULL empties them. */
void chequer_coloring_load (ChequerColoring *coloring, const guint8 *cells);

/* Whether a neighbor has @color. With @flags, only neighbors with one of those count. */
gboolean
chequer_coloring_touches (const ChequerColoring *coloring, int cell, guint8 color, int flags);

/* Whether the cell's change is one more than n_needed allows for. Of two matched cells that have
 * both changed, that is the later one. */
gboolean chequer_coloring_is_excess (const ChequerColoring *coloring, int cell);

/* Fewer changes count before fewer pieces short, unless nothing may be bought. */
gboolean
chequer_coloring_prefers (const ChequerColoring *coloring, ChequerScore score, ChequerScore other);

static inline gboolean
chequer_coloring_can_change (const ChequerColoring *coloring, int cell)
{
  return coloring->original[cell] != CHEQUER_HOLE && !(coloring->flags[cell] & CHEQUER_CELL_LOCKED);
}

/* The index of the first cell in a row of the area. */
static inline int
chequer_coloring_get_row_start (const ChequerColoring *coloring, int row)
{
  return (row + 1) * coloring->stride;
}

/* Where an index lies on the board. */
static inline ChequerCell
chequer_coloring_locate (const ChequerColoring *coloring, int cell)
{
  return (ChequerCell){ coloring->area.row + cell / coloring->stride - 1,
                        coloring->area.column + cell % coloring->stride };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerColoring, chequer_coloring_free)
