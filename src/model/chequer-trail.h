#pragma once

#include "model/chequer-document.h"

/* A plan that the user is following, and the way that they have come along it. The trail remembers
 * each revision of the document on that way, so Undo and Redo find their way back into the plan. */
typedef struct
{
  ChequerPlan *plan; /* as it was before its first step, or NULL */
  GArray *steps;     /* of ChequerStep: those that were made, undone ones too */
  GArray *stages;    /* the revisions, each with how many steps had been made by then */
  int stage;         /* the index of the present one, or -1 if the document has left the trail */
  ChequerRevision last_revision;
} ChequerTrail;

void chequer_trail_init (ChequerTrail *self, ChequerRevision revision);
void chequer_trail_clear (ChequerTrail *self);

/* Drops the plan, so that not even Undo leads back to it. */
void chequer_trail_forget (ChequerTrail *self);

/* Call this after each change to the document. A step of a plan begins or extends the trail, and so
 * does an edit that @keeps_plan, such as renaming a color. Any other edit leaves the trail. */
void chequer_trail_update (ChequerTrail *self,
                           const ChequerDelta *delta,
                           ChequerRevision revision,
                           gboolean keeps_plan);

static inline gboolean
chequer_trail_is_followed (const ChequerTrail *self)
{
  return self->stage >= 0;
}

/* How many steps lead to the document as it is. That is 0 if it has left the trail. */
guint chequer_trail_count_made (const ChequerTrail *self);
