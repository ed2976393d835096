#pragma once

#include "model/chequer-transfer.h"
#include "ui/files/chequer-saver.h"

/* Brings boards into a window. Each is read whole, and previewed where the user has to decide,
 * before the open board is touched; the newest request wins.
 *
 * Signals: ended, when a source has been taken in, refused or given up. */
#define CHEQUER_TYPE_OPENER (chequer_opener_get_type ())
G_DECLARE_FINAL_TYPE (ChequerOpener, chequer_opener, CHEQUER, OPENER, GObject)

/* The window owns the opener. */
ChequerOpener *chequer_opener_new (GtkWindow *window, ChequerEditor *editor, ChequerSaver *saver);

ChequerEditor *chequer_opener_get_editor (ChequerOpener *self);
GtkWindow *chequer_opener_get_window (ChequerOpener *self);

/* The one on its way in, or NULL. */
GFile *chequer_opener_get_file (ChequerOpener *self);

void chequer_opener_choose (ChequerOpener *self);
void chequer_opener_open_file (ChequerOpener *self, GFile *file);
void chequer_opener_paste (ChequerOpener *self, GBytes *bytes);

/* Takes @board over. */
void chequer_opener_open_board (ChequerOpener *self, ChequerBoard *board, const char *name);
