#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"

/* Edits that change the colors of many cells. Any color may be CHEQUER_HOLE. One that is
 * cancelled is left half made. */

/* The part of @rect that is off the board is ignored. */
void chequer_board_fill_rect (ChequerBoard *board, ChequerRect rect, guint8 color);

/* Paints @start and all cells of its color that join it edge to edge. */
gboolean chequer_board_flood (ChequerBoard *board,
                              ChequerCell start,
                              guint8 color,
                              ChequerProgress *progress,
                              GError **error);

/* Lays @source with its corner on @corner, cut off at the edges. Colors go by their labels, and
 * new ones that land on the board join the palette: if they do not fit, nothing changes. */
gboolean chequer_board_paste (ChequerBoard *board,
                              const ChequerBoard *source,
                              ChequerCell corner,
                              ChequerProgress *progress,
                              GError **error);

/* Repaints every cell of @color, which stays in the palette. */
void chequer_board_replace_color (ChequerBoard *board, guint8 color, guint8 replacement);

/* Gives @color the name, the miniature and any chosen display color of another palette's @model. */
void chequer_color_copy_appearance (ChequerColor *color, const ChequerColor *model);

/* Takes @color out of the palette; @replacement is an index from before that. */
void chequer_board_delete_color (ChequerBoard *board, guint8 color, guint8 replacement);

/* Puts the palette in the order of its labels. */
void chequer_board_sort_palette (ChequerBoard *board);
