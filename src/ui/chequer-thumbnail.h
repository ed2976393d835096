#pragma once

#include "core/chequer-board.h"

#include <gtk/gtk.h>

/* A small picture of a tile, repeated. CSS sets its size. */
#define CHEQUER_TYPE_THUMBNAIL (chequer_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (ChequerThumbnail, chequer_thumbnail, CHEQUER, THUMBNAIL, GtkWidget)

/* Shows @side x @side cells. Without a @palette, roles get the default colors. */
void chequer_thumbnail_set (ChequerThumbnail *self,
                            const ChequerTile *tile,
                            const ChequerPalette *palette,
                            int side);

/* The goal's pattern in the default colors; a sample, for one that has no tile. */
void chequer_thumbnail_set_goal (ChequerThumbnail *self, const ChequerGoal *goal, int side);

/* A GtkDrawingAreaDrawFunc for the bare cells of a whole ChequerBoard, as large as they fit. */
void chequer_thumbnail_draw_board (
    GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);

/* Has @area show a copy of @board in that way. */
void chequer_thumbnail_show_board (GtkDrawingArea *area, const ChequerBoard *board);
