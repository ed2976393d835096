#include "config.h"

#include "editing.h"

#include "model/chequer-drag.h"
#include "model/chequer-goal-commands.h"

#define START "AAAAA/AAAAA/AAAAB"

/* The brush is B. */
typedef struct
{
  ChequerEditor *editor;
  ChequerDrag *drag;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->editor = chequer_editor_new (test_board_new (START));
  f->drag = chequer_drag_new (f->editor);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_object_unref (f->drag);
  g_object_unref (f->editor);
}

static void
drag (Fixture *f, ChequerTool tool, ChequerCell from, ChequerCell to)
{
  chequer_editor_set_tool (f->editor, tool);
  chequer_drag_begin (f->drag, from);
  chequer_drag_update (f->drag, to);
  chequer_drag_end (f->drag);
}

static void
test_click_settles_a_tie (Fixture *f, gconstpointer unused)
{
  chequer_command_choose_pattern (f->editor, CHEQUER_PATTERN_MIRROR_LEFT_RIGHT, NULL);
  drag (f, CHEQUER_TOOL_PAINT, (ChequerCell){ 2, 4 }, (ChequerCell){ 2, 4 });
  assert_cells (f->editor, "AAAAA/AAAAA/AAAAA");
  undo (f->editor);
  drag (f, CHEQUER_TOOL_PAINT, (ChequerCell){ 2, 0 }, (ChequerCell){ 2, 0 });
  assert_cells (f->editor, "AAAAA/AAAAA/BAAAB");
  undo (f->editor);

  /* A stroke from a tied cell paints, and so does a click while the marks are hidden. */
  drag (f, CHEQUER_TOOL_PAINT, (ChequerCell){ 2, 4 }, (ChequerCell){ 1, 4 });
  chequer_editor_set_show (f->editor, CHEQUER_SHOW_BOARD);
  drag (f, CHEQUER_TOOL_PAINT, (ChequerCell){ 2, 4 }, (ChequerCell){ 2, 4 });
  assert_cells (f->editor, "AAAAA/AAAAB/AAAAB");
}

static void
test_fast_drag (Fixture *f, gconstpointer unused)
{
  drag (f, CHEQUER_TOOL_PAINT, (ChequerCell){ 0, 0 }, (ChequerCell){ 2, 3 });
  assert_cells (f->editor, "BAAAA/ABBAA/AAABB");
  drag (f, CHEQUER_TOOL_ERASE, (ChequerCell){ 0, 900 }, (ChequerCell){ 0, -900 });
  assert_cells (f->editor, "_____/ABBAA/AAABB");
}

static void
test_undo_takes_stroke (Fixture *f, gconstpointer unused)
{
  chequer_drag_begin (f->drag, (ChequerCell){ 0, 0 });
  for (int column = 1; column < 5; column++)
    chequer_drag_update (f->drag, (ChequerCell){ 0, column });
  chequer_drag_end (f->drag);
  drag (f, CHEQUER_TOOL_PAINT, (ChequerCell){ 1, 0 }, (ChequerCell){ 1, 1 });

  undo (f->editor);
  assert_cells (f->editor, "BBBBB/AAAAA/AAAAB");
  undo (f->editor);
  assert_cells (f->editor, START);
}

static void
test_idle_stroke (Fixture *f, gconstpointer unused)
{
  drag (f, CHEQUER_TOOL_PAINT, (ChequerCell){ 2, 4 }, (ChequerCell){ 2, 7 });
  g_assert_false (is_modified (f->editor));

  drag (f, CHEQUER_TOOL_PAINT, (ChequerCell){ 0, 0 }, (ChequerCell){ 0, 4 });
  drag (f, CHEQUER_TOOL_PAINT, (ChequerCell){ 0, 1 }, (ChequerCell){ 0, 3 });
  drag (f, CHEQUER_TOOL_RECTANGLE, (ChequerCell){ 0, 1 }, (ChequerCell){ 0, 3 });
  undo (f->editor);
  assert_cells (f->editor, START);
}

static void
test_tool_changes (Fixture *f, gconstpointer unused)
{
  chequer_drag_begin (f->drag, (ChequerCell){ 0, 0 });
  chequer_editor_set_tool (f->editor, CHEQUER_TOOL_RECTANGLE);
  chequer_drag_update (f->drag, (ChequerCell){ 2, 2 });
  chequer_drag_end (f->drag);

  chequer_drag_begin (f->drag, (ChequerCell){ 1, 1 });
  chequer_editor_set_tool (f->editor, CHEQUER_TOOL_ERASE);
  g_assert_true (chequer_rect_is_empty (chequer_drag_get_preview (f->drag)));
  chequer_drag_end (f->drag);
  assert_cells (f->editor, "BAAAA/AAAAA/AAAAB");
}

static void
test_undo_during (Fixture *f, gconstpointer unused)
{
  chequer_drag_begin (f->drag, (ChequerCell){ 0, 0 });
  chequer_drag_update (f->drag, (ChequerCell){ 0, 2 });
  undo (f->editor);
  chequer_drag_update (f->drag, (ChequerCell){ 0, 4 });
  chequer_drag_end (f->drag);
  assert_cells (f->editor, START);
  redo (f->editor);
  assert_cells (f->editor, "BBBAA/AAAAA/AAAAB");

  /* The undo takes away the very row that is being dragged. */
  chequer_editor_apply (f->editor, &(ChequerEdit){ CHEQUER_EDIT_RESIZE, .rect = { 0, 0, 9, 9 } });
  chequer_drag_begin_line (f->drag, CHEQUER_AXIS_ROW, (ChequerCell){ 8, -1 });
  undo (f->editor);
  chequer_drag_update (f->drag, (ChequerCell){ 0, -1 });
  chequer_drag_end (f->drag);
  assert_cells (f->editor, "BBBAA/AAAAA/AAAAB");
}

static void
test_cancel (Fixture *f, gconstpointer unused)
{
  g_assert_false (chequer_drag_cancel (f->drag));
  chequer_drag_begin (f->drag, (ChequerCell){ 0, 0 });
  chequer_drag_update (f->drag, (ChequerCell){ 1, 1 });
  g_assert_true (chequer_drag_cancel (f->drag));
  redo (f->editor);
  assert_cells (f->editor, START);
  g_assert_false (is_modified (f->editor));
}

static void
test_tools (Fixture *f, gconstpointer unused)
{
  const ChequerBoard *board = f->editor->board;

  drag (f, CHEQUER_TOOL_RECTANGLE, (ChequerCell){ 1, 1 }, (ChequerCell){ -3, -3 });
  drag (f, CHEQUER_TOOL_LOCK, (ChequerCell){ 0, 0 }, (ChequerCell){ 0, 1 });
  drag (f, CHEQUER_TOOL_LOCK, (ChequerCell){ 0, 1 }, (ChequerCell){ 0, 4 });
  drag (f, CHEQUER_TOOL_SELECT, (ChequerCell){ 0, 0 }, (ChequerCell){ 1, 1 });
  drag (f, CHEQUER_TOOL_SELECT, (ChequerCell){ 1, 1 }, (ChequerCell){ 1, 9 });
  assert_cells (f->editor, "__ABB/__ABB/AAAAB");
  g_assert_cmpint (chequer_board_find_lock (board, 0, 0), ==, 3);
  g_assert_cmpint (chequer_board_find_lock (board, 0, 4), ==, -1);

  drag (f, CHEQUER_TOOL_PICK, (ChequerCell){ 2, 0 }, (ChequerCell){ 2, 4 });
  drag (f, CHEQUER_TOOL_FILL, (ChequerCell){ 0, 0 }, (ChequerCell){ 0, 4 });
  assert_cells (f->editor, "AAABB/AAABB/AAAAB");
}

static void
test_lines (Fixture *f, gconstpointer unused)
{
  chequer_drag_begin_line (f->drag, CHEQUER_AXIS_COLUMN, (ChequerCell){ -1, 4 });
  chequer_drag_update (f->drag, (ChequerCell){ -1, -5 });
  chequer_drag_end (f->drag);
  assert_cells (f->editor, "AAAAA/AAAAA/BAAAA");

  chequer_drag_begin_line (f->drag, CHEQUER_AXIS_ROW, (ChequerCell){ 3, -1 });
  g_assert_null (chequer_editor_get_held_line (f->editor));
}

static void
click_row (Fixture *f, int row)
{
  chequer_drag_begin_line (f->drag, CHEQUER_AXIS_ROW, (ChequerCell){ row, -1 });
  chequer_drag_end (f->drag);
}

static void
test_click_two_numbers (Fixture *f, gconstpointer unused)
{
  click_row (f, 1);
  click_row (f, 1);
  g_assert_null (chequer_editor_get_held_line (f->editor));

  click_row (f, 2);
  assert_cells (f->editor, START);
  click_row (f, 0);
  assert_cells (f->editor, "AAAAB/AAAAA/AAAAA");
  g_assert_null (chequer_editor_get_held_line (f->editor));
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  ADD_FIXTURE_TEST ("/drag/click-settles-a-tie", test_click_settles_a_tie);
  ADD_FIXTURE_TEST ("/drag/a-fast-drag-skips-no-cells", test_fast_drag);
  ADD_FIXTURE_TEST ("/drag/undo-takes-a-whole-stroke", test_undo_takes_stroke);
  ADD_FIXTURE_TEST ("/drag/undo-counts-no-stroke-that-changed-nothing", test_idle_stroke);
  ADD_FIXTURE_TEST ("/drag/changing-tool-during-a-drag", test_tool_changes);
  ADD_FIXTURE_TEST ("/drag/undoing-during-a-drag", test_undo_during);
  ADD_FIXTURE_TEST ("/drag/cancel", test_cancel);
  ADD_FIXTURE_TEST ("/drag/tools", test_tools);
  ADD_FIXTURE_TEST ("/drag/lines", test_lines);
  ADD_FIXTURE_TEST ("/drag/click-two-numbers", test_click_two_numbers);
  return run_tests ();
}
