#include "config.h"

#include "ui/panel/chequer-step-bar.h"

#include "ui/chequer-widgets.h"
#include "ui/panel/chequer-step-list.h"

#include <glib/gi18n.h>

struct _ChequerStepBar
{
  ChequerPane parent_instance;

  GtkMenuButton *list_button;
  GtkAccessible *previous_button;
  GtkAccessible *next_button;
  GtkLabel *position;
  GtkLabel *description;
};

G_DEFINE_FINAL_TYPE (ChequerStepBar, chequer_step_bar, CHEQUER_TYPE_PANE)

static void
chequer_step_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerStepBar *self = CHEQUER_STEP_BAR (pane);
  ChequerStepper *stepper = chequer_editor_get_stepper (editor);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  const ChequerStep *step = chequer_stepper_get_step (stepper);
  int n_steps = (int) chequer_stepper_count_steps (stepper);

  gtk_widget_set_sensitive (GTK_WIDGET (self->list_button), n_steps > 0);
  if (step != NULL && plan != NULL)
    {
      g_autofree char *description =
          chequer_step_describe (step, plan, chequer_editor_get_first_number (editor));

      chequer_label_printf (self->position, _ ("Step %'d of %'d"), (int) step->index + 1, n_steps);
      chequer_label_update (self->description, description);
    }
  else if (n_steps > 0)
    {
      chequer_label_printf (self->position, ngettext ("%'d step", "%'d steps", n_steps), n_steps);
      chequer_label_update (self->description, _ ("Go through the steps with the arrows"));
    }
  else
    {
      chequer_label_update (self->position, _ ("No steps"));
      chequer_label_update (self->description, plan != NULL && plan->cost == 0
                                                   ? _ ("Nothing is left to do")
                                                   : _ ("There is no plan"));
    }

  /* A screen reader then says where each press has led. */
  gtk_accessible_update_property (self->previous_button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->description), -1);
  gtk_accessible_update_property (self->next_button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->description), -1);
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
  gtk_popover_set_child (
      gtk_menu_button_get_popover (button),
      g_object_new (CHEQUER_TYPE_STEP_LIST, "editor", chequer_pane_get_editor (user_data), NULL));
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
}

static void
chequer_step_bar_init (ChequerStepBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->list_button, create_list, self, NULL);
}
