#include "config.h"

#include "ui/panel/chequer-step-bar.h"

#include "model/chequer-editor-words.h"
#include "model/chequer-row-commands.h"
#include "ui/chequer-widgets.h"
#include "ui/panel/chequer-step-list.h"

#include <glib/gi18n.h>

/* A longer instruction is set smaller, so that it takes no more room. */
#define MAX_LARGE_LENGTH 44

struct _ChequerStepBar
{
  ChequerPane parent_instance;

  GtkMenuButton *list_button;
  GtkAccessible *previous_button;
  GtkAccessible *next_button;
  GtkLabel *position;
  GtkLabel *description;
  GtkWidget *step_buttons;
  GtkWidget *row_buttons; /* in their place while the rows are followed */
};

G_DEFINE_FINAL_TYPE (ChequerStepBar, chequer_step_bar, CHEQUER_TYPE_PANE)

/* A short one is set large, with the place on one line and the change on the next. */
static void
show_instruction (GtkLabel *label, const char *instruction)
{
  g_autoptr (GString) text = g_string_new (instruction);
  gboolean is_long = g_utf8_strlen (instruction, -1) > MAX_LARGE_LENGTH;

  if (!is_long)
    g_string_replace (text, ": ", ":\n", 1);
  chequer_label_update (label, text->str);
  chequer_widget_set_css_class (label, "long", is_long);
}

static void
chequer_step_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerStepBar *self = CHEQUER_STEP_BAR (pane);
  ChequerStepper *stepper = editor->stepper;
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  gboolean follows_rows = chequer_editor_follows_rows (editor);
  gboolean has_steps = !follows_rows && chequer_stepper_count_steps (stepper) > 0;
  g_autofree char *position = NULL;
  g_autofree char *description = NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self->list_button), has_steps || follows_rows);
  g_object_set (self->list_button, "can-target", !follows_rows, "can-focus", !follows_rows,
                "always-show-arrow", !follows_rows && (has_steps || plan == NULL), NULL);
  gtk_widget_set_visible (self->step_buttons, !follows_rows);
  gtk_widget_set_visible (self->row_buttons, follows_rows);
  if (plan == NULL && !follows_rows)
    return;

  position = follows_rows ? chequer_editor_describe_row_place (editor)
             : has_steps  ? chequer_stepper_describe_place (stepper)
                          : g_strdup (_ ("Nothing is left to do"));
  description = chequer_editor_describe_step (editor);
  if (description == NULL)
    description = g_strdup ("");
  chequer_label_update (self->position, position);
  show_instruction (self->description, description);
  gtk_widget_set_visible (GTK_WIDGET (self->description), description[0] != '\0');

  /* A screen reader then says where each press has led. */
  gtk_accessible_update_property (self->previous_button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_accessible_update_property (self->next_button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
on_list_closed (GtkPopover *popover)
{
  gtk_popover_set_child (popover, NULL);
}

/* The list lives only while it is open, so that nobody indexes a plan that is not looked at. */
static void
create_list (GtkMenuButton *button, gpointer user_data)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    {
      gtk_menu_button_set_popover (button, gtk_popover_new ());
      g_signal_connect (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (on_list_closed),
                        NULL);
    }
  gtk_popover_set_child (gtk_menu_button_get_popover (button),
                         g_object_new (CHEQUER_TYPE_STEP_LIST, NULL));
}

static void
chequer_step_bar_class_init (ChequerStepBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_step_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-step-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerStepBar, list_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerStepBar, previous_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerStepBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerStepBar, position);
  gtk_widget_class_bind_template_child (widget_class, ChequerStepBar, description);
  gtk_widget_class_bind_template_child (widget_class, ChequerStepBar, step_buttons);
  gtk_widget_class_bind_template_child (widget_class, ChequerStepBar, row_buttons);
}

static void
chequer_step_bar_init (ChequerStepBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* A long translation must not widen the panel. */
  for (GtkWidget *button = gtk_widget_get_first_child (self->step_buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
  gtk_menu_button_set_create_popup_func (self->list_button, create_list, self, NULL);
}
