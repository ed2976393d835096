#include "config.h"

#include "formats/table/chequer-choice.h"

#include "formats/table/chequer-heading.h"
#include "formats/text/chequer-character.h"

#include <glib/gi18n.h>

/* Telling legends and headings from boards takes quadratic time, so with more blocks than this
 * they all count as boards. */
#define MAX_JUDGED_BLOCKS 1024

#define N_SAMPLE_LINES 64

typedef struct
{
  ChequerRect rect;
  int paragraph; /* by the index of its first line */
} Block;

/* Blank lines separate paragraphs, and empty rows and columns separate the blocks within those. In
 * a drawing of one symbol, empty cells are the second color, and separate nothing. */
static GArray *
find_blocks (const ChequerTable *table)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  gboolean has_ground = table->pitch > 0 || chequer_tokens_count (table->tokens) == 2;
  int n_lines = chequer_table_count_lines (table);

  for (int start = 0, end; start < n_lines; start = end)
    {
      g_autoptr (GArray) found = NULL;
      ChequerRect lines;

      for (end = start + 1; end < n_lines && !chequer_table_get_line (table, end)->follows_gap;)
        end++;
      lines = (ChequerRect){ start, 0, end - start, G_MAXINT };
      found = chequer_tokens_find_blocks (table->tokens, lines);
      if (has_ground && found->len > 1)
        g_array_index (g_array_set_size (found, 1), ChequerRect, 0) =
            chequer_tokens_trim (table->tokens, lines);
      for (guint i = 0; i < found->len; i++)
        g_array_append_vals (blocks, &(Block){ g_array_index (found, ChequerRect, i), start }, 1);
    }
  return blocks;
}

/* Whether @block is the legend of @board. It must have the form of one, and one of its keys must be
 * a cell. If the board has words that are no keys, the "names" are probably more of its cells. */
static gboolean
is_legend (const ChequerTokens *tokens, ChequerRect block, ChequerRect board)
{
  ChequerRect keys = { block.row, block.column, block.rows, 1 };
  gboolean has_key = FALSE;

  if (!chequer_tokens_is_legend (tokens, block))
    return FALSE;

  for (int row = board.row; row < board.row + MIN (board.rows, N_SAMPLE_LINES); row++)
    for (int column = board.column; column < board.column + MIN (board.columns, N_SAMPLE_LINES);
         column++)
      {
        ChequerSpan cell = chequer_tokens_get (tokens, row, column)->text;
        gboolean is_key = chequer_tokens_contains (tokens, keys, cell);

        if (!is_key && chequer_span_is_word (cell) &&
            row == board.row + MIN (board.rows, N_SAMPLE_LINES) - 1)
          return FALSE;
        has_key |= is_key;
      }
  return has_key;
}

/* A heading is judged by the block below it, and a remark at the end by the board above it. */
static gboolean
is_heading (const ChequerTable *table, const GArray *blocks, guint index)
{
  const Block *block = &g_array_index (blocks, Block, index);

  if (index + 1 < blocks->len)
    return chequer_table_is_heading (table, block->rect, block[1].rect);
  if (index == 0 || block[-1].rect.rows <= block->rect.rows ||
      block[-1].paragraph == block->paragraph ||
      !chequer_table_is_heading (table, block->rect, block[-1].rect))
    return FALSE;

  chequer_reader_notice (table->reader, _ ("The text from line %d on was skipped"),
                         chequer_table_get_line (table, block->rect.row)->number);
  return TRUE;
}

/* Moves the legends from @blocks to @legends, and drops the headings and remarks. Returns the row
 * where the first heading begins, or G_MAXINT. */
static int
keep_boards (const ChequerTable *table, GArray *blocks, GArray *legends)
{
  ChequerRect largest = { 0 };
  int top = G_MAXINT;

  if (blocks->len > MAX_JUDGED_BLOCKS || table->reader->options.header == CHEQUER_HEADER_NO)
    return top;

  for (guint i = 0; i < blocks->len; i++)
    {
      ChequerRect block = g_array_index (blocks, Block, i).rect;

      if (!chequer_tokens_is_legend (table->tokens, block) &&
          (gint64) block.rows * block.columns > (gint64) largest.rows * largest.columns)
        largest = block;
    }
  for (guint i = blocks->len; i-- > 0;)
    if (is_legend (table->tokens, g_array_index (blocks, Block, i).rect, largest))
      {
        g_array_append_val (legends, g_array_index (blocks, Block, i).rect);
        g_array_remove_index (blocks, i);
      }
  for (guint i = blocks->len; i-- > 0;)
    if (is_heading (table, blocks, i))
      {
        top = legends->len == 0 ? g_array_index (blocks, Block, i).rect.row : top;
        g_array_remove_index (blocks, i);
      }
  return top;
}

/* Whether @block could be something other than more rows of the block @above it: a second board, or
 * a line such as a date that has no cell in common with the board. */
static gboolean
could_stand_alone (const ChequerTokens *tokens, ChequerRect block, ChequerRect above)
{
  for (int i = 0; block.rows == 1 && i < MIN (block.columns, N_SAMPLE_LINES); i++)
    if (chequer_tokens_contains (tokens, above,
                                 chequer_tokens_get (tokens, block.row, block.column + i)->text))
      return FALSE;
  return TRUE;
}

gboolean
chequer_table_choose_block (const ChequerTable *table,
                            ChequerRect *area,
                            GArray *legends,
                            GError **error)
{
  g_autoptr (GArray) blocks = find_blocks (table);
  int top = keep_boards (table, blocks, legends);
  ChequerReader *reader = table->reader;
  const Block *tall = NULL;

  *area = (ChequerRect){ 0 };
  reader->reading->can_join = !reader->is_example;
  if (!chequer_reader_count_boards (reader, MAX ((int) blocks->len, 1), error))
    return FALSE;
  if (blocks->len > 1 && reader->options.board > 0)
    {
      *area = g_array_index (blocks, Block, reader->options.board - 1).rect;
      return TRUE;
    }

  for (guint i = 0; i < blocks->len; i++)
    {
      const Block *block = &g_array_index (blocks, Block, i);

      if (tall != NULL && tall->paragraph != block->paragraph && !reader->options.joins_blocks &&
          could_stand_alone (table->tokens, block->rect, tall->rect))
        {
          g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_AMBIGUOUS,
                       _ ("The blank line above line %d could part two boards, or lie within one"),
                       chequer_table_get_line (table, block->paragraph)->number);
          return chequer_error_advise (error, CHEQUER_ADVICE_CHOOSE_OR_JOIN);
        }
      tall = block->rect.rows > 1 ? block : tall;
      *area = chequer_rect_union (*area, block->rect);
    }
  if (blocks->len > 1 && !reader->options.joins_blocks)
    chequer_reader_notice (reader, _ ("Blocks with a gap between them were joined"));

  /* The headings above stay in the area, so that a size is checked and each gets its notice. */
  if (top < area->row)
    *area = chequer_rect_union (
        *area,
        chequer_tokens_trim (table->tokens, (ChequerRect){ top, 0, area->row - top, G_MAXINT }));
  return TRUE;
}
