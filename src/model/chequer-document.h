#pragma once

#include "core/chequer-history.h"
#include "model/chequer-job.h"
#include "model/chequer-origin.h"

/* A board with its history and its file. The board always has at least one color.
 *
 * Signals:
 *   changed (const ChequerDelta *)  after every change to the board
 *   opened                          after a "changed" that brought in another board altogether
 *   replaced                        after one that put a board in its place as an undo step
 *   saved
 *   status-changed                  after each of these, and whenever else the title or a flag
 *                                   such as "modified" or "busy" may have changed
 *   outdated                        when the file is first found to have changed on disk
 *   refused (const char *message)   when an edit cannot be made */
#define CHEQUER_TYPE_DOCUMENT (chequer_document_get_type ())
G_DECLARE_FINAL_TYPE (ChequerDocument, chequer_document, CHEQUER, DOCUMENT, GObject)

struct _ChequerDocument
{
  GObject parent_instance;

  /* For others to read only. */
  ChequerBoard *board;   /* the same pointer for the document's whole life */
  ChequerOrigin *origin; /* NULL without a file */
  GListStore *jobs;      /* the ChequerJobs that the user waits for */
  ChequerJob *edit_job;  /* while an edit runs on a worker, which makes the document busy */
  guint n_opened;        /* how many boards have been opened in it */
  gboolean is_outdated;  /* the file has changed on disk since it was last opened or saved */

  /* Private. */
  ChequerHistory *history;
  char *name; /* of the file, the example or the puzzle */
  guint64 saved_state;
  guint64 pasted_state; /* the state at which a paste made the name untrue */
  gboolean is_pasted;
  gboolean is_layout; /* the board that was last put in its place was a dealt one */
};

/* Takes @board over. */
ChequerDocument *chequer_document_new (ChequerBoard *board);

/* Starts afresh with @board, which it takes over. Without an @origin, @name is the title,
 * until another board is pasted over it. */
void chequer_document_open (ChequerDocument *self,
                            ChequerBoard *board,
                            const ChequerOrigin *origin,
                            const char *name);

/* Borrowed, until the next change. */
const char *chequer_document_get_title (ChequerDocument *self);

/* The title without a file's extension, to head a sheet or to name another file. The caller frees
 * it. */
char *chequer_document_dup_heading (ChequerDocument *self);

/* One undo step. On a large board, an edit that may touch any cell runs as a job, and other edits
 * are refused until it ends. Returns whether the board has changed by now. */
gboolean chequer_document_apply (ChequerDocument *self, const ChequerEdit *edit);

/* Whether an edit can be made now. While one runs as a job, this emits "refused" and is FALSE. */
gboolean chequer_document_check_idle (ChequerDocument *self);

/* The strokes of one drag make one undo step, which ending keeps and cancelling takes back. The
 * first function returns whether the board has changed. */
gboolean chequer_document_draw (ChequerDocument *self, const ChequerEdit *stroke);
void chequer_document_end_drawing (ChequerDocument *self);
void chequer_document_cancel_drawing (ChequerDocument *self);

gboolean chequer_document_can_undo (ChequerDocument *self);
gboolean chequer_document_can_redo (ChequerDocument *self);
void chequer_document_undo (ChequerDocument *self);
void chequer_document_redo (ChequerDocument *self);

/* Whether there is work that closing would lose. */
gboolean chequer_document_get_modified (ChequerDocument *self);

/* Notes that the file has changed on disk. Opening or saving clears that. */
void chequer_document_mark_outdated (ChequerDocument *self);

/* Identifies one state of the board. A job notes it when it starts, and can tell from it later
 * whether the board has been edited meanwhile. */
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

/* Notes that @revision has been written to @origin, which is copied. Does nothing if another board
 * has been opened since. */
void chequer_document_mark_saved (ChequerDocument *self,
                                  ChequerRevision revision,
                                  const ChequerOrigin *origin);

/* Makes the board count as modified until it is saved, whatever is undone. */
void chequer_document_mark_unsaved (ChequerDocument *self);

/* Stores a puzzle's score in the board. That makes no undo step, and emits no signal. */
void chequer_document_set_puzzle (ChequerDocument *self, const ChequerPuzzle *puzzle);

/* Sets the place in Follow the Rows. That makes no undo step either, but it is worth saving. */
void chequer_document_set_making (ChequerDocument *self, ChequerMaking making);

/* What has been done so far is not worth saving, as in a game. Does nothing if there is a file. */
void chequer_document_disregard_changes (ChequerDocument *self);

/* Takes over a @job that has been started, and lists it in jobs until it has finished. */
void chequer_document_add_job (ChequerDocument *self, ChequerJob *job);
