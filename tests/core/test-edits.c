#include "config.h"

#include "core/chequer-error.h"
#include "core/chequer-history.h"
#include "core/chequer-reshape.h"
#include "support/boards.h"

#include <string.h>

/* The plain model says for each cell of the new board what it should be, as a letter: a small
 * one if it is locked, and '_' for a hole. */
#define HOLE '_'

static char
spell_color (const ChequerBoard *board, guint8 color)
{
  return color == CHEQUER_HOLE ? HOLE : board->palette.colors[color].label[0];
}

static char
spell (const ChequerBoard *board, int row, int column)
{
  char letter = spell_color (board, chequer_board_get (board, row, column));

  g_assert_false (letter == HOLE && chequer_board_is_locked (board, row, column));
  return chequer_board_is_locked (board, row, column) ? g_ascii_tolower (letter) : letter;
}

static char
repaint (char old, char paint)
{
  return g_ascii_islower (old) ? g_ascii_tolower (paint) : paint;
}

static gboolean
holds (ChequerCell corner, int rows, int columns, ChequerCell cell)
{
  return chequer_rect_contains ((ChequerRect){ corner.row, corner.column, rows, columns }, cell);
}

static void
mark_region (const ChequerBoard *board, int row, int column, guint8 color, guint8 *marks)
{
  if (!chequer_rect_contains (chequer_board_get_bounds (board), (ChequerCell){ row, column }) ||
      marks[row * board->columns + column] || chequer_board_get (board, row, column) != color)
    return;

  marks[row * board->columns + column] = TRUE;
  mark_region (board, row - 1, column, color, marks);
  mark_region (board, row + 1, column, color, marks);
  mark_region (board, row, column - 1, color, marks);
  mark_region (board, row, column + 1, color, marks);
}

static char
expect_recolored (const ChequerEdit *edit,
                  const ChequerBoard *old,
                  ChequerCell cell,
                  gboolean flooded)
{
  char here = spell (old, cell.row, cell.column);
  char painted = repaint (here, spell_color (old, edit->color));
  gboolean on_line = chequer_rect_contains (chequer_rect_spanning (edit->from, edit->to), cell);
  ChequerCell within = { cell.row - edit->to.row, cell.column - edit->to.column };

  switch (edit->kind)
    {
    case CHEQUER_EDIT_PAINT:
      return on_line ? painted : here;
    case CHEQUER_EDIT_LOCK:
      return on_line ? g_ascii_tolower (here) : here;
    case CHEQUER_EDIT_UNLOCK:
      return on_line ? g_ascii_toupper (here) : here;
    case CHEQUER_EDIT_FLOOD:
      return flooded ? painted : here;
    case CHEQUER_EDIT_FILL:
      return chequer_rect_contains (edit->rect, cell) ? painted : here;
    case CHEQUER_EDIT_REPLACE_COLOR:
    case CHEQUER_EDIT_DELETE_COLOR:
      return chequer_board_get (old, cell.row, cell.column) == edit->old_color ? painted : here;
    case CHEQUER_EDIT_PASTE:
      if (holds (edit->to, edit->source->rows, edit->source->columns, cell))
        return spell (edit->source, within.row, within.column);
      return here;
    case CHEQUER_EDIT_SHIFT:
      if (holds (edit->to, edit->rect.rows, edit->rect.columns, cell))
        return spell (old, edit->rect.row + within.row, edit->rect.column + within.column);
      return chequer_rect_contains (edit->rect, cell) ? HOLE : here;
    default:
      return here;
    }
}

static char
expect (const ChequerEdit *edit, const ChequerBoard *old, ChequerCell cell, const guint8 *region)
{
  gboolean rows = edit->axis == CHEQUER_AXIS_ROW;
  int *line = rows ? &cell.row : &cell.column;
  int first = rows ? edit->rect.row : edit->rect.column;
  int count = rows ? edit->rect.rows : edit->rect.columns;

  switch (edit->kind)
    {
    case CHEQUER_EDIT_RESIZE:
      if (cell.row >= old->rows || cell.column >= old->columns)
        return spell_color (old, edit->color);
      break;
    case CHEQUER_EDIT_INSERT_LINES:
      if (*line >= first && *line < first + count)
        return spell_color (old, edit->color);
      *line -= *line >= first ? count : 0;
      break;
    case CHEQUER_EDIT_DELETE_LINES:
      *line += *line >= first ? count : 0;
      break;
    case CHEQUER_EDIT_SWAP:
      if (*line == edit->swap.a || *line == edit->swap.b)
        *line = edit->swap.a + edit->swap.b - *line;
      break;
    case CHEQUER_EDIT_MIRROR:
      *line = (rows ? old->rows : old->columns) - 1 - *line;
      break;
    case CHEQUER_EDIT_ROTATE_LEFT:
      return spell (old, cell.column, old->columns - 1 - cell.row);
    case CHEQUER_EDIT_ROTATE_RIGHT:
      return spell (old, old->rows - 1 - cell.column, cell.row);
    case CHEQUER_EDIT_REPLACE_BOARD:
      return spell (edit->source, cell.row, cell.column);
    default:
      return expect_recolored (edit, old, cell, region[cell.row * old->columns + cell.column]);
    }
  return spell (old, cell.row, cell.column);
}

static ChequerRect
expect_bounds (const ChequerEdit *edit, const ChequerBoard *old)
{
  ChequerRect bounds = chequer_board_get_bounds (old);
  int growth =
      (edit->kind == CHEQUER_EDIT_INSERT_LINES) - (edit->kind == CHEQUER_EDIT_DELETE_LINES);

  if (edit->kind == CHEQUER_EDIT_RESIZE)
    return edit->rect;
  if (edit->kind == CHEQUER_EDIT_REPLACE_BOARD)
    return chequer_board_get_bounds (edit->source);
  if (edit->kind == CHEQUER_EDIT_ROTATE_LEFT || edit->kind == CHEQUER_EDIT_ROTATE_RIGHT)
    return (ChequerRect){ 0, 0, old->columns, old->rows };

  if (edit->axis == CHEQUER_AXIS_ROW)
    bounds.rows += growth * edit->rect.rows;
  else
    bounds.columns += growth * edit->rect.columns;
  return bounds;
}

static void
assert_move_made (const ChequerEdit *edit, const ChequerBoard *old, const ChequerBoard *board)
{
  g_autofree guint8 *region = g_malloc0 (chequer_board_get_area (old));
  ChequerCell from = edit->from;

  if (edit->kind == CHEQUER_EDIT_FLOOD)
    mark_region (old, from.row, from.column, chequer_board_get (old, from.row, from.column),
                 region);
  g_assert_cmpint (board->rows, ==, expect_bounds (edit, old).rows);
  g_assert_cmpint (board->columns, ==, expect_bounds (edit, old).columns);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      g_assert_cmpint (spell (board, row, column), ==,
                       expect (edit, old, (ChequerCell){ row, column }, region));
}

static ChequerCell
draw_cell (GRand *rand, const ChequerBoard *board, int margin)
{
  int row = g_rand_int_range (rand, -margin, board->rows + margin);

  return (ChequerCell){ row, g_rand_int_range (rand, -margin, board->columns + margin) };
}

static ChequerBoard *
draw_board (GRand *rand, int longest)
{
  int rows = g_rand_int_range (rand, 1, longest);
  ChequerBoard *board = test_board_new_random (rand, rows, g_rand_int_range (rand, 1, longest), 3);

  for (int i = g_rand_int_range (rand, 0, 4); i > 0; i--)
    {
      ChequerCell hole = draw_cell (rand, board, 0);
      ChequerCell lock = draw_cell (rand, board, 0);

      chequer_board_set (board, hole.row, hole.column, CHEQUER_HOLE);
      chequer_board_set_locked (board, lock.row, lock.column, TRUE);
    }
  return board;
}

static ChequerEdit
draw_move (GRand *rand, const ChequerBoard *board, const ChequerBoard *source)
{
  ChequerEdit edit = { g_rand_int_range (rand, CHEQUER_EDIT_PAINT, CHEQUER_EDIT_APPLY_PLAN),
                       .source = source };
  ChequerCell corner = draw_cell (rand, board, 0);
  int color = g_rand_int_range (rand, -1, board->palette.n_colors);

  edit.from = draw_cell (rand, board, 0);
  edit.to = draw_cell (rand, board, 2);
  edit.rect = chequer_rect_spanning (edit.from, corner);
  edit.axis = g_rand_boolean (rand) ? CHEQUER_AXIS_ROW : CHEQUER_AXIS_COLUMN;
  edit.swap = edit.axis == CHEQUER_AXIS_ROW
                  ? (ChequerSwap){ edit.axis, edit.from.row, corner.row }
                  : (ChequerSwap){ edit.axis, edit.from.column, corner.column };
  edit.color = color < 0 ? CHEQUER_HOLE : color;
  edit.old_color = g_rand_int_range (rand, 0, board->palette.n_colors);

  if (chequer_edit_is_stroke (&edit))
    *(edit.axis == CHEQUER_AXIS_ROW ? &edit.from.row : &edit.from.column) =
        edit.axis == CHEQUER_AXIS_ROW ? edit.to.row : edit.to.column;
  if (edit.kind == CHEQUER_EDIT_RESIZE)
    edit.rect = chequer_board_get_bounds (source);
  if (edit.kind == CHEQUER_EDIT_DELETE_COLOR &&
      (color == edit.old_color || board->palette.n_colors == 1))
    edit.kind = CHEQUER_EDIT_REPLACE_COLOR;
  if (chequer_rect_is_empty (expect_bounds (&edit, board)))
    edit.kind = CHEQUER_EDIT_MIRROR;
  return edit;
}

static gboolean
record (ChequerHistory *history, ChequerBoard *board, const ChequerEdit *edit)
{
  ChequerBoard *edited;
  ChequerDelta delta;

  chequer_history_close_step (history);
  if (chequer_edit_is_stroke (edit))
    return chequer_history_draw (history, board, edit, &delta);

  edited = chequer_board_copy (board);
  g_assert_true (chequer_edit_apply (edit, edited, NULL, NULL, NULL));
  return chequer_history_replace (history, board, edited, &delta);
}

/* Makes random moves, and now and then goes some way back and forth through them. */
static void
play (GRand *rand, int longest, int n_moves)
{
  g_autoptr (ChequerHistory) history = chequer_history_new (G_MAXSIZE);
  g_autoptr (ChequerBoard) board = draw_board (rand, longest);
  g_autoptr (GPtrArray) past = g_ptr_array_new_with_free_func ((GDestroyNotify) chequer_board_free);
  ChequerDelta delta;

  g_ptr_array_add (past, chequer_board_copy (board));
  for (int i = 0; i < n_moves; i++)
    {
      const ChequerBoard *old = past->pdata[past->len - 1];
      g_autoptr (ChequerBoard) source = draw_board (rand, longest);
      ChequerEdit edit = draw_move (rand, board, source);
      gboolean changed = record (history, board, &edit);
      int depth;

      assert_move_made (&edit, old, board);
      g_assert_cmpint (changed, ==, !chequer_board_equal (old, board));
      if (changed)
        g_ptr_array_add (past, chequer_board_copy (board));

      depth = i % 4 == 3 ? g_rand_int_range (rand, 0, (int) past->len) : 0;
      for (int back = 1; back <= depth; back++)
        {
          g_assert_true (chequer_history_undo (history, board, &delta));
          g_assert_true (chequer_board_equal (board, past->pdata[past->len - 1 - back]));
        }
      for (int back = depth - 1; back >= 0; back--)
        {
          g_assert_true (chequer_history_redo (history, board, &delta));
          g_assert_true (chequer_board_equal (board, past->pdata[past->len - 1 - back]));
        }
    }
}

static void
test_small_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);

  for (int i = 0; i < 300; i++)
    play (rand, 8, 20);
}

static void
test_boards_of_several_bands (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);

  for (int i = 0; i < 4; i++)
    play (rand, 700, 16);
}

/* Returns the labels of the palette afterwards. */
static char *
paste (const char *onto, const char *pasted, const char *expected)
{
  g_autoptr (ChequerBoard) board = test_board_new (onto);
  g_autoptr (ChequerBoard) source = test_board_new (pasted);
  GString *labels = g_string_new (NULL);

  g_assert_true (chequer_edit_apply (&(ChequerEdit){ CHEQUER_EDIT_PASTE, .source = source }, board,
                                     NULL, NULL, NULL));
  test_assert_board (board, expected);
  for (int i = 0; i < board->palette.n_colors; i++)
    g_string_append (labels, board->palette.colors[i].label);
  return g_string_free (labels, FALSE);
}

static void
test_pasted_colors (void)
{
  g_autofree char *by_label = paste ("ABA", "bC", "BCA");
  g_autofree char *both_cases = paste ("BBB", "aA", "aAB");
  g_autofree char *cut_off = paste ("AB", "BCD/EFG", "BC");

  g_assert_cmpstr (by_label, ==, "ABC");
  g_assert_cmpstr (both_cases, ==, "BaA");
  g_assert_cmpstr (cut_off, ==, "ABC");
}

/* Two prints may have the same mean color, so only the miniature tells them apart. */
static void
test_pasted_miniature (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AA");
  g_autoptr (ChequerBoard) source = test_board_new ("B");

  chequer_miniature_set_pixel (&source->palette.colors[0].miniature, 3, 1, 0x123456);
  g_assert_true (chequer_edit_apply (&(ChequerEdit){ CHEQUER_EDIT_PASTE, .source = source }, board,
                                     NULL, NULL, NULL));
  g_assert_cmphex (chequer_miniature_get_rgb (&board->palette.colors[1].miniature, 3), ==,
                   0x123456);
}

static void
test_refusals_change_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  g_autoptr (ChequerBoard) board = test_board_new_random (rand, 3, 3, CHEQUER_MAX_COLORS);
  g_autoptr (ChequerBoard) before = chequer_board_copy (board);
  g_autoptr (ChequerBoard) source = test_board_new ("A#");
  const ChequerEdit moves[] = {
    { CHEQUER_EDIT_PASTE, .source = source },
    { CHEQUER_EDIT_RESIZE, .rect = { 0, 0, 9000, 9000 } },
    { CHEQUER_EDIT_INSERT_LINES, .rect = { 0, 0, CHEQUER_MAX_SIDE, 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (chequer_edit_apply (&moves[i], board, NULL, NULL, &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT);
      g_assert_true (chequer_board_equal (board, before));
    }
}

static void
test_long_moves_stop_when_cancelled (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);
  g_autoptr (ChequerBoard) source = test_board_new_random (rand, 600, 500, 2);
  const ChequerEdit moves[] = {
    { CHEQUER_EDIT_FLOOD, .color = CHEQUER_HOLE },
    { CHEQUER_EDIT_PASTE, .source = source },
    { CHEQUER_EDIT_ROTATE_LEFT },
  };
  ChequerProgress progress = { 0 };

  chequer_progress_cancel (&progress);
  chequer_board_set (source, 599, 0, CHEQUER_HOLE);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new_random (rand, 600, 500, 1);
      g_autoptr (GError) error = NULL;

      g_assert_false (chequer_edit_apply (&moves[i], board, NULL, &progress, &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
      g_assert_cmpint (board->rows, ==, 600);
      g_assert_cmpint (chequer_board_get (board, 599, 0), ==, 0);
    }
}

static void
assert_area_after (ChequerBoard *board, ChequerEdit edit, const char *rows)
{
  g_autoptr (ChequerBoard) inside = NULL;

  g_assert_true (chequer_edit_apply (&edit, board, NULL, NULL, NULL));
  g_assert_cmpint (chequer_rect_is_empty (board->goal.area), ==, rows == NULL);
  if (rows == NULL)
    return;

  inside = chequer_board_copy (board);
  chequer_board_crop (inside, board->goal.area);
  test_assert_board (inside, rows);
  g_assert_true (chequer_goal_is_default (&inside->goal));
}

static void
test_area_follows (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("XXXXXX/XABCXX/XDEFXX/XXXXXX/XXXXXX");
  const ChequerRect row_2 = { .row = 2, .rows = 1 };
  const ChequerRect column_0 = { .column = 0, .columns = 1 };

  board->goal.area = (ChequerRect){ 1, 1, 2, 3 };
  assert_area_after (board, (ChequerEdit){ CHEQUER_EDIT_ROTATE_RIGHT }, "DA/EB/FC");
  assert_area_after (board, (ChequerEdit){ CHEQUER_EDIT_MIRROR, .axis = CHEQUER_AXIS_COLUMN },
                     "AD/BE/CF");
  assert_area_after (board, (ChequerEdit){ CHEQUER_EDIT_INSERT_LINES, .rect = row_2 },
                     "AD/XX/BE/CF");
  assert_area_after (board, (ChequerEdit){ CHEQUER_EDIT_DELETE_LINES, .rect = row_2 }, "AD/BE/CF");
  assert_area_after (
      board,
      (ChequerEdit){ CHEQUER_EDIT_INSERT_LINES, .rect = column_0, .axis = CHEQUER_AXIS_COLUMN },
      "AD/BE/CF");
  assert_area_after (board, (ChequerEdit){ CHEQUER_EDIT_ROTATE_LEFT }, "DEF/ABC");
  assert_area_after (board, (ChequerEdit){ CHEQUER_EDIT_RESIZE, .rect = { 0, 0, 9, 3 } }, "DE/AB");
  assert_area_after (board, (ChequerEdit){ CHEQUER_EDIT_RESIZE, .rect = { 0, 0, 9, 1 } }, NULL);
}

static void
test_exchange_cells (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AB_");

  chequer_board_set_locked (board, 0, 0, TRUE);
  chequer_edit_apply (&(ChequerEdit){ CHEQUER_EDIT_EXCHANGE, { 0, 0 }, { 0, 2 } }, board, NULL,
                      NULL, NULL);
  test_assert_board (board, "_BA");
  g_assert_cmpint (chequer_board_find_lock (board, 0, 0), ==, 2);
}

/* A is locked and E lies outside the area, so B, C and D come in all their six orders. */
static void
test_shuffle (void)
{
  g_autoptr (GHashTable) deals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (ChequerBoard) board = test_board_new ("AB_CDE");

  chequer_board_set_locked (board, 0, 0, TRUE);
  board->goal.area = (ChequerRect){ 0, 0, 1, 5 };
  for (int seed = 0; seed < 100; seed++)
    {
      g_autoptr (ChequerBoard) dealt = chequer_board_copy (board);
      g_autoptr (ChequerBoard) again = chequer_board_copy (board);
      char *text;

      chequer_edit_apply (&(ChequerEdit){ CHEQUER_EDIT_SHUFFLE, .seed = seed }, dealt, NULL, NULL,
                          NULL);
      chequer_board_shuffle (again, seed, NULL, NULL);
      text = test_board_to_string (dealt);
      g_assert_true (chequer_board_equal (dealt, again));
      g_assert_true (g_pattern_match_simple ("A?_??E", text));
      g_assert_true (strchr (text, 'B') && strchr (text, 'C') && strchr (text, 'D'));
      g_hash_table_add (deals, text);
    }
  g_assert_cmpuint (g_hash_table_size (deals), ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moves/plain-model/small-boards", test_small_boards);
  g_test_add_func ("/moves/plain-model/boards-of-several-bands", test_boards_of_several_bands);
  g_test_add_func ("/moves/pasted-colors", test_pasted_colors);
  g_test_add_func ("/moves/pasted-miniature", test_pasted_miniature);
  g_test_add_func ("/moves/refusals-change-nothing", test_refusals_change_nothing);
  g_test_add_func ("/moves/long-moves-stop-when-cancelled", test_long_moves_stop_when_cancelled);
  g_test_add_func ("/edits/area-follows", test_area_follows);
  g_test_add_func ("/edits/exchange-cells", test_exchange_cells);
  g_test_add_func ("/edits/shuffle", test_shuffle);
  return g_test_run ();
}
