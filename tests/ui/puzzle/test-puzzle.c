#include "config.h"

#include "ui/dialogs.h"

static ChequerPractice *
the_practice (void)
{
  return the_editor ()->practice;
}

static void
open_easy_puzzle (void)
{
  open_window (chequer_puzzle_new (&(ChequerPuzzleOrder){ .seed = 1 }, CHEQUER_LEVEL_EASY, NULL));
}

/* Paints the first cell that the hidden plan would. */
static void
make_a_right_move (void)
{
  ChequerStep step = CHEQUER_STEP_BEFORE_FIRST;

  wait_until (the_plan () != NULL);
  g_assert_true (chequer_step_next (&step, the_plan (), the_board ()));
  chequer_editor_set_brush (the_editor (), step.to);
  click (cell (step.cell.row, step.cell.column));
}

static void
test_start_with_enter (void)
{
  open_board ("AB/BA");
  activate ("win.new-puzzle");
  wait_for_dialog ("ChequerPuzzleDialog");
  press ("Return");
  wait_for_no_dialog ();
  wait_until (chequer_practice_is_active (the_practice ()) && window_says ("Medium"));
  g_assert_null (find_widget (the_window (), has_action, "plan.apply-all"));
}

static void
test_mastering_leads_on (void)
{
  open_easy_puzzle ();
  for (gint64 i = the_practice ()->puzzle.fewest; i > 0; i--)
    make_a_right_move ();
  wait_until (window_says ("Solved in the fewest moves"));
  g_assert_false (is_modified ());

  click_widget (the_window (), has_caption, "_Next Level");
  wait_until (the_practice ()->level == CHEQUER_LEVEL_MEDIUM);
}

static void
test_hints_outlast_a_restart (void)
{
  g_autoptr (ChequerBoard) first = NULL;

  open_easy_puzzle ();
  first = chequer_board_copy (the_board ());
  click_action ("plan.hint");
  click_action ("plan.hint");
  wait_until (window_says ("1 hint used"));
  make_a_right_move ();
  click_action ("plan.hint");
  wait_until (window_says ("2 hints used"));

  click_action ("win.restart-puzzle");
  wait_until (chequer_board_same_cells (the_board (), first));
  g_assert_cmpint (the_practice ()->puzzle.n_moves, ==, 0);
  g_assert_cmpint (the_practice ()->puzzle.n_hints, ==, 2);
}

static void
test_next_after_the_answer (void)
{
  open_easy_puzzle ();
  g_assert_null (find_widget (the_window (), has_action, "win.another-puzzle"));
  click_action ("plan.end-practice");
  click_action ("win.another-puzzle");
  wait_until (chequer_practice_is_active (the_practice ()));
  g_assert_cmpint (the_practice ()->level, ==, CHEQUER_LEVEL_EASY);
}

/* The text of the worksheet that the window exports. */
static char *
export_worksheet (const char *name)
{
  const char *path = scratch_path (name);
  g_autofree char *command = g_strdup_printf ("pdftotext %s -", path);

  wait_until (the_plan () != NULL);
  press ("ctrl+e");
  click_widget (wait_for_dialog ("ChequerExportDialog"), has_caption, "_Export…");
  choose_file (path);
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS) && find_dialog () == NULL);

  /* When two dialogs close at once, the window manager may give the focus to no window. */
  gtk_window_present (the_window ());
  wait_for_focus (the_window ());
  return run_tool (command);
}

static void
test_exports_hide_the_plan (void)
{
  g_autofree char *hidden = NULL;
  g_autofree char *shown = NULL;

  driver_end_leak_check ();
  open_easy_puzzle ();
  hidden = export_worksheet ("hidden.pdf");
  click_action ("plan.end-practice");
  shown = export_worksheet ("shown.pdf");

  g_assert_nonnull (strstr (shown, "cells to repaint"));
  g_assert_null (strstr (hidden, "to repaint"));
}

static void
test_saved_puzzle_reopens (void)
{
  const char *path = scratch_path ("puzzle.chequer");

  driver_end_leak_check ();
  open_easy_puzzle ();
  make_a_right_move ();
  press ("ctrl+s");
  choose_file (path);
  wait_until (the_document ()->origin != NULL);
  driver_close_windows ();

  open_path (path);
  wait_until (chequer_practice_is_active (the_practice ()));
  g_assert_cmpint (the_practice ()->puzzle.n_moves, ==, 1);
}

static void
test_save_a_sheet (void)
{
  const char *path = scratch_path ("sheet.pdf");
  g_autofree char *command = g_strdup_printf ("pdftotext %s -", path);
  g_autofree char *text = NULL;
  GtkWindow *dialog;

  open_board ("AB/BA");
  activate ("win.puzzle-sheet");
  dialog = wait_for_dialog ("ChequerPuzzleDialog");
  type_into (wait_for_widget (dialog, has_type, "AdwEntryRow"), "Homework");
  wait_for_widget (dialog, has_text, "4 pages");
  accept_form ();
  choose_file (path);
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS));

  text = run_tool (command);
  g_assert_nonnull (strstr (text, "Homework"));
  g_assert_nonnull (strstr (text, "Name:"));
  g_assert_nonnull (strstr (text, "Puzzle 12"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/puzzle/start-with-enter", test_start_with_enter);
  driver_add ("/puzzle/mastering-leads-on", test_mastering_leads_on);
  driver_add ("/puzzle/hints-outlast-a-restart", test_hints_outlast_a_restart);
  driver_add ("/puzzle/next-after-the-answer", test_next_after_the_answer);
  driver_add ("/puzzle/exports-hide-the-plan", test_exports_hide_the_plan);
  driver_add ("/puzzle/saved-puzzle-reopens", test_saved_puzzle_reopens);
  driver_add ("/puzzle/save-a-sheet", test_save_a_sheet);

  return g_test_run ();
}
