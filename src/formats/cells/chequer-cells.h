#pragma once

#include "formats/cells/chequer-tokens.h"

/* How the board is found among the cells of a text table, a workbook or a web page: first the
 * blocks that empty rows and columns part, then the margins of one block. */

/* Cells are mostly asked for in reading order. A text stays valid while @data does. */
typedef struct
{
  ChequerSpan (*get_text) (gpointer data, int row, int column);
  guint32 (*get_fill) (gpointer data, int row, int column); /* NULL where there is only text */
  gpointer data;
} ChequerCells;

/* Whether the top row of @area is a title: words alone on their row that are no cell below. */
gboolean chequer_cells_start_with_title (const ChequerCells *cells, ChequerRect area);

/* @area without its titles and numbering, as the header option allows. What is skipped gets a
 * notice, and so does what could be numbering but stays. */
ChequerRect
chequer_cells_skip_margins (ChequerReader *reader, const ChequerCells *cells, ChequerRect area);
