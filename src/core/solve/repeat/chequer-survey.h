#pragma once

#include "core/chequer-board.h"

/* The cells in which a repeat is sought. Tiles are laid from the top left cell of the bounds. */
typedef struct
{
  const ChequerBoard *board;
  ChequerRect bounds;
  guint8 *skipped; /* for each row of the board, whether the sample leaves it out */

  /* The colors last counted, from the commonest, which is how ties are broken. */
  int n_colors;
  guint8 colors[CHEQUER_MAX_COLORS];
  guint32 counts[256]; /* by color */
} ChequerRepeatSurvey;

/* A tile of colors, and how it fits an area. */
typedef struct
{
  ChequerRepeat tile;
  ChequerRect area;
  gint64 n_cells; /* without holes and skipped rows */
  gint64 n_wrong;
} ChequerFit;

/* Fills in the survey's colors and counts from the cells of @area. */
void chequer_survey_count_colors (ChequerRepeatSurvey *survey, ChequerRect area);

/* The best tile of a size for @area: each place takes the commonest of the survey's colors under
 * it. The caller frees the tile's cells. */
ChequerFit
chequer_survey_fit (const ChequerRepeatSurvey *survey, ChequerRect area, int rows, int columns);

/* Orders the colors by the places that they have in the tile, and keeps the first @n_colors. */
void
chequer_survey_limit_colors (ChequerRepeatSurvey *survey, const ChequerRepeat *tile, int n_colors);

/* The rows of a rectangle, or its columns: from @start up to, but without, @end. */
typedef struct
{
  int start;
  int end;
} ChequerLineRange;

static inline ChequerLineRange
chequer_rect_get_lines (ChequerRect rect, ChequerAxis axis)
{
  return axis == CHEQUER_AXIS_ROW ? (ChequerLineRange){ rect.row, rect.row + rect.rows }
                                  : (ChequerLineRange){ rect.column, rect.column + rect.columns };
}
