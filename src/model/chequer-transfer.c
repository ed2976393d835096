#include "config.h"

#include "model/chequer-transfer.h"

#include "core/chequer-recolor.h"
#include "core/solve/chequer-solve.h"
#include "formats/chequer-write.h"
#include "io/chequer-load.h"
#include "io/chequer-save.h"

#include <glib/gi18n.h>

typedef struct
{
  ChequerInput source;
  ChequerReadFunc done;
  ChequerReading *reading;
  ChequerOrigin *origin;
} Read;

typedef struct
{
  ChequerBoard *board;
  GFile *file;
  GBytes *bytes;
  ChequerWriteFunc done;

  /* For saving. */
  ChequerDocument *document;
  ChequerRevision revision;
  ChequerOrigin *origin;

  /* For exporting. */
  ChequerPlan *plan;
  ChequerExportOptions options;
  char *title;
  ChequerPuzzleOrder order;
} Write;

static ChequerInput
input_copy (const ChequerInput *source)
{
  if (source->file != NULL)
    g_object_ref (source->file);
  if (source->bytes != NULL)
    g_bytes_ref (source->bytes);
  return *source;
}

static void
input_clear (ChequerInput *source)
{
  g_clear_object (&source->file);
  g_clear_pointer (&source->bytes, g_bytes_unref);
}

static gboolean
read_run (gpointer data, ChequerProgress *progress, GError **error)
{
  Read *read = data;
  GFile *file = read->source.file;
  ChequerFormatKind kind;

  /* The etag comes first, so that a change made during the read counts as a later one. */
  if (file != NULL)
    {
      read->origin = chequer_origin_new (file, (ChequerDialect){ 0 });
      chequer_origin_note_etag (read->origin);
      g_clear_pointer (&read->source.bytes, g_bytes_unref);
      read->source.bytes = chequer_load_file (file, progress, error);
    }

  if (read->source.bytes != NULL)
    read->reading = chequer_read (read->source.bytes, &read->source.options, progress, error);
  if (read->reading == NULL)
    return FALSE;

  if (file != NULL)
    {
      read->origin->dialect = read->reading->dialect;
      read->origin->rewritable = read->reading->rewritable;
    }

  /* Only these give the colors an order. */
  kind = chequer_format_get_info (read->reading->dialect.format)->kind;
  if (kind != CHEQUER_KIND_NATIVE && kind != CHEQUER_KIND_PICTURE)
    chequer_board_sort_palette (read->reading->board);
  return chequer_progress_report (progress, 1, error);
}

static void
read_done (gpointer owner, gpointer data, const GError *error)
{
  Read *read = data;

  read->done (owner, &read->source, error == NULL ? read->reading : NULL, read->origin, error);
}

static void
read_free (gpointer data)
{
  Read *read = data;

  input_clear (&read->source);
  g_clear_pointer (&read->reading, chequer_reading_free);
  chequer_origin_free (read->origin);
  g_free (read);
}

ChequerJob *
chequer_transfer_read (const ChequerInput *source, ChequerReadFunc done, gpointer owner)
{
  static const ChequerJobKind kind = { read_run, read_done, read_free };
  Read *read = g_new0 (Read, 1);

  read->source = input_copy (source);
  read->done = done;
  return chequer_job_start (&kind, _ ("Reading…"), owner, read);
}

static Write *
write_new (const ChequerBoard *board, GFile *file, ChequerWriteFunc done)
{
  Write *write = g_new0 (Write, 1);

  write->board = board != NULL ? chequer_board_copy (board) : NULL;
  g_set_object (&write->file, file);
  write->done = done;
  return write;
}

static void
write_done (gpointer owner, gpointer data, const GError *error)
{
  Write *write = data;

  if (write->document != NULL && error == NULL)
    chequer_document_mark_saved (write->document, write->revision, write->origin);
  write->done (owner, write->file, write->bytes, error);
}

static void
write_free (gpointer data)
{
  Write *write = data;

  chequer_board_free (write->board);
  g_clear_object (&write->file);
  g_clear_pointer (&write->bytes, g_bytes_unref);
  g_clear_object (&write->document);
  chequer_origin_free (write->origin);
  g_clear_pointer (&write->plan, chequer_plan_unref);
  g_free (write->title);
  g_free (write);
}

static gboolean
save_run (gpointer data, ChequerProgress *progress, GError **error)
{
  Write *write = data;

  write->bytes = chequer_write (write->board, &write->origin->dialect, progress, error);
  if (write->bytes == NULL || !chequer_origin_check_unchanged (write->origin, error) ||
      !chequer_save (write->file, write->bytes, progress, error))
    return FALSE;

  chequer_origin_note_etag (write->origin);
  return TRUE;
}

ChequerJob *
chequer_transfer_save (ChequerDocument *document,
                       const ChequerOrigin *origin,
                       ChequerWriteFunc done,
                       gpointer owner)
{
  static const ChequerJobKind kind = { save_run, write_done, write_free };
  Write *write = write_new (chequer_document_get_board (document), origin->file, done);

  write->document = g_object_ref (document);
  write->revision = chequer_document_get_revision (document);
  write->origin = chequer_origin_copy (origin);
  write->origin->rewritable = TRUE;
  write->origin->reviewed = FALSE;
  return chequer_job_start (&kind, _ ("Saving…"), owner, write);
}

static gboolean
export_run (gpointer data, ChequerProgress *progress, GError **error)
{
  Write *write = data;
  ChequerSearch search = { .progress = progress, .time_limit = CHEQUER_DEFAULT_TIME_LIMIT };

  if (write->plan == NULL && chequer_export_needs_plan (&write->options))
    {
      write->plan = chequer_solve (write->board, &search, error);
      if (write->plan == NULL)
        return FALSE;
    }

  write->bytes = chequer_export (write->board, write->plan, &write->options, progress, error);
  return write->bytes != NULL &&
         (write->file == NULL || chequer_save (write->file, write->bytes, progress, error));
}

ChequerJob *
chequer_transfer_export (const ChequerBoard *board,
                         const ChequerPlan *plan,
                         const ChequerExportOptions *options,
                         GFile *file,
                         ChequerWriteFunc done,
                         gpointer owner)
{
  static const ChequerJobKind kind = { export_run, write_done, write_free };
  Write *write = write_new (board, file, done);

  write->plan = plan != NULL ? chequer_plan_ref (plan) : NULL;
  write->title = g_strdup (options->title);
  write->options = *options;
  write->options.title = write->title;
  return chequer_job_start (&kind, file != NULL ? _ ("Exporting…") : _ ("Copying…"), owner, write);
}

static gboolean
export_puzzles_run (gpointer data, ChequerProgress *progress, GError **error)
{
  Write *write = data;

  write->bytes = chequer_export_puzzles (&write->order, progress, error);
  return write->bytes != NULL && chequer_save (write->file, write->bytes, progress, error);
}

ChequerJob *
chequer_transfer_export_puzzles (const ChequerPuzzleOrder *order,
                                 GFile *file,
                                 ChequerWriteFunc done,
                                 gpointer owner)
{
  static const ChequerJobKind kind = { export_puzzles_run, write_done, write_free };
  Write *write = write_new (NULL, file, done);

  write->order = *order;
  return chequer_job_start (&kind, _ ("Exporting…"), owner, write);
}
