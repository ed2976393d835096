#pragma once

#include <glib.h>

/* Rows and columns count from 0 everywhere but in what a user reads or types. */

typedef enum
{
  CHEQUER_AXIS_ROW,
  CHEQUER_AXIS_COLUMN,
} ChequerAxis;

typedef struct
{
  int row;
  int column;
} ChequerCell;

typedef struct
{
  int row;
  int column;
  int rows;
  int columns;
} ChequerRect;

/* Two cells that share an edge. */
typedef struct
{
  ChequerCell a;
  ChequerCell b;
} ChequerPair;

/* Two rows, or two columns, change places. */
typedef struct
{
  ChequerAxis axis;
  int a;
  int b;
} ChequerSwap;

static inline gboolean
chequer_rect_is_empty (ChequerRect rect)
{
  return rect.rows <= 0 || rect.columns <= 0;
}

static inline gboolean
chequer_rect_equal (ChequerRect a, ChequerRect b)
{
  return a.row == b.row && a.column == b.column && a.rows == b.rows && a.columns == b.columns;
}

static inline gboolean
chequer_rect_contains (ChequerRect rect, ChequerCell cell)
{
  return cell.row >= rect.row && cell.row < rect.row + rect.rows && cell.column >= rect.column &&
         cell.column < rect.column + rect.columns;
}

/* The smallest rectangle that holds both cells. */
static inline ChequerRect
chequer_rect_spanning (ChequerCell a, ChequerCell b)
{
  return (ChequerRect){ MIN (a.row, b.row), MIN (a.column, b.column), ABS (a.row - b.row) + 1,
                        ABS (a.column - b.column) + 1 };
}

static inline ChequerRect
chequer_rect_intersect (ChequerRect a, ChequerRect b)
{
  int row = MAX (a.row, b.row);
  int column = MAX (a.column, b.column);
  int rows = MIN (a.row + a.rows, b.row + b.rows) - row;
  int columns = MIN (a.column + a.columns, b.column + b.columns) - column;

  return rows > 0 && columns > 0 ? (ChequerRect){ row, column, rows, columns } : (ChequerRect){ 0 };
}

/* The smallest rectangle that holds both. An empty one counts for nothing. */
static inline ChequerRect
chequer_rect_union (ChequerRect a, ChequerRect b)
{
  int row = MIN (a.row, b.row);
  int column = MIN (a.column, b.column);

  if (chequer_rect_is_empty (a) || chequer_rect_is_empty (b))
    return chequer_rect_is_empty (a) ? b : a;
  return (ChequerRect){ row, column, MAX (a.row + a.rows, b.row + b.rows) - row,
                        MAX (a.column + a.columns, b.column + b.columns) - column };
}

/* Moves @rect as far as it can go towards the offset without leaving @bounds. */
static inline ChequerRect
chequer_rect_slide (ChequerRect rect, int down, int right, ChequerRect bounds)
{
  rect.row = CLAMP (rect.row + down, bounds.row, bounds.row + bounds.rows - rect.rows);
  rect.column =
      CLAMP (rect.column + right, bounds.column, bounds.column + bounds.columns - rect.columns);
  return rect;
}
