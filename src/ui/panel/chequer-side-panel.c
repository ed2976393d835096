#include "config.h"

#include "ui/panel/chequer-side-panel.h"

#include "ui/chequer-widgets.h"
#include "ui/chequer-width-hint.h"
#include "ui/panel/chequer-answer-pane.h"
#include "ui/panel/chequer-goal-pane.h"
#include "ui/panel/chequer-legend-pane.h"
#include "ui/panel/chequer-reason-pane.h"
#include "ui/panel/chequer-step-bar.h"
#include "ui/puzzle/chequer-practice-pane.h"

struct _ChequerSidePanel
{
  ChequerPane parent_instance;

  GtkBox *box;
  GtkWidget *plan_box;
  GtkWidget *practice_pane; /* only during a puzzle */
};

G_DEFINE_FINAL_TYPE (ChequerSidePanel, chequer_side_panel, CHEQUER_TYPE_PANE)

static void
chequer_side_panel_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerSidePanel *self = CHEQUER_SIDE_PANEL (pane);
  gboolean is_puzzle = chequer_practice_is_active (chequer_editor_get_practice (editor));

  gtk_widget_set_visible (self->plan_box, !is_puzzle);
  if (is_puzzle && self->practice_pane == NULL)
    {
      self->practice_pane = g_object_new (CHEQUER_TYPE_PRACTICE_PANE, "editor", editor, NULL);
      gtk_box_append (self->box, self->practice_pane);
    }
  else if (!is_puzzle && self->practice_pane != NULL)
    {
      gtk_box_remove (self->box, g_steal_pointer (&self->practice_pane));
    }
}

static void
chequer_side_panel_class_init (ChequerSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_side_panel_update;

  g_type_ensure (CHEQUER_TYPE_ANSWER_PANE);
  g_type_ensure (CHEQUER_TYPE_GOAL_PANE);
  g_type_ensure (CHEQUER_TYPE_LEGEND_PANE);
  g_type_ensure (CHEQUER_TYPE_REASON_PANE);
  g_type_ensure (CHEQUER_TYPE_STEP_BAR);
  g_type_ensure (CHEQUER_TYPE_WIDTH_HINT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-side-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, box);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, plan_box);
}

static void
chequer_side_panel_init (ChequerSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
