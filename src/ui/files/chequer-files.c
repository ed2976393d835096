#include "config.h"

#include "ui/files/chequer-files.h"

#include "model/chequer-commands.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"
#include "ui/files/chequer-files-private.h"
#include "ui/import/chequer-advice.h"
#include "ui/import/chequer-import-dialog.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (ChequerFiles, chequer_files, G_TYPE_OBJECT)

static guint ended_signal;

static void
end (ChequerFiles *self)
{
  g_clear_object (&self->incoming);
  g_signal_emit (self, ended_signal, 0);
}

static void
take_reading (ChequerFiles *self,
              const ChequerReading *reading,
              const ChequerOrigin *origin,
              GPtrArray *notices,
              gboolean is_unsaved)
{
  g_autoptr (GString) text = g_string_new (NULL);

  chequer_append_notices (text, notices);

  /* Before a window's first board there is none to paste over. */
  if (origin != NULL || chequer_document_get_revision (self->document).n_opened == 0)
    {
      chequer_files_admit (self,
                           (ChequerArrival){ .board = chequer_board_copy (reading->board),
                                             .origin = chequer_origin_copy (origin),
                                             .notices = text->len > 0 ? g_strdup (text->str) : NULL,
                                             .is_unsaved = is_unsaved });
      return;
    }

  if (chequer_rect_is_empty (chequer_editor_get_selection (self->editor)))
    chequer_editor_set_page (self->editor, NULL);
  chequer_command_paste (self->editor, reading->board);
  if (text->len > 0)
    chequer_editor_notice (self->editor, text->str);
}

/* A problem page opens at its first example with no question, since the panel leads to the others.
 */
static void
take_page (ChequerFiles *self, const ChequerImportSource *page, const ChequerOrigin *origin)
{
  const ChequerBoard *board = g_array_index (page->choices, ChequerChoice, 0).reading->board;
  ChequerArrival arrival = { .page = chequer_import_source_ref ((ChequerImportSource *) page) };

  if (origin != NULL || chequer_document_get_revision (self->document).n_opened == 0)
    {
      arrival.board = chequer_board_copy (board);
      arrival.origin = chequer_origin_copy (origin);
      if (arrival.origin != NULL)
        arrival.origin->reviewed = TRUE;
      chequer_files_admit (self, arrival);
      return;
    }

  chequer_editor_select (self->editor, (ChequerRect){ 0 });
  chequer_editor_apply (self->editor,
                        &(ChequerEdit){ CHEQUER_EDIT_REPLACE_BOARD, .source = board });
  chequer_editor_set_page (self->editor, arrival.page);
}

static void
on_reviewed (gpointer owner, ChequerImport *import)
{
  ChequerFiles *self = owner;
  g_autoptr (ChequerOrigin) origin = NULL;
  const ChequerReading *reading;

  if (import == NULL)
    {
      end (self);
      return;
    }

  reading = chequer_import_get_reading (import);
  origin = chequer_origin_copy (chequer_import_get_origin (import));
  if (origin != NULL)
    {
      origin->dialect = reading->dialect;
      origin->rewritable = reading->rewritable;
      origin->reviewed = TRUE;
    }
  take_reading (self, reading, origin, NULL, chequer_import_is_corrected (import));
  end (self);
}

static void
refuse (ChequerFiles *self, const GError *error)
{
  g_autofree char *name =
      self->incoming != NULL ? chequer_file_get_display_name (self->incoming) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Paste a Board"));

  chequer_show_error (self->window, heading, error);
  end (self);
}

static void
on_import_ready (gpointer owner, ChequerJob *job)
{
  ChequerFiles *self = owner;
  ChequerImport *import = job->data;

  g_clear_object (&self->opening);
  if (job->error != NULL)
    {
      refuse (self, job->error);
    }
  else if (chequer_import_get_source (import)->is_problem_page)
    {
      take_page (self, chequer_import_get_source (import), chequer_import_get_origin (import));
      end (self);
    }
  else if (chequer_import_has_question (import))
    {
      chequer_import_dialog_show (self->window, import, on_reviewed, self);
    }
  else
    {
      const ChequerReading *reading = chequer_import_get_reading (import);

      take_reading (self, reading, chequer_import_get_origin (import), reading->notices, FALSE);
      end (self);
    }
}

/* Takes @job over. */
static void
follow (ChequerFiles *self, ChequerJob *job)
{
  g_clear_pointer (&self->opening, chequer_job_abandon);
  self->opening = job;
  chequer_document_add_job (self->document, g_object_ref (job));
}

static void
on_read (gpointer owner, ChequerJob *job)
{
  ChequerFiles *self = owner;
  const ChequerReading *reading = job->reading;
  ChequerGoal goal = chequer_editor_get_board (self->editor)->goal;

  g_clear_object (&self->opening);
  if (reading != NULL && !chequer_import_needs_review (reading))
    {
      take_reading (self, reading, job->origin, reading->notices, FALSE);
      end (self);
    }
  else if (job->bytes == NULL || chequer_error_is_cancellation (job->error))
    {
      refuse (self, job->error);
    }
  else
    {
      /* A file starts with the default goal, and a paste keeps the window's, less its stock. */
      if (job->origin != NULL)
        chequer_goal_init (&goal);
      goal.stock_only = goal.keep_order = FALSE;
      goal.area = (ChequerRect){ 0 };
      follow (self, chequer_import_start (job, &goal, on_import_ready, self));
    }
}

static void
chequer_files_finalize (GObject *object)
{
  ChequerFiles *self = CHEQUER_FILES (object);

  g_clear_pointer (&self->opening, chequer_job_abandon);
  g_clear_object (&self->incoming);
  chequer_files_drop_requests (self);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->reloading, chequer_job_abandon);
  g_clear_handle_id (&self->quiet_id, g_source_remove);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (chequer_files_parent_class)->finalize (object);
}

static void
chequer_files_class_init (ChequerFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_files_finalize;

  ended_signal = g_signal_new ("ended", CHEQUER_TYPE_FILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  g_signal_new ("closed", CHEQUER_TYPE_FILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
chequer_files_init (ChequerFiles *self)
{
}

ChequerFiles *
chequer_files_new (GtkWindow *window, ChequerEditor *editor)
{
  ChequerFiles *self = g_object_new (CHEQUER_TYPE_FILES, NULL);

  self->window = window;
  self->editor = g_object_ref (editor);
  self->document = chequer_editor_get_document (editor);
  chequer_listen (self, self->document, "notify::busy", G_CALLBACK (chequer_files_resume_requests));
  chequer_listen (self, self->document, "opened", G_CALLBACK (chequer_files_follow_origin));
  chequer_listen (self, self->document, "saved", G_CALLBACK (chequer_files_follow_origin));

  /* No monitor tells of a change on a server, or behind a symbolic link. */
  chequer_listen (self, window, "notify::is-active", G_CALLBACK (chequer_files_schedule_check));
  return self;
}

static void
on_chosen (gpointer self, GFile *file)
{
  if (file != NULL)
    chequer_files_open (self, file);
}

void
chequer_files_choose (ChequerFiles *self)
{
  const ChequerOrigin *origin = chequer_document_get_origin (self->document);

  chequer_choose_file (self->window, _ ("Open Board"), NULL, origin != NULL ? origin->file : NULL,
                       on_chosen, self);
}

void
chequer_files_open (ChequerFiles *self, GFile *file)
{
  g_set_object (&self->incoming, file);
  follow (self, chequer_transfer_read (file, NULL, on_read, self));
}

void
chequer_files_paste (ChequerFiles *self, GBytes *bytes)
{
  g_clear_object (&self->incoming);
  follow (self, chequer_transfer_read (NULL, bytes, on_read, self));
}

void
chequer_files_open_board (ChequerFiles *self, ChequerBoard *board, const char *name)
{
  g_clear_pointer (&self->opening, chequer_job_abandon);
  chequer_files_admit (self, (ChequerArrival){ .board = board, .name = g_strdup (name) });
  end (self);
}

ChequerEditor *
chequer_files_get_editor (ChequerFiles *self)
{
  return self->editor;
}

GtkWindow *
chequer_files_get_window (ChequerFiles *self)
{
  return self->window;
}

GFile *
chequer_files_get_incoming (ChequerFiles *self)
{
  return self->incoming;
}
