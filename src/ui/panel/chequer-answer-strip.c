#include "config.h"

#include "ui/panel/chequer-answer-strip.h"

#include "core/solve/chequer-explain.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerAnswerStrip
{
  ChequerPane parent_instance;

  GtkLabel *answer;
  GtkLabel *detail;
  GtkWidget *steps;
  GtkWidget *hint_button;
};

G_DEFINE_FINAL_TYPE (ChequerAnswerStrip, chequer_answer_strip, CHEQUER_TYPE_PANE)

static char *
describe (ChequerEditor *editor)
{
  ChequerPractice *practice = chequer_editor_get_practice (editor);
  ChequerSolver *solver = chequer_editor_get_solver (editor);
  int n_moves = (int) chequer_practice_count_moves (practice);

  if (chequer_practice_is_active (practice))
    return g_strdup_printf (ngettext ("%'d move made, of %'d", "%'d moves made, of %'d", n_moves),
                            n_moves, (int) chequer_practice_get_fewest (practice));
  if (chequer_solver_get_plan (solver) != NULL)
    return chequer_explain_cost (chequer_solver_get_plan (solver));
  return g_strdup (chequer_solver_get_working (solver) ? _ ("Working on it…") : _ ("No answer"));
}

static char *
describe_step (ChequerEditor *editor)
{
  const ChequerStep *step = chequer_stepper_get_step (chequer_editor_get_stepper (editor));

  if (step == NULL)
    return chequer_goal_describe (&chequer_editor_get_board (editor)->goal);
  return chequer_step_describe (step, chequer_solver_get_plan (chequer_editor_get_solver (editor)),
                                chequer_editor_get_first_number (editor));
}

static void
chequer_answer_strip_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerAnswerStrip *self = CHEQUER_ANSWER_STRIP (pane);
  gboolean is_puzzle = chequer_practice_is_active (chequer_editor_get_practice (editor));
  g_autofree char *answer = describe (editor);
  g_autofree char *detail = describe_step (editor);

  chequer_label_update (self->answer, answer);
  chequer_label_update (self->detail, detail);
  gtk_widget_set_visible (self->steps, !is_puzzle);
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
  gtk_widget_class_bind_template_child (widget_class, ChequerAnswerStrip, hint_button);
}

static void
chequer_answer_strip_init (ChequerAnswerStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
