#include "config.h"

#include "ui/panel/chequer-answer-strip.h"

#include "core/solve/chequer-match.h"
#include "model/chequer-editor-words.h"
#include "model/chequer-row-commands.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerAnswerStrip
{
  ChequerPane parent_instance;

  GtkLabel *answer;
  GtkLabel *detail;
  GtkWidget *steps;
  GtkWidget *apply_button;
  GtkWidget *hint_button;
};

G_DEFINE_FINAL_TYPE (ChequerAnswerStrip, chequer_answer_strip, CHEQUER_TYPE_PANE)

static char *
describe (ChequerEditor *editor)
{
  ChequerPractice *practice = editor->practice;
  ChequerStepper *stepper = editor->stepper;
  int n_moves = (int) practice->puzzle.n_moves;

  if (chequer_practice_is_active (practice))
    return g_strdup_printf (ngettext ("%'d move made, of %'d", "%'d moves made, of %'d", n_moves),
                            n_moves, (int) practice->puzzle.fewest);
  if (chequer_editor_follows_rows (editor))
    return chequer_editor_describe_row_place (editor);
  if (chequer_stepper_get_step (stepper) != NULL)
    return chequer_stepper_describe_place (stepper);
  return chequer_editor_describe_answer (editor);
}

/* Of a match, what matters is how far the work has got. */
static char *
describe_goal (ChequerEditor *editor)
{
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  ChequerGoal goal = chequer_goal_get_heeded (&editor->board->goal);

  if (plan != NULL && chequer_plan_is_feasible (plan) && chequer_goal_is_match (&plan->goal))
    return chequer_match_summarize (plan);
  return chequer_goal_asks_nothing (&goal) ? g_strdup (_ ("Own Design"))
                                           : chequer_goal_describe (&goal);
}

static void
chequer_answer_strip_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerAnswerStrip *self = CHEQUER_ANSWER_STRIP (pane);
  ChequerStepper *stepper = editor->stepper;
  gboolean is_puzzle = chequer_editor_is_in_puzzle (editor);
  g_autofree char *answer = describe (editor);
  g_autofree char *step = chequer_editor_describe_step (editor);
  g_autofree char *goal = describe_goal (editor);

  chequer_label_update (self->answer, answer);
  chequer_label_update (self->detail, step != NULL ? step : goal);
  chequer_widget_set_css_class (self->detail, "dim-label", step == NULL);
  gtk_widget_set_visible (self->steps, !is_puzzle);
  gtk_widget_set_child_visible (self->steps, chequer_stepper_count_steps (stepper) > 0 ||
                                                 chequer_editor_follows_rows (editor) ||
                                                 chequer_editor_awaits_plan (editor));
  gtk_widget_set_visible (self->apply_button, !chequer_editor_follows_rows (editor));
  gtk_widget_set_visible (self->hint_button, is_puzzle);
}

static void
chequer_answer_strip_class_init (ChequerAnswerStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_answer_strip_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-answer-strip.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerStrip, answer);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerStrip, detail);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerStrip, steps);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerStrip, apply_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerStrip, hint_button);
}

static void
chequer_answer_strip_init (ChequerAnswerStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
