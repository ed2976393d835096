#include "config.h"

#include "model/chequer-trail.h"

typedef struct
{
  ChequerRevision revision;
  guint n_made;
} Stage;

void
chequer_trail_init (ChequerTrail *self, ChequerRevision revision)
{
  *self = (ChequerTrail){
    .steps = g_array_new (FALSE, FALSE, sizeof (ChequerStep)),
    .stages = g_array_new (FALSE, FALSE, sizeof (Stage)),
    .stage = -1,
    .last_revision = revision,
  };
}

void
chequer_trail_clear (ChequerTrail *self)
{
  g_clear_pointer (&self->plan, chequer_plan_unref);
  g_array_unref (self->steps);
  g_array_unref (self->stages);
}

void
chequer_trail_forget (ChequerTrail *self)
{
  chequer_trail_clear (self);
  chequer_trail_init (self, self->last_revision);
}

guint
chequer_trail_count_made (const ChequerTrail *self)
{
  return self->stage >= 0 ? g_array_index (self->stages, Stage, self->stage).n_made : 0;
}

/* Adds a stage after the present one, in place of any that were undone. @step may be NULL. */
static void
add_stage (ChequerTrail *self, ChequerRevision revision, const ChequerStep *step)
{
  g_array_set_size (self->steps, chequer_trail_count_made (self));
  g_array_append_vals (self->steps, step, step != NULL);
  g_array_set_size (self->stages, ++self->stage);
  g_array_append_vals (self->stages, &(Stage){ revision, self->steps->len }, 1);
}

static int
find_stage (const ChequerTrail *self, ChequerRevision revision)
{
  int stage = (int) self->stages->len - 1;

  while (stage >= 0 &&
         !chequer_revision_equal (g_array_index (self->stages, Stage, stage).revision, revision))
    stage--;
  return stage;
}

void
chequer_trail_update (ChequerTrail *self,
                      const ChequerDelta *delta,
                      ChequerRevision revision,
                      gboolean keeps_plan)
{
  const ChequerStep *step = delta->edit != NULL ? delta->edit->step : NULL;

  if (step != NULL && self->stage < 0)
    {
      chequer_trail_forget (self);
      self->plan = chequer_plan_ref (delta->edit->plan);
      add_stage (self, self->last_revision, NULL);
    }
  if (step != NULL || (keeps_plan && self->stage >= 0 && delta->edit != NULL))
    add_stage (self, revision, step);
  self->stage = find_stage (self, revision);
  self->last_revision = revision;
}
