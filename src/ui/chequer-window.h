#pragma once

#include "model/chequer-draft.h"
#include "ui/board/chequer-board-view.h"

#include <adwaita.h>

/* Puts the panes around one editor, and connects them to files and settings. */
#define CHEQUER_TYPE_WINDOW (chequer_window_get_type ())
G_DECLARE_FINAL_TYPE (ChequerWindow, chequer_window, CHEQUER, WINDOW, AdwApplicationWindow)

/* Follow it with one of the three functions below. */
ChequerWindow *chequer_window_new (GtkApplication *application);

/* The window shows the first example, or reads @file, or takes over and opens a draft. */
void chequer_window_welcome (ChequerWindow *self);
void chequer_window_open (ChequerWindow *self, GFile *file);
void chequer_window_recover (ChequerWindow *self, ChequerDraftFolder *orphan);

/* The window owns it. For the editor, see chequer_widget_get_editor(). */
ChequerBoardView *chequer_window_get_view (ChequerWindow *self);

/* Whether it still shows nothing but the welcome, so that a file may take its place. */
gboolean chequer_window_is_unused (ChequerWindow *self);

/* Whether it shows @file, or is about to. */
gboolean chequer_window_has_file (ChequerWindow *self, GFile *file);
