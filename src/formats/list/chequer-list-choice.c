/* Chooses among several lists. In code or prose, each later list of the first one's shape is
 * another board. In a JSON object the board is the largest rectangle, and so is every other list
 * under the same key. */

#include "config.h"

#include "formats/list/chequer-list-choice.h"

#include "formats/text/chequer-character.h"

/* A longer text is not scanned twice just to count its boards. */
#define MAX_COUNTED_BYTES (1 << 20)

typedef struct
{
  ChequerList list;
  ChequerSpan key;
  gboolean is_rectangle;
  gint64 n_cells;
} Candidate;

static gboolean
is_object (ChequerSpan text)
{
  ChequerScanner scanner = { chequer_span_skip (text, "[ \t\r\n") };

  return chequer_span_take_any (&scanner.rest, (const char *const[]){ "{", NULL }) &&
         chequer_scanner_next (&scanner).kind == CHEQUER_TOKEN_TEXT &&
         chequer_span_has_prefix (chequer_scanner_next (&scanner).text, ":");
}

/* The key that @before ends in, or else @previous: the list is then in an array with the last. */
static ChequerSpan
get_key (ChequerSpan before, ChequerSpan previous)
{
  const char *quote;

  while (before.end > before.start && chequer_byte_is_in (before.end[-1], "[: \t\r\n"))
    before.end--;
  if (before.end == before.start || !chequer_byte_is_in (before.end[-1], "\"'"))
    return previous;

  before.end--;
  quote = memrchr (before.start, *before.end, chequer_span_length (before));
  return quote != NULL ? (ChequerSpan){ quote + 1, before.end } : previous;
}

static gboolean
goes_on (ChequerScanner *scanner, const ChequerList *list)
{
  ChequerToken opening = chequer_scanner_peek (list->scanner);
  const char *end = scanner->rest.start;
  ChequerScanner ahead = *scanner;

  /* A blank line parts boards. */
  if (list->shape != CHEQUER_LIST_LOOSE_ROWS ||
      !chequer_list_has_next_loose_row (&ahead, &opening) ||
      chequer_span_count ((ChequerSpan){ end, chequer_scanner_peek (ahead).start }, '\n') > 1)
    return FALSE;

  *scanner = ahead;
  return TRUE;
}

/* Scans to the end of @list. Texts make a rectangle if they are equally long and, unlike the
 * names in a palette, repeat their characters. */
static Candidate
measure (ChequerList list)
{
  Candidate candidate = { list, .is_rectangle = list.shape >= CHEQUER_LIST_TEXTS };
  ChequerScanner scanner = list.scanner;
  gboolean is_used[256] = { FALSE };
  ChequerToken token;
  glong columns = 0;
  int n_used = 0;
  int depth = 0;

  do
    {
      token = chequer_scanner_next (&scanner);
      depth += (token.kind == CHEQUER_TOKEN_OPEN) - (token.kind == CHEQUER_TOKEN_CLOSE);
      scanner.in_row = depth > 1;
      if (chequer_token_is_item (&token) && list.shape != CHEQUER_LIST_TEXTS)
        {
          candidate.n_cells++;
        }
      else if (chequer_token_is_item (&token))
        {
          glong length = g_utf8_pointer_to_offset (token.text.start, token.text.end);

          candidate.is_rectangle &=
              (columns == 0 || length == columns) && !chequer_span_is_color_name (token.text);
          candidate.n_cells += columns = length;
          for (const char *p = token.text.start; p < token.text.end; p++)
            {
              n_used += !is_used[(guchar) *p];
              is_used[(guchar) *p] = TRUE;
            }
        }
    }
  while (token.kind != CHEQUER_TOKEN_END && (depth > 0 || goes_on (&scanner, &list)));

  candidate.is_rectangle &= 2 * n_used <= candidate.n_cells;
  candidate.list.scanner.rest.end = scanner.rest.start;
  return candidate;
}

/* Rectangles come before other lists, and a palette after all but a pair of numbers. */
static gint64
score (const Candidate *candidate)
{
  ChequerSpan key = candidate->key;

  if (chequer_span_search (key, "alette") != NULL || chequer_span_search (key, "egend") != NULL ||
      (!candidate->is_rectangle && chequer_span_search (key, "olo") != NULL))
    return 3;
  return candidate->n_cells + (candidate->is_rectangle ? CHEQUER_MAX_FILE_SIZE : 0);
}

static gboolean
is_like (const ChequerList *list, const ChequerList *first)
{
  return list->scanner.in_comment == first->scanner.in_comment &&
         (list->shape == first->shape ||
          (list->shape == CHEQUER_LIST_CELLS && first->shape == CHEQUER_LIST_LOOSE_ROWS));
}

gboolean
chequer_list_choose (ChequerReader *reader, ChequerList *list, GError **error)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  gboolean is_example = reader->reading->n_boards > 1;
  int wanted = is_example ? 0 : reader->options.board;
  ChequerSpan text = reader->text;
  gboolean has_keys = is_object (text);
  ChequerList next = has_keys ? chequer_list_find_next (text, text.start) : *list;
  ChequerSpan key = chequer_span_new (text.start, 0);
  Candidate best = { *list };
  int n_boards = 0;

  if (!has_keys && (is_example || (wanted == 0 && chequer_span_length (text) > MAX_COUNTED_BYTES)))
    return TRUE;

  while (next.shape != CHEQUER_LIST_NONE && next.shape != CHEQUER_LIST_TOO_DEEP)
    {
      Candidate candidate = measure (next);

      if (!chequer_progress_report (reader->progress, 0, error))
        return FALSE;
      if (has_keys)
        key = get_key ((ChequerSpan){ text.start, next.scanner.rest.start }, key);
      candidate.key = key;
      if (candidates->len == 0 || (has_keys && score (&candidate) > score (&best)))
        best = candidate;
      g_array_append_val (candidates, candidate);
      next = chequer_list_find_next (text, candidate.list.scanner.rest.end);
    }

  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);

      if (chequer_span_equal_caseless (candidate->key, best.key) &&
          is_like (&candidate->list, &best.list) && ++n_boards == MAX (wanted, 1))
        *list = candidate->list;
    }
  if (wanted == 0 || n_boards == 1)
    list->scanner.rest.end = text.end;
  return is_example || chequer_reader_count_boards (reader, MAX (n_boards, 1), error);
}
