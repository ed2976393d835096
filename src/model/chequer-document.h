#pragma once

#include "core/chequer-history.h"
#include "model/chequer-job.h"
#include "model/chequer-origin.h"

/* A board with its history and its file. The board always has at least one color.
 *
 * Properties: title, modified, can-undo, can-redo, outdated; busy, while an edit runs as a job.
 * Signals: changed (const ChequerDelta *), after every change to the board; opened, after the
 * "changed" that brought in another board altogether, replaced after one that pasted over the
 * whole board, and swapped (const ChequerSwap *) after one that was a swap; saved; refused (const
 * char *message). */
#define CHEQUER_TYPE_DOCUMENT (chequer_document_get_type ())
G_DECLARE_FINAL_TYPE (ChequerDocument, chequer_document, CHEQUER, DOCUMENT, GObject)

/* Takes @board over. */
ChequerDocument *chequer_document_new (ChequerBoard *board);

/* Starts afresh with @board, which it takes over. Without an @origin, @name is the title,
 * until another board is pasted over it. */
void chequer_document_open (ChequerDocument *self,
                            ChequerBoard *board,
                            const ChequerOrigin *origin,
                            const char *name);

/* The same pointer for the document's whole life. */
const ChequerBoard *chequer_document_get_board (ChequerDocument *self);
const ChequerOrigin *chequer_document_get_origin (ChequerDocument *self);
const char *chequer_document_get_title (ChequerDocument *self);

/* One undo step. On a large board, an edit that may touch any cell runs as a job, and other edits
 * are refused until it ends. Returns whether the board has changed by now. */
gboolean chequer_document_apply (ChequerDocument *self, const ChequerEdit *edit);

/* FALSE, after "refused", while an edit runs as a job. */
gboolean chequer_document_check_idle (ChequerDocument *self);

/* The strokes of one drag, which make one undo step. */
void chequer_document_draw (ChequerDocument *self, const ChequerEdit *stroke);
void chequer_document_end_drawing (ChequerDocument *self);
void chequer_document_cancel_drawing (ChequerDocument *self);

void chequer_document_undo (ChequerDocument *self);
void chequer_document_redo (ChequerDocument *self);

gboolean chequer_document_get_modified (ChequerDocument *self);
gboolean chequer_document_get_busy (ChequerDocument *self);

/* Whether the file is known to have changed on disk since it was last opened or saved. */
gboolean chequer_document_get_outdated (ChequerDocument *self);
void chequer_document_mark_outdated (ChequerDocument *self);

/* Names what the board is now, so that a save that ends later can say what it saved. */
typedef struct
{
  guint n_opened;
  guint64 state;
} ChequerRevision;

static inline gboolean
chequer_revision_equal (ChequerRevision a, ChequerRevision b)
{
  return a.n_opened == b.n_opened && a.state == b.state;
}

ChequerRevision chequer_document_get_revision (ChequerDocument *self);

/* Does nothing if another board has been opened since @revision. */
void chequer_document_mark_saved (ChequerDocument *self,
                                  ChequerRevision revision,
                                  const ChequerOrigin *origin);
void chequer_document_mark_unsaved (ChequerDocument *self);

/* A puzzle's score is no edit: there is no undo step and no signal. */
void chequer_document_set_puzzle (ChequerDocument *self, const ChequerPuzzle *puzzle);

/* Sets the place in Follow the Rows. That makes no undo step either, but it is worth saving, so
 * this always notifies "modified". */
void chequer_document_set_making (ChequerDocument *self, ChequerMaking making);

/* What has been done so far is not worth saving, as in a game. Does nothing if there is a file. */
void chequer_document_disregard_changes (ChequerDocument *self);

/* The ChequerJobs that the user waits for. Adding one takes it over until it has finished. */
GListModel *chequer_document_get_jobs (ChequerDocument *self);
void chequer_document_add_job (ChequerDocument *self, ChequerJob *job);
