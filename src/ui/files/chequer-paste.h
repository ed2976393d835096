#pragma once

#include "ui/files/chequer-files.h"

/* Boards that come in through the clipboard or a drop. */

/* Fetches the best form that the clipboard has, and pastes it once it has arrived. */
void chequer_clipboard_paste (ChequerFiles *files);

typedef void (*ChequerOpenFunc) (ChequerFiles *files, GFile *file);

/* A file that is dropped on @widget goes to @open, and any others to windows of their own. Text,
 * tables and pictures are pasted. */
void chequer_clipboard_accept_drops (GtkWidget *widget, ChequerFiles *files, ChequerOpenFunc open);
