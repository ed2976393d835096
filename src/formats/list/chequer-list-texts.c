#include "config.h"

#include "formats/list/chequer-list-parser.h"

#include "formats/table/chequer-table.h"
#include "formats/text/chequer-escape.h"

#include <glib/gi18n.h>

/* Collects the texts as lines, for the reader of tables. */
typedef struct
{
  GString *buffer;
  GArray *lines; /* where each line in the buffer came from */
  gsize n_cells; /* at least */
  const char *counted;
  int line;
} Collection;

static gboolean
append_text (const ChequerToken *token, Collection *collection, GError **error)
{
  GString *buffer = collection->buffer;
  gsize start = buffer->len;
  ChequerSpan text;

  collection->line +=
      (int) chequer_span_count ((ChequerSpan){ collection->counted, token->start }, '\n');
  collection->counted = token->start;

  /* The copy is kept within bounds. Four bytes a cell allow for emoji and separators. */
  if (chequer_span_is_graphic_ascii (token->text) && !chequer_span_has_any (token->text, "\\,;|"))
    collection->n_cells += chequer_span_length (token->text);
  if (collection->n_cells > CHEQUER_MAX_CELLS ||
      start + chequer_span_length (token->text) > (gsize) 4 * CHEQUER_MAX_CELLS + CHEQUER_MAX_SIDE)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                           _ ("The board has more cells than the limit of 67,108,864"));
      return FALSE;
    }

  chequer_append_unescaped (buffer, token->text);
  text = (ChequerSpan){ buffer->str + start, buffer->str + buffer->len };
  if (chequer_span_find (text, CHEQUER_NO_CHARACTER) != NULL)
    return chequer_refuse (error, _ ("A row on line %d has a control character"), collection->line);
  if (chequer_span_find (text, '\n') == NULL &&
      (chequer_span_is_empty (text) ||
       chequer_span_length (chequer_span_trim (text)) < chequer_span_length (text)))
    return chequer_refuse (error, _ ("A row on line %d is empty, or has a space for a cell"),
                           collection->line);

  for (gsize n = chequer_span_count (text, '\n') + 1; n > 0; n--)
    {
      if (!chequer_board_check_size (collection->lines->len + 1, 1, error))
        return FALSE;
      g_array_append_val (collection->lines, collection->line);
    }
  g_string_append_c (buffer, '\n');
  return TRUE;
}

static gboolean
collect_texts (ChequerListParser *parser, Collection *collection, GError **error)
{
  ChequerListLevel level = { chequer_scanner_next (&parser->scanner) };
  ChequerTokenKind kind = chequer_scanner_peek (parser->scanner).kind;
  ChequerToken token;

  if (level.opening.kind == CHEQUER_TOKEN_TEXT)
    return append_text (&level.opening, collection, error);
  if (level.opening.kind != CHEQUER_TOKEN_OPEN)
    return chequer_list_refuse_token (parser, &level, &level.opening, error);

  while (chequer_list_next (parser, &level, &token, error))
    {
      if (token.kind == CHEQUER_TOKEN_CLOSE)
        return TRUE;
      if (token.kind != kind)
        return chequer_list_refuse_token (parser, &level, &token, error);
      if (!append_text (&token, collection, error))
        return FALSE;
    }
  return FALSE;
}

ChequerBoard *
chequer_list_read_texts (ChequerListParser *parser, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GString) buffer = g_string_new (NULL);
  Collection collection = { buffer, lines, 0, parser->reader->text.start,
                            parser->reader->n_lines_above + 1 };

  if (!collect_texts (parser, &collection, error))
    return NULL;
  return chequer_read_listed_rows (parser->reader, chequer_span_new (buffer->str, buffer->len),
                                   &g_array_index (lines, int, 0), error);
}
