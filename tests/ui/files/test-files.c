#include "config.h"

#include "formats/chequer-read.h"
#include "io/chequer-export.h"
#include "support/boards.h"
#include "ui/dialogs.h"

static void
open_recent (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_assert_true (
      gtk_widget_activate_action (GTK_WIDGET (the_window ()), "win.open-recent", "s", uri));
}

static ChequerReading *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;
  ChequerReading *reading = chequer_read (bytes, NULL, NULL, &error);

  g_assert_no_error (error);
  return reading;
}

static void
test_open_and_export (void)
{
  const char *exported = scratch_path ("floor.csv");

  driver_end_leak_check ();
  open_board ("A");
  press ("ctrl+o");
  choose_file (write_file ("floor.txt", "{\"ABA\", \"BCB\"}"));
  wait_until (board_is ("ABA/BCB") && answer_is ("1"));
  g_assert_nonnull (strstr (gtk_window_get_title (the_window ()), "floor.txt"));

  wait_for_no_dialog ();
  press ("b ctrl+e");
  click_widget (wait_for_dialog ("ChequerExportDialog"), has_caption, "_Export…");
  choose_file (exported);
  wait_until (window_says ("Exported") && file_is (exported, "B,B,A\nB,C,B\n"));
  g_assert_true (is_modified ());
}

static void
test_export_picture (void)
{
  const char *exported = scratch_path ("floor.png");
  g_autoptr (ChequerReading) reading = NULL;
  GtkWindow *dialog;

  driver_end_leak_check ();
  open_board ("ABA/BCB");
  activate ("plan.show::off");
  press ("ctrl+e");
  dialog = wait_for_dialog ("ChequerExportDialog");
  type_into (wait_for_widget (dialog, has_name, "Pixels to a Cell"), "1");
  click_widget (dialog, has_caption, "_Export…");
  choose_file (exported);
  wait_until (window_says ("Exported"));

  reading = read_file (exported);
  g_assert_true (chequer_board_same_cells (reading->board, the_board ()));
}

/* Rows come and go with the format, which must not upset the layout. */
static void
test_export_rows_follow_the_format (void)
{
  /* None comes twice: the list would take a quick second click for a double one, and ignore it. */
  static const char *const titles[] = { "HTML", "CSV", "PDF", "TSV", "SVG", "JSON", "PNG" };
  GtkWindow *dialog;

  open_board ("ABA/BCB");
  press ("ctrl+e");
  dialog = wait_for_dialog ("ChequerExportDialog");
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      click_widget (dialog, has_type, "AdwComboRow");
      click_widget (wait_for_widget (dialog, has_type, "GtkPopover"), has_text, titles[i]);
      wait_until (find_widget (dialog, has_type, "GtkPopover") == NULL);
      wait_for_frame (dialog);
      g_assert_cmpint (find_widget (dialog, has_text, "Plain Picture") != NULL, ==,
                       g_str_has_suffix (titles[i], "G"));
    }
  dismiss (dialog);
}

static void
test_bad_file (void)
{
  open_board ("AB/BA");
  open_recent (write_file ("ragged.txt", "ABAB\nBABA\nABA\n"));
  wait_for_widget (wait_for_dialog ("AdwMessageDialog"), has_text, "ine 3");
  respond ("close");
  g_assert_true (board_is ("AB/BA"));
}

/* On a board this large, Apply All is a job. */
static void
test_close_during_an_edit (void)
{
  open_random_board (1000, 2);
  wait_until (the_plan () != NULL);
  wait_for_frame (the_window ());
  activate ("plan.apply-all");
  g_assert_true (the_document ()->edit_job != NULL);
  gtk_window_close (the_window ());
  g_assert_cmpuint (count_windows (), ==, 1);
  wait_for_widget (wait_for_dialog ("AdwMessageDialog"), has_text, "Save Changes?");
  respond ("cancel");
  wait_until (answer_is ("0"));
}

static void
test_export_spares_the_source (void)
{
  GtkWindow *dialog;
  g_autofree char *name = NULL;

  driver_end_leak_check ();
  open_path (write_file ("floor.png", "AB\nBB\n"));
  press ("ctrl+e");
  click_widget (wait_for_dialog ("ChequerExportDialog"), has_caption, "_Export…");
  dialog = wait_for_dialog ("GtkFileChooserDialog");
  name = gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (dialog));
  g_assert_cmpstr (name, ==, "floor-export.png");
  choose_file (scratch_path (name));
  wait_until (window_says ("Exported"));
}

static gboolean
chooser_has_name (const char *expected)
{
  gpointer dialog = find_dialog ();
  g_autofree char *name =
      GTK_IS_FILE_CHOOSER (dialog) ? gtk_file_chooser_get_current_name (dialog) : NULL;

  return g_strcmp0 (name, expected) == 0;
}

static void
test_extension_is_added (void)
{
  const char *taken = write_file ("taken.chequer", "kept");

  driver_end_leak_check ();
  open_board ("AB/BB");
  press ("ctrl+shift+s");

  /* The completed name must not replace a file unasked, so the chooser comes back. */
  enter_file (scratch_path ("taken"));
  wait_until (chooser_has_name ("taken.chequer"));
  g_assert_true (file_is (taken, "kept"));

  choose_file (scratch_path ("floor"));
  wait_until (g_str_equal (chequer_document_get_title (the_document ()), "floor.chequer"));
  g_assert_true (g_file_test (scratch_path ("floor.chequer"), G_FILE_TEST_IS_REGULAR));
}

static void
test_save_in_place (void)
{
  const char *path = write_file ("floor.csv", "A;B\nB;A\n");

  open_path (path);
  press ("b ctrl+s");
  wait_until (!is_modified () && file_is (path, "B;B\nB;A\n"));
  press ("ctrl+z");
  wait_until (is_modified ());
}

static void
test_offer_own_format (void)
{
  const char *path = write_file ("floor.txt", "AB\nBA\n");
  const char *own = scratch_path ("floor.chequer");
  g_autoptr (ChequerReading) reading = NULL;

  driver_end_leak_check ();
  open_path (path);
  press ("ctrl+7 space ctrl+s");
  wait_for_widget (wait_for_dialog ("AdwMessageDialog"), has_text, "locks");
  respond ("save-as");
  choose_file (own);
  wait_until (!is_modified ());

  reading = read_file (own);
  g_assert_true (chequer_board_is_locked (reading->board, 0, 0));
  g_assert_true (file_is (path, "AB\nBA\n"));
}

static void
test_changed_on_disk (void)
{
  const char *path = write_file ("floor.txt", "AB\nBA\n");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  /* Or both writes might fall within one tick of the file system's clock. */
  g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL);
  open_path (path);
  press ("b");
  write_file ("floor.txt", "CC\nCC\n");
  press ("ctrl+s");
  respond ("cancel");
  g_assert_true (is_modified () && file_is (path, "CC\nCC\n"));

  click_action ("win.save");
  respond ("overwrite");
  wait_until (!is_modified () && file_is (path, "BB\nBA\n"));
}

static void
test_prompt_on_close (void)
{
  const char *path = write_file ("floor.txt", "AB\nBA\n");

  open_path (path);
  press ("b ctrl+w");
  respond ("cancel");
  wait_for_no_dialog ();
  g_assert_true (board_is ("BB/BA"));
  press ("ctrl+w");
  respond ("discard");
  wait_until (count_windows () == 0);
  g_assert_true (file_is (path, "AB\nBA\n"));

  open_path (path);
  press ("c ctrl+w");
  respond ("save");
  wait_until (count_windows () == 0);
  g_assert_true (file_is (path, "CB\nBA\n"));
}

static void
test_cancelled_quit (void)
{
  const char *first = write_file ("first.txt", "AB\nBA\n");
  const char *second = write_file ("second.txt", "XY\nYX\n");

  open_path (first);
  press ("b ctrl+q");
  respond ("cancel");
  wait_for_no_dialog ();

  open_recent (second);
  respond ("discard");
  wait_until (board_is ("XY/YX"));
  wait_for_no_dialog ();
  press ("y ctrl+s");
  wait_until (!is_modified ());

  g_assert_cmpuint (count_windows (), ==, 1);
  g_assert_true (file_is (first, "AB\nBA\n"));
  g_assert_true (file_is (second, "YY\nYX\n"));
}

static void
test_cancelled_chooser_on_quit (void)
{
  driver_end_leak_check ();
  open_board ("AB/BA");
  press ("b ctrl+q");
  respond ("save");
  click_widget (wait_for_dialog ("GtkFileChooserDialog"), has_caption, "_Cancel");
  wait_for_no_dialog ();
  g_assert_true (is_modified ());

  /* A later save is no longer part of quitting. */
  press ("ctrl+s");
  choose_file (scratch_path ("kept.txt"));
  wait_until (!is_modified () && file_is (scratch_path ("kept.txt"), "BB\nBA\n"));
  g_assert_cmpuint (count_windows (), ==, 1);
}

static void
test_size_dialog (void)
{
  open_board ("AB");
  press ("ctrl+n");
  wait_for_dialog ("ChequerSizeDialog");
  press ("BackSpace");
  dismiss (find_dialog ());
  wait_for_no_dialog ();

  press ("ctrl+n");
  wait_for_dialog ("ChequerSizeDialog");
  press ("5 Tab 6 Return");
  wait_until (the_board ()->rows == 5 && the_board ()->columns == 6);
}

static void
test_notice (void)
{
  GtkWidget *label;

  open_board ("AB/BA");
  activate ("win.notice::<b>Mind & match</b>");
  label = wait_for_widget (the_window (), has_text, "<b>Mind & match</b>");
  gtk_test_accessible_assert_role (label, GTK_ACCESSIBLE_ROLE_ALERT);

  click_widget (wait_for_widget (the_window (), has_type, "AdwToastWidget"), has_type, "GtkButton");
  wait_until (!window_says ("Mind"));
  g_assert_true (gtk_widget_has_focus (GTK_WIDGET (the_view ())));
}

static void
set_price (GtkSpinButton *button)
{
  ChequerGoal goal = the_board ()->goal;

  goal.moves = CHEQUER_MOVES_BOTH;
  goal.swap_cost = gtk_spin_button_get_value_as_int (button);
  chequer_editor_set_goal (the_editor (), &goal);
}

/* The rule is for any spin button in the window, so the test brings its own. */
static void
test_typed_number (void)
{
  const char *path = write_file ("floor.chequer", "AB\nBA\n");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (ChequerOrigin) origin = chequer_origin_new (file, (ChequerDialect){ 0 });
  g_autoptr (ChequerReading) reading = NULL;
  GtkWidget *button = gtk_spin_button_new_with_range (1, 99, 1);

  open_board ("A");
  chequer_document_open (the_document (), test_board_new ("AB/BB"), origin, NULL);
  g_signal_connect (button, "value-changed", G_CALLBACK (set_price), NULL);
  gtk_box_append (GTK_BOX (gtk_widget_get_ancestor (GTK_WIDGET (the_view ()), GTK_TYPE_BOX)),
                  button);
  type_into (button, "17");
  press ("ctrl+s");
  wait_until (!file_is (path, "AB\nBA\n"));

  reading = read_file (path);
  g_assert_cmpint (reading->board->goal.swap_cost, ==, 17);
}

static void
test_sources_are_spared (void)
{
  static const ChequerFormat formats[] = { CHEQUER_FORMAT_PNG, CHEQUER_FORMAT_JPEG,
                                           CHEQUER_FORMAT_XLSX, CHEQUER_FORMAT_HTML };
  const char *path = write_file ("source", "precious");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  driver_end_leak_check ();
  open_board ("A");
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (ChequerOrigin) origin = chequer_origin_new (file, (ChequerDialect){ formats[i] });

      /* A PNG is rewritable only if it is a bare pixel a cell. */
      origin->rewritable = formats[i] != CHEQUER_FORMAT_PNG;
      chequer_document_open (the_document (), test_board_new ("AB/BB"), origin, NULL);
      press ("ctrl+s");
      click_widget (wait_for_dialog ("GtkFileChooserDialog"), has_caption, "_Cancel");
      wait_for_no_dialog ();
    }

  press ("ctrl+s");
  choose_file (scratch_path ("floor.xlsx"));
  wait_for_widget (wait_for_dialog ("AdwMessageDialog"), has_text, "made with Export");
  respond ("cancel");
  g_assert_true (file_is (path, "precious"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/files/size-dialog", test_size_dialog);
  driver_add ("/files/notice", test_notice);
  driver_add ("/files/typed-number", test_typed_number);
  driver_add ("/files/export-rows-follow-the-format", test_export_rows_follow_the_format);
  driver_add ("/files/bad-file", test_bad_file);
  driver_add ("/files/close-during-an-edit", test_close_during_an_edit);
  driver_add ("/files/save-in-place", test_save_in_place);
  driver_add ("/files/changed-on-disk", test_changed_on_disk);
  driver_add ("/files/prompt-on-close", test_prompt_on_close);
  driver_add ("/files/cancelled-quit", test_cancelled_quit);
  driver_add ("/files/open-and-export", test_open_and_export);
  driver_add ("/files/export-picture", test_export_picture);
  driver_add ("/files/export-spares-the-source", test_export_spares_the_source);
  driver_add ("/files/extension-is-added", test_extension_is_added);
  driver_add ("/files/offer-own-format", test_offer_own_format);
  driver_add ("/files/cancelled-chooser-on-quit", test_cancelled_chooser_on_quit);
  driver_add ("/files/sources-are-spared", test_sources_are_spared);

  return g_test_run ();
}
