#pragma once

#include "ui/files/chequer-opener.h"

/* Boards through the clipboard and drops. What comes in goes to the one reader. */

/* The selection, or the board: as text for anyone, and whole for another Chequer. */
void chequer_clipboard_copy (GtkWidget *widget, ChequerEditor *editor);
void chequer_clipboard_copy_as (GtkWidget *widget,
                                ChequerEditor *editor,
                                ChequerFormat format,
                                ChequerShow show);
void chequer_clipboard_paste (GtkWidget *widget, ChequerOpener *opener);

/* Files that are dropped on @widget open, and text and pictures are pasted. */
void chequer_clipboard_accept_drops (GtkWidget *widget, ChequerOpener *opener);
