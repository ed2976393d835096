#pragma once

#include "core/chequer-geometry.h"
#include "core/chequer-grid.h"
#include "core/chequer-method.h"
#include "core/chequer-palette.h"
#include "core/chequer-photo.h"

typedef struct _ChequerBoard ChequerBoard;

/* How far a board that was set as a puzzle has been played. */
typedef struct
{
  gint64 fewest; /* the answer at the start; 0 if the board is no puzzle */
  guint32 seed;
  int level; /* 0 for a size of the user's own */
  gint64 n_moves;
  int n_hints;
} ChequerPuzzle;

/* How a board is made row by row, and how far that has come. Edits and undo leave it alone. */
typedef struct
{
  int n_rows_made;         /* can exceed the rows of a board that has shrunk since */
  gboolean is_followed;    /* the window leads through the rows */
  gboolean back_and_forth; /* every second row runs the other way, as in flat knitting */
} ChequerMaking;

/* All that a .chequer file holds. */
struct _ChequerBoard
{
  int rows;
  int columns;
  ChequerGrid *cells; /* palette indices and CHEQUER_HOLE */
  ChequerGrid *locks; /* 1 where a plan must leave the cell, never on a hole; NULL for none */
  ChequerPalette palette;
  ChequerGoal goal;
  ChequerPuzzle puzzle; /* not compared by chequer_board_equal() */
  ChequerMaking making; /* not compared either */

  /* The board owns these three, and each may be NULL. */
  char *verdict; /* a line on how a solution failed on this board, then what it printed */
  ChequerPhoto *photo;
  ChequerBoard *pattern; /* what a match compares it with: cells and a palette, and nothing else */
  ChequerPlacement pattern_placement; /* where the user has fixed it; empty to have it sought */
};

/* Refuses a size beyond the limits, with a message that names the limit. */
gboolean chequer_board_check_size (gint64 rows, gint64 columns, GError **error);

/* Every cell has color 0, the palette is empty and the goal is the default. The caller frees the
 * result. */
ChequerBoard *chequer_board_new (int rows, int columns);

/* A snapshot: it shares the cells until either side writes, and may go to another thread. */
ChequerBoard *chequer_board_copy (const ChequerBoard *board);
void chequer_board_free (ChequerBoard *board);

/* Gives the board a copy of @pattern's cells and colors, with its place still to be sought; NULL
 * takes the pattern away. The goal does not change. */
void chequer_board_set_pattern (ChequerBoard *board, const ChequerBoard *pattern);

/* Exchanges the contents of two boards. A document replaces its board in this way, so that pointers
 * to it stay valid. */
void chequer_board_exchange (ChequerBoard *a, ChequerBoard *b);

static inline const guint8 *
chequer_board_row (const ChequerBoard *board, int row)
{
  return chequer_grid_row (board->cells, row);
}

static inline guint8 *
chequer_board_edit_row (ChequerBoard *board, int row)
{
  return chequer_grid_edit_row (board->cells, row);
}

static inline guint8
chequer_board_get (const ChequerBoard *board, int row, int column)
{
  return chequer_board_row (board, row)[column];
}

static inline gboolean
chequer_board_is_locked (const ChequerBoard *board, int row, int column)
{
  return board->locks != NULL && chequer_grid_row (board->locks, row)[column] != 0;
}

static inline ChequerRect
chequer_board_get_bounds (const ChequerBoard *board)
{
  return (ChequerRect){ 0, 0, board->rows, board->columns };
}

/* The cells that its goal is about. */
static inline ChequerRect
chequer_board_get_goal_area (const ChequerBoard *board)
{
  return chequer_rect_is_empty (board->goal.area) ? chequer_board_get_bounds (board)
                                                  : board->goal.area;
}

static inline gsize
chequer_board_get_area (const ChequerBoard *board)
{
  return (gsize) board->rows * board->columns;
}

/* Making a hole takes the cell's lock away, and locking a hole does nothing. */
void chequer_board_set (ChequerBoard *board, int row, int column, guint8 color);
void chequer_board_set_locked (ChequerBoard *board, int row, int column, gboolean locked);

/* The first locked column of @row from @column on, or -1. */
int chequer_board_find_lock (const ChequerBoard *board, int row, int column);

/* Each is a pass over the board. */
gboolean chequer_board_has_holes (const ChequerBoard *board);
gboolean chequer_board_has_locks (const ChequerBoard *board);

/* How many cells have each color, and at CHEQUER_HOLE how many are holes. */
void chequer_board_count_cells (const ChequerBoard *board, guint32 counts[256]);
void chequer_board_count_area (const ChequerBoard *board, ChequerRect area, guint32 counts[256]);

/* Sorts @colors by their @counts, the largest first; those that tie keep their order. Returns how
 * many have a count above 0. */
int chequer_colors_sort_by_count (guint8 *colors, int n_colors, const guint32 *counts);

/* The same size, cells and locks, by index. */
gboolean chequer_board_same_cells (const ChequerBoard *a, const ChequerBoard *b);
gboolean chequer_board_equal (const ChequerBoard *a, const ChequerBoard *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerBoard, chequer_board_free)
