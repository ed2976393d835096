#include "config.h"

#include "io/chequer-export.h"
#include "support/boards.h"
#include "ui/dialogs.h"
#include "ui/import/chequer-corner-picker.h"

#define PICTURE_SIDE 400

static GtkWidget *
open_for_review (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_assert_true (
      gtk_widget_activate_action (GTK_WIDGET (the_window ()), "win.open-recent", "s", uri));
  return wait_for_dialog ("ChequerImportDialog");
}

static void
accept_board (GtkWidget *dialog)
{
  click_widget (dialog, has_caption, "_Open");
  wait_for_no_dialog ();
}

static const char *
write_bytes (const char *name, GBytes *bytes)
{
  g_autoptr (GBytes) owned = bytes;
  const char *path = scratch_path (name);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (owned, NULL),
                                      (gssize) g_bytes_get_size (owned), NULL));
  return path;
}

/* Whether the same cells are alike, whatever their labels. */
static gboolean
board_is_like (const char *rows)
{
  g_autoptr (ChequerBoard) wanted = test_board_new (rows);
  const ChequerBoard *board = the_board ();
  int columns = wanted->columns;

  if (board->rows != wanted->rows || board->columns != columns)
    return FALSE;
  for (int a = 0; a < wanted->rows * columns; a++)
    for (int b = 0; b < a; b++)
      if ((chequer_board_get (board, a / columns, a % columns) ==
           chequer_board_get (board, b / columns, b % columns)) !=
          (chequer_board_get (wanted, a / columns, a % columns) ==
           chequer_board_get (wanted, b / columns, b % columns)))
        return FALSE;
  return TRUE;
}

/* Cells of 50 pixels from 100, 100 on, over a ground of too many colors for a bare picture. */
static const char *
write_photo (const char *rows)
{
  static const double colors[][3] = { { 0.95, 0.9, 0.8 }, { 0.1, 0.2, 0.4 }, { 0.8, 0.2, 0.1 } };
  g_autoptr (ChequerBoard) board = rows != NULL ? test_board_new (rows) : NULL;
  const char *path = scratch_path ("photo.png");
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PICTURE_SIDE, PICTURE_SIDE);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  cairo_t *cr;

  for (int i = 0; i < PICTURE_SIDE * PICTURE_SIDE; i++)
    pixels[i] = 0x607050 + (g_rand_int (rand) & 0x070707);
  cairo_surface_mark_dirty (surface);

  cr = cairo_create (surface);
  for (int row = 0; board != NULL && row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        const double *color = colors[chequer_board_get (board, row, column)];

        cairo_set_source_rgb (cr, color[0], color[1], color[2]);
        cairo_rectangle (cr, 100 + 50 * column, 100 + 50 * row, 50, 50);
        cairo_fill (cr);
      }
  cairo_destroy (cr);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  return path;
}

static double
get_corner_x (GtkWidget *dialog, int corner)
{
  return chequer_corner_picker_get_grid (find_widget (dialog, has_type, "ChequerCornerPicker"))
      ->corners[corner]
      .x;
}

/* To where the top left and top right handles say that @x is, at the same height. */
static void
drag_corner (GtkWidget *dialog, const char *name, int corner, double x)
{
  GtkWidget *picker = find_widget (dialog, has_type, "ChequerCornerPicker");
  GtkAllocation left, right, handle;
  double zoom;
  Spot from;

  wait_for_frame (dialog);
  gtk_widget_get_allocation (find_widget (dialog, has_name, "Top Left Corner"), &left);
  gtk_widget_get_allocation (find_widget (dialog, has_name, "Top Right Corner"), &right);
  gtk_widget_get_allocation (find_widget (dialog, has_name, name), &handle);
  zoom = (right.x - left.x) / (get_corner_x (dialog, 1) - get_corner_x (dialog, 0));
  from = (Spot){ picker, handle.x + handle.width / 2.0, handle.y + handle.height / 2.0 };
  drag (from, (Spot){ picker, from.x + (x - get_corner_x (dialog, corner)) * zoom, from.y });
}

static void
test_drag_corners (void)
{
  GtkWidget *dialog;
  double before;

  open_board ("A");
  dialog = open_for_review (write_photo ("ABABA/BABAB/ABCBA/BABAB"));
  wait_for_widget (dialog, has_text, "4 rows × 5 columns, 3 colors");

  drag_corner (dialog, "Top Right Corner", 1, 300);
  drag_corner (dialog, "Bottom Right Corner", 2, 300);
  wait_for_widget (dialog, has_text, "4 rows × 4 columns, 3 colors");

  before = get_corner_x (dialog, 2);
  press ("Left");
  g_assert_cmpfloat (get_corner_x (dialog, 2), <, before);
  g_assert_true (board_is ("A"));

  accept_board (dialog);
  wait_until (board_is_like ("ABAB/BABA/ABCB/BABA") && answer_is ("1"));
  g_assert_false (is_modified ());
}

static void
test_mend_a_cell (void)
{
  ChequerBoardView *view;
  double cell_size;
  GtkWidget *dialog;

  open_board ("A");
  dialog = open_for_review (write_photo ("ABABA/BABAB/ABBBA/BABAB/ABABA"));
  wait_for_widget (dialog, has_text, "5 rows × 5 columns, 2 colors");
  view = wait_for_widget (dialog, has_name, "Board as Read");
  click_with (GDK_BUTTON_SECONDARY, cell_of (view, 0, 0));
  click (cell_of (view, 2, 2));

  click_widget (dialog, has_type, "GtkSwitch");
  drag (cell_of (view, 4, 3), cell_of (view, 4, 4));

  cell_size = chequer_board_view_get_camera (view)->viewport.cell_size;
  turn_wheel_with_control (middle_of (view), 1);
  wait_until (chequer_board_view_get_camera (view)->viewport.cell_size > cell_size);

  accept_board (dialog);
  wait_until (board_is_like ("ABABA/BABAB/ABABA/BABAB/ABA__"));
  g_assert_cmpint (chequer_board_get (the_board (), 4, 4), ==, CHEQUER_HOLE);
  g_assert_true (is_modified ());
}

static gboolean
has_draft (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "chequer", "drafts", NULL);
  g_autoptr (GDir) folders = g_dir_open (path, 0, NULL);

  return folders != NULL && g_dir_read_name (folders) != NULL;
}

static void
test_corrections_have_a_draft (void)
{
  GtkWidget *dialog;

  open_board ("A");
  dialog = open_for_review (write_photo ("ABABA/BABAB/ABBBA/BABAB/ABABA"));
  wait_until (!has_draft ());
  click (cell_of (wait_for_widget (dialog, has_name, "Board as Read"), 0, 0));
  wait_until (has_draft ());

  press ("Escape");
  respond ("close");
  wait_for_focus (dialog);
  g_assert_true (has_draft ());
  click_widget (dialog, has_caption, "_Cancel");
  respond ("discard");
  wait_until (!has_draft ());
  g_assert_true (board_is ("A"));
}

static void
test_sides_stack_when_narrow (void)
{
  GtkWidget *dialog;
  GtkOrientable *sides;

  open_board ("A");
  dialog = open_for_review (write_photo ("ABABA/BABAB/ABCBA/BABAB"));
  sides =
      GTK_ORIENTABLE (gtk_widget_get_parent (find_widget (dialog, has_type, "ChequerPicturePage")));
  g_assert_cmpint (gtk_orientable_get_orientation (sides), ==, GTK_ORIENTATION_HORIZONTAL);
  gtk_window_set_default_size (GTK_WINDOW (dialog), 360, 700);
  wait_until (gtk_widget_get_width (dialog) <= 360);
  g_assert_cmpint (gtk_orientable_get_orientation (sides), ==, GTK_ORIENTATION_VERTICAL);
  dismiss (dialog);
}

static void
test_no_grid (void)
{
  GtkWidget *dialog;

  open_board ("A");
  dialog = open_for_review (write_photo (NULL));
  wait_for_widget (dialog, has_text, "No grid was found");
  g_assert_false (gtk_widget_get_sensitive (find_widget (dialog, has_caption, "_Open")));

  type_into (find_widget (dialog, has_type, "GtkSpinButton"), "3");
  press ("Tab");
  wait_for_widget (dialog, has_text, "3 rows × 8 columns");
  dismiss (dialog);
  g_assert_true (board_is ("A"));
}

static void
test_own_pictures (void)
{
  const char *rows = "ABABA/BABAB/ABCBA/BABAB";
  g_autoptr (ChequerBoard) board = test_board_new (rows);
  ChequerExportOptions options = { CHEQUER_FORMAT_PNG, .cell_size = 40 };

  open_board ("A");
  accept_board (open_for_review (
      write_bytes ("chart.png", chequer_export (board, NULL, &options, NULL, NULL))));
  wait_until (board_is_like (rows));

  /* A bare one needs no look. */
  options.cell_size = 1;
  open_path (write_bytes ("bare.png", chequer_export (board, NULL, &options, NULL, NULL)));
  wait_until (board_is_like (rows));
  g_assert_null (find_dialog ());
}

static void
test_ambiguous_header (void)
{
  const char *path = write_file ("sized.txt", "2 2\n1 2\n2 1\n");
  GtkWidget *dialog;

  open_board ("A");
  dismiss (open_for_review (path));
  g_assert_true (board_is ("A"));

  accept_board (open_for_review (path));
  wait_until (board_is ("12/21"));

  dialog = open_for_review (path);
  click_widget (dialog, has_text, "First Line Is a Row");
  accept_board (dialog);
  wait_until (board_is ("22/12/21"));
}

static void
test_problem_page (void)
{
  open_board ("A");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())),
                          "Example 1:\nInput: board = [[1,0],[1,0]]\nOutput: -1\n\n"
                          "Example 2:\nInput: board = [[0,0,1],[1,1,0],[0,0,1]]\nOutput: 1\n");
  press ("ctrl+v");
  wait_for_widget (the_window (), has_text, "Expected -1 ✓");
  g_assert_cmpint (the_board ()->goal.moves, ==, CHEQUER_MOVES_SWAP);

  click_widget (the_window (), has_name, "Next Example");
  wait_until (board_is ("001/110/001") && answer_is ("1"));
  wait_for_widget (the_window (), has_text, "Expected 1 ✓");
  press ("ctrl+z");
  wait_for_widget (the_window (), has_text, "Example 1 of 2");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), "AB\nBB\n");
  press ("ctrl+v");
  wait_until (board_is ("AB/BB") && find_widget (the_window (), has_name, "Next Example") == NULL);
}

#define RED "<td bgcolor=\"#ff0000\"></td>"
#define BLUE "<td bgcolor=\"#0000ff\"></td>"
#define NONE "<td></td>"

static void
test_sheet_range (void)
{
  const char *path =
      write_file ("plans.html", "<table><tr>" RED BLUE RED NONE BLUE BLUE RED "</tr>"
                                "<tr>" BLUE RED BLUE NONE RED BLUE BLUE "</tr>"
                                "<tr>" RED BLUE BLUE NONE RED BLUE RED "</tr></table>");
  GtkWidget *dialog;

  open_board ("A");
  dialog = open_for_review (path);
  g_assert_cmpstr (gtk_editable_get_text (find_widget (dialog, has_type, "AdwEntryRow")), ==,
                   "A1:C3");
  click ((Spot){ find_widget (dialog, has_name, "Sheet"), 32 + 5.5 * 32, 18 + 1.5 * 32 });
  wait_until (
      g_str_equal (gtk_editable_get_text (find_widget (dialog, has_type, "AdwEntryRow")), "E1:G3"));

  gtk_drop_down_set_selected (find_widget (dialog, has_type, "GtkDropDown"), 0);
  g_assert_cmpstr (gtk_editable_get_text (find_widget (dialog, has_type, "AdwEntryRow")), ==,
                   "A1:C3");

  gtk_editable_set_text (find_widget (dialog, has_type, "AdwEntryRow"), "F2:G3");
  accept_board (dialog);
  wait_until (board_is_like ("BB/BR"));
}

static void
paste_forms (const char *html, const char *text)
{
  g_autoptr (GBytes) table = g_bytes_new_static (html, strlen (html));
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  GdkContentProvider *forms[] = { gdk_content_provider_new_for_bytes ("text/html", table),
                                  gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8",
                                                                      bytes) };
  g_autoptr (GdkContentProvider) provider =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), provider);
  press ("ctrl+v");
}

static void
test_paste_best_form (void)
{
  open_board ("A");
  paste_forms ("<table><tr>" RED BLUE "</tr><tr>" BLUE BLUE "</tr></table>", "\t\n\t\n");
  wait_until (board_is_like ("RB/BB"));

  paste_forms ("<table><tr><td>1</td><td>2</td></tr></table>", "XY\nYX\n");
  wait_until (board_is ("XY/YX"));
}

/* A browser that has only a picture's address offers it as a list of files. */
static void
test_web_address (void)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  const char *path = write_file ("address", "https://example.org/floor.png\r\n");
  g_autoptr (GSubprocess) xclip = NULL;

  driver_end_leak_check ();
  open_board ("AB/BA");
  xclip =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        "xclip", "-selection", "clipboard", "-target", "text/uri-list", path, NULL);
  g_assert_nonnull (xclip);
  wait_until (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                                     "text/uri-list"));
  press ("ctrl+v");
  wait_until (window_says ("only a web address"));
  g_assert_true (board_is ("AB/BA"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/import/ambiguous-header", test_ambiguous_header);
  driver_add ("/import/problem-page", test_problem_page);
  driver_add ("/import/sheet-range", test_sheet_range);
  driver_add ("/import/paste-best-form", test_paste_best_form);
  driver_add ("/import/no-grid", test_no_grid);
  driver_add ("/import/drag-corners", test_drag_corners);
  driver_add ("/import/mend-a-cell", test_mend_a_cell);
  driver_add ("/import/corrections-have-a-draft", test_corrections_have_a_draft);
  driver_add ("/import/sides-stack-when-narrow", test_sides_stack_when_narrow);
  driver_add ("/import/own-pictures", test_own_pictures);
  driver_add ("/import/web-address", test_web_address);

  return g_test_run ();
}
