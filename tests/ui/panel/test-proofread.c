#include "config.h"

#include "support/boards.h"
#include "ui/dialogs.h"

#define STAR_TOP "AAAABAAAA/ABAABAABA/AABABABAA/AAABBBAAA/"
#define STAR_BOTTOM "BBBBABBBB/AAABBBAAA/AABABABAA/ABAABAABA/AAAABAAAA"

static void
make (const char *action)
{
  click_widget (the_window (), has_name, "Pattern");
  click_widget (wait_for_widget (the_window (), has_type, "GtkPopover"), has_action, action);
  wait_until (find_widget (the_window (), has_type, "GtkPopover") == NULL);
}

static void
test_snowflake (void)
{
  open_path (write_file ("star.txt", "AAAABAAAA\nABAABAABB\nAABABABAA\nAAABBBAAA\nBBBBABBBB\n"
                                     "AAABBBAAA\nAABABABAA\nABAABAABA\nAAAABAAAA\n"));
  press ("ctrl+f");
  wait_until (answer_is ("1") && window_says ("Mirrored about column 5"));
  g_assert_false (is_modified ());

  click_action ("plan.apply-all");
  wait_until (board_is (STAR_TOP STAR_BOTTOM) && window_says ("No mistake was found"));
  g_assert_true (is_modified ());
}

static void
test_nothing_to_check (void)
{
  open_random_board (20, 3);
  press ("ctrl+f");
  wait_until (answer_is ("Nothing to check") && window_says ("nothing to check it against"));
  g_assert_null (find_widget (the_window (), has_action, "plan.apply-all"));
}

static void
test_click_chooses_in_a_tie (void)
{
  open_board ("ABBA/ABCA");
  make ("plan.pattern::mirror-left-right");
  wait_until (answer_is ("1"));
  click (cell (1, 1));
  wait_until (board_is ("ABBA/ACCA") && answer_is ("0"));
  press ("ctrl+z");
  wait_until (answer_is ("1"));
  click (cell (1, 2));
  wait_until (board_is ("ABBA/ABBA"));
}

static void
test_own_design (void)
{
  open_board ("AAB/ACA");
  make ("plan.pattern::none");
  wait_until (answer_is ("3 colors") && window_says ("4 cells"));
  g_assert_false (window_says ("Why Nothing Is Cheaper") || window_says ("Repainting Cells"));
  click (cell (0, 2));
  wait_until (answer_is ("2 colors") && window_says ("5 cells"));
}

static void
test_mirror_the_selection (void)
{
  open_board ("ABC/DEF");
  press ("shift+Right");
  activate ("board.mirror::columns");
  wait_until (board_is ("BAC/DEF"));
}

static void
test_tile_from_selection_and_paste (void)
{
  GtkWindow *dialog;
  const ChequerBoard *tile;

  open_board ("ABBABB/BABBAB");
  press ("shift+Right shift+Right shift+Down");
  activate ("plan.edit-tile");
  dialog = wait_for_dialog ("ChequerTileDialog");
  tile = chequer_widget_get_editor (dialog)->board;
  test_assert_board (tile, "ABB/BAB");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (dialog)), "BBA\nABB\nBAB\n");
  press ("ctrl+v");
  wait_until (tile->rows == 3);
  test_assert_board (tile, "BBA/ABB/BAB");
  g_assert_true (chequer_goal_asks_nothing (&tile->goal));
  click_widget (dialog, has_caption, "_Use Tile");
  wait_until (the_board ()->goal.tile.rows == 3 && answer_is ("0"));
  g_assert_true (board_is ("ABBABB/BABBAB"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/proofread/snowflake", test_snowflake);
  driver_add ("/proofread/nothing-to-check", test_nothing_to_check);
  driver_add ("/proofread/click-chooses-in-a-tie", test_click_chooses_in_a_tie);
  driver_add ("/proofread/own-design", test_own_design);
  driver_add ("/proofread/mirror-the-selection", test_mirror_the_selection);
  driver_add ("/proofread/tile-from-selection-and-paste", test_tile_from_selection_and_paste);
  return g_test_run ();
}
