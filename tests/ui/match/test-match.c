/* Checking a board or a photo against a pattern, and the plan on the photo, through real input. */

#include "config.h"

#include "io/chequer-export.h"
#include "support/boards.h"
#include "ui/dialogs.h"
#include "ui/files/chequer-print.h"

#include <math.h>

#define PHOTO_SIDE 520
#define CELL_SIZE 36

#define PATTERN                                                                                    \
  "AAAAAAAAAB/ABBAAABBAA/BBBBABBBBA/BBCBBBBBBA/ABBBBBCBAA/AABBBBBAAC/CAABBBAACC/CCAABAACCC/"       \
  "CCCAAACCAC"

/* The pattern with mistakes in row 3, column 2 and in row 7, column 9. */
#define WORK                                                                                       \
  "AAAAAAAAAB/ABBAAABBAA/BCBBABBBBA/BBCBBBBBBA/ABBBBBCBAA/AABBBBBAAC/CAABBBAABC/CCAABAACCC/"       \
  "CCCAAACCAC"

static const ChequerCell mistakes[] = { { 2, 1 }, { 6, 8 } };

/* From columns and rows to the photo's pixels: the work lies a little askew. */
static cairo_matrix_t
get_pose (void)
{
  cairo_matrix_t pose;

  cairo_matrix_init_translate (&pose, 100, 70);
  cairo_matrix_rotate (&pose, 0.07);
  cairo_matrix_scale (&pose, CELL_SIZE, CELL_SIZE);
  return pose;
}

/* Tiles on a shaded table, or the bare table if @rows is NULL. */
static const char *
write_photo (const char *name, const char *rows)
{
  static const guint32 colors[] = { 0xf2e6cc, 0x1a3366, 0x33994d };
  g_autoptr (ChequerBoard) board = rows != NULL ? test_board_new (rows) : NULL;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, PHOTO_SIDE, PHOTO_SIDE);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  const cairo_matrix_t pose = get_pose ();
  cairo_t *cr;

  for (int i = 0; i < PHOTO_SIDE * PHOTO_SIDE; i++)
    pixels[i] = 0x806050 + (i / PHOTO_SIDE / 16 << 16) + i % PHOTO_SIDE / 16;
  cairo_surface_mark_dirty (image);

  cr = cairo_create (image);
  cairo_transform (cr, &pose);
  for (int row = 0; board != NULL && row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        const char *label = board->palette.colors[chequer_board_get (board, row, column)].label;

        chequer_set_source (cr, colors[label[0] - 'A'], 1);
        cairo_rectangle (cr, column + 0.03, row + 0.03, 0.94, 0.94);
        cairo_fill (cr);
      }
  cairo_destroy (cr);
  g_assert_cmpint (cairo_surface_write_to_png (image, scratch_path (name)), ==,
                   CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (image);
  return scratch_path (name);
}

static const char *
write_board (const char *name, const char *rows)
{
  g_autofree char *text = g_strdelimit (g_strconcat (rows, "\n", NULL), "/", '\n');

  return write_file (name, text);
}

static void
accept_reading (const char *summary)
{
  wait_for_widget (wait_for_dialog ("ChequerImportDialog"), has_text, summary);
  accept_form ();
  wait_for_no_dialog ();
}

static void
open_photo (const char *path, const char *summary)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  open_board ("A");
  gtk_widget_activate_action (GTK_WIDGET (the_window ()), "win.open-recent", "s", uri);
  accept_reading (summary);
}

static void
open_matched (const char *rows, const char *pattern_rows)
{
  g_autoptr (ChequerBoard) pattern = test_board_new (pattern_rows);
  ChequerBoard *board = test_board_new (rows);

  chequer_board_set_pattern (board, pattern);
  chequer_goal_set_pattern (&board->goal, CHEQUER_PATTERN_MATCH);
  open_window (board);
}

static gboolean
shows_photo (void)
{
  return chequer_board_view_shows_photo (the_view ());
}

/* How many pixels of a ring's color lie within a cell's width of the middle of @place. */
static int
count_ring_pixels (cairo_surface_t *image, ChequerCell place)
{
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  const cairo_matrix_t pose = get_pose ();
  double x = place.column + 0.5, y = place.row + 0.5;
  int count = 0;

  cairo_matrix_transform_point (&pose, &x, &y);
  for (int i = 0; i < PHOTO_SIDE * PHOTO_SIDE; i++)
    {
      int down = i / PHOTO_SIDE, across = i % PHOTO_SIDE;

      count +=
          (pixels[i] & 0xffffff) == CHEQUER_RING_RGB && hypot (across - x, down - y) < CELL_SIZE;
    }
  return count;
}

/* Exports the plain photo, which must have rings at @places and none at its first cell. */
static void
assert_export_rings (const ChequerCell *places, int n_places)
{
  const char *path = scratch_path ("ringed.png");
  GtkWidget *dialog;
  cairo_surface_t *image;

  press ("ctrl+e");
  dialog = wait_for_dialog ("ChequerExportDialog");
  wait_for_widget (dialog, has_text, "Photo With the Plan");
  click_widget (dialog, has_type, "GtkSwitch");
  click_widget (dialog, has_caption, "_Export…");
  choose_file (path);
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS) && chequer_jobs_get_running () == NULL);
  wait_for_no_dialog ();

  image = cairo_image_surface_create_from_png (path);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, PHOTO_SIDE);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, PHOTO_SIDE);
  for (int i = 0; i < n_places; i++)
    g_assert_cmpint (count_ring_pixels (image, places[i]), >, 20);
  g_assert_cmpint (count_ring_pixels (image, (ChequerCell){ 0, 0 }), ==, 0);
  cairo_surface_destroy (image);
}

static void
test_unfinished_work (void)
{
  open_matched ("ABBA/BBAA/____", "ABBA/BAAB/ABAB");
  wait_until (answer_is ("2") && window_says ("2 mistakes; 4 cells still to do"));
  wait_for_widget (the_window (), has_name, "The Pattern");
  g_assert_null (find_widget (the_window (), has_action, "plan.show::photo"));

  press ("F9");
  wait_for_widget (wait_for_widget (the_window (), has_type, "ChequerAnswerStrip"), has_text,
                   "4 cells still to do");

  /* Pasted cells are the same work, further on. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())),
                          "ABBA\nBAAB\nABBB");
  press ("F9 ctrl+v");
  wait_until (answer_is ("1") && window_says ("1 mistake") && !window_says ("still to do"));
}

static void
test_correct_the_fit (void)
{
  GtkWidget *page;

  open_matched ("XXXXX/XXYXX/XXYYX/XXXXX", "BA/BB");
  wait_until (answer_is ("0") && window_says ("row 2, column 3"));
  click_widget (the_window (), has_text, "Place, Turn and Colors");
  page = wait_for_widget (the_window (), has_type, "ChequerPatternPage");

  /* The first row is that of the pattern's B. */
  click_widget (page, has_type, "AdwComboRow");
  wait_for_widget (page, has_type, "GtkPopover");
  press ("Home Down Return");
  wait_until (the_plan () != NULL && the_plan ()->match.is_by_label &&
              the_plan ()->match.partners[0] == 0 && the_plan ()->match.partners[1] == 1);
  activate ("board.undo");
  wait_until (the_plan () != NULL && !the_plan ()->match.is_by_label);

  click_widget (page, has_tooltip, "Mirror the Pattern");
  wait_until (window_says ("mirrored left to right") && the_plan ()->cost == 2);
  type_into (find_widget (page, has_name, "Rows Down"), "0");
  press ("Tab");
  wait_until (the_plan ()->match.placement.rect.row == 0 &&
              the_plan ()->match.placement.turn == CHEQUER_TURN_MIRROR_COLUMNS);

  click_widget (page, has_type, "GtkSwitch");
  wait_until (window_says ("not turned") && the_plan ()->cost == 0);
  g_assert_true (board_is ("XXXXX/XXYXX/XXYYX/XXXXX"));
}

static void
test_relabel_keeps_the_pair (void)
{
  GtkWidget *dialog;

  open_matched ("ABBB/BBCB", "ABBB/BBCB");
  press ("F2");
  dialog = wait_for_dialog ("ChequerColorDialog");
  press ("Tab");
  type_into (
      gtk_widget_get_ancestor (gtk_window_get_focus (GTK_WINDOW (dialog)), ADW_TYPE_ENTRY_ROW),
      "Z");
  accept_form ();
  wait_until (board_is ("AZZZ/ZZCZ") && the_plan () != NULL);
  g_assert_cmpint (the_plan ()->cost, ==, 0);
}

static void
test_open_what_it_is (void)
{
  open_photo (write_photo ("design.png", PATTERN), "9 rows × 10 columns");
  wait_until (window_says ("What should it be checked for?"));
  g_assert_cmpint (the_board ()->goal.pattern, ==, CHEQUER_PATTERN_NONE);
  g_assert_false (is_modified ());

  click_action ("plan.pattern::chessboard");
  wait_until (!window_says ("What should it be checked for?"));
  g_assert_true (chequer_goal_is_default (&the_board ()->goal));
  g_assert_false (is_modified ());

  open_path (write_board ("design.txt", PATTERN));
  wait_until (board_is (PATTERN));
  g_assert_true (chequer_goal_is_default (&the_board ()->goal));
}

static void
paste_photo (const char *rows)
{
  g_autoptr (GFile) file = g_file_new_for_path (write_photo ("pasted.png", rows));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", bytes);

  g_assert_true (g_file_delete (file, NULL, NULL));
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), content);
  press ("ctrl+v");
}

static void
test_paste_what_it_is (void)
{
  open_board ("A");
  paste_photo (PATTERN);
  accept_reading ("9 rows × 10 columns");
  wait_until (window_says ("What should it be checked for?"));
  g_assert_false (is_modified ());

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), "AAA\nAAB");
  press ("ctrl+v");
  wait_until (board_is ("AAA/AAB") && answer_is ("2"));
}

static void
test_doubt (void)
{
  ChequerBoard *board;

  open_matched (PATTERN, PATTERN);
  paste_photo (WORK);
  accept_reading ("2 mistakes");
  wait_until (board_is (WORK) && shows_photo ());

  board = chequer_board_copy (the_board ());
  g_clear_pointer (&board->photo->doubts, chequer_grid_free);
  chequer_photo_set_in_doubt (board->photo, mistakes[0]);
  chequer_document_open (the_document (), board, NULL, NULL);
  chequer_editor_set_brush (the_editor (), 0);
  wait_until (answer_is ("2") && shows_photo ());

  /* Only a cell in doubt takes the pattern's color in place of the brush's. */
  click (cell (mistakes[0].row, mistakes[0].column));
  wait_until (answer_is ("1"));
  click (cell (mistakes[1].row, mistakes[1].column));
  wait_until (chequer_board_get (the_board (), mistakes[1].row, mistakes[1].column) == 0);
  g_assert_true (answer_is ("1"));
}

static void
test_edits_and_the_photo (void)
{
  open_photo (write_photo ("floor.png", "ABABA/BABAB/ABBBA/BABAB"), "4 rows × 5 columns");
  click_action ("plan.show::photo");
  wait_until (shows_photo ());

  /* The photo as taken cannot be painted on. */
  click_widget (the_window (), has_caption, "As Taken");
  click_widget (the_window (), has_name, "Photo as Taken");
  press ("F3");
  wait_for_frame (the_window ());
  g_assert_false (is_modified ());
  click_widget (the_window (), has_caption, "As Taken");

  activate ("board.rotate::right");
  wait_until (the_board ()->rows == 5 && shows_photo ());

  chequer_editor_set_cursor (the_editor (), (ChequerCell){ 2, 2 }, FALSE);
  activate ("board.insert-lines::rows");
  wait_until (window_says ("The photo no longer fits") &&
              find_widget (the_window (), has_action, "plan.show::photo") == NULL);
  g_assert_cmpint (the_editor ()->show, ==, CHEQUER_SHOW_OVERLAY);

  /* The picture is loaded anew after the undo, and has gone by then. */
  g_assert_cmpint (remove (scratch_path ("floor.png")), ==, 0);
  press ("ctrl+z");
  click_action ("plan.show::photo");
  wait_until (window_says ("“floor.png” is missing"));
  g_assert_cmpint (the_editor ()->show, ==, CHEQUER_SHOW_OVERLAY);
}

static void
test_pattern_then_photo (void)
{
  const char *pattern = write_board ("heart.txt", PATTERN);
  GtkWidget *dialog;

  driver_end_leak_check ();
  open_path (pattern);
  wait_until (board_is (PATTERN));

  choose_from_menu ("Main Menu", "Check a Photo");
  choose_file (write_photo ("table.png", NULL));
  dialog = wait_for_dialog ("ChequerImportDialog");
  wait_for_widget (dialog, has_text, "The pattern was not found");
  dismiss (dialog);
  g_assert_true (board_is (PATTERN) && !is_modified ());

  choose_from_menu ("Main Menu", "Check a Photo");
  choose_file (write_photo ("work.png", WORK));
  accept_reading ("2 mistakes");
  wait_until (board_is (WORK) && answer_is ("2") && shows_photo ());
  assert_export_rings (mistakes, G_N_ELEMENTS (mistakes));

  click_action ("win.check-photo");
  choose_file (write_photo ("mended.png", PATTERN));
  accept_reading ("No mistakes");
  wait_until (board_is (PATTERN) && answer_is ("0") && shows_photo ());
}

static void
test_photo_then_pattern (void)
{
  driver_end_leak_check ();
  open_photo (write_photo ("work.png", WORK), "9 rows × 10 columns");

  click_action ("plan.pattern::match");
  choose_file (write_file ("ragged.txt", "ABA\nBAB\nAB\n"));
  respond ("close");
  wait_for_no_dialog ();
  g_assert_true (the_board ()->rows == 9 && the_board ()->pattern == NULL && !is_modified ());

  click_action ("plan.pattern::match");
  choose_file (write_board ("heart.txt", PATTERN));
  wait_until (board_is (WORK) && answer_is ("2") && shows_photo ());
  g_assert_cmpstr (chequer_document_get_title (the_document ()), ==, "work.png");
}

static void
test_floor (void)
{
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *command = g_strdup_printf ("pdftotext %s -", scratch_path ("floor.pdf"));
  g_autofree char *text = NULL;

  driver_end_leak_check ();
  open_photo (write_photo ("floor.png", "ABABAB/BABABA/ABABAB/BABBBA/ABABAB"),
              "5 rows × 6 columns");
  wait_until (answer_is ("1"));
  click_action ("plan.show::photo");
  wait_until (shows_photo ());
  assert_export_rings (&(ChequerCell){ 3, 3 }, 1);

  operation = chequer_print_operation_new (
      &(ChequerScene){ the_board (), the_plan (), CHEQUER_SHOW_PHOTO, &chequer_plain_theme,
                       .numbering = CHEQUER_NUMBERING_DEFAULT },
      "Floor");
  gtk_print_operation_set_export_filename (operation, scratch_path ("floor.pdf"));
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, &error);
  g_assert_no_error (error);
  text = run_tool (command);
  g_assert_nonnull (strstr (text, "ringed"));
  g_assert_nonnull (strstr (text, "Row 4, column 4"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/match/unfinished-work", test_unfinished_work);
  driver_add ("/match/correct-the-fit", test_correct_the_fit);
  driver_add ("/match/relabel-keeps-the-pair", test_relabel_keeps_the_pair);
  driver_add ("/match/open-what-it-is", test_open_what_it_is);
  driver_add ("/match/paste-what-it-is", test_paste_what_it_is);
  driver_add ("/match/doubt", test_doubt);
  driver_add ("/match/edits-and-the-photo", test_edits_and_the_photo);
  driver_add ("/match/pattern-then-photo", test_pattern_then_photo);
  driver_add ("/match/photo-then-pattern", test_photo_then_pattern);
  driver_add ("/match/floor", test_floor);
  return g_test_run ();
}
