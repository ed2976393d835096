#include "config.h"

#include "formats/chequer-text-formats.h"

#include "formats/chequer-native.h"
#include "formats/list/chequer-list.h"
#include "formats/table/chequer-separator.h"
#include "formats/table/chequer-table.h"
#include "formats/table/chequer-block.h"
#include "formats/text/chequer-decode.h"

static ChequerBoard *
read_decoded (ChequerReader *reader, GError **error)
{
  ChequerSpan text = reader->text;
  const char *newline = chequer_span_find (text, '\n');
  ChequerList list = { CHEQUER_LIST_NONE };
  char separator;

  reader->reading->dialect.crlf = newline != NULL && newline > text.start && newline[-1] == '\r';
  if (chequer_text_is_native (text))
    {
      reader->reading->dialect.format = CHEQUER_FORMAT_CHEQUER;
      return chequer_read_native (reader, error);
    }

  if (!chequer_separator_take_declared (&text, &separator) &&
      !chequer_text_is_character_grid (text))
    list = chequer_list_find (text);
  if (list.shape != CHEQUER_LIST_NONE)
    return chequer_read_list (reader, &list, error);
  return chequer_read_table (reader, error);
}

ChequerBoard *
chequer_read_text (ChequerReader *reader, ChequerSpan input, GError **error)
{
  g_autofree char *storage = NULL;
  ChequerBoard *board = NULL;

  if (reader->options.header != CHEQUER_HEADER_YES)
    board = chequer_read_block (reader, input);
  if (board == NULL && chequer_decode (reader, input, &storage, error))
    board = read_decoded (reader, error);
  return board;
}
