#include "config.h"

#include "ui/panel/chequer-question-pane.h"

#include "core/solve/chequer-targets.h"
#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"
#include "ui/panel/chequer-choosers.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 4

struct _ChequerQuestionPane
{
  ChequerPane parent_instance;

  GtkMenuButton *pattern_button;
  GtkMenuButton *moves_button;
  ChequerThumbnail *thumbnail;
  GtkLabel *pattern;
  GtkLabel *moves;

  gboolean was_opened_by_key;
};

G_DEFINE_FINAL_TYPE (ChequerQuestionPane, chequer_question_pane, CHEQUER_TYPE_PANE)

static void
show_choice (GtkMenuButton *button, GtkLabel *label, const char *title)
{
  chequer_label_update (label, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
}

static void
chequer_question_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerQuestionPane *self = CHEQUER_QUESTION_PANE (pane);
  const ChequerGoal goal = chequer_goal_get_heeded (&editor->board->goal);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  ChequerTile tile;

  show_choice (self->pattern_button, self->pattern, chequer_pattern_get_title (goal.pattern));
  show_choice (self->moves_button, self->moves, _ (chequer_moves_get_method (goal.moves)->title));

  chequer_widget_show_if (self->moves_button, !chequer_goal_asks_nothing (&goal));

  if (plan != NULL && chequer_plan_get_tile (plan, &tile))
    chequer_thumbnail_set (self->thumbnail, &tile, &plan->palette,
                           MAX (MAX (tile.rows, tile.columns), THUMBNAIL_SIDE));
  else if (!chequer_editor_awaits_plan (editor))
    chequer_thumbnail_set_goal (self->thumbnail, &goal, THUMBNAIL_SIDE);
}

static gboolean
focus_board (gpointer self)
{
  gtk_widget_activate_action (self, "win.focus-board", NULL);
  return G_SOURCE_REMOVE;
}

/* Whoever chose with the pointer expects keys to go on painting. Newer GTK focuses the button after
 * this signal. */
static void
on_chooser_closed (ChequerQuestionPane *self)
{
  if (!self->was_opened_by_key)
    g_idle_add_full (G_PRIORITY_HIGH, focus_board, g_object_ref (self), g_object_unref);
}

static void
create_chooser (GtkMenuButton *button, gpointer data)
{
  ChequerQuestionPane *self = data;
  GtkWidget *chooser;

  self->was_opened_by_key = gtk_widget_get_focus_child (GTK_WIDGET (button)) != NULL;
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  chooser = button == self->pattern_button
                ? chequer_pattern_chooser_new ()
                : chequer_moves_chooser_new (chequer_pane_get_editor (data));
  chequer_listen (self, chooser, "closed", G_CALLBACK (on_chooser_closed));
  gtk_menu_button_set_popover (button, chooser);
}

static void
chequer_question_pane_class_init (ChequerQuestionPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_question_pane_update;

  g_type_ensure (CHEQUER_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-question-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerQuestionPane, pattern_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerQuestionPane, moves_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerQuestionPane, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, ChequerQuestionPane, pattern);
  gtk_widget_class_bind_template_child (widget_class, ChequerQuestionPane, moves);
}

static void
chequer_question_pane_init (ChequerQuestionPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->pattern_button, create_chooser, self, NULL);
  gtk_menu_button_set_create_popup_func (self->moves_button, create_chooser, self, NULL);
}
