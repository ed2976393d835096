#include "config.h"

#include "ui/files/chequer-opener.h"

#include "model/chequer-commands.h"
#include "ui/files/chequer-file-dialogs.h"
#include "ui/files/chequer-recent.h"
#include "ui/import/chequer-advice.h"
#include "ui/import/chequer-import-dialog.h"

#include <glib/gi18n.h>

struct _ChequerOpener
{
  GObject parent_instance;

  GtkWindow *window;
  ChequerEditor *editor;
  ChequerSaver *saver;
  ChequerJob *job;
  GFile *file; /* being read or previewed */
};

G_DEFINE_FINAL_TYPE (ChequerOpener, chequer_opener, G_TYPE_OBJECT)

static guint ended_signal;

/* A board that waits for the open one to be saved or given up. */
typedef struct
{
  ChequerEditor *editor;
  ChequerBoard *board;
  ChequerOrigin *origin;
  char *name;
  GPtrArray *notices;
} Arrival;

static void
tell_notices (ChequerEditor *editor, GPtrArray *notices)
{
  g_autoptr (GString) text = g_string_new (NULL);

  chequer_append_notices (text, notices);
  if (text->len > 0)
    chequer_editor_notice (editor, text->str);
}

static void
on_settled (gpointer user_data, gboolean may_go)
{
  Arrival *arrival = user_data;

  if (may_go)
    {
      chequer_document_open (chequer_editor_get_document (arrival->editor),
                             g_steal_pointer (&arrival->board), arrival->origin, arrival->name);
      if (arrival->origin != NULL)
        chequer_recent_add (arrival->origin->file, arrival->origin->dialect.format);
      tell_notices (arrival->editor, arrival->notices);
    }

  g_object_unref (arrival->editor);
  chequer_board_free (arrival->board);
  chequer_origin_free (arrival->origin);
  g_free (arrival->name);
  g_clear_pointer (&arrival->notices, g_ptr_array_unref);
  g_free (arrival);
}

static void
admit (ChequerOpener *self, Arrival arrival)
{
  arrival.editor = g_object_ref (self->editor);
  chequer_saver_settle (self->saver, on_settled, g_memdup2 (&arrival, sizeof arrival));
}

static void
end (ChequerOpener *self)
{
  g_clear_object (&self->file);
  g_signal_emit (self, ended_signal, 0);
}

static void
take_reading (ChequerOpener *self,
              const ChequerReading *reading,
              const ChequerOrigin *origin,
              GPtrArray *notices)
{
  ChequerDocument *document = chequer_editor_get_document (self->editor);

  /* Before a window's first board there is none to paste over. */
  if (origin != NULL || chequer_document_get_revision (document).n_opened == 0)
    {
      admit (self, (Arrival){ .board = chequer_board_copy (reading->board),
                              .origin = chequer_origin_copy (origin),
                              .notices = notices != NULL ? g_ptr_array_ref (notices) : NULL });
      return;
    }

  chequer_command_paste (self->editor, reading->board);
  tell_notices (self->editor, notices);
}

static void
on_reviewed (gpointer owner, ChequerImport *import, gboolean brings_goal)
{
  ChequerOpener *self = owner;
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
  take_reading (self, reading, origin, NULL);

  /* A paste takes the default goal for none, and keeps the window's. */
  if (brings_goal && origin == NULL)
    chequer_editor_set_goal (self->editor, &reading->board->goal);
  end (self);
}

static void
refuse (ChequerOpener *self, const GError *error)
{
  g_autofree char *name = self->file != NULL ? chequer_file_get_display_name (self->file) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Paste a Board"));

  chequer_show_error (self->window, heading, error);
  end (self);
}

static void
on_import_ready (gpointer owner, ChequerJob *job)
{
  ChequerOpener *self = owner;
  ChequerImport *import = job->data;

  g_clear_object (&self->job);
  if (job->error != NULL)
    {
      refuse (self, job->error);
    }
  else if (chequer_import_has_question (import))
    {
      chequer_import_dialog_show (self->window, import, on_reviewed, self);
    }
  else
    {
      const ChequerReading *reading = chequer_import_get_reading (import);

      take_reading (self, reading, chequer_import_get_origin (import), reading->notices);
      end (self);
    }
}

/* Takes @job over. */
static void
follow (ChequerOpener *self, ChequerJob *job)
{
  g_clear_pointer (&self->job, chequer_job_abandon);
  self->job = job;
  chequer_document_add_job (chequer_editor_get_document (self->editor), g_object_ref (job));
}

static void
on_read (gpointer owner, ChequerJob *job)
{
  ChequerOpener *self = owner;
  const ChequerReading *reading = job->reading;
  ChequerGoal goal = chequer_editor_get_board (self->editor)->goal;

  g_clear_object (&self->job);
  if (reading != NULL && !chequer_import_needs_review (reading))
    {
      take_reading (self, reading, job->origin, reading->notices);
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
start_reading (ChequerOpener *self, GFile *file, GBytes *bytes)
{
  g_set_object (&self->file, file);
  follow (self, chequer_transfer_read (file, bytes, on_read, self));
}

static void
chequer_opener_finalize (GObject *object)
{
  ChequerOpener *self = CHEQUER_OPENER (object);

  g_clear_pointer (&self->job, chequer_job_abandon);
  g_clear_object (&self->file);
  g_clear_weak_pointer (&self->window);
  g_object_unref (self->saver);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (chequer_opener_parent_class)->finalize (object);
}

static void
chequer_opener_class_init (ChequerOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chequer_opener_finalize;

  ended_signal = g_signal_new ("ended", CHEQUER_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
chequer_opener_init (ChequerOpener *self)
{
}

ChequerOpener *
chequer_opener_new (GtkWindow *window, ChequerEditor *editor, ChequerSaver *saver)
{
  ChequerOpener *self = g_object_new (CHEQUER_TYPE_OPENER, NULL);

  g_set_weak_pointer (&self->window, window);
  self->editor = g_object_ref (editor);
  self->saver = g_object_ref (saver);
  return self;
}

static void
on_chosen (gpointer user_data, GFile *file)
{
  g_autoptr (ChequerOpener) self = user_data;

  if (file != NULL && self->window != NULL)
    chequer_opener_open_file (self, file);
}

void
chequer_opener_choose (ChequerOpener *self)
{
  const ChequerOrigin *origin =
      chequer_document_get_origin (chequer_editor_get_document (self->editor));

  chequer_choose_file (self->window, _ ("Open Board"), NULL, origin != NULL ? origin->file : NULL,
                       on_chosen, g_object_ref (self));
}

void
chequer_opener_open_file (ChequerOpener *self, GFile *file)
{
  start_reading (self, file, NULL);
}

void
chequer_opener_paste (ChequerOpener *self, GBytes *bytes)
{
  start_reading (self, NULL, bytes);
}

void
chequer_opener_open_board (ChequerOpener *self, ChequerBoard *board, const char *name)
{
  g_clear_pointer (&self->job, chequer_job_abandon);
  admit (self, (Arrival){ .board = board, .name = g_strdup (name) });
  end (self);
}

ChequerEditor *
chequer_opener_get_editor (ChequerOpener *self)
{
  return self->editor;
}

GtkWindow *
chequer_opener_get_window (ChequerOpener *self)
{
  return self->window;
}

GFile *
chequer_opener_get_file (ChequerOpener *self)
{
  return self->file;
}
