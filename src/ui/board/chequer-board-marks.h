#pragma once

#include "model/chequer-drag.h"
#include "ui/board/chequer-camera.h"

#include <gtk/gtk.h>

/* The room for the key, below the painter's own margin. */
#define CHEQUER_KEY_HEIGHT 12

/* The state of the board view that its marks show. */
typedef struct
{
  GtkWidget *widget;
  ChequerEditor *editor;
  ChequerDrag *drag;
  const ChequerCamera *camera;
  const ChequerCell *hover; /* NULL for none */
  gboolean with_cursor;
  const ChequerBoard *as_read; /* see chequer_board_view_set_as_read() */
} ChequerBoardMarks;

/* What only the screen adds to the painter's picture: hover, cursor, selection, the previews of a
 * drag, the cells in doubt, and the key to the marks. */
void chequer_board_marks_draw (cairo_t *cr,
                               const ChequerBoardMarks *view,
                               const ChequerViewport *viewport,
                               const ChequerScene *scene);
