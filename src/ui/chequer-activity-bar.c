#include "config.h"

#include "ui/chequer-activity-bar.h"

#include "ui/chequer-widgets.h"

/* A job that ends within one tick is never shown. */
#define TICK_MS 200

struct _ChequerActivityBar
{
  ChequerPane parent_instance;

  GtkLabel *title;
  GtkProgressBar *progress;

  GListModel *jobs;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (ChequerActivityBar, chequer_activity_bar, CHEQUER_TYPE_PANE)

static gboolean
on_tick (gpointer user_data)
{
  ChequerActivityBar *self = user_data;
  g_autoptr (ChequerJob) job = g_list_model_get_item (self->jobs, 0);

  gtk_widget_show (GTK_WIDGET (self));
  chequer_label_update (self->title, chequer_job_get_title (job));
  chequer_progress_bar_show (self->progress, chequer_job_get_fraction (job));
  return G_SOURCE_CONTINUE;
}

static void
on_cancel_clicked (ChequerActivityBar *self)
{
  g_autoptr (ChequerJob) job = g_list_model_get_item (self->jobs, 0);

  if (job != NULL)
    chequer_job_cancel (job);
}

static void
chequer_activity_bar_attach (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerActivityBar *self = CHEQUER_ACTIVITY_BAR (pane);

  self->jobs = chequer_document_get_jobs (chequer_editor_get_document (editor));
  chequer_listen (self, self->jobs, "items-changed", G_CALLBACK (chequer_pane_update));
}

static void
chequer_activity_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerActivityBar *self = CHEQUER_ACTIVITY_BAR (pane);

  if (g_list_model_get_n_items (self->jobs) == 0)
    {
      g_clear_handle_id (&self->tick_id, g_source_remove);
      gtk_widget_hide (GTK_WIDGET (self));
    }
  else if (self->tick_id == 0)
    {
      self->tick_id = g_timeout_add (TICK_MS, on_tick, self);
    }
}

static void
chequer_activity_bar_dispose (GObject *object)
{
  g_clear_handle_id (&CHEQUER_ACTIVITY_BAR (object)->tick_id, g_source_remove);

  G_OBJECT_CLASS (chequer_activity_bar_parent_class)->dispose (object);
}

static void
chequer_activity_bar_class_init (ChequerActivityBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_activity_bar_dispose;
  CHEQUER_PANE_CLASS (klass)->attach = chequer_activity_bar_attach;
  CHEQUER_PANE_CLASS (klass)->update = chequer_activity_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-activity-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerActivityBar, title);
  gtk_widget_class_bind_template_child (widget_class, ChequerActivityBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
}

static void
chequer_activity_bar_init (ChequerActivityBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
