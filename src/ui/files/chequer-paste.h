#pragma once

#include "ui/files/chequer-opener.h"

/* Boards that come in through the clipboard or a drop. */

void chequer_clipboard_paste (GtkWidget *widget, ChequerOpener *opener);

/* Files that are dropped on @widget open; text, tables and pictures are pasted. */
void chequer_clipboard_accept_drops (GtkWidget *widget, ChequerOpener *opener);
