#include "config.h"

#include "model/chequer-draft.h"

#include <glib/gi18n.h>

/* How long after an edit the draft is written. It counts from the first edit that is not in the
 * draft, so that steady work cannot put it off. */
#define DELAY_MILLISECONDS 1000

struct _ChequerDraft
{
  GObject parent_instance;

  ChequerDocument *document;
  ChequerDraftFolder *folder; /* NULL while there is no draft, or while a job has it */
  gboolean is_busy;
  gboolean is_behind;
  gboolean is_discarded;
  gboolean has_failed;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (ChequerDraft, chequer_draft, G_TYPE_OBJECT)

static guint recovered_signal;
static guint failed_signal;
static GList *drafts; /* all that are alive */

static void catch_up (ChequerDraft *self);

/* The job's data is the folder. The draft keeps a reference to itself until the job is done, so
 * that the draft of a window that is closing is still removed. */
static ChequerJob *
lend_folder (ChequerDraft *self)
{
  ChequerJob *job = chequer_job_new (NULL, NULL);

  chequer_job_set_data (job, g_steal_pointer (&self->folder),
                        (GDestroyNotify) chequer_draft_folder_free);
  job->is_write = TRUE;
  self->is_busy = TRUE;
  g_object_ref (self);
  return job;
}

/* Writes the job's board or, without one, removes the draft. */
static gboolean
update_run (ChequerJob *job, GError **error)
{
  if (job->board == NULL)
    {
      g_clear_pointer (&job->data, chequer_draft_folder_remove);
      return TRUE;
    }

  if (job->data != NULL && !chequer_draft_folder_exists (job->data))
    g_clear_pointer (&job->data, chequer_draft_folder_free);
  if (job->data == NULL)
    job->data = chequer_draft_folder_create (error);
  return job->data != NULL &&
         chequer_draft_folder_write (job->data, job->board, job->origin, job->name, error);
}

static void
update_done (gpointer owner, ChequerJob *job)
{
  g_autoptr (ChequerDraft) self = owner;

  self->folder = g_steal_pointer (&job->data);
  self->is_busy = FALSE;
  if (job->error != NULL && !self->has_failed)
    {
      g_autofree char *message = g_strdup_printf (
          _ ("Unsaved work cannot be kept safe from a crash: %s"), job->error->message);

      g_signal_emit (self, failed_signal, 0, message);
    }
  self->has_failed = job->error != NULL;
  catch_up (self);
}

static gboolean
needs_draft (ChequerDraft *self)
{
  return !self->is_discarded && chequer_document_get_modified (self->document);
}

static ChequerJob *
prepare_update (ChequerDraft *self)
{
  ChequerJob *job = lend_folder (self);

  self->is_behind = FALSE;
  if (needs_draft (self))
    {
      job->board = chequer_board_copy (self->document->board);
      job->origin = chequer_origin_copy (self->document->origin);
      job->name = g_strdup (chequer_document_get_title (self->document));
    }
  return job;
}

static void
start_update (ChequerDraft *self)
{
  g_object_unref (chequer_job_start (prepare_update (self), NULL, update_run, update_done, self));
}

static gboolean
on_timeout (gpointer user_data)
{
  ChequerDraft *self = user_data;

  self->timeout_id = 0;
  start_update (self);
  return G_SOURCE_REMOVE;
}

static void
catch_up (ChequerDraft *self)
{
  if (self->is_busy)
    return;

  if (!needs_draft (self))
    {
      g_clear_handle_id (&self->timeout_id, g_source_remove);
      if (self->folder != NULL)
        start_update (self);
    }
  else if (self->is_behind && self->timeout_id == 0)
    {
      self->timeout_id = g_timeout_add (DELAY_MILLISECONDS, on_timeout, self);
    }
}

static void
on_document_changed (ChequerDraft *self)
{
  self->is_behind = TRUE;
  catch_up (self);
}

static void
chequer_draft_finalize (GObject *object)
{
  ChequerDraft *self = CHEQUER_DRAFT (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_pointer (&self->folder, chequer_draft_folder_free);
  g_object_unref (self->document);
  drafts = g_list_remove (drafts, self);

  G_OBJECT_CLASS (chequer_draft_parent_class)->finalize (object);
}

static void
chequer_draft_class_init (ChequerDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_draft_finalize;

  recovered_signal = g_signal_new ("recovered", CHEQUER_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", CHEQUER_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
chequer_draft_init (ChequerDraft *self)
{
}

ChequerDraft *
chequer_draft_new (ChequerDocument *document)
{
  ChequerDraft *self = g_object_new (CHEQUER_TYPE_DRAFT, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "status-changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  drafts = g_list_prepend (drafts, self);
  return self;
}

static gboolean
recover_run (ChequerJob *job, GError **error)
{
  job->board = chequer_draft_folder_read (job->data, &job->origin, &job->name, error);
  return job->board != NULL;
}

static void
recover_done (gpointer owner, ChequerJob *job)
{
  g_autoptr (ChequerDraft) self = owner;

  if (job->error != NULL)
    {
      g_signal_emit (self, failed_signal, 0, job->error->message);
    }
  else if (!self->is_discarded)
    {
      chequer_document_open (self->document, g_steal_pointer (&job->board), job->origin, job->name);
      chequer_document_mark_unsaved (self->document);
      self->folder = g_steal_pointer (&job->data);
      self->is_behind = FALSE;
      g_signal_emit (self, recovered_signal, 0);
    }
  self->is_busy = FALSE;
  catch_up (self);
}

void
chequer_draft_recover (ChequerDraft *self, ChequerDraftFolder *folder)
{
  g_return_if_fail (self->folder == NULL && !self->is_busy);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->folder = folder;
  g_object_unref (chequer_job_start (lend_folder (self), NULL, recover_run, recover_done, self));
}

static void
flush (ChequerDraft *self)
{
  g_autoptr (ChequerJob) job = NULL;

  while (self->is_busy)
    g_main_context_iteration (NULL, TRUE);
  g_clear_handle_id (&self->timeout_id, g_source_remove);

  /* On this thread, because GTK exits at once if the main loop finds that the display is gone. */
  job = prepare_update (self);
  update_run (job, &job->error);
  update_done (self, job);
}

void
chequer_drafts_flush (void)
{
  /* Flushing may turn the main loop, in which windows can close. */
  g_autolist (ChequerDraft) held =
      g_list_copy_deep (drafts, (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = held; link != NULL; link = link->next)
    flush (link->data);
}

void
chequer_draft_discard (ChequerDraft *self)
{
  self->is_discarded = TRUE;
  catch_up (self);
}
