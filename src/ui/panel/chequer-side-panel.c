#include "config.h"

#include "ui/panel/chequer-side-panel.h"

#include "model/chequer-editor-words.h"
#include "ui/chequer-menus.h"
#include "ui/chequer-widgets.h"
#include "ui/chequer-width-hint.h"
#include "ui/making/chequer-layouts-pane.h"
#include "ui/match/chequer-checks-pane.h"
#include "ui/match/chequer-pattern-page.h"
#include "ui/panel/chequer-answer-pane.h"
#include "ui/panel/chequer-colors-pane.h"
#include "ui/panel/chequer-example-bar.h"
#include "ui/panel/chequer-options-pane.h"
#include "ui/panel/chequer-proof-pane.h"
#include "ui/panel/chequer-question-pane.h"
#include "ui/panel/chequer-step-bar.h"
#include "ui/puzzle/chequer-practice-pane.h"

#include <glib/gi18n.h>

struct _ChequerSidePanel
{
  ChequerPane parent_instance;

  GtkBox *box;
  GtkWidget *plan_box;
  GtkStack *pages;
  GtkWidget *main_page;
  GtkWidget *welcome;
  GtkMenuButton *examples_button;
  GtkWidget *proof_row;
  GtkWidget *options_row;
  GtkWidget *pattern_row;
  GtkWidget *show_row;
  GtkBox *show_buttons;
  GtkWidget *photo_button;
  GtkWidget *inner_page;
  GtkWidget *back_button;
  AdwWindowTitle *page_title;
  GtkViewport *page_content; /* made when its link is followed, which keeps launching quick */
  GtkWidget *step_bar;

  GtkWidget *open_link;     /* the row whose page is open, or NULL */
  GtkWidget *practice_pane; /* only during a puzzle */
};

G_DEFINE_FINAL_TYPE (ChequerSidePanel, chequer_side_panel, CHEQUER_TYPE_PANE)

static void
turn_page (ChequerSidePanel *self, GtkWidget *link)
{
  self->open_link = link;
  gtk_stack_set_visible_child (self->pages, link != NULL ? self->inner_page : self->main_page);
  chequer_editor_set_shows_proof (chequer_pane_get_editor (self), link == self->proof_row);
}

static void
on_link_activated (ChequerSidePanel *self, GtkWidget *link)
{
  GType type = link == self->proof_row     ? CHEQUER_TYPE_PROOF_PANE
               : link == self->pattern_row ? CHEQUER_TYPE_PATTERN_PAGE
                                           : CHEQUER_TYPE_OPTIONS_PANE;
  GtkWidget *page;

  /* Until its first use the page is hidden, or a screen reader would offer its Back button. */
  gtk_widget_show (self->inner_page);
  turn_page (self, link);
  page = g_object_new (type, NULL);
  gtk_widget_add_css_class (page, "page");
  gtk_viewport_set_child (self->page_content, page);
  gtk_widget_grab_focus (self->back_button);
}

static gboolean
go_back (ChequerSidePanel *self)
{
  GtkWidget *link = self->open_link;

  if (link == NULL)
    return FALSE;

  turn_page (self, NULL);
  gtk_widget_grab_focus (link);
  return TRUE;
}

/* The focus leaves first: GTK 4.8 leaks a page that is hidden with the focus in it. */
static void
close_page (ChequerSidePanel *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->pages)) == self->inner_page)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-board", NULL);
  turn_page (self, NULL);
}

static gboolean
on_back_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return go_back (CHEQUER_SIDE_PANEL (widget));
}

static void
update_practice (ChequerSidePanel *self, ChequerEditor *editor)
{
  gboolean is_puzzle = chequer_editor_is_in_puzzle (editor);

  gtk_widget_set_visible (self->plan_box, !is_puzzle);
  if (is_puzzle && self->practice_pane == NULL)
    {
      close_page (self);
      self->practice_pane = g_object_new (CHEQUER_TYPE_PRACTICE_PANE, NULL);
      gtk_box_append (self->box, self->practice_pane);
    }
  else if (!is_puzzle && self->practice_pane != NULL)
    {
      gtk_box_remove (self->box, g_steal_pointer (&self->practice_pane));
    }
}

/* What depends on the plan holds still while a worker catches up with an edit. */
static void
update_for_plan (ChequerSidePanel *self, ChequerEditor *editor)
{
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  gboolean asks_nothing = chequer_goal_asks_nothing (&editor->board->goal);
  gboolean has_photo = editor->board->photo != NULL;
  gboolean has_plan = plan != NULL && chequer_plan_is_feasible (plan) && !asks_nothing;
  /* The bar stays after the last step, or a click too many would hit what takes its place. */
  gboolean has_steps =
      chequer_stepper_count_steps (editor->stepper) + chequer_stepper_count_made (editor->stepper) >
      0;
  gboolean is_stepping = chequer_stepper_get_step (editor->stepper) != NULL;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->proof_row),
                                 has_plan && !chequer_plan_is_optimal (plan)
                                     ? _ ("What Is Known So Far")
                                     : _ ("Why Nothing Is Cheaper"));
  chequer_widget_show_if (self->proof_row, has_plan);
  chequer_widget_show_if (self->photo_button, has_photo);
  chequer_widget_show_if (self->show_row, !asks_nothing);
  if (asks_nothing && self->open_link == self->proof_row)
    close_page (self);
  gtk_widget_set_visible (self->step_bar,
                          chequer_editor_follows_rows (editor) ||
                              (has_plan && has_steps && (self->open_link == NULL || is_stepping)));
}

static void
chequer_side_panel_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerSidePanel *self = CHEQUER_SIDE_PANEL (pane);
  g_autofree char *options = chequer_options_summarize (&editor->board->goal);
  gboolean is_matched = chequer_board_is_matched (editor->board);

  update_practice (self, editor);
  if (!chequer_editor_awaits_plan (editor) || chequer_editor_follows_rows (editor))
    update_for_plan (self, editor);

  chequer_widget_show_if (self->pattern_row, is_matched);
  chequer_widget_show_if (self->options_row, options != NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (self->options_row),
                          options != NULL || gtk_widget_get_visible (self->show_row));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->options_row), options != NULL ? options : "");

  if ((self->open_link == self->options_row && options == NULL) ||
      (self->open_link == self->pattern_row && !is_matched))
    close_page (self);
  if (self->open_link != NULL)
    {
      g_autofree char *answer = chequer_editor_describe_answer (editor);

      adw_window_title_set_title (
          self->page_title, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->open_link)));
      adw_window_title_set_subtitle (self->page_title, answer);
    }
}

static void
chequer_side_panel_class_init (ChequerSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_side_panel_update;

  g_type_ensure (CHEQUER_TYPE_ANSWER_PANE);
  g_type_ensure (CHEQUER_TYPE_CHECKS_PANE);
  g_type_ensure (CHEQUER_TYPE_COLORS_PANE);
  g_type_ensure (CHEQUER_TYPE_LAYOUTS_PANE);
  g_type_ensure (CHEQUER_TYPE_EXAMPLE_BAR);
  g_type_ensure (CHEQUER_TYPE_QUESTION_PANE);
  g_type_ensure (CHEQUER_TYPE_STEP_BAR);
  g_type_ensure (CHEQUER_TYPE_WIDTH_HINT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-side-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, box);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, plan_box);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, pages);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, main_page);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, proof_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, welcome);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, options_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, show_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, pattern_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, show_buttons);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, examples_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, inner_page);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, back_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, page_title);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, page_content);
  gtk_widget_class_bind_template_child (widget_class, ChequerSidePanel, step_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_link_activated);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_back_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, GDK_ALT_MASK, on_back_key, NULL);
}

static GtkWidget *
add_show_button (ChequerSidePanel *self, const char *action, const char *label, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", tooltip,
                                    "focus-on-click", FALSE, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (self->show_buttons, button);
  return button;
}

static void
add_arrow (GtkWidget *link)
{
  adw_action_row_add_suffix (ADW_ACTION_ROW (link),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
}

static void
chequer_side_panel_init (ChequerSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_arrow (self->pattern_row);
  add_arrow (self->proof_row);
  add_arrow (self->options_row);
  add_show_button (self, "plan.show::changes", _ ("Changes"), _ ("Mark what must change"));
  add_show_button (self, "plan.show::target", _ ("Target"), _ ("Show the finished board"));
  self->photo_button =
      add_show_button (self, "plan.show::photo", _ ("Photo"), _ ("Ring the changes on the photo"));
  add_show_button (self, "plan.show::off", _ ("Off"), _ ("Show the board alone"));
  chequer_menu_attach (self->examples_button, CHEQUER_MENU_EXAMPLES);
}

/* Where there is no plan, the main page gives the reason. */
void
chequer_side_panel_show_proof (ChequerSidePanel *self)
{
  const ChequerPlan *plan = chequer_editor_get_plan (chequer_pane_get_editor (self));

  if (plan != NULL && chequer_plan_is_feasible (plan))
    on_link_activated (self, self->proof_row);
  else
    close_page (self);
  chequer_pane_update (self);
}

GtkWidget *
chequer_side_panel_get_welcome (ChequerSidePanel *self)
{
  return self->welcome;
}
