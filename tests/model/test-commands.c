#include "config.h"

#include "editing.h"

#include "model/chequer-commands.h"
#include "model/chequer-examples.h"
#include "model/chequer-goal-commands.h"

static void
assert_types (const char *start, const char *keys, const char *expected)
{
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new (start));

  for (const char *key = keys; *key != '\0'; key++)
    chequer_command_type (editor, *key);
  assert_cells (editor, expected);
}

static void
test_typing (void)
{
  assert_types ("AA/AA", "bac1#", "BA/C#");
  assert_types ("aaa", "BAc", "bac");
  assert_types ("aBB", "Abc", "aBC");
  assert_types ("aAAA", "AaBb", "AaBb");
}

/* Dotless ı has the capital I, yet is no other case of it. */
static void
test_typing_adds_no_twin (void)
{
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("AI"));

  chequer_command_type (editor, 0x131);
  g_assert_cmpint (editor->board->palette.n_colors, ==, 2);
}

static void
test_palette_edits (void)
{
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("AB"));
  const ChequerPalette *palette = &editor->board->palette;
  g_autofree ChequerPalette *original = g_memdup2 (palette, sizeof *palette);

  for (int i = 0; i < 4; i++)
    {
      g_autofree ChequerPalette *edited = g_memdup2 (palette, sizeof *palette);

      if (i == 0)
        edited->colors[0].rgb = 0x123456;
      else if (i == 1)
        chequer_palette_rename (edited, 0, "A", "Cream", NULL);
      else if (i == 2)
        edited->colors[1].in_stock = TRUE;
      else
        chequer_palette_add_unused (edited);

      g_assert_true (chequer_editor_apply (editor, &(ChequerEdit){ .palette = edited }));
      g_assert_true (is_modified (editor) && chequer_palette_equal (palette, edited));
      undo (editor);
      g_assert_true (!is_modified (editor) && chequer_palette_equal (palette, original));
    }
}

static void
delete_color (ChequerEditor *editor, guint8 color, guint8 replacement)
{
  chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_DELETE_COLOR, .old_color = color,
                                                .color = replacement });
}

static const char *
get_brush_label (ChequerEditor *editor)
{
  const ChequerPalette *palette = &editor->board->palette;

  g_assert_cmpint (editor->brush, <, palette->n_colors);
  return palette->colors[editor->brush].label;
}

static void
test_brush_follows_color (void)
{
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("ABCDE"));

  delete_color (editor, 0, 2);
  g_assert_cmpstr (get_brush_label (editor), ==, "B");
  delete_color (editor, 0, 2);
  g_assert_cmpstr (get_brush_label (editor), ==, "D");
  assert_cells (editor, "CDCDE");
}

static void
test_always_a_color (void)
{
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("_"));
  g_autoptr (ChequerBoard) holes = test_board_new ("__");

  g_assert_cmpstr (get_brush_label (editor), ==, "A");
  chequer_command_paste (editor, holes);
  chequer_command_paint (editor, editor->brush);
  assert_cells (editor, "A_");
  delete_color (editor, 0, CHEQUER_HOLE);
  g_assert_cmpstr (get_brush_label (editor), ==, "A");
  chequer_document_open (editor->document, chequer_board_copy (holes), NULL, NULL);
  g_assert_cmpstr (get_brush_label (editor), ==, "A");
}

static void
test_copy_and_paste (void)
{
  int n_notices = 0;
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("ABC/DEF"));
  g_autoptr (ChequerBoard) copy = NULL;

  count_signals (editor, "notice", &n_notices);
  chequer_editor_select (editor, (ChequerRect){ 0, 1, 2, 2 });
  copy = chequer_command_copy (editor);
  chequer_command_paint (editor, CHEQUER_HOLE);
  chequer_editor_select (editor, (ChequerRect){ 1, 0, 1, 1 });
  chequer_command_paste (editor, copy);
  assert_cells (editor, "A__/BC_");
  g_assert_cmpint (n_notices, ==, 1);

  /* With nothing selected the board is replaced, and the question stays. */
  g_assert_true (chequer_command_escape (editor));
  chequer_command_choose_moves (editor, CHEQUER_MOVES_SWAP);
  chequer_command_paste (editor, copy);
  assert_cells (editor, "BC/EF");
  g_assert_cmpint (editor->board->goal.moves, ==, CHEQUER_MOVES_SWAP);
  undo (editor);
  assert_cells (editor, "A__/BC_");
}

static void
test_turn_selection (void)
{
  int n_notices = 0;
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("ABCD/EFGH/IJKL"));

  count_signals (editor, "notice", &n_notices);
  chequer_editor_select (editor, (ChequerRect){ 0, 1, 2, 3 });
  chequer_command_turn (editor, CHEQUER_EDIT_MIRROR, CHEQUER_AXIS_COLUMN);
  assert_cells (editor, "ADCB/EHGF/IJKL");
  chequer_command_turn (editor, CHEQUER_EDIT_ROTATE_RIGHT, 0);
  assert_cells (editor, "AHD_/EGC_/IFBL");
  g_assert_true (chequer_rect_equal (editor->selection, (ChequerRect){ 0, 1, 3, 2 }));
  undo (editor);

  chequer_editor_select (editor, (ChequerRect){ 0, 0, 1, 4 });
  chequer_command_turn (editor, CHEQUER_EDIT_ROTATE_LEFT, 0);
  g_assert_cmpint (n_notices, ==, 1);
  chequer_editor_select (editor, (ChequerRect){ 0 });
  chequer_command_turn (editor, CHEQUER_EDIT_MIRROR, CHEQUER_AXIS_ROW);
  assert_cells (editor, "IJKL/EHGF/ADCB");
}

static void
test_lines (void)
{
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("AB"));

  chequer_command_delete_lines (editor, CHEQUER_AXIS_ROW);
  chequer_command_insert_lines (editor, CHEQUER_AXIS_ROW, TRUE);
  chequer_command_hold_or_swap (editor, CHEQUER_AXIS_ROW);
  chequer_editor_move_cursor (editor, (ChequerCell){ 1, 1 }, FALSE);
  chequer_command_hold_or_swap (editor, CHEQUER_AXIS_ROW);
  assert_cells (editor, "BB/AB");

  chequer_command_delete_lines (editor, CHEQUER_AXIS_COLUMN);
  assert_cells (editor, "B/A");
  g_assert_cmpint (chequer_editor_get_cursor (editor).column, ==, 0);
}

static void
test_goals_make_room (void)
{
  int n_notices = 0;
  g_autoptr (ChequerEditor) editor = chequer_editor_new (test_board_new ("ABC/BCA"));
  const ChequerGoal *goal = &editor->board->goal;

  count_signals (editor, "notice", &n_notices);
  chequer_command_choose_pattern (editor, CHEQUER_PATTERN_ROWS, NULL);
  chequer_command_choose_moves (editor, CHEQUER_MOVES_SWAP);
  g_assert_cmpint (goal->pattern, ==, CHEQUER_PATTERN_ROWS);
  g_assert_cmpint (chequer_editor_get_plan (editor)->goal.pattern, ==, CHEQUER_PATTERN_CHESSBOARD);
  chequer_command_toggle_stock (editor);
  g_assert_true (goal->stock_only && goal->moves == CHEQUER_MOVES_REPAINT);
  g_assert_cmpint (chequer_editor_get_plan (editor)->goal.pattern, ==, CHEQUER_PATTERN_ROWS);

  /* What is not heeded gets a note in the panel. Only a change of the moves needs a notice. */
  g_assert_cmpint (n_notices, ==, 1);
}

static void
test_while_a_move_runs (void)
{
  int n_notices = 0;
  g_autoptr (ChequerEditor) editor =
      chequer_editor_new (chequer_blank_board_create (LARGE_SIDE, LARGE_SIDE));
  const ChequerBoard *board = editor->board;

  count_signals (editor, "notice", &n_notices);
  chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_FLOOD, .color = 1 });
  chequer_command_type (editor, 'C');
  g_assert_cmpint (n_notices, ==, 1);
  g_assert_cmpint (chequer_editor_get_cursor (editor).column, ==, 0);
  settle (editor);
  g_assert_false (chequer_grid_contains (board->cells, 0));

  /* Undo takes back the move that is running, not the one before. */
  chequer_editor_apply (editor, &(ChequerEdit){ CHEQUER_EDIT_FLOOD, .color = 2 });
  undo (editor);
  drain_jobs ();
  g_assert_cmpint (chequer_board_get (board, 0, 0), ==, 1);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/commands/turn-selection", test_turn_selection);
  g_test_add_func ("/commands/typing", test_typing);
  g_test_add_func ("/commands/typing-adds-no-twin", test_typing_adds_no_twin);
  g_test_add_func ("/commands/palette-edits-undo-and-mark-the-file-unsaved", test_palette_edits);
  g_test_add_func ("/commands/brush-follows-its-color", test_brush_follows_color);
  g_test_add_func ("/commands/always-a-color", test_always_a_color);
  g_test_add_func ("/commands/copy-and-paste", test_copy_and_paste);
  g_test_add_func ("/commands/lines", test_lines);
  g_test_add_func ("/commands/goals-make-room", test_goals_make_room);
  g_test_add_func ("/commands/while-a-move-runs", test_while_a_move_runs);
  return run_tests ();
}
