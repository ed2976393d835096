#pragma once

#include "model/chequer-editor.h"

/* What the three parts of ChequerFiles share: chequer-files.c opens, chequer-files-save.c saves,
 * and chequer-files-reload.c follows the file on disk. */

typedef struct _ChequerFiles ChequerFiles;

/* A board that waits for the open one to be saved or given up. */
typedef struct
{
  ChequerBoard *board;
  ChequerOrigin *origin;
  char *name;
  ChequerReading *reading; /* whose notices are told once it is open, or NULL */
  gboolean is_unsaved;
  ChequerImportSource *page; /* the problem page that it is an example of, or NULL */
} ChequerArrival;

void chequer_arrival_clear (ChequerArrival *arrival);

/* Opens a board, once the user has said what becomes of unsaved work. Takes over what @arrival
 * holds. */
void chequer_files_admit (ChequerFiles *self, ChequerArrival arrival);

/* Begins a request that has been waiting for an edit to end, or else frees all requests. */
void chequer_files_resume_requests (ChequerFiles *self);
void chequer_files_drop_requests (ChequerFiles *self);

/* Watches the document's file, and looks for changes to it after a moment of quiet. */
void chequer_files_follow_origin (ChequerFiles *self);
void chequer_files_schedule_check (ChequerFiles *self);
