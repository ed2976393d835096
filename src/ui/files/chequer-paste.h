#pragma once

#include "ui/files/chequer-files.h"

/* Boards that come in through the clipboard or a drop. */

void chequer_clipboard_paste (GtkWidget *widget, ChequerFiles *files);

/* Files that are dropped on @widget open; text, tables and pictures are pasted. */
void chequer_clipboard_accept_drops (GtkWidget *widget, ChequerFiles *files);
