#include "config.h"

#include "ui/panel/chequer-step-list.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* The list holds one page of the plan: the height of millions of rows would overflow an int. */
#define PAGE_LENGTH 100

struct _ChequerStepList
{
  ChequerPane parent_instance;

  GtkListBox *list;
  GtkWidget *pager;
  GtkSpinButton *first;

  ChequerPlan *plan; /* that is listed */
};

G_DEFINE_FINAL_TYPE (ChequerStepList, chequer_step_list, CHEQUER_TYPE_PANE)

static ChequerStepper *
get_stepper (ChequerStepList *self)
{
  return chequer_pane_get_editor (self)->stepper;
}

/* The plan's steps are numbered after those that were made. */
static int
get_first_number (ChequerStepList *self)
{
  return (int) chequer_stepper_count_made (get_stepper (self)) + 1;
}

static ChequerStep
get_step (ChequerStepList *self, guint position)
{
  return chequer_step_index_get (chequer_stepper_request_index (get_stepper (self)),
                                 gtk_spin_button_get_value_as_int (self->first) -
                                     get_first_number (self) + position);
}

static void
show_page (ChequerStepList *self)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);
  ChequerStep step;
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL)
    gtk_list_box_remove (self->list, row);
  if (self->plan == NULL)
    return;

  step = get_step (self, 0);
  for (int i = 0;
       i < PAGE_LENGTH && (i == 0 || chequer_step_next (&step, self->plan, editor->board)); i++)
    {
      g_autofree char *text = chequer_step_describe (&step, self->plan, editor->numbering);
      GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);

      /* Translators: a step's number, and what it does. */
      chequer_label_printf (label, C_ ("step", "%'d. %s"),
                            (int) step.index + get_first_number (self), text);
      gtk_list_box_append (self->list, GTK_WIDGET (label));
    }
}

static void
on_activate (ChequerStepList *self, GtkListBoxRow *row)
{
  ChequerStep step = get_step (self, gtk_list_box_row_get_index (row));

  chequer_stepper_choose (get_stepper (self), &step);
}

static void
turn_to_chosen_step (ChequerStepList *self)
{
  const ChequerStep *step = chequer_stepper_get_step (get_stepper (self));
  int n_steps = (int) chequer_stepper_count_steps (get_stepper (self));
  int index = step != NULL ? (int) step->index : 0;
  int first = get_first_number (self);

  gtk_widget_set_visible (self->pager, n_steps > PAGE_LENGTH);
  gtk_spin_button_set_range (self->first, first, first + n_steps - 1);
  gtk_spin_button_set_value (self->first, first + index - index % PAGE_LENGTH);
}

static void
chequer_step_list_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerStepList *self = CHEQUER_STEP_LIST (pane);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);

  if (plan == self->plan)
    return;

  g_clear_pointer (&self->plan, chequer_plan_unref);
  if (plan != NULL && chequer_stepper_request_index (get_stepper (self)) != NULL)
    {
      turn_to_chosen_step (self);
      self->plan = chequer_plan_ref (plan);
    }
  show_page (self);
}

static void
chequer_step_list_dispose (GObject *object)
{
  g_clear_pointer (&CHEQUER_STEP_LIST (object)->plan, chequer_plan_unref);

  G_OBJECT_CLASS (chequer_step_list_parent_class)->dispose (object);
}

static void
chequer_step_list_class_init (ChequerStepListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_step_list_dispose;
  CHEQUER_PANE_CLASS (klass)->update = chequer_step_list_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-step-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerStepList, list);
  gtk_widget_class_bind_template_child (widget_class, ChequerStepList, pager);
  gtk_widget_class_bind_template_child (widget_class, ChequerStepList, first);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
chequer_step_list_init (ChequerStepList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_increments (self->first, PAGE_LENGTH, 100 * PAGE_LENGTH);
}
