#include "config.h"

#include "model/chequer-job.h"

#include "core/chequer-error.h"

/* How often the fraction is notified. */
#define TICK_MS 150

G_DEFINE_FINAL_TYPE (ChequerJob, chequer_job, G_TYPE_OBJECT)

static GParamSpec *fraction_property;
static guint finished_signal;
static GList *running;

static void
clear_fields (ChequerJob *self)
{
  if (self->free_data != NULL)
    g_clear_pointer (&self->data, self->free_data);
  g_clear_pointer (&self->board, chequer_board_free);
  g_clear_pointer (&self->plan, chequer_plan_unref);
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->reading, chequer_reading_free);
  g_clear_pointer (&self->origin, chequer_origin_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->title, g_free);
  g_clear_error (&self->error);
}

static void
chequer_job_finalize (GObject *object)
{
  clear_fields (CHEQUER_JOB (object));

  G_OBJECT_CLASS (chequer_job_parent_class)->finalize (object);
}

static void
chequer_job_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, chequer_job_get_fraction (CHEQUER_JOB (object)));
}

static void
chequer_job_class_init (ChequerJobClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chequer_job_get_property;
  object_class->finalize = chequer_job_finalize;

  fraction_property = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, fraction_property);
  finished_signal = g_signal_new ("finished", CHEQUER_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
chequer_job_init (ChequerJob *self)
{
}

ChequerJob *
chequer_job_new (const ChequerBoard *board, const ChequerPlan *plan)
{
  ChequerJob *self = g_object_new (CHEQUER_TYPE_JOB, NULL);

  self->board = board != NULL ? chequer_board_copy (board) : NULL;
  self->plan = plan != NULL ? chequer_plan_ref (plan) : NULL;
  return self;
}

void
chequer_job_set_data (ChequerJob *self, gpointer data, GDestroyNotify free_data)
{
  g_return_if_fail (self->data == NULL);

  self->data = data;
  self->free_data = free_data;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  ChequerJob *self = source;

  g_task_return_boolean (task, self->run (self, &self->error));
}

static gboolean
on_tick (gpointer self)
{
  g_object_notify_by_pspec (self, fraction_property);
  return G_SOURCE_CONTINUE;
}

static void
on_owner_gone (gpointer user_data, GObject *owner)
{
  ChequerJob *self = user_data;

  self->owner = NULL;
  if (!self->is_write)
    chequer_job_cancel (self);
}

static void
forget_owner (ChequerJob *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  if (self->owner != NULL)
    g_object_weak_unref (g_steal_pointer (&self->owner), on_owner_gone, self);
}

static void
on_thread_done (GObject *source, GAsyncResult *result, gpointer held_application)
{
  ChequerJob *self = CHEQUER_JOB (source);
  g_autoptr (GApplication) application = held_application;
  g_autoptr (GObject) owner = NULL;

  running = g_list_remove (running, self);
  g_signal_emit (self, finished_signal, 0);
  g_set_object (&owner, self->owner);
  forget_owner (self);
  if (owner != NULL)
    self->done (owner, self);

  /* The worker may hold the last reference, and the fields must not be freed on its thread. */
  clear_fields (self);
  if (application != NULL)
    g_application_release (application);
}

ChequerJob *
chequer_job_start (
    ChequerJob *self, const char *title, ChequerRunFunc run, ChequerDoneFunc done, gpointer owner)
{
  GApplication *application = self->is_write ? g_application_get_default () : NULL;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_thread_done, application);

  self->title = g_strdup (title);
  self->run = run;
  self->done = done;
  self->owner = owner;
  self->tick_id = g_timeout_add (TICK_MS, on_tick, self);
  g_object_weak_ref (owner, on_owner_gone, self);
  running = g_list_prepend (running, self);
  if (application != NULL)
    g_application_hold (g_object_ref (application));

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

double
chequer_job_get_fraction (ChequerJob *self)
{
  return chequer_progress_get_fraction (&self->progress);
}

GList *
chequer_jobs_get_running (void)
{
  return running;
}

gboolean
chequer_error_is_cancellation (const GError *error)
{
  return g_error_matches (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
