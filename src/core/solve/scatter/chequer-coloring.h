#pragma once

#include "core/chequer-dice.h"
#include "core/chequer-plan.h"

/* "No two alike" as graph coloring: the problem, and one coloring that the searches work on.
 *
 * The area is held in flat arrays with a ring of one cell around it, so that every cell has its
 * four or eight neighbors at fixed offsets. The ring has the colors of the board's cells outside
 * the area. They are locked, and are holes in `original`, since they are no part of the problem.
 * A row's length is odd, so cells that share an edge have indices of different parity.
 *
 * Colors that count as one have the same "look". No two neighbors in the coloring have the same
 * look; a cell without a color yet is "empty", and holds CHEQUER_HOLE. */

enum
{
  CHEQUER_CELL_LOCKED = 1 << 0,
  CHEQUER_CELL_FORCED = 1 << 1, /* must change: its color is not allowed, or a locked neighbor's */
  CHEQUER_CELL_PINNED = 1 << 2, /* stays for the rest of the local search's move */
};

typedef struct
{
  int n_empty;
  int n_changed; /* empty cells count as changed */
  int n_short;   /* pieces that would have to be bought */
} ChequerScore;

typedef struct
{
  ChequerRect area;
  int stride;
  int size;
  int n_neighbors; /* 4, or 8 where corners count */
  int offsets[8];  /* up, left, right, down, then the corners: i ^ 3 is the opposite of i */
  int n_cells;     /* without holes */
  guint8 *original;
  guint8 *flags;

  int n_colors;
  guint8 colors[CHEQUER_MAX_COLORS];
  gboolean allowed[256];
  int n_looks;       /* among the allowed colors */
  guint8 looks[256]; /* for each color, the first one in the palette that it looks like */
  int counts[256];   /* in the original */
  int spares[256];   /* unlimited in effect, when repainting */
  gboolean buy;
  gboolean reuse;

  /* The cells that are neither locked nor forced, in groups of which only one cell can stay as it
   * is. See chequer-matching.h. */
  guint8 *mates;
  int n_needed; /* the changes that the groups and the forced cells need */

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

/* Copies @cells, which are laid out like the coloring's, to their area of a board's @grid. */
void
chequer_coloring_write (const ChequerColoring *coloring, const guint8 *cells, ChequerGrid *grid);

/* A neighbor that looks like @color, or -1. With @flags, only neighbors with one of those count. */
int
chequer_coloring_find_alike (const ChequerColoring *coloring, int cell, guint8 color, int flags);

static inline gboolean
chequer_coloring_touches (const ChequerColoring *coloring, int cell, guint8 color, int flags)
{
  return chequer_coloring_find_alike (coloring, cell, color, flags) >= 0;
}

/* The contacts that @color would have on @cell, other than with the cell @except. */
static inline int
chequer_coloring_count_alike (const ChequerColoring *coloring, int cell, guint8 color, int except)
{
  int count = 0;

  for (int i = 0; i < coloring->n_neighbors; i++)
    {
      int neighbor = cell + coloring->offsets[i];

      count += (coloring->looks[coloring->cells[neighbor]] == coloring->looks[color]) &
               (neighbor != except);
    }
  return count;
}

/* The next cell of a group, which is a circular list: @mates holds 1 + the direction to it. A cell
 * that is in no group gets itself. */
static inline int
chequer_coloring_get_mate (const ChequerColoring *coloring, const guint8 *mates, int cell)
{
  return mates[cell] == 0 ? cell : cell + coloring->offsets[mates[cell] - 1];
}

/* Whether the cell is an "excess" change, one that n_needed does not count. The bound lets one cell
 * of each group keep its color. If all of them have changed, the last in reading order is the
 * excess one. A changed cell that is in no group, and is not forced, is always one. */
gboolean chequer_coloring_is_excess (const ChequerColoring *coloring, int cell);

/* Fewer changes count before fewer pieces short, unless nothing may be bought. */
gboolean
chequer_coloring_prefers (const ChequerColoring *coloring, ChequerScore score, ChequerScore other);

static inline gboolean
chequer_coloring_can_change (const ChequerColoring *coloring, int cell)
{
  return coloring->original[cell] != CHEQUER_HOLE && !(coloring->flags[cell] & CHEQUER_CELL_LOCKED);
}

/* How many looks a full rectangle needs: two as in a chessboard, or four where corners count. */
static inline int
chequer_coloring_count_classes (const ChequerColoring *coloring)
{
  return coloring->n_neighbors / 2;
}

/* The index of the first cell in a row of the area. */
static inline int
chequer_coloring_get_row_start (const ChequerColoring *coloring, int row)
{
  return (row + 1) * coloring->stride + 1;
}

/* Where an index lies on the board. */
static inline ChequerCell
chequer_coloring_locate (const ChequerColoring *coloring, int cell)
{
  return (ChequerCell){ coloring->area.row + cell / coloring->stride - 1,
                        coloring->area.column + cell % coloring->stride - 1 };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerColoring, chequer_coloring_free)
