/* Check a Solution. The solutions are in C, whose compiler is there wherever the tests are built.
 */

#include "config.h"

#include "ui/dialogs.h"

#include <signal.h>

#define LEETCODE "int movesToChessboard (int **b, int n, int *lengths)"

static const char right[] =
    "int minimumFixes (char **b, int rows) {\n"
    "  int on[2][128] = { 0 }, cells = 0, kept = 0;\n"
    "  for (int i = 0; i < rows; i++)\n"
    "    for (int j = 0; b[i][j]; j++, cells++) on[(i + j) % 2][b[i][j]]++;\n"
    "  for (int x = 0; x < 128; x++)\n"
    "    for (int y = 0; y < 128; y++)\n"
    "      if (x != y) kept = fmax (kept, on[0][x] + on[1][y]);\n"
    "  return cells - kept;\n"
    "}\n";

static GtkWindow *
open_dialog (void)
{
  open_board ("AB/BA");
  activate ("win.check-solution");
  return wait_for_dialog ("ChequerJudgeDialog");
}

static GtkWindow *
paste_code (const char *code)
{
  GtkWindow *dialog = open_dialog ();

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (dialog)), code);
  press ("ctrl+v");
  return dialog;
}

static void
test_wrong (void)
{
  GtkWindow *dialog = paste_code (
      LEETCODE
      "{ puts (\"<b>thinking</b>\"); return b[0][0] == b[0][1] || b[0][0] == b[1][0] || b[0][0] != b[1][1] ? -1 : 2; }");

  wait_for_widget (dialog, has_text, "C, with the function movesToChessboard");
  wait_for_widget (dialog, has_text, "LeetCode 782");
  click_widget (dialog, has_caption, "_Run");
  wait_until (window_says ("Your program says 2; the answer is 0") && board_is ("01/10"));
  g_assert_true (window_says ("<b>thinking</b>"));
  wait_until (the_editor ()->shows_proof);

  /* The code is kept for the next try, and the verdict goes with its board. */
  wait_for_no_dialog ();
  click_action ("win.check-solution");
  wait_for_widget (wait_for_dialog ("ChequerJudgeDialog"), has_text, "movesToChessboard");
  press ("Escape");
  wait_for_no_dialog ();
  activate ("win.open-example(0)");
  wait_until (!window_says ("Your program says"));
}

static void
test_verdict_in_file (void)
{
  open_path (write_file ("found.chequer", "chequer 3\nsize 1 2\n"
                                          "verdict \"Your program says 2; the answer is 0\\nhm\"\n"
                                          "color A \"A\" #000000\ncolor B \"B\" #ffffff\n"
                                          "cells\nAB\nend\n"));
  wait_until (window_says ("Your program says 2; the answer is 0") && window_says ("printed:\nhm"));
  wait_until (the_editor ()->shows_proof);

  chequer_editor_set_brush (the_editor (), 0);
  click (cell (0, 1));
  wait_until (board_is ("AA"));
  g_assert_null (the_editor ()->board->verdict);
}

static void
test_compile_error (void)
{
  GtkWindow *dialog = paste_code (LEETCODE "{ return absent; }");

  click_widget (dialog, has_caption, "_Run");
  wait_for_widget (dialog, has_text, "undeclared");
  g_assert_true (board_is ("AB/BA"));
}

/* The solution writes down its process id, and never returns. */
static void
test_runs_only_when_asked (void)
{
  const char *path = scratch_path ("id");
  g_autofree char *code = g_strdup_printf (
      "#include <unistd.h>\n" LEETCODE
      "{ FILE *f = fopen (\"%1$s~\", \"w\"); fprintf (f, \"%%d\", getpid ()); fclose (f); rename (\"%1$s~\", \"%1$s\"); pause (); }",
      path);
  GtkWindow *dialog = paste_code (code);
  g_autofree char *id = NULL;

  wait_for_widget (dialog, has_text, "with the function");
  g_assert_null (chequer_jobs_get_running ());
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  click_widget (dialog, has_caption, "_Run");
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_nonnull (find_widget (dialog, has_type, "GtkProgressBar"));
  click_widget (dialog, has_caption, "_Cancel");
  wait_until (chequer_jobs_get_running () == NULL);

  g_assert_true (g_file_get_contents (path, &id, NULL, NULL));
  g_assert_cmpint (kill ((pid_t) g_ascii_strtoll (id, NULL, 10), 0), ==, -1);
  g_assert_true (find_dialog () == dialog);
}

static void
test_open_right (void)
{
  GtkWindow *dialog;

  driver_end_leak_check ();
  dialog = open_dialog ();
  click_widget (dialog, has_caption, "_Open…");
  choose_file (write_file ("mine.c", right));
  wait_for_widget (dialog, has_text, "minimumFixes");
  wait_for_focus (dialog);
  click_widget (dialog, has_caption, "_Run");
  wait_for_widget (dialog, has_text, "Right on all 300 boards of Topcoder MulticolorChessboard");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/judge/wrong", test_wrong);
  driver_add ("/judge/verdict-in-file", test_verdict_in_file);
  driver_add ("/judge/compile-error", test_compile_error);
  driver_add ("/judge/runs-only-when-asked", test_runs_only_when_asked);
  driver_add ("/judge/open-right", test_open_right);

  return g_test_run ();
}
