#include "config.h"

#include "formats/chequer-read.h"

#include "formats/chequer-block.h"
#include "formats/chequer-decode.h"
#include "formats/chequer-list.h"
#include "formats/chequer-native.h"
#include "formats/chequer-png.h"
#include "formats/chequer-separator.h"
#include "formats/chequer-table.h"

#include <glib/gi18n.h>

/* Files that people may well try to open, and that deserve better than a complaint about a line. */
static gboolean
check_is_not_foreign (ChequerSpan input, GError **error)
{
  static const char *const pictures[] = { "\xff\xd8\xff", "%PDF-", "<?xml ", "<svg " };

  if (chequer_span_has_prefix (input, "PK\x03\x04") ||
      chequer_span_has_prefix (input, "\xd0\xcf\x11\xe0"))
    return chequer_refuse (
        error,
        _("This is an office document or an archive: save the sheet as CSV, or copy its cells"));

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (chequer_span_has_prefix (input, pictures[i]))
      return chequer_refuse (error,
                             _("JPEG, PDF, SVG and XML cannot be read: a picture must be a PNG"));
  return TRUE;
}

static ChequerBoard *
read_text (ChequerReader *reader, GError **error)
{
  ChequerSpan text = reader->text;
  const char *newline = chequer_span_find (text, '\n');
  ChequerList list = { CHEQUER_LIST_NONE };
  char separator;

  reader->reading->dialect.crlf = newline != NULL && newline > text.start && newline[-1] == '\r';
  if (chequer_text_is_native (text))
    return chequer_read_native (reader, error);

  if (!chequer_separator_take_declared (&text, &separator) &&
      !chequer_text_is_character_grid (text))
    list = chequer_list_find (text);
  if (list.shape != CHEQUER_LIST_NONE)
    return chequer_read_list (reader, &list, error);
  return chequer_read_table (reader, error);
}

static ChequerBoard *
read_board (ChequerReader *reader, ChequerSpan input, GError **error)
{
  g_autofree char *storage = NULL;
  ChequerBoard *board = NULL;

  if (chequer_input_is_png (input))
    return chequer_read_png (reader, input, error);
  if (!check_is_not_foreign (input, error))
    return NULL;

  if (reader->options.header != CHEQUER_HEADER_YES)
    board = chequer_read_block (reader, input);
  if (board != NULL)
    return board;

  return chequer_decode (reader, input, &storage, error) ? read_text (reader, error) : NULL;
}

ChequerReading *
chequer_read (GBytes *bytes,
              const ChequerReadOptions *options,
              ChequerProgress *progress,
              GError **error)
{
  g_autoptr (ChequerReading) reading = g_new0 (ChequerReading, 1);
  ChequerReader reader = { .progress = progress, .reading = reading };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  reading->notices = g_ptr_array_new_with_free_func (g_free);
  reading->rewritable = TRUE;
  if (options != NULL)
    reader.options = *options;

  if (size == 0)
    chequer_set_empty_error (error);
  else if (size > CHEQUER_MAX_FILE_SIZE)
    g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                         _("The file is larger than the limit of 1 GiB"));
  else
    reading->board = read_board (&reader, chequer_span_new (data, size), error);

  return reading->board != NULL ? g_steal_pointer (&reading) : NULL;
}

void
chequer_reading_free (ChequerReading *reading)
{
  if (reading == NULL)
    return;

  g_clear_pointer (&reading->board, chequer_board_free);
  g_ptr_array_unref (reading->notices);
  g_free (reading);
}
