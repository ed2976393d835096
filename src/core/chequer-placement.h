#pragma once

#include "core/chequer-geometry.h"
#include "core/chequer-limits.h"

/* The eight ways to lay a rectangle down are the combinations of these flags. The transposition
 * comes first, so the two mirrors act along the board's own axes. */
typedef enum
{
  CHEQUER_TURN_NONE = 0,
  CHEQUER_TURN_MIRROR_ROWS = 1,    /* top and bottom change places */
  CHEQUER_TURN_MIRROR_COLUMNS = 2, /* left and right change places */
  CHEQUER_TURN_TRANSPOSE = 4,
} ChequerTurn;

#define CHEQUER_N_TURNS 8

/* Where a second grid lies on a board: a pattern, or the cells that a photo shows. */
typedef struct
{
  ChequerRect rect; /* the board's cells that it covers once turned; it may reach outside them */
  ChequerTurn turn;
} ChequerPlacement;

/* For a grid of @rows x @columns that is turned, and then laid with its top left cell on @at. */
static inline ChequerPlacement
chequer_placement_new (int rows, int columns, ChequerTurn turn, ChequerCell at)
{
  gboolean is_transposed = (turn & CHEQUER_TURN_TRANSPOSE) != 0;

  return (ChequerPlacement){
    { at.row, at.column, is_transposed ? columns : rows, is_transposed ? rows : columns }, turn
  };
}

static inline gboolean
chequer_placement_equal (ChequerPlacement a, ChequerPlacement b)
{
  return chequer_rect_equal (a.rect, b.rect) && a.turn == b.turn;
}

/* Which of the second grid's own cells lies on the board's @cell. */
static inline ChequerCell
chequer_placement_find (ChequerPlacement placement, ChequerCell cell)
{
  int row = cell.row - placement.rect.row;
  int column = cell.column - placement.rect.column;

  if (placement.turn & CHEQUER_TURN_MIRROR_ROWS)
    row = placement.rect.rows - 1 - row;
  if (placement.turn & CHEQUER_TURN_MIRROR_COLUMNS)
    column = placement.rect.columns - 1 - column;
  return placement.turn & CHEQUER_TURN_TRANSPOSE ? (ChequerCell){ column, row }
                                                 : (ChequerCell){ row, column };
}

/* @turn, followed by a quarter turn. */
static inline ChequerTurn
chequer_turn_rotate (ChequerTurn turn, gboolean clockwise)
{
  /* A quarter turn is a transposition and a mirror. Transposing exchanges the earlier mirrors. */
  guint transposed = (turn & CHEQUER_TURN_MIRROR_ROWS ? CHEQUER_TURN_MIRROR_COLUMNS : 0) |
                     (turn & CHEQUER_TURN_MIRROR_COLUMNS ? CHEQUER_TURN_MIRROR_ROWS : 0) |
                     (~turn & CHEQUER_TURN_TRANSPOSE);

  return transposed ^ (clockwise ? CHEQUER_TURN_MIRROR_COLUMNS : CHEQUER_TURN_MIRROR_ROWS);
}

/* How a pattern fits a board. */
typedef struct
{
  ChequerPlacement placement;
  gboolean is_by_label; /* or else the colors were paired so that the most cells agree */

  /* For each color of the pattern, the board's color, or CHEQUER_HOLE if it has none. */
  guint8 partners[CHEQUER_MAX_COLORS];
} ChequerMatch;
