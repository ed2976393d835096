#pragma once

#include "model/chequer-editor.h"

#include <gtk/gtk.h>

/* What the three parts of ChequerFiles share: chequer-files.c opens, chequer-files-save.c saves,
 * and chequer-files-reload.c follows the file on disk. */

typedef struct _ChequerFiles ChequerFiles;

struct _ChequerFiles
{
  GObject parent_instance;

  GtkWindow *window; /* the owner */
  ChequerEditor *editor;
  ChequerDocument *document;

  ChequerJob *opening;
  GFile *incoming;
  ChequerBoard *pattern;  /* that what is being opened is checked against, or NULL */
  gboolean opens_pattern; /* it is itself a pattern, for the open board */

  GQueue requests;     /* to save; the head is under way */
  gboolean is_waiting; /* for an edit to end, before the head can begin */

  GFileMonitor *monitor;
  ChequerJob *reloading;
  guint quiet_id;
};

/* A board that waits for the open one to be saved or given up. */
typedef struct
{
  ChequerBoard *board;
  ChequerOrigin *origin;
  char *name;
  char *notices;
  gboolean is_unsaved;
  ChequerImportSource *page; /* the problem page that it is an example of, or NULL */
} ChequerArrival;

/* Takes over what @arrival holds. */
void chequer_files_admit (ChequerFiles *self, ChequerArrival arrival);

void chequer_files_resume_requests (ChequerFiles *self);
void chequer_files_drop_requests (ChequerFiles *self);
void chequer_files_follow_origin (ChequerFiles *self);
void chequer_files_schedule_check (ChequerFiles *self);
