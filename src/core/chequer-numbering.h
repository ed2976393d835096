#pragma once

#include "core/chequer-geometry.h"

typedef enum
{
  CHEQUER_CORNER_TOP_LEFT,
  CHEQUER_CORNER_TOP_RIGHT,
  CHEQUER_CORNER_BOTTOM_LEFT,
  CHEQUER_CORNER_BOTTOM_RIGHT,
  CHEQUER_N_CORNERS,
} ChequerCorner;

/* How a reader counts rows and columns: from which number, and from which corner. */
typedef struct
{
  int first;
  ChequerCorner corner;
} ChequerNumbering;

#define CHEQUER_NUMBERING_DEFAULT ((ChequerNumbering){ 1, CHEQUER_CORNER_TOP_LEFT })

/* Whether the numbers rise upwards, or to the left. */
static inline gboolean
chequer_numbering_is_reversed (ChequerNumbering numbering, ChequerAxis axis)
{
  return numbering.corner == CHEQUER_CORNER_BOTTOM_RIGHT ||
         numbering.corner ==
             (axis == CHEQUER_AXIS_ROW ? CHEQUER_CORNER_BOTTOM_LEFT : CHEQUER_CORNER_TOP_RIGHT);
}

static inline int
chequer_number_line (ChequerNumbering numbering, ChequerAxis axis, int line, int n_lines)
{
  return numbering.first +
         (chequer_numbering_is_reversed (numbering, axis) ? n_lines - 1 - line : line);
}

static inline ChequerCell
chequer_number_cell (ChequerNumbering numbering, ChequerCell cell, int rows, int columns)
{
  return (
      ChequerCell){ chequer_number_line (numbering, CHEQUER_AXIS_ROW, cell.row, rows),
                    chequer_number_line (numbering, CHEQUER_AXIS_COLUMN, cell.column, columns) };
}
