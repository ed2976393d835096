#include "config.h"

#include "formats/table/chequer-lines.h"

#include "formats/cells/chequer-memo.h"

#include <glib/gi18n.h>

#define MIN_SAMPLE_LINES 4
#define MAX_SAMPLE_LINES 32
#define SAMPLE_BYTES (1 << 13)

/* No row within the limits is longer. */
#define MAX_LINE_BYTES (1 << 24)

/* The longest row, with numbering at both ends and a legend beside it. */
#define MAX_FIELDS (CHEQUER_MAX_SIDE + 16)

/* A field in quotes, up to the separator or the line's end that must follow. */
#define QUOTED_FIELD "\"(?:[^\"]|\"\")*+\"(?= *(?:[,;\\t\\r\\n]|$))"

/* Takes a line off @text, with any further lines that a quoted field runs over. */
static ChequerSpan
take_record (ChequerSpan *text)
{
  ChequerSpan record = chequer_span_take_line (text);
  gboolean is_open = chequer_span_count (record, '"') % 2 != 0;

  while (is_open)
    {
      ChequerSpan field = { memrchr (record.start, '"', chequer_span_length (record)), text->end };
      ChequerSpan tail;

      if ((field.start > record.start && !chequer_byte_is_in (field.start[-1], ",;\t ")) ||
          !chequer_span_take (&field, QUOTED_FIELD, NULL, 0))
        break;
      tail = chequer_span_take_line (&field);
      if (!chequer_span_has_any ((ChequerSpan){ record.start, tail.end }, ",;\t"))
        break;
      is_open = chequer_span_count (tail, '"') % 2 != 0;
      record.end = tail.end;
      *text = field;
    }
  return record;
}

gboolean
chequer_table_split (ChequerTable *self, ChequerSpan text, int number, GError **error)
{
  ChequerLine line = { .number = number };

  self->lines = g_array_new (FALSE, FALSE, sizeof (ChequerLine));
  self->copies = g_string_chunk_new (SAMPLE_BYTES);
  for (; !chequer_span_is_empty (text); line.number++)
    {
      gsize length;

      line.text = self->is_listed ? chequer_span_take_line (&text) : take_record (&text);
      length = chequer_span_length (line.text);
      if (length > MAX_LINE_BYTES)
        return chequer_board_check_size (1, G_MAXINT, error);
      if (self->lines->len > CHEQUER_MAX_TOKEN_ROWS || line.n_empty_above > CHEQUER_MAX_SIDE)
        return chequer_board_check_size (G_MAXINT, 1, error);

      if (self->is_listed || !chequer_span_is_blank (line.text))
        {
          g_array_append_val (self->lines, line);
          line =
              (ChequerLine){ .number = line.number + (int) chequer_span_count (line.text, '\n') };
        }
      else
        {
          line.follows_gap = TRUE;
          line.n_empty_above += length > 1 || chequer_span_has_prefix (line.text, "\t");
        }
    }
  return TRUE;
}

void
chequer_table_clear (ChequerTable *self)
{
  g_clear_pointer (&self->lines, g_array_unref);
  g_clear_pointer (&self->copies, g_string_chunk_free);
  g_clear_pointer (&self->tokens, chequer_tokens_free);
  g_clear_pointer (&self->legend, chequer_tokens_free);
}

void
chequer_table_drop_blank_lines (ChequerTable *self, gboolean leave_gaps)
{
  gboolean follows_gap = FALSE;
  int n_kept = 0;

  for (int i = 0; i < chequer_table_count_lines (self); i++)
    {
      ChequerLine line = *chequer_table_get_line (self, i);
      gboolean is_blank = chequer_span_is_blank (line.text);

      line.follows_gap |= follows_gap;
      follows_gap = is_blank && (leave_gaps || line.follows_gap);
      if (!is_blank)
        *chequer_table_get_line (self, n_kept++) = line;
    }
  g_array_set_size (self->lines, n_kept);
}

GString *
chequer_table_sample (const ChequerTable *self, int first, int end)
{
  GString *sample = g_string_new (NULL);

  for (int i = first; i < MIN (end, first + MAX_SAMPLE_LINES) &&
                      (i < first + MIN_SAMPLE_LINES || sample->len < SAMPLE_BYTES);
       i++)
    {
      ChequerSpan text = chequer_table_get_line (self, i)->text;
      gsize start = sample->len;

      g_string_append_len (sample, text.start, (gssize) chequer_span_length (text));
      if (chequer_span_find (text, '\n') != NULL)
        g_strdelimit (sample->str + start, "\r\n", ' ');
      g_string_append_c (sample, '\n');
    }
  return sample;
}

/* Where tabs part the cells, or spaces are cells, a line of white space is a row. */
static void
restore_empty_rows (ChequerTable *self)
{
  g_autoptr (GArray) filled = self->lines;

  self->lines = g_array_new (FALSE, FALSE, sizeof (ChequerLine));
  for (guint i = 0; i < filled->len; i++)
    {
      ChequerLine line = g_array_index (filled, ChequerLine, i);
      ChequerLine empty = { chequer_span_head (line.text, 0), line.number - line.n_empty_above };

      /* An editor may have trimmed a drawing's blank rows to nothing. */
      if (self->pitch > 0 && i > 0)
        empty.number = g_array_index (filled, ChequerLine, i - 1).number + 1;

      for (; empty.number < line.number && self->lines->len <= CHEQUER_MAX_TOKEN_ROWS;
           empty.number++)
        g_array_append_val (self->lines, empty);
      line.follows_gap &= line.n_empty_above == 0;
      g_array_append_val (self->lines, line);
    }
}

/* Puts the ids of the cells of @text in @ids, and returns how many; -1 for a quote out of place. */
static int
tokenize_line (ChequerTable *self, ChequerMemo *memo, ChequerSpan text, guint32 *ids)
{
  ChequerFields fields = { text, self->separator, .has_space_cells = self->pitch > 0 };
  ChequerToken token;
  int n = 0;

  while (n <= MAX_FIELDS && !fields.is_done)
    {
      const char *start;

      n += chequer_memo_recall (memo, &fields.rest, self->separator, ids + n, MAX_FIELDS - n);
      start = fields.rest.start;
      if (!chequer_fields_next (&fields, &token))
        break;
      ids[n++] = chequer_tokens_intern (self->tokens, token);

      /* Between spaces, a lone quote is a cell only if no later quote closes it, so it is not
       * remembered. */
      if (!fields.is_done && !(self->separator == CHEQUER_SEPARATOR_SPACE &&
                               chequer_span_has_prefix (token.text, "\"")))
        chequer_memo_learn (memo, (ChequerSpan){ start, fields.rest.start }, ids[n - 1]);
    }
  return fields.has_bad_quote ? -1 : n;
}

static gssize
get_indent (const ChequerTable *self, int row)
{
  ChequerSpan text = chequer_table_get_line (self, row)->text;

  return chequer_span_trim (text).start - text.start;
}

/* Between spaces, the empty corner before a row of numbering shows only as an indent. */
static void
add_missing_corners (ChequerTable *self)
{
  int n_lines = chequer_table_count_lines (self);

  for (int row = 0; n_lines > 2 && row < n_lines; row++)
    {
      gboolean is_last = row + 1 == n_lines || chequer_table_get_line (self, row + 1)->follows_gap;
      int neighbor = is_last && row > 0 ? row - 1 : row + 1;

      if (chequer_tokens_get_length (self->tokens, row) <
              chequer_tokens_get_length (self->tokens, neighbor) &&
          get_indent (self, row) > get_indent (self, neighbor))
        chequer_tokens_indent_row (self->tokens, row);
    }
}

gboolean
chequer_table_tokenize (ChequerTable *self, GError **error)
{
  g_autofree ChequerMemo *memo = chequer_memo_new ();
  g_autofree guint32 *ids = g_new (guint32, MAX_FIELDS + 1);
  const int step = MAX (self->pitch, 1);

  if (self->separator == '\t' || self->pitch > 0)
    restore_empty_rows (self);

  self->tokens = chequer_tokens_new ();
  for (int i = 0; i < chequer_table_count_lines (self); i++)
    {
      const ChequerLine *line = chequer_table_get_line (self, i);
      int n = tokenize_line (self, memo, line->text, ids);
      guint32 *row;

      if (n < 0)
        return chequer_refuse (
            error, _ ("Line %d has a quote that is not closed where its cell ends"), line->number);
      if (n > MAX_FIELDS)
        return chequer_board_check_size (1, n, error);

      row = chequer_tokens_add_row (self->tokens, line->number, (n + step - 1) / step, error);
      if (row == NULL ||
          !chequer_progress_report (self->reader->progress, (double) i / self->lines->len, error))
        return FALSE;
      if (step == 1)
        memcpy (row, ids, n * sizeof *ids);
      for (int k = 0; step > 1 && k < n; k++)
        row[k / step] = MAX (row[k / step], ids[k]);
    }
  if (self->separator == CHEQUER_SEPARATOR_SPACE)
    add_missing_corners (self);
  return TRUE;
}

gboolean
chequer_table_check_rows (const ChequerTable *self, ChequerRect area, GError **error)
{
  gboolean is_ragged = FALSE;
  int above = -1;
  int n_above = 0;

  if (self->is_listed && self->pitch == 0)
    return chequer_tokens_check_list (self->tokens, area, chequer_table_get_line (self, 0)->number,
                                      error);
  for (int row = area.row; row < area.row + area.rows && self->pitch == 0; row++)
    {
      int length = chequer_tokens_get_length (self->tokens, row);

      /* An indent stands for a corner of the numbering, and is no cell of the board. */
      int indent = self->separator == CHEQUER_SEPARATOR_SPACE && area.column == 0 &&
                   chequer_tokens_get_id (self->tokens, row, 0) == CHEQUER_BLANK;

      if (chequer_rect_is_empty (
              chequer_tokens_trim (self->tokens, (ChequerRect){ row, 0, 1, length })))
        continue;

      /* The row to name is the first that differs from those above it. */
      is_ragged |= length - indent < area.column + area.columns;
      if (is_ragged && above >= 0 && length - indent != n_above)
        return chequer_refuse (error,
                               ngettext ("Line %d has %d cell, but line %d has %d",
                                         "Line %d has %d cells, but line %d has %d",
                                         length - indent),
                               chequer_table_get_line (self, row)->number, length - indent,
                               chequer_table_get_line (self, above)->number, n_above);
      above = row;
      n_above = length - indent;
    }
  return TRUE;
}
