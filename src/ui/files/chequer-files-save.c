/* A queue of requests to save. The one at the head goes from question to question (save changes?
 * where? in a format that loses something? over a changed file?) until finish() ends it. */

#include "config.h"

#include "ui/files/chequer-files.h"

#include "core/chequer-error.h"
#include "formats/chequer-write.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"
#include "ui/files/chequer-files-private.h"
#include "ui/files/chequer-recent.h"

#include <glib/gi18n.h>

typedef enum
{
  REQUEST_SAVE,
  REQUEST_SAVE_AS,

  /* These two offer to save whatever is unsaved first. */
  REQUEST_OPEN,
  REQUEST_CLOSE,
} RequestKind;

/* A request holds all of its own state, so one that is cancelled cannot affect the next. */
typedef struct
{
  RequestKind kind;
  ChequerArrival arrival;
  ChequerOrigin *target;
} Request;

static void begin (ChequerFiles *self);
static void choose_target (ChequerFiles *self);
static void write_target (ChequerFiles *self);
static void save_in_place (ChequerFiles *self);

void
chequer_arrival_clear (ChequerArrival *arrival)
{
  chequer_board_free (arrival->board);
  chequer_origin_free (arrival->origin);
  g_free (arrival->name);
  chequer_reading_free (arrival->reading);
  g_clear_pointer (&arrival->page, chequer_import_source_unref);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  chequer_arrival_clear (&request->arrival);
  chequer_origin_free (request->target);
  g_free (request);
}

static Request *
get_request (ChequerFiles *self)
{
  return g_queue_peek_head (&self->requests);
}

static void
open_arrival (ChequerFiles *self, ChequerArrival *arrival)
{
  chequer_document_open (self->document, g_steal_pointer (&arrival->board), arrival->origin,
                         arrival->name);
  chequer_editor_set_page (self->editor, g_steal_pointer (&arrival->page));
  if (arrival->is_unsaved)
    chequer_document_mark_unsaved (self->document);
  if (arrival->origin != NULL)
    chequer_recent_add (arrival->origin->file, arrival->origin->dialect.format);
  if (arrival->reading != NULL)
    chequer_editor_tell_notices (self->editor, arrival->reading);
}

/* The work is ended outright and not left to the last reference, since GTK may keep a widget, and
 * with it the editor, alive for longer than the window. */
static void
end_work (ChequerFiles *self)
{
  GListModel *jobs = G_LIST_MODEL (self->document->jobs);

  /* Disposing an object cancels the jobs that it owns, and disconnects it from the document. */
  g_object_run_dispose (G_OBJECT (self->editor->solver));
  g_object_run_dispose (G_OBJECT (self->editor->stepper));
  for (guint i = 0; i < g_list_model_get_n_items (jobs); i++)
    {
      g_autoptr (ChequerJob) job = g_list_model_get_item (jobs, i);

      if (!job->is_write)
        chequer_job_cancel (job);
    }
  g_signal_emit_by_name (self, "closed");
}

static void
finish (ChequerFiles *self, gboolean succeeded)
{
  Request *request = g_queue_pop_head (&self->requests);
  gboolean has_next = get_request (self) != NULL;
  gboolean closes = succeeded && request->kind == REQUEST_CLOSE;

  if (succeeded && request->kind == REQUEST_OPEN)
    open_arrival (self, &request->arrival);
  request_free (request);

  if (closes)
    end_work (self);
  else if (has_next)
    begin (self);
}

static void
on_response (ChequerFiles *self, const char *response, GtkWindow *dialog)
{
  /* The window may be about to go, and the click keeps the dialog alive for longer. */
  gtk_window_set_transient_for (dialog, NULL);

  if (g_str_equal (response, "save"))
    {
      save_in_place (self);
    }
  else if (g_str_equal (response, "save-as"))
    {
      choose_target (self);
    }
  else if (g_str_equal (response, "overwrite"))
    {
      g_clear_pointer (&get_request (self)->target->etag, g_free);
      write_target (self);
    }
  else if (g_str_equal (response, "write"))
    {
      write_target (self);
    }
  else
    {
      finish (self, g_str_equal (response, "discard"));
    }
}

typedef struct
{
  const char *id;
  const char *label;
} Response;

/* Cancel, then a response that loses something, if there is one, then the one that is safe. */
static void
ask (ChequerFiles *self, const char *heading, const char *body, Response lossy, Response safe)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (self->window, heading, body));

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  if (lossy.id != NULL)
    {
      adw_message_dialog_add_response (dialog, lossy.id, lossy.label);
      adw_message_dialog_set_response_appearance (dialog, lossy.id, ADW_RESPONSE_DESTRUCTIVE);
    }
  adw_message_dialog_add_response (dialog, safe.id, safe.label);
  adw_message_dialog_set_response_appearance (dialog, safe.id, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, safe.id);
  adw_message_dialog_set_close_response (dialog, "cancel");

  chequer_listen (self, dialog, "response", G_CALLBACK (on_response));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
offer_own_format (ChequerFiles *self, const char *reason, Response lossy)
{
  ask (self, _ ("Save as a Chequer File?"), reason, lossy,
       (Response){ "save-as", _ ("Save _As…") });
}

static void
on_written (gpointer owner, ChequerJob *job)
{
  const GError *error = job->error;
  ChequerFiles *self = owner;
  g_autofree char *name = chequer_file_get_display_name (job->file);
  g_autofree char *text = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      text = g_strdup_printf (
          _ ("“%s” has been changed on disk since it was opened. Overwriting it loses those changes."),
          name);
      ask (self, _ ("Overwrite the Changed File?"), text,
           (Response){ "overwrite", _ ("_Overwrite") }, (Response){ "save-as", _ ("Save _As…") });
    }
  else if (g_error_matches (error, CHEQUER_ERROR, CHEQUER_ERROR_CANNOT_HOLD))
    {
      offer_own_format (self, error->message, (Response){ 0 });
    }
  else if (error != NULL)
    {
      text = g_strdup_printf (_ ("Could Not Save “%s”"), name);
      if (chequer_error_is_cancellation (error))
        chequer_editor_notice (self->editor, _ ("Saving was cancelled, and the file is as it was"));
      chequer_show_error (self->window, text, error);
      finish (self, FALSE);
    }
  else
    {
      chequer_recent_add (job->file, get_request (self)->target->dialect.format);
      if (job->board->photo != NULL && job->board->photo->name == NULL)
        chequer_editor_notice (
            self->editor,
            _ ("The board was saved without its photo, which has no file. To keep a photo, open it from a file."));

      /* The board may have been edited again in the meantime. */
      if (get_request (self)->kind >= REQUEST_OPEN)
        begin (self);
      else
        finish (self, TRUE);
    }
}

static void
write_target (ChequerFiles *self)
{
  chequer_document_add_job (
      self->document,
      chequer_transfer_save (self->document, get_request (self)->target, on_written, self));
}

/* Takes @target over. */
static void
save_to (ChequerFiles *self, ChequerOrigin *target)
{
  g_autofree char *name = chequer_file_get_display_name (target->file);
  g_autofree char *loss =
      chequer_write_describe_loss (self->document->board, target->dialect.format);
  g_autofree char *reason = NULL;

  chequer_origin_free (get_request (self)->target);
  get_request (self)->target = target;

  if (!target->rewritable)
    reason = g_strdup_printf (
        _ ("“%s” holds more than the cells, such as a title, code or other boards. Writing the cells back would lose that."),
        name);
  else if (loss != NULL)
    /* Translators: the second %s is a list such as “locks, the goal”. */
    reason = g_strdup_printf (_ ("“%s” can hold only the cells, and would lose: %s."), name, loss);

  if (reason != NULL)
    offer_own_format (self, reason, (Response){ "write", _ ("Cells _Only") });
  else
    write_target (self);
}

static void
on_target_chosen (gpointer user_data, GFile *file)
{
  ChequerFiles *self = user_data;
  g_autofree char *name = file != NULL ? chequer_file_get_display_name (file) : NULL;
  const ChequerFormatInfo *info = name != NULL ? chequer_format_find_by_file_name (name) : NULL;

  if (file == NULL)
    finish (self, FALSE);
  else if (info != NULL && (!info->is_rewritten || info->kind == CHEQUER_KIND_PICTURE))
    offer_own_format (
        self,
        _ ("Pictures, workbooks and worksheets are made with Export. They cannot hold the board for further work."),
        (Response){ 0 });
  else
    save_to (self,
             chequer_origin_new (
                 file, (ChequerDialect){ info != NULL ? info->format : CHEQUER_FORMAT_CHEQUER }));
}

static void
choose_target (ChequerFiles *self)
{
  const ChequerOrigin *origin = self->document->origin;
  g_autofree char *heading = chequer_document_dup_heading (self->document);
  g_autofree char *name = g_strconcat (heading, ".chequer", NULL);

  chequer_choose_file (self->window, _ ("Save Board"), name, origin != NULL ? origin->file : NULL,
                       on_target_chosen, self);
}

/* A photo or a workbook is only ever a source: not even on request is it written over. */
static gboolean
may_overwrite (const ChequerOrigin *origin)
{
  const ChequerFormatInfo *info = chequer_format_get_info (origin->dialect.format);

  return info->is_rewritten && (origin->rewritable || info->kind != CHEQUER_KIND_PICTURE);
}

static void
save_in_place (ChequerFiles *self)
{
  const ChequerOrigin *origin = self->document->origin;

  if (origin != NULL && may_overwrite (origin))
    save_to (self, chequer_origin_copy (origin));
  else
    choose_target (self);
}

static void
begin (ChequerFiles *self)
{
  RequestKind kind = get_request (self)->kind;
  g_autofree char *body = NULL;

  self->is_waiting = self->document->edit_job != NULL;
  if (self->is_waiting)
    return;

  if (kind == REQUEST_SAVE)
    {
      save_in_place (self);
    }
  else if (kind == REQUEST_SAVE_AS)
    {
      choose_target (self);
    }
  else if (chequer_document_get_modified (self->document))
    {
      body = g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."),
                              chequer_document_get_title (self->document));
      ask (self, _ ("Save Changes?"), body, (Response){ "discard", _ ("_Discard") },
           (Response){ "save", _ ("_Save") });
    }
  else
    {
      finish (self, TRUE);
    }
}

void
chequer_files_resume_requests (ChequerFiles *self)
{
  if (self->is_waiting)
    begin (self);
}

void
chequer_files_drop_requests (ChequerFiles *self)
{
  g_queue_clear_full (&self->requests, request_free);
}

static void
enqueue (ChequerFiles *self, Request request)
{
  chequer_commit_typed_number (self->window);
  g_queue_push_tail (&self->requests, g_memdup2 (&request, sizeof request));
  if (self->requests.length == 1)
    begin (self);
}

void
chequer_files_save (ChequerFiles *self)
{
  enqueue (self, (Request){ REQUEST_SAVE });
}

void
chequer_files_save_as (ChequerFiles *self)
{
  enqueue (self, (Request){ REQUEST_SAVE_AS });
}

void
chequer_files_admit (ChequerFiles *self, ChequerArrival arrival)
{
  enqueue (self, (Request){ REQUEST_OPEN, arrival });
}

void
chequer_files_close (ChequerFiles *self)
{
  for (GList *link = self->requests.head; link != NULL; link = link->next)
    if (((Request *) link->data)->kind == REQUEST_CLOSE)
      return;
  enqueue (self, (Request){ REQUEST_CLOSE });
}
