#pragma once

#include "model/chequer-document.h"
#include "model/chequer-draft-folder.h"

/* Keeps a copy of a document's unsaved work in the user's state folder, and removes it once the
 * work is saved or discarded. What a crash leaves there is found by the next start.
 *
 * Signals: recovered; failed (const char *message). */
#define CHEQUER_TYPE_DRAFT (chequer_draft_get_type ())
G_DECLARE_FINAL_TYPE (ChequerDraft, chequer_draft, CHEQUER, DRAFT, GObject)

ChequerDraft *chequer_draft_new (ChequerDocument *document);

/* Takes an orphan over, and opens it in the document: unsaved, and tied to its file. */
void chequer_draft_recover (ChequerDraft *self, ChequerDraftFolder *folder);

/* Brings every draft on disk up to date before it returns, for a program that is about to end. */
void chequer_drafts_flush (void);

/* The document is closing, and its unsaved work is not wanted. */
void chequer_draft_discard (ChequerDraft *self);
