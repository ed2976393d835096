#include "config.h"

#include "ui/chequer-activity-bar.h"

#include "ui/chequer-widgets.h"

struct _ChequerActivityBar
{
  ChequerPane parent_instance;

  GtkLabel *title;
  GtkProgressBar *progress;

  GListModel *jobs;
};

G_DEFINE_FINAL_TYPE (ChequerActivityBar, chequer_activity_bar, CHEQUER_TYPE_PANE)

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

  self->jobs = G_LIST_MODEL (editor->document->jobs);
  chequer_listen (self, self->jobs, "items-changed", G_CALLBACK (chequer_pane_update));
}

static void
chequer_activity_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerActivityBar *self = CHEQUER_ACTIVITY_BAR (pane);
  g_autoptr (ChequerJob) job = g_list_model_get_item (self->jobs, 0);

  chequer_progress_bar_follow (self->progress, job);
  if (job != NULL)
    chequer_label_update (self->title, job->title);
}

static void
chequer_activity_bar_class_init (ChequerActivityBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
