#pragma once

#include "model/chequer-editor.h"

#include <gtk/gtk.h>

/* Saves a window's document, with all the questions that this can raise. Requests take turns. */
#define CHEQUER_TYPE_SAVER (chequer_saver_get_type ())
G_DECLARE_FINAL_TYPE (ChequerSaver, chequer_saver, CHEQUER, SAVER, GObject)

/* The window owns the saver. */
ChequerSaver *chequer_saver_new (GtkWindow *window, ChequerEditor *editor);

void chequer_saver_save (ChequerSaver *self);
void chequer_saver_save_as (ChequerSaver *self);

/* @may_go is TRUE if the board is saved by then, or the user has given it up. */
typedef void (*ChequerSettledFunc) (gpointer user_data, gboolean may_go);

/* Before the board is closed or replaced: offers to save whatever is unsaved. */
void chequer_saver_settle (ChequerSaver *self, ChequerSettledFunc settled, gpointer user_data);
