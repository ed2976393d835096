#pragma once

#include "model/chequer-editor.h"

#include <adwaita.h>

/* A part of a window that shows an editor. Its "editor" property is set once, as a rule by a
 * binding in the template of the widget around it. */
#define CHEQUER_TYPE_PANE (chequer_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (ChequerPane, chequer_pane, CHEQUER, PANE, AdwBin)

struct _ChequerPaneClass
{
  AdwBinClass parent_class;

  /* Once, when the editor is set. Optional. */
  void (*attach) (ChequerPane *self, ChequerEditor *editor);

  /* Makes the widgets show the editor as it is now. Optional. */
  void (*update) (ChequerPane *self, ChequerEditor *editor);
};

ChequerEditor *chequer_pane_get_editor (gpointer pane);

/* Whether a control that signals a change was set by update(), and not by the user. */
gboolean chequer_pane_is_updating (gpointer pane);
void chequer_pane_update (gpointer pane);
