#include "config.h"

#include "ui/panel/chequer-step-list.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* The list holds one page of the plan: the height of millions of rows would overflow an int. */
#define PAGE_LENGTH 100

struct _ChequerStepList
{
  ChequerPane parent_instance;

  GtkStringList *page;
  GtkWidget *pager;
  GtkSpinButton *first;

  ChequerPlan *plan; /* that is indexed, or being indexed */
  ChequerStepIndex *index;
  ChequerJob *job;
  int first_number; /* of its first step, which comes after those that were made */
};

G_DEFINE_FINAL_TYPE (ChequerStepList, chequer_step_list, CHEQUER_TYPE_PANE)

typedef struct
{
  ChequerPlan *plan;
  ChequerBoard *board;
  ChequerStepIndex *index;
} Indexing;

static void
show_page (ChequerStepList *self)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  if (self->index != NULL)
    {
      ChequerStep step = chequer_step_index_get (
          self->index, gtk_spin_button_get_value_as_int (self->first) - self->first_number);

      do
        {
          g_autofree char *text =
              chequer_step_describe (&step, self->plan, chequer_editor_get_numbering (editor));

          /* Translators: a step's number, and what it does. */
          g_ptr_array_add (lines, g_strdup_printf (C_ ("step", "%'d. %s"),
                                                   (int) step.index + self->first_number, text));
        }
      while (lines->len < PAGE_LENGTH &&
             chequer_step_next (&step, self->plan, chequer_editor_get_board (editor)));
    }

  g_ptr_array_add (lines, NULL);
  gtk_string_list_splice (self->page, 0, g_list_model_get_n_items (G_LIST_MODEL (self->page)),
                          (const char *const *) lines->pdata);
}

static void
on_activate (ChequerStepList *self, guint position)
{
  ChequerStep step = chequer_step_index_get (
      self->index, gtk_spin_button_get_value_as_int (self->first) - self->first_number + position);

  chequer_stepper_choose (chequer_editor_get_stepper (chequer_pane_get_editor (self)), &step);
}

static gboolean
indexing_run (gpointer data, ChequerProgress *progress, GError **error)
{
  Indexing *indexing = data;

  indexing->index = chequer_step_index_new (indexing->plan, indexing->board);
  return TRUE;
}

static void
indexing_done (gpointer owner, gpointer data, const GError *error)
{
  ChequerStepList *self = owner;
  const ChequerStep *step =
      chequer_stepper_get_step (chequer_editor_get_stepper (chequer_pane_get_editor (self)));
  gint64 n_steps = chequer_plan_count_steps (self->plan);

  g_clear_object (&self->job);
  gtk_widget_set_visible (self->pager, n_steps > PAGE_LENGTH);
  gtk_spin_button_set_range (self->first, self->first_number,
                             (double) (self->first_number + n_steps - 1));
  gtk_spin_button_set_value (
      self->first,
      self->first_number + (step != NULL ? (double) (step->index - step->index % PAGE_LENGTH) : 0));
  self->index = g_steal_pointer (&((Indexing *) data)->index);
  show_page (self);
}

static void
indexing_free (gpointer data)
{
  Indexing *indexing = data;

  chequer_plan_unref (indexing->plan);
  chequer_board_free (indexing->board);
  g_clear_pointer (&indexing->index, chequer_step_index_free);
  g_free (indexing);
}

static void
forget_plan (ChequerStepList *self)
{
  g_clear_pointer (&self->job, chequer_job_abandon);
  g_clear_pointer (&self->index, chequer_step_index_free);
  g_clear_pointer (&self->plan, chequer_plan_unref);
}

static void
chequer_step_list_update (ChequerPane *pane, ChequerEditor *editor)
{
  static const ChequerJobKind kind = { indexing_run, indexing_done, indexing_free };
  ChequerStepList *self = CHEQUER_STEP_LIST (pane);
  const ChequerPlan *plan = chequer_editor_get_plan (editor);
  Indexing *indexing;

  if (plan == self->plan)
    return;

  forget_plan (self);
  show_page (self);
  if (plan == NULL || chequer_stepper_count_steps (chequer_editor_get_stepper (editor)) == 0)
    return;

  self->plan = chequer_plan_ref (plan);
  self->first_number = (int) chequer_stepper_count_made (chequer_editor_get_stepper (editor)) + 1;
  indexing = g_new (Indexing, 1);
  *indexing =
      (Indexing){ chequer_plan_ref (plan), chequer_board_copy (chequer_editor_get_board (editor)) };
  self->job = chequer_job_start (&kind, NULL, self, indexing);
}

static void
chequer_step_list_dispose (GObject *object)
{
  forget_plan (CHEQUER_STEP_LIST (object));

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
  gtk_widget_class_bind_template_child (widget_class, ChequerStepList, page);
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
