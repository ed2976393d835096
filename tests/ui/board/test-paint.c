#include "config.h"

#include "ui/input.h"

static gboolean
can_undo (void)
{
  return chequer_document_can_undo (the_document ());
}

static void
test_click (void)
{
  open_board ("ABA/BAB/ABA");
  wait_until (answer_is ("0"));

  click (cell (0, 1));
  wait_until (board_is ("AAA/BAB/ABA") && answer_is ("1") && is_modified ());
  click (cell (2, 1));
  wait_until (board_is ("AAA/BAB/AAA") && answer_is ("2"));

  press ("ctrl+z");
  wait_until (board_is ("AAA/BAB/ABA") && answer_is ("1"));
  click_action ("board.undo");
  wait_until (board_is ("ABA/BAB/ABA") && answer_is ("0") && !is_modified ());
  press ("ctrl+shift+z");
  wait_until (board_is ("AAA/BAB/ABA") && answer_is ("1") && is_modified ());
}

static void
test_fast_drag (void)
{
  open_board ("ABBBBBBB/BBBBBBBB/BBBBBBBB");
  drag (cell (1, 0), cell (1, 7));
  wait_until (board_is ("ABBBBBBB/AAAAAAAA/BBBBBBBB"));

  press ("ctrl+z");
  wait_until (board_is ("ABBBBBBB/BBBBBBBB/BBBBBBBB"));
  g_assert_false (can_undo ());
}

static void
test_idle_stroke (void)
{
  open_board ("AAA/BBB");
  drag (cell (0, 0), cell (0, 2));
  g_assert_false (can_undo ());
  g_assert_false (is_modified ());
}

static void
test_interrupted_drag (void)
{
  open_board ("ABBB/BBBB");

  hold_button (cell (1, 0));
  point_at (cell (1, 1));
  wait_until (board_is ("ABBB/AABB"));
  press ("ctrl+z");
  release_button (cell (1, 3));
  g_assert_true (board_is ("ABBB/BBBB"));

  hold_button (cell (1, 0));
  wait_until (board_is ("ABBB/ABBB"));
  press ("Escape");
  release_button (cell (1, 3));
  g_assert_true (board_is ("ABBB/BBBB"));

  hold_button (cell (1, 0));
  press ("ctrl+6");
  release_button (cell (1, 3));
  g_assert_true (board_is ("ABBB/ABBB"));
}

static void
test_typing (void)
{
  open_board ("AAA/AAA");
  press ("a b a b c");
  wait_until (board_is ("ABA/BCA") && answer_is ("2") && brush_is ("C"));

  press ("Up space");
  wait_until (board_is ("ABC/BCA"));
  press ("ctrl+z ctrl+z");
  wait_until (board_is ("ABA/BAA") && answer_is ("1"));
  g_assert_cmpint (the_board ()->palette.n_colors, ==, 2);
}

static void
test_pick (void)
{
  open_board ("ABC/AAA");
  click_with (GDK_BUTTON_SECONDARY, cell (0, 2));
  wait_until (brush_is ("C"));
  g_assert_false (is_modified ());
  click (cell (1, 0));
  wait_until (board_is ("ABC/CAA"));

  choose_from_menu ("More Tools", "Pick a Color");
  click (cell (0, 1));
  click (cell (1, 2));
  wait_until (board_is ("ABC/CAB"));
}

static void
test_fill (void)
{
  open_board ("ABBC/CBCB/BBCB");
  click_action ("board.tool::fill");
  click (cell (1, 1));
  wait_until (board_is ("AAAC/CACB/AACB"));
}

static void
test_rectangle (void)
{
  open_board ("ABBB/BBBB/BBBB");
  choose_from_menu ("More Tools", "Rectangle");
  hold_button (cell (2, 3));
  g_assert_false (is_modified ());
  release_button (cell (1, 1));
  wait_until (board_is ("ABBB/BAAA/BAAA"));
}

static void
test_erase (void)
{
  open_board ("ABA/BCC");
  wait_until (answer_is ("2"));
  choose_from_menu ("More Tools", "Erase to Holes");
  drag (cell (1, 1), cell (1, 2));
  wait_until (board_is ("ABA/B__") && answer_is ("0"));
}

static void
test_lock (void)
{
  open_board ("ABA/BCB/ABA");
  wait_until (answer_is ("1"));
  choose_from_menu ("More Tools", "Lock Cells");
  click (cell (1, 1));
  wait_until (chequer_board_is_locked (the_board (), 1, 1) && answer_is ("4"));

  click (cell (0, 0));
  wait_until (answer_is ("Impossible"));
  click (cell (1, 1));
  wait_until (!chequer_board_is_locked (the_board (), 1, 1) && answer_is ("1"));
}

static void
test_exchange (void)
{
  open_board ("AAB/BC_");
  activate ("plan.moves::rearrange");
  drag (cell (0, 0), cell (1, 1));
  wait_until (board_is ("CAB/BA_"));
  click (cell (0, 2));
  click (cell (0, 0));
  wait_until (board_is ("BAC/BA_"));
  press ("space Right space");
  wait_until (board_is ("ABC/BA_"));

  drag (cell (1, 1), cell (1, 2));
  wait_until (window_says ("A hole has no piece"));
  press ("ctrl+z");
  wait_until (board_is ("BAC/BA_"));
}

static void
test_shuffle (void)
{
  guint32 before[256], after[256];

  open_board ("AAAAAAAA/BBBBBBBB/CCCCCCCC/DDDDDDDD");
  chequer_board_count_cells (the_board (), before);
  activate ("board.shuffle");
  wait_until (!board_is ("AAAAAAAA/BBBBBBBB/CCCCCCCC/DDDDDDDD"));
  chequer_board_count_cells (the_board (), after);
  g_assert_cmpmem (before, sizeof before, after, sizeof after);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/paint/click", test_click);
  driver_add ("/paint/fast-drag", test_fast_drag);
  driver_add ("/paint/idle-stroke", test_idle_stroke);
  driver_add ("/paint/interrupted-drag", test_interrupted_drag);
  driver_add ("/paint/typing", test_typing);
  driver_add ("/paint/pick", test_pick);
  driver_add ("/paint/fill", test_fill);
  driver_add ("/paint/rectangle", test_rectangle);
  driver_add ("/paint/erase", test_erase);
  driver_add ("/paint/lock", test_lock);
  driver_add ("/paint/exchange", test_exchange);
  driver_add ("/paint/shuffle", test_shuffle);

  return g_test_run ();
}
