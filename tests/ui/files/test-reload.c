#include "config.h"

#include "ui/dialogs.h"

#define OUTDATED "has changed on disk"

/* The sizes differ, since two writes may fall within one tick of the file system's clock. */
static void
test_unedited (void)
{
  open_path (write_file ("floor.txt", "AB\nBA\n"));
  write_file ("floor.txt", "ABA\nBCB\n");
  wait_until (board_is ("ABA/BCB") && answer_is ("1") && window_says ("reloaded"));
  g_assert_false (is_modified ());

  write_file ("floor.txt", "XY\n");
  wait_until (board_is ("XY"));
  press ("ctrl+z");
  wait_until (board_is ("ABA/BCB") && is_modified ());

  /* The change that was reloaded is no conflict. */
  press ("ctrl+s");
  wait_until (file_is (scratch_path ("floor.txt"), "ABA\nBCB\n") && !is_modified ());
}

static void
test_edited (void)
{
  open_path (write_file ("floor.txt", "AB\nBA\n"));
  press ("b");
  write_file ("floor.txt", "ABA\nBCB\n");
  wait_until (window_says (OUTDATED));
  g_assert_true (board_is ("BB/BA"));

  click_action ("win.reload");
  wait_until (board_is ("ABA/BCB") && !is_modified () && !window_says (OUTDATED));
  press ("ctrl+z");
  wait_until (board_is ("BB/BA"));
}

static void
test_unreadable (void)
{
  open_path (write_file ("floor.txt", "AB\nBA\n"));
  write_file ("floor.txt", "ABAB\nBABA\nABA\n");
  wait_until (window_says (OUTDATED));
  click_action ("win.reload");
  wait_for_widget (wait_for_dialog ("AdwMessageDialog"), has_text, "ine 3");
  respond ("close");
  g_assert_true (board_is ("AB/BA"));

  write_file ("floor.txt", "XY\n");
  wait_until (board_is ("XY") && !window_says (OUTDATED));
}

static void
test_reviewed (void)
{
  g_autoptr (ChequerOrigin) origin = NULL;

  open_path (write_file ("floor.txt", "AB\nBA\n"));
  origin = chequer_origin_copy (the_document ()->origin);
  origin->reviewed = TRUE;
  chequer_document_open (the_document (), chequer_board_copy (the_board ()), origin, NULL);

  write_file ("floor.txt", "XY\n");
  wait_until (window_says (OUTDATED));
  g_assert_true (board_is ("AB/BA"));
  click_action ("win.reload");
  wait_until (board_is ("XY"));
}

/* No monitor sees through a link. */
static void
test_opened_again (void)
{
  const char *link = scratch_path ("link.txt");
  GtkWindow *first;

  g_assert_no_errno (symlink (write_file ("floor.txt", "AB\nBA\n"), link));
  open_path (link);
  first = the_window ();
  open_board ("A");
  write_file ("floor.txt", "XY\n");
  open_path (link);
  g_assert_true (the_window () == first);
  wait_until (board_is ("XY"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/reload/unedited", test_unedited);
  driver_add ("/reload/edited", test_edited);
  driver_add ("/reload/unreadable", test_unreadable);
  driver_add ("/reload/reviewed", test_reviewed);
  driver_add ("/reload/opened-again", test_opened_again);
  return g_test_run ();
}
