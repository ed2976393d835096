/* Closing a window ends its work, and loses none. After each case the driver also waits until the
 * window and its editor have been freed. */

#include "config.h"

#include "support/boards.h"
#include "ui/dialogs.h"

#include <glib/gstdio.h>

static void
search_without_end (void)
{
  wait_until (the_plan () != NULL);
  chequer_solver_stop (the_solver ());
  wait_until (the_solver ()->job == NULL);
  chequer_solver_resume (the_solver ());
  g_assert_true (the_solver ()->job != NULL);
}

/* This board has no plan by swaps, which hides the steps while one of their buttons has the focus.
 */
static void
test_focus_on_hidden_steps (void)
{
  open_random_board (200, 3);
  gtk_widget_grab_focus (wait_for_widget (the_window (), has_action, "plan.next-step"));
  press ("alt+2");
  wait_for_frame (the_window ());
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (the_window ())));

  press ("alt+3");
  search_without_end ();
  press ("ctrl+w");
  wait_until (count_windows () == 0 && chequer_jobs_get_running () == NULL);
}

static void
test_editor_is_kept_alive (void)
{
  g_autoptr (ChequerEditor) editor = NULL;

  open_random_board (200, 3);
  editor = g_object_ref (the_editor ());
  activate ("plan.moves::both");
  search_without_end ();
  gtk_window_close (the_window ());
  wait_until (count_windows () == 0 && chequer_jobs_get_running () == NULL);
}

static void
test_chooser_is_up (void)
{
  static GtkWidget *chooser;

  driver_end_leak_check ();
  open_board ("AB/BA");
  press ("ctrl+o");
  g_set_weak_pointer (&chooser, wait_for_dialog ("GtkFileChooserDialog"));
  gtk_window_close (the_window ());
  wait_until (count_windows () == 0 && chooser == NULL);
}

static void
test_deleted_file (void)
{
  const char *path = write_file ("floor.txt", "AB\nBA\n");

  open_path (path);
  g_assert_no_errno (g_remove (path));
  wait_until (is_modified () && window_says ("deleted"));

  /* No state that Undo can reach is on disk any more. */
  press ("b ctrl+z ctrl+w");
  respond ("save");
  wait_until (count_windows () == 0);
  g_assert_true (file_is (path, "AB\nBA\n"));
}

/* The main loop does not turn between the two. */
static void
test_cut_and_paste_at_once (void)
{
  open_board ("AB/BC");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), "XY\nYX\n");
  chequer_editor_select (the_editor (), (ChequerRect){ 0, 0, 1, 2 });
  chequer_editor_flush (the_editor ());
  activate ("win.cut");
  g_assert_true (board_is ("__/BC"));
  activate ("win.paste");
  wait_until (board_is ("AB/BC"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/closing/editor-is-kept-alive", test_editor_is_kept_alive);
  driver_add ("/closing/deleted-file", test_deleted_file);
  driver_add ("/closing/cut-and-paste-at-once", test_cut_and_paste_at_once);
  driver_add ("/closing/focus-on-hidden-steps", test_focus_on_hidden_steps);
  driver_add ("/closing/chooser-is-up", test_chooser_is_up);
  return g_test_run ();
}
