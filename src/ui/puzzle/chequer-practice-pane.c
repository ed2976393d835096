#include "config.h"

#include "ui/puzzle/chequer-practice-pane.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerPracticePane
{
  ChequerPane parent_instance;

  GtkBox *notes;
  GtkLabel *level;
  GtkLabel *task;
  GtkLabel *count;
  GtkLabel *unit;
  GtkLabel *fewest;
  GtkLabel *verdict;
  GtkLabel *hint;
  GtkWidget *hint_button;
  GtkWidget *next_button;

  gboolean was_solved;
};

G_DEFINE_FINAL_TYPE (ChequerPracticePane, chequer_practice_pane, CHEQUER_TYPE_PANE)

static char *
describe_verdict (int excess)
{
  if (excess <= 0)
    return g_strdup (_ ("Solved in the fewest moves!"));
  return g_strdup_printf (
      ngettext ("Solved, with %'d move too many", "Solved, with %'d moves too many", excess),
      excess);
}

/* A level that was mastered leads on to the next. */
static void
update_next_button (ChequerPracticePane *self, ChequerLevel level, gboolean is_mastered)
{
  gboolean rises = is_mastered && level != CHEQUER_LEVEL_CUSTOM && level + 1 < CHEQUER_N_LEVELS;

  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        rises ? _ ("_Next Level") : _ ("_Next Puzzle"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "i", level + rises);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button), "win.next-puzzle");
}

static void
chequer_practice_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerPracticePane *self = CHEQUER_PRACTICE_PANE (pane);
  ChequerPractice *practice = editor->practice;
  const ChequerPlan *plan = editor->solver->plan;
  const ChequerStep *step = chequer_stepper_get_step (editor->stepper);
  int n_moves = (int) practice->puzzle.n_moves;
  int fewest = (int) practice->puzzle.fewest;
  int n_hints = practice->puzzle.n_hints;
  gboolean is_solved = chequer_practice_is_active (practice) && plan != NULL && plan->cost == 0;
  g_autofree char *verdict = describe_verdict (n_moves - fewest);
  g_autofree char *hint =
      step != NULL ? chequer_step_describe (step, plan, editor->numbering) : NULL;

  chequer_label_update (self->level, chequer_level_get_title (practice->level));
  chequer_label_update (
      self->task,
      chequer_goal_get_method (&editor->board->goal)->swaps_lines
          ? _ ("Make a chessboard by swapping rows and columns. Drag one number onto another.")
          : _ ("Make a chessboard of any two colors by painting as few cells as you can."));
  chequer_label_printf (self->count, "%'d", n_moves);
  /* Translators: this follows a large number on a line of its own. */
  chequer_label_update (self->unit, ngettext ("move made", "moves made", n_moves));
  if (n_hints == 0)
    chequer_label_printf (self->fewest, _ ("It can be done in %'d"), fewest);
  else
    chequer_label_printf (self->fewest,
                          ngettext ("It can be done in %'d · %'d hint used",
                                    "It can be done in %'d · %'d hints used", n_hints),
                          fewest, n_hints);

  chequer_label_show (self->verdict, is_solved ? verdict : NULL);
  chequer_label_show (self->hint, hint);
  gtk_widget_set_visible (self->hint_button, !is_solved);
  chequer_widget_set_css_class (self->next_button, "suggested-action", is_solved);
  update_next_button (self, practice->level, is_solved && n_moves <= fewest && n_hints == 0);

  /* In a narrow window the panel is out of sight. */
  if (is_solved && !self->was_solved && !gtk_widget_get_mapped (GTK_WIDGET (self)))
    chequer_editor_notice (editor, verdict);
  self->was_solved = is_solved;
}

static void
chequer_practice_pane_class_init (ChequerPracticePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_practice_pane_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-practice-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPracticePane, notes);
  gtk_widget_class_bind_template_child (widget_class, ChequerPracticePane, hint_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerPracticePane, next_button);
}

static void
chequer_practice_pane_init (ChequerPracticePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->level = chequer_box_append_note (self->notes, "title-4");
  self->task = chequer_box_append_note (self->notes, "");
  self->count = chequer_box_append_note (self->notes, "count numeric apart");
  self->unit = chequer_box_append_note (self->notes, "heading");
  self->fewest = chequer_box_append_note (self->notes, "remark dim-label");
  self->verdict = chequer_box_append_note (self->notes, "title-3 success apart");
  self->hint = chequer_box_append_note (self->notes, "apart");
}
