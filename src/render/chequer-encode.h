#pragma once

#include "core/chequer-progress.h"
#include "render/chequer-painter.h"

/* Drawings as the bytes of files. Any thread. What would be too large to open is refused with
 * CHEQUER_ERROR_LIMIT. */

/* A ChequerFigure of the scene; a @cell_size of 0 suits the board. */
GBytes *chequer_encode_png (const ChequerScene *scene,
                            int cell_size,
                            ChequerProgress *progress,
                            GError **error);
GBytes *chequer_encode_svg (const ChequerScene *scene,
                            int cell_size,
                            ChequerProgress *progress,
                            GError **error);

/* The scene on its backdrop. Only pixels are written, so nothing of the photo's metadata is. */
GBytes *chequer_encode_photo_png (const ChequerScene *scene, GError **error);

/* The limits on cells that chequer_encode_svg() holds a board to. */
gboolean chequer_encode_check_svg (const ChequerBoard *board, int cell_size, GError **error);

typedef struct
{
  const char *title; /* may be NULL */
  double width;      /* in points */
  double height;
  int n_pages;
  void (*draw_page) (gpointer user_data, cairo_t *cr, int page);
  gpointer user_data;
} ChequerPages;

GBytes *chequer_encode_pdf (const ChequerPages *pages, ChequerProgress *progress, GError **error);
