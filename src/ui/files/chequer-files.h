#pragma once

#include "model/chequer-editor.h"
#include "model/chequer-transfer.h"

#include <gtk/gtk.h>

/* Opens, saves and reloads a window's board, and asks the user all the questions that this raises.
 * The window owns it. Freeing it cancels whatever is under way, apart from a write.
 *
 * Signals: ended, when a file or a paste has been taken in, refused or given up; closed, when
 * chequer_files_close() has found that the window may go, and has cancelled the editor's jobs. */
#define CHEQUER_TYPE_FILES (chequer_files_get_type ())
G_DECLARE_FINAL_TYPE (ChequerFiles, chequer_files, CHEQUER, FILES, GObject)

struct _ChequerFiles
{
  GObject parent_instance;

  /* For others to read only. */
  GtkWindow *window; /* the owner */
  ChequerEditor *editor;
  ChequerDocument *document;
  GFile *incoming; /* the file that is being read or previewed, or NULL */

  /* Private. */
  ChequerJob *opening;
  ChequerBoard *pattern;  /* that what is being opened is checked against, or NULL */
  gboolean opens_pattern; /* it is itself a pattern, for the open board */

  GQueue requests;     /* to save; the head is under way */
  gboolean is_waiting; /* for an edit to end, before the head can begin */

  GFileMonitor *monitor;
  ChequerJob *reloading;
  guint quiet_id;
};

ChequerFiles *chequer_files_new (GtkWindow *window, ChequerEditor *editor);

/* A board is read whole, and previewed where the user has to decide, before the open board is
 * touched. The newest request wins. */
void chequer_files_choose (ChequerFiles *self);
void chequer_files_open (ChequerFiles *self, GFile *file);
void chequer_files_paste (ChequerFiles *self, GBytes *bytes);

/* Asks for a pattern to match the open board with, or for a photo to check against the board's
 * pattern; a board that has none is itself the pattern. The photo opens as a new board, so that it
 * can never be saved over the pattern's file. */
void chequer_files_choose_pattern (ChequerFiles *self);
void chequer_files_choose_photo (ChequerFiles *self);

/* One of those two, for a @file that may be either. */
void chequer_files_compare (ChequerFiles *self, GFile *file);

/* Takes @board over. */
void chequer_files_open_board (ChequerFiles *self, ChequerBoard *board, const char *name);

/* These take turns, with each other and with the question about unsaved work before an open. */
void chequer_files_save (ChequerFiles *self);
void chequer_files_save_as (ChequerFiles *self);
void chequer_files_close (ChequerFiles *self);

/* Reads the file again at the user's request, over any edits. An unedited board is reloaded
 * without being asked whenever its file changes. */
void chequer_files_reload (ChequerFiles *self);
