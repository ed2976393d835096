#include "config.h"

#include "formats/table/chequer-block.h"

#include "core/chequer-parallel.h"
#include "formats/cells/chequer-numbering.h"
#include "formats/text/chequer-label-map.h"

/* Shorter lines could be a size or a Markdown fence. */
#define MIN_COLUMNS 64

/* Threads cannot add labels, or the palette's order would be left to chance. They start after
 * this much, when most labels are known, and leave any row with a new one for later. */
#define HEAD_BYTES (1 << 16)

typedef struct
{
  ChequerSpan input;
  const char *line_ending;
  gsize stride;
  ChequerBoard *board;
  ChequerLabelMap *label_map;
  ChequerProgress *progress;
  guint8 *row_is_read;
} Block;

static gboolean
is_cell (char byte)
{
  return g_ascii_isalnum (byte) || chequer_byte_is_in (byte, ".#*@_+-");
}

static gboolean
has_only_cells (ChequerSpan line)
{
  for (const char *p = line.start; p < line.end; p++)
    if (!is_cell (*p))
      return FALSE;
  return TRUE;
}

static ChequerSpan
get_line (const Block *block, int row)
{
  return chequer_span_new (block->input.start + row * block->stride, block->board->columns);
}

static ChequerSpan
get_text (gpointer block, int row, int column)
{
  return chequer_span_new (get_line (block, row).start + column, 1);
}

static gboolean
may_be_numbered (Block *block)
{
  ChequerNumberedSides numbering =
      chequer_find_numbering (&(ChequerCells){ get_text, NULL, block },
                              (ChequerRect){ 0, 0, block->board->rows, block->board->columns });

  return (numbering.sure | numbering.doubtful) != 0;
}

static gboolean
translate_row (Block *block, int row)
{
  ChequerSpan line = get_line (block, row);
  ChequerSpan rest = { line.end, block->input.end };

  return chequer_byte_map_translate (chequer_label_map_get_byte_map (block->label_map), line.start,
                                     chequer_board_edit_row (block->board, row),
                                     block->board->columns) &&
         (chequer_span_is_empty (rest) || chequer_span_has_prefix (rest, block->line_ending));
}

static gboolean
learn_labels (Block *block, int row)
{
  ChequerSpan line = get_line (block, row);

  for (const char *p = line.start; p < line.end; p++)
    if (!is_cell (*p) ||
        chequer_label_map_get (block->label_map, chequer_span_new (p, 1), NULL) < 0)
      return FALSE;
  return TRUE;
}

static gboolean
read_remaining_rows (Block *block, int n_rows)
{
  for (int row = 0; row < n_rows; row++)
    {
      if (chequer_progress_is_cancelled (block->progress))
        return FALSE;
      if (!block->row_is_read[row] && !translate_row (block, row) &&
          !(learn_labels (block, row) && translate_row (block, row)))
        return FALSE;
      block->row_is_read[row] = TRUE;
    }
  return TRUE;
}

static void
read_share (int share, int n_shares, gpointer user_data)
{
  Block *block = user_data;
  int start = chequer_share_start (block->board->rows, share, n_shares);
  int end = chequer_share_start (block->board->rows, share + 1, n_shares);

  for (int row = start; row < end && !chequer_progress_is_cancelled (block->progress); row++)
    {
      if (share == 0)
        chequer_progress_report (block->progress, (double) row / end, NULL);
      if (!block->row_is_read[row])
        block->row_is_read[row] = translate_row (block, row);
    }
}

static gboolean
read_rows (Block *block)
{
  int rows = block->board->rows;

  if (!read_remaining_rows (block, MIN (rows, (int) (HEAD_BYTES / block->stride) + 1)))
    return FALSE;

  chequer_parallel_run (chequer_parallel_count_shares (chequer_span_length (block->input)),
                        read_share, block);
  return read_remaining_rows (block, rows);
}

ChequerBoard *
chequer_read_block (ChequerReader *reader, ChequerSpan input)
{
  ChequerSpan rest = chequer_span_head (input, CHEQUER_MAX_SIDE + strlen ("\r\n"));
  ChequerSpan first = chequer_span_take_line (&rest);
  gsize columns = chequer_span_length (first);
  gsize stride = rest.start - input.start;
  gsize length = chequer_span_length (input);
  g_autoptr (ChequerLabelMap) label_map = NULL;
  g_autoptr (ChequerBoard) board = NULL;
  g_autofree guint8 *row_is_read = NULL;
  gboolean crlf = stride - columns == strlen ("\r\n");
  Block block;
  gsize rows;

  if (columns < MIN_COLUMNS || stride == columns || !has_only_cells (first) ||
      (length % stride != 0 && length % stride != columns))
    return NULL;

  rows = (length + stride - columns) / stride;
  if (!chequer_board_check_size ((gint64) rows, (gint64) columns, NULL))
    return NULL;

  board = chequer_board_new ((int) rows, (int) columns);
  label_map = chequer_label_map_new (reader);
  row_is_read = g_new0 (guint8, rows);
  block = (Block){ input,     crlf ? "\r\n" : "\n", stride,     board,
                   label_map, reader->progress,     row_is_read };
  if (!read_rows (&block) || may_be_numbered (&block) ||
      !chequer_label_map_finish (label_map, board, NULL))
    {
      g_ptr_array_set_size (reader->reading->notices, 0);
      return NULL;
    }

  reader->reading->dialect = (ChequerDialect){ .format = CHEQUER_FORMAT_TXT, .crlf = crlf };
  return g_steal_pointer (&board);
}
