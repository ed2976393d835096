#pragma once

#include "core/chequer-board.h"
#include "model/chequer-origin.h"

/* One draft on disk: a folder that holds the board as a .chequer file, and a key file on where it
 * came from. The process that owns it holds an flock() on the folder, which ends with the process:
 * an unlocked draft is an orphan, left by a crash. All of this blocks. */
typedef struct _ChequerDraftFolder ChequerDraftFolder;

/* Makes and locks a new, empty folder. The caller frees or removes it. */
ChequerDraftFolder *chequer_draft_folder_create (GError **error);

/* Locks and returns the orphans. The caller owns the list and the folders. */
GList *chequer_draft_folder_claim_orphans (void);

/* Whether the folder is still there. The user, or a program that tidies up, may delete it. */
gboolean chequer_draft_folder_exists (ChequerDraftFolder *self);

/* Replaces the draft. @origin may be NULL. */
gboolean chequer_draft_folder_write (ChequerDraftFolder *self,
                                     const ChequerBoard *board,
                                     const ChequerOrigin *origin,
                                     const char *title,
                                     GError **error);

/* The file that the draft belongs to, or NULL. */
GFile *chequer_draft_folder_dup_file (ChequerDraftFolder *self);

/* A draft that cannot be read is set aside, not removed, and the error says where. The caller
 * frees the board, the title and the origin, which is NULL if the draft has no file. */
ChequerBoard *chequer_draft_folder_read (ChequerDraftFolder *self,
                                         ChequerOrigin **origin,
                                         char **title,
                                         GError **error);

/* Freeing leaves the draft on disk, as an orphan; removing frees it too. */
void chequer_draft_folder_free (ChequerDraftFolder *self);
void chequer_draft_folder_remove (ChequerDraftFolder *self);
