#include "config.h"

#include "model/chequer-job.h"

#include "core/chequer-error.h"

struct _ChequerJob
{
  GObject parent_instance;

  const ChequerJobKind *kind;
  char *title;
  GObject *owner;
  gpointer data;
  ChequerProgress progress;
  GApplication *application;
};

G_DEFINE_FINAL_TYPE (ChequerJob, chequer_job, G_TYPE_OBJECT)

static guint finished_signal;

static void
chequer_job_finalize (GObject *object)
{
  ChequerJob *self = CHEQUER_JOB (object);

  g_free (self->title);

  G_OBJECT_CLASS (chequer_job_parent_class)->finalize (object);
}

static void
chequer_job_class_init (ChequerJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_job_finalize;

  finished_signal = g_signal_new ("finished", CHEQUER_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
chequer_job_init (ChequerJob *self)
{
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  ChequerJob *self = source;
  GError *error = NULL;

  if (self->kind->run (self->data, &self->progress, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_owner_gone (gpointer user_data, GObject *owner)
{
  ChequerJob *self = user_data;

  self->owner = NULL;
}

static void
forget_owner (ChequerJob *self)
{
  if (self->owner != NULL)
    g_object_weak_unref (g_steal_pointer (&self->owner), on_owner_gone, self);
}

static void
on_thread_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ChequerJob *self = CHEQUER_JOB (source);
  g_autoptr (GApplication) application = g_steal_pointer (&self->application);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  g_signal_emit (self, finished_signal, 0);
  if (self->owner != NULL)
    {
      g_autoptr (GObject) owner = g_object_ref (self->owner);

      forget_owner (self);
      self->kind->done (owner, self->data, error);
    }
  g_clear_pointer (&self->data, self->kind->free);

  if (application != NULL)
    g_application_release (application);
}

ChequerJob *
chequer_job_start (const ChequerJobKind *kind, const char *title, gpointer owner, gpointer data)
{
  ChequerJob *self = g_object_new (CHEQUER_TYPE_JOB, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_thread_done, NULL);

  self->kind = kind;
  self->title = g_strdup (title);
  self->data = data;
  self->owner = owner;
  g_object_weak_ref (owner, on_owner_gone, self);
  if (g_set_object (&self->application, g_application_get_default ()))
    g_application_hold (self->application);

  g_task_set_source_tag (task, chequer_job_start);
  g_task_run_in_thread (task, run_in_thread);
  return self;
}

void
chequer_job_cancel (ChequerJob *self)
{
  chequer_progress_cancel (&self->progress);
}

void
chequer_job_abandon (ChequerJob *self)
{
  chequer_job_cancel (self);
  forget_owner (self);
  g_object_unref (self);
}

const char *
chequer_job_get_title (ChequerJob *self)
{
  return self->title;
}

double
chequer_job_get_fraction (ChequerJob *self)
{
  return chequer_progress_get_fraction (&self->progress);
}

gboolean
chequer_error_is_cancellation (const GError *error)
{
  return g_error_matches (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
