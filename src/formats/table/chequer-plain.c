/* The one fast path, for boards as contests give them. Each line is translated straight into the
 * board, by several threads, with no matrix between. */

#include "config.h"

#include "formats/table/chequer-plain.h"

#include "core/chequer-parallel.h"
#include "formats/cells/chequer-tokens.h"
#include "formats/text/chequer-byte-map.h"

#include <glib/gi18n.h>

/* A smaller board is read quickly anyway, and is likelier to be something else. */
#define MIN_COLUMNS 64
#define MIN_ROWS 16

/* An edge whose first cells count up or down so far may be a ruler. */
#define RULER_LENGTH 8

/* Threads cannot add labels, or the palette's order would be left to chance. They start after
 * this much, when most labels are known, and leave any row with a new one for later. */
#define HEAD_BYTES (1 << 16)

typedef struct
{
  ChequerSpan input;
  gsize stride;
  ChequerBoard *board;
  ChequerProgress *progress;
  guint8 *row_is_read;
  ChequerByteMap map; /* from a byte to its place in @bytes */
  char bytes[128];    /* in the order in which they first occur */
  int n_bytes;
} Plain;

static gboolean
may_be_ruler (const char *p, gsize step)
{
  for (int i = 3; i < RULER_LENGTH; i++)
    {
      int rise = g_ascii_toupper (p[i * step]) - g_ascii_toupper (p[(i - 1) * step]);

      if ((ABS (rise) != 1 && ABS (rise) != '9' - '0') || p[i * step] == p[(i - 2) * step])
        return FALSE;
    }
  return TRUE;
}

static gboolean
translate_row (Plain *self, int row)
{
  const char *line = self->input.start + row * self->stride;
  int columns = self->board->columns;

  /* Every line ends as the first does, but the last may have no ending. */
  return chequer_byte_map_translate (&self->map, line, chequer_board_edit_row (self->board, row),
                                     columns) &&
         (line + columns == self->input.end ||
          memcmp (line + columns, self->input.start + columns, self->stride - columns) == 0);
}

/* Separators, quotes and brackets are left to the general reader. */
static gboolean
learn_bytes (Plain *self, int row)
{
  const char *line = self->input.start + row * self->stride;

  for (int i = 0; i < self->board->columns; i++)
    if (chequer_byte_map_get (&self->map, line[i]) < 0)
      {
        if (!g_ascii_isalnum (line[i]) && !chequer_byte_is_in (line[i], ".#*@_+-~^$%&?!<>/"))
          return FALSE;
        chequer_byte_map_set (&self->map, line[i], self->n_bytes);
        self->bytes[self->n_bytes++] = line[i];
      }
  return TRUE;
}

static gboolean
read_remaining_rows (Plain *self, int n_rows)
{
  for (int row = 0; row < n_rows; row++)
    {
      if (chequer_progress_is_cancelled (self->progress))
        return FALSE;
      if (!self->row_is_read[row] && !translate_row (self, row) &&
          !(learn_bytes (self, row) && translate_row (self, row)))
        return FALSE;
      self->row_is_read[row] = TRUE;
    }
  return TRUE;
}

static void
read_share (int share, int n_shares, gpointer user_data)
{
  Plain *self = user_data;
  int start = chequer_share_start (self->board->rows, share, n_shares);
  int end = chequer_share_start (self->board->rows, share + 1, n_shares);

  for (int row = start; row < end && !chequer_progress_is_cancelled (self->progress); row++)
    {
      if (share == 0)
        chequer_progress_report (self->progress, (double) row / end, NULL);
      if (!self->row_is_read[row])
        self->row_is_read[row] = translate_row (self, row);
    }
}

/* The bytes that occur get their colors as any row of cells would. If two turn out to be one color,
 * the board is translated again. */
static gboolean
make_palette (Plain *self, ChequerReader *reader)
{
  g_autoptr (ChequerTokens) tokens = chequer_tokens_new ();
  guint32 *ids = chequer_tokens_add_row (tokens, 1, self->n_bytes, NULL);
  g_autoptr (ChequerBoard) colors = NULL;

  for (int i = 0; i < self->n_bytes && ids != NULL; i++)
    ids[i] = chequer_tokens_intern (
        tokens, (ChequerToken){ chequer_span_new (&self->bytes[i], 1), CHEQUER_NO_FILL });
  colors = chequer_tokens_read_texts (tokens, reader, chequer_tokens_get_bounds (tokens), NULL);
  if (colors == NULL)
    return FALSE;

  self->board->palette = colors->palette;
  for (int i = 0; i < self->n_bytes; i++)
    chequer_byte_map_set (&self->map, self->bytes[i], chequer_board_get (colors, 0, i));
  for (int row = 0; row < self->board->rows && colors->palette.n_colors < self->n_bytes; row++)
    translate_row (self, row);
  return TRUE;
}

ChequerBoard *
chequer_read_plain (ChequerReader *reader, ChequerSpan input)
{
  ChequerSpan size[2];
  gboolean has_size =
      reader->options.header == CHEQUER_HEADER_GUESS &&
      chequer_span_take (&input, "([1-9]\\d{0,8})(?: ([1-9]\\d{0,8}))? *\\r?\\n", size, 2);
  ChequerSpan rest = chequer_span_head (input, CHEQUER_MAX_SIDE + strlen ("\r\n"));
  gint64 columns = (gint64) chequer_span_length (chequer_span_take_line (&rest));
  gint64 stride = rest.start - input.start;
  gint64 length = (gint64) chequer_span_length (input);
  gint64 rows = (length + stride - columns) / MAX (stride, 1);
  g_autoptr (ChequerBoard) board = NULL;
  g_autofree guint8 *row_is_read = NULL;
  Plain self = { input, stride, .progress = reader->progress };

  if (reader->options.header == CHEQUER_HEADER_YES || columns < MIN_COLUMNS || rows < MIN_ROWS ||
      !chequer_board_check_size (rows, columns, NULL) ||
      (length % stride != 0 && length % stride != columns) || may_be_ruler (input.start, 1) ||
      may_be_ruler (input.start + (rows - 1) * stride, 1) || may_be_ruler (input.start, stride) ||
      may_be_ruler (input.start + columns - 1, stride))
    return NULL;
  if (has_size &&
      (chequer_span_to_integer (size[0]) != rows ||
       (!chequer_span_is_empty (size[1]) && chequer_span_to_integer (size[1]) != columns)))
    return NULL;

  self.board = board = chequer_board_new ((int) rows, (int) columns);
  row_is_read = g_new0 (guint8, rows);
  self.row_is_read = row_is_read;
  if (!read_remaining_rows (&self, (int) MIN (rows, HEAD_BYTES / stride + 1)))
    return NULL;
  chequer_parallel_run (chequer_parallel_count_shares (length), read_share, &self);
  if (!read_remaining_rows (&self, board->rows) || !make_palette (&self, reader))
    return NULL;

  if (has_size)
    chequer_reader_notice (reader, _ ("Line %d gives the size, and was skipped"), 1);
  reader->reading->rewritable &= reader->reading->notices->len == 0;
  reader->reading->dialect.crlf |= stride - columns == strlen ("\r\n");
  return g_steal_pointer (&board);
}
