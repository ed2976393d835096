#include "config.h"

#include "core/chequer-rows.h"

#include <glib/gi18n.h>

void
chequer_rows_init (ChequerRows *rows, const ChequerBoard *board, ChequerNumbering numbering)
{
  rows->board = board;
  rows->numbering = numbering;
  rows->space = " ";
  for (int color = 0; color < board->palette.n_colors; color++)
    rows->titles[color] = chequer_palette_get_title (&board->palette, color);
}

ChequerRect
chequer_rows_locate (const ChequerBoard *board, ChequerNumbering numbering, int index)
{
  gboolean upwards = chequer_numbering_is_reversed (numbering, CHEQUER_AXIS_ROW);

  return (ChequerRect){ upwards ? board->rows - 1 - index : index, 0, 1, board->columns };
}

void
chequer_rows_append_run (const ChequerRows *rows, GString *text, guint32 length, guint8 color)
{
  if (color == CHEQUER_HOLE)
    /* Translators: part of a written row, for so many places that have no cell. */
    g_string_append_printf (text, _ ("skip %u"), length);
  else if (g_ascii_isdigit (*rows->titles[color]))
    /* Without the sign, three cells of color 1 would read "3 1". */
    g_string_append_printf (text, "%u%s×%s%s", length, rows->space, rows->space,
                            rows->titles[color]);
  else
    g_string_append_printf (text, "%u%s%s", length, rows->space, rows->titles[color]);
}

char *
chequer_rows_describe (const ChequerRows *rows, int index)
{
  const ChequerBoard *board = rows->board;
  const guint8 *cells =
      chequer_board_row (board, chequer_rows_locate (board, rows->numbering, index).row);
  gboolean turns = board->making.back_and_forth;
  gboolean leftwards = chequer_numbering_is_reversed (rows->numbering, CHEQUER_AXIS_COLUMN) !=
                       (turns && index % 2 == 1);
  int step = leftwards ? -1 : 1;
  int end = leftwards ? -1 : board->columns;
  int column = leftwards ? board->columns - 1 : 0;
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Row %d"), rows->numbering.first + index);
  g_string_append (text, leftwards ? " ←: " : turns ? " →: " : ": ");
  while (column != end)
    {
      int start = column;

      while (column != end && cells[column] == cells[start])
        column += step;
      chequer_rows_append_run (rows, text, ABS (column - start), cells[start]);
      g_string_append (text, column != end ? ", " : "");
    }
  return g_string_free (text, FALSE);
}
