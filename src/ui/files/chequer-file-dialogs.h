#pragma once

#include "model/chequer-job.h"

#include <adwaita.h>

/* Asking for a file, and telling what became of it. */

/* Says nothing about a cancellation. */
void chequer_show_error (GtkWindow *parent, const char *heading, const GError *error);

/* A ChequerDoneFunc whose owner is the window to tell. */
void chequer_report_export (gpointer window, ChequerJob *job);

/* Always called once. @file is NULL if the user chose none, or the parent is closing. */
typedef void (*ChequerChosenFunc) (gpointer user_data, GFile *file);

/* With a @name, a file to write, which gets the extension of @name if the user types none;
 * otherwise a board to open. @beside, which may be NULL, is a file in the folder to start in. */
void chequer_choose_file (GtkWindow *parent,
                          const char *title,
                          const char *name,
                          GFile *beside,
                          ChequerChosenFunc chosen,
                          gpointer user_data);

/* A file to open that need not be a board. */
void chequer_choose_any_file (GtkWindow *parent,
                              const char *title,
                              ChequerChosenFunc chosen,
                              gpointer user_data);

/* Before the board is written: applies what has been typed into a spin button but not entered. */
void chequer_commit_typed_number (GtkWindow *window);
