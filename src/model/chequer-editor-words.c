#include "config.h"

#include "model/chequer-editor-words.h"

#include "core/solve/chequer-explain.h"
#include "model/chequer-row-commands.h"

#include <glib/gi18n.h>

char *
chequer_editor_describe_answer (ChequerEditor *self)
{
  const ChequerPlan *plan = chequer_editor_get_plan (self);

  if (plan != NULL)
    return chequer_explain_cost (plan);
  return g_strdup (chequer_editor_awaits_plan (self) ? _ ("Working on it…") : _ ("No answer"));
}

char *
chequer_editor_describe_step (ChequerEditor *self)
{
  const ChequerPlan *plan = self->solver->plan;
  const ChequerStep *step = chequer_stepper_get_step (self->stepper);
  g_autofree char *instruction = NULL;
  g_autofree char *lifted = NULL;

  if (chequer_editor_follows_rows (self))
    return chequer_editor_describe_row (self);
  if (step == NULL)
    return NULL;

  instruction = chequer_step_describe (step, plan, self->numbering);
  lifted = chequer_step_describe_lifted (step, plan);
  return g_strjoin ("\n", instruction, lifted, NULL);
}

const char *
chequer_editor_explain_no_plan (ChequerEditor *self)
{
  const char *message = self->solver->message;

  if (chequer_practice_is_active (self->practice))
    return _ ("The plan is hidden until the puzzle ends");
  return message != NULL ? message : _ ("There is no answer yet");
}
