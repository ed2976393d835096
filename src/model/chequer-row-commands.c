#include "config.h"

#include "model/chequer-row-commands.h"

#include "core/chequer-rows.h"

#include <glib/gi18n.h>

static int
get_index (const ChequerBoard *board)
{
  return MIN (board->making.n_rows_made, board->rows - 1);
}

ChequerRect
chequer_editor_locate_row (ChequerEditor *editor)
{
  const ChequerBoard *board = editor->board;

  return chequer_rows_locate (board, editor->numbering, get_index (board));
}

char *
chequer_editor_describe_row (ChequerEditor *editor)
{
  ChequerRows rows;

  chequer_rows_init (&rows, editor->board, editor->numbering);
  rows.space = CHEQUER_NO_BREAK_SPACE;
  return chequer_rows_describe (&rows, get_index (rows.board));
}

char *
chequer_editor_describe_row_place (ChequerEditor *editor)
{
  const ChequerBoard *board = editor->board;

  return g_strdup_printf (ngettext ("%'d of %'d row", "%'d of %'d rows", board->rows),
                          get_index (board) + 1, board->rows);
}

void
chequer_command_toggle_following (ChequerEditor *editor)
{
  ChequerMaking making = editor->board->making;

  making.is_followed = !making.is_followed;
  chequer_document_set_making (editor->document, making);
  chequer_stepper_clear (editor->stepper);
  if (making.is_followed)
    chequer_command_go_by_rows (editor, 0);
}

void
chequer_command_toggle_back_and_forth (ChequerEditor *editor)
{
  ChequerMaking making = editor->board->making;

  making.back_and_forth = !making.back_and_forth;
  chequer_document_set_making (editor->document, making);
}

/* The cursor comes along, which brings the row into view. */
void
chequer_command_go_by_rows (ChequerEditor *editor, int n_rows)
{
  const ChequerBoard *board = editor->board;
  ChequerMaking making = board->making;
  ChequerCell cursor = chequer_editor_get_cursor (editor);

  making.n_rows_made = CLAMP (get_index (board) + n_rows, 0, board->rows - 1);
  chequer_document_set_making (editor->document, making);
  cursor.row = chequer_editor_locate_row (editor).row;
  chequer_editor_move_cursor (editor, cursor, FALSE);
}
