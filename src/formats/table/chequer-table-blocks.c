#include "config.h"

#include "formats/table/chequer-table-blocks.h"

#include "formats/table/chequer-heading.h"

/* A table with more runs of cells than this is a board with many holes. */
#define MAX_RUNS (1 << 16)

/* Appends the runs of fields that are not empty, and returns how many. */
static guint
append_runs (GArray *used, const ChequerRecord *record, char separator, int row)
{
  ChequerFields fields = chequer_fields_new (record->text, separator);
  guint n_before = used->len;
  int end = -1;
  ChequerField field;

  for (int column = 0; chequer_fields_next (&fields, &field); column++)
    {
      ChequerRect run = { row, column, 1, 1 };

      if (chequer_span_is_empty (field.text))
        continue;
      if (column == end)
        g_array_index (used, ChequerRect, used->len - 1).columns++;
      else
        g_array_append_val (used, run);
      end = column + 1;
    }
  return used->len - n_before;
}

static GArray *
find_blocks (const ChequerTable *table)
{
  g_autoptr (GArray) used = g_array_new (FALSE, FALSE, sizeof (ChequerRect));
  g_autofree int *record_at = g_new (int, 2 * table->records->len + 1);
  const ChequerRecord *solid = NULL; /* no column is empty where this record has its cells */
  GArray *blocks;
  int row = 0;

  for (int i = 0; i < (int) table->records->len; i++, row++)
    {
      const ChequerRecord *record = chequer_table_get_record (table, i);
      ChequerRect whole;

      if (record->follows_gap)
        {
          solid = NULL;
          row++;
        }
      record_at[row] = i;
      whole = (ChequerRect){ row, record->first, 1, record->end - record->first };

      if (!chequer_separator_is_delimiter (table->separator) || used->len > MAX_RUNS ||
          (solid != NULL && solid->first <= record->first && solid->end >= record->end))
        g_array_append_val (used, whole);
      else if (append_runs (used, record, table->separator, row) == 1)
        solid = record;
    }

  blocks = chequer_find_blocks ((ChequerRect *) used->data, used->len);
  for (guint i = 0; i < blocks->len; i++)
    g_array_index (blocks, ChequerRect, i).row =
        record_at[g_array_index (blocks, ChequerRect, i).row];
  return blocks;
}

gboolean
chequer_table_choose_block (ChequerTable *table, GError **error)
{
  g_autoptr (GArray) blocks = find_blocks (table);
  ChequerRect chosen = table->area;
  int n_boards = 0;

  for (guint i = 0; i < blocks->len; i++)
    {
      ChequerRect block = g_array_index (blocks, ChequerRect, i);
      const ChequerRect *next =
          i + 1 < blocks->len ? &g_array_index (blocks, ChequerRect, i + 1) : NULL;

      if (next != NULL && next->row >= block.row + block.rows &&
          chequer_table_is_heading (table, block, *next))
        continue;
      if (++n_boards == table->reader->options.board)
        chosen = block;
    }

  if (n_boards > 1)
    table->area = chosen;
  return chequer_reader_count_boards (table->reader, MAX (n_boards, 1), error);
}
