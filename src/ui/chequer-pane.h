#pragma once

#include "model/chequer-editor.h"

#include <adwaita.h>

/* Each window that shows a board has one editor, which all of its widgets share. This makes it,
 * with a board of one cell and the numbering of the settings. Call it before the window gets its
 * content. The window owns the editor. */
ChequerEditor *chequer_window_create_editor (gpointer window);

/* The editor of the window that @widget is in, or is. It is borrowed. */
ChequerEditor *chequer_widget_get_editor (gpointer widget);

/* A part of a window that shows the window's editor, from the moment that it is put there. */
#define CHEQUER_TYPE_PANE (chequer_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (ChequerPane, chequer_pane, CHEQUER, PANE, AdwBin)

struct _ChequerPaneClass
{
  AdwBinClass parent_class;

  /* Once, when the pane is put in its window. Optional. */
  void (*attach) (ChequerPane *self, ChequerEditor *editor);

  /* Makes the widgets show the editor as it is now. Optional. */
  void (*update) (ChequerPane *self, ChequerEditor *editor);
};

/* Borrowed. NULL before the pane is in a window, and after it has been disposed. */
ChequerEditor *chequer_pane_get_editor (gpointer pane);

/* Whether a control that signals a change was set by update(), and not by the user. */
gboolean chequer_pane_is_updating (gpointer pane);

/* Calls update() now, without waiting for the editor. */
void chequer_pane_update (gpointer pane);
