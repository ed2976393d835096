#include "config.h"

#include "ui/files/chequer-reloader.h"

#include "model/chequer-commands.h"
#include "model/import/chequer-import.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* The file is left alone until whoever writes it has been quiet for this long. */
#define QUIET_MS 250

struct _ChequerReloader
{
  GObject parent_instance;

  ChequerOpener *opener; /* the owner */
  ChequerEditor *editor;
  ChequerDocument *document;
  GFileMonitor *monitor;
  ChequerJob *job;
  gboolean is_requested; /* the job is for the user */
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (ChequerReloader, chequer_reloader, G_TYPE_OBJECT)

static void schedule_check (ChequerReloader *self);

static gboolean
is_puzzle (ChequerReloader *self)
{
  return chequer_practice_is_active (chequer_editor_get_practice (self->editor));
}

/* Such as our own save, which the document has yet to hear of. */
static gboolean
has_other_jobs (ChequerReloader *self)
{
  return g_list_model_get_n_items (chequer_document_get_jobs (self->document)) > 0;
}

static void
replace_board (ChequerReloader *self, const ChequerReading *reading, const ChequerOrigin *origin)
{
  /* Bare cells keep the goal, as they do when pasted. */
  chequer_editor_select (self->editor, (ChequerRect){ 0 });
  if (chequer_format_get_info (origin->dialect.format)->holds & CHEQUER_HOLDS_SETTINGS)
    chequer_editor_apply (self->editor,
                          &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD, .source = reading->board });
  else
    chequer_command_paste (self->editor, reading->board);
  chequer_document_mark_saved (self->document, chequer_document_get_revision (self->document),
                               origin);

  chequer_editor_notice (self->editor, _ ("The file changed on disk, and was reloaded"));
  for (guint i = 0; i < reading->notices->len; i++)
    chequer_editor_notice (self->editor, reading->notices->pdata[i]);
}

static void
on_read (gpointer owner, ChequerJob *job)
{
  ChequerReloader *self = owner;
  gboolean is_plain = job->reading != NULL && !chequer_import_needs_review (job->reading);

  g_clear_object (&self->job);
  if (has_other_jobs (self))
    schedule_check (self);
  else if (is_plain && (self->is_requested || !chequer_document_get_modified (self->document)))
    replace_board (self, job->reading, job->origin);
  else if (!self->is_requested)
    chequer_document_mark_outdated (self->document);
  else if (!chequer_error_is_cancellation (job->error))
    chequer_opener_open_file (self->opener, job->file);
}

static void
start_reading (ChequerReloader *self, gboolean is_requested)
{
  GFile *file = chequer_document_get_origin (self->document)->file;

  g_clear_pointer (&self->job, chequer_job_abandon);
  self->is_requested = is_requested;
  self->job = chequer_transfer_read (file, NULL, on_read, self);
  if (is_requested)
    chequer_document_add_job (self->document, g_object_ref (self->job));
}

static gboolean
check_run (ChequerJob *job, GError **error)
{
  return chequer_origin_check_unchanged (job->origin, error);
}

static void
check_done (gpointer owner, ChequerJob *job)
{
  ChequerReloader *self = owner;
  const ChequerOrigin *origin = job->origin;

  g_clear_object (&self->job);
  if (job->error == NULL)
    return;

  if (has_other_jobs (self))
    schedule_check (self);
  else if (chequer_document_get_modified (self->document) || origin->reviewed || is_puzzle (self))
    chequer_document_mark_outdated (self->document);
  else
    start_reading (self, FALSE);
}

static gboolean
on_quiet (gpointer user_data)
{
  ChequerReloader *self = user_data;
  const ChequerOrigin *origin = chequer_document_get_origin (self->document);

  if (self->job != NULL)
    return G_SOURCE_CONTINUE;

  self->timeout_id = 0;
  if (origin != NULL)
    {
      self->job = chequer_job_new (NULL, NULL);
      self->job->origin = chequer_origin_copy (origin);
      chequer_job_start (self->job, NULL, check_run, check_done, self);
    }
  return G_SOURCE_REMOVE;
}

static void
schedule_check (ChequerReloader *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->timeout_id = g_timeout_add (QUIET_MS, on_quiet, self);
}

/* A file on a server has no monitor: making one would block. */
static void
follow_origin (ChequerReloader *self)
{
  const ChequerOrigin *origin = chequer_document_get_origin (self->document);

  g_clear_pointer (&self->job, chequer_job_abandon);
  g_clear_object (&self->monitor);
  if (origin != NULL && g_file_is_native (origin->file))
    self->monitor = g_file_monitor_file (origin->file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    chequer_listen (self, self->monitor, "changed", G_CALLBACK (schedule_check));
  schedule_check (self);
}

static void
chequer_reloader_finalize (GObject *object)
{
  ChequerReloader *self = CHEQUER_RELOADER (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_pointer (&self->job, chequer_job_abandon);
  g_clear_object (&self->monitor);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (chequer_reloader_parent_class)->finalize (object);
}

static void
chequer_reloader_class_init (ChequerReloaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_reloader_finalize;
}

static void
chequer_reloader_init (ChequerReloader *self)
{
}

ChequerReloader *
chequer_reloader_attach (ChequerOpener *opener)
{
  ChequerReloader *self = g_object_new (CHEQUER_TYPE_RELOADER, NULL);

  self->opener = opener;
  self->editor = g_object_ref (chequer_opener_get_editor (opener));
  self->document = chequer_editor_get_document (self->editor);
  g_object_set_data_full (G_OBJECT (opener), "chequer-reloader", self, g_object_unref);

  chequer_listen (self, self->document, "opened", G_CALLBACK (follow_origin));
  chequer_listen (self, self->document, "saved", G_CALLBACK (follow_origin));

  /* For what no monitor tells of: a change on a server, or behind a symbolic link. */
  chequer_listen (self, chequer_opener_get_window (opener), "notify::is-active",
                  G_CALLBACK (schedule_check));
  return self;
}

void
chequer_reloader_reload (ChequerReloader *self)
{
  const ChequerOrigin *origin = chequer_document_get_origin (self->document);

  if (origin != NULL && (origin->reviewed || is_puzzle (self)))
    chequer_opener_open_file (self->opener, origin->file);
  else if (origin != NULL)
    start_reading (self, TRUE);
}
