/* What involves other programs: the clipboard, drops and printing. */

#include "config.h"

#include "support/boards.h"
#include "ui/dialogs.h"
#include "ui/files/chequer-print.h"

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

static gboolean
has_foreign_text (void)
{
  return !gdk_clipboard_is_local (get_clipboard ()) &&
         gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (get_clipboard ()),
                                            G_TYPE_STRING);
}

static void
paste_from_xclip (const char *text)
{
  g_autoptr (GSubprocess) xclip = NULL;

  gdk_clipboard_set_text (get_clipboard (), "");
  gdk_display_sync (gdk_display_get_default ());
  xclip =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        "xclip", "-selection", "clipboard", write_file ("clip", text), NULL);
  g_assert_nonnull (xclip);
  wait_until (has_foreign_text ());
  press ("ctrl+v");
}

static void
test_paste (void)
{
  driver_end_leak_check ();
  open_board ("AB/BA");
  paste_from_xclip ("Input: board = [[0,1,1],[1,0,1]]\nOutput: 1");
  wait_until (board_is ("011/101") && answer_is ("1"));

  paste_from_xclip ("ABA\nBAB\nAB\n");
  respond ("close");
  g_assert_true (board_is ("011/101"));

  wait_for_no_dialog ();
  press ("ctrl+z");
  wait_until (board_is ("AB/BA") && !is_modified ());
}

static void
test_copy_as (void)
{
  static const char *const cases[][2] = {
    { "win.copy", "ABBC" },
    { "win.copy-as::txt", "ABBC" },
    { "win.copy-as::topcoder", "{\"AB\",\"BC\"}" },
    { "win.copy-as::json", "[[\"A\",\"B\"],[\"B\",\"C\"]]" },
  };
  g_autofree char *signature = NULL;

  driver_end_leak_check ();
  open_board ("AB/BC");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = NULL;

      copy_by (cases[i][0]);
      text = run_tool ("sh -c 'xclip -selection clipboard -out | tr -cd !-~'");
      g_assert_cmpstr (text, ==, cases[i][1]);
    }

  copy_by ("win.copy-as::png");
  signature = run_tool ("sh -c 'xclip -selection clipboard -out -target image/png | tr -dc A-Z'");
  g_assert_true (g_str_has_prefix (signature, "PNGIHDR"));
}

static gboolean
is_drop_target (GtkWidget *widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_DROP_ACTIVE) != 0;
}

/* Drags @content, which it takes over, from a small window of its own onto @target. */
static void
drop_on (GtkWidget *target, GdkContentProvider *content)
{
  GtkWidget *source = g_object_new (GTK_TYPE_WINDOW, "transient-for", the_window (), "decorated",
                                    FALSE, "default-width", 90, "default-height", 90, NULL);
  GtkDragSource *controller = gtk_drag_source_new ();
  Spot spot;

  gtk_drag_source_set_content (controller, content);
  g_object_unref (content);
  gtk_widget_add_controller (source, GTK_EVENT_CONTROLLER (controller));
  gtk_window_present (GTK_WINDOW (source));
  wait_for_focus (source);

  /* A drag starts, and finds its target, only while the pointer is on the move. */
  spot = middle_of (source);
  hold_button (spot);
  for (int i = 0; gtk_drag_source_get_drag (controller) == NULL; i++)
    {
      g_assert_cmpint (i, <, 2000);
      point_at ((Spot){ source, spot.x + 20 + i % 2, spot.y });
    }
  for (int i = 0; !is_drop_target (target) ||
                  gdk_drag_get_selected_action (gtk_drag_source_get_drag (controller)) == 0;
       i++)
    {
      g_assert_cmpint (i, <, 2000);
      point_at ((Spot){ target, 20 + i % 2, 90 });
    }
  g_free (run_tool ("xdotool mouseup 1"));
  wait_until (gtk_drag_source_get_drag (controller) == NULL);
  gtk_window_destroy (GTK_WINDOW (source));
}

static void
drop (GdkContentProvider *content)
{
  drop_on (GTK_WIDGET (the_window ()), content);
}

static void
test_drop_on_the_panel (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (write_file ("pattern.txt", "AAB\nABB\n"));

  driver_end_leak_check ();
  open_board ("AAB/ABA");
  drop_on (find_widget (the_window (), has_type, "ChequerSidePanel"),
           gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &(GSList){ file }));
  wait_until (window_says ("1 mistake"));
  g_assert_true (board_is ("AAB/ABA"));
}

static void
test_drop (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (write_file ("floor.txt", "XY\nYY\n"));

  driver_end_leak_check ();
  open_board ("A");
  drop (gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &(GSList){ file }));
  wait_until (board_is ("XY/YY") && chequer_window_has_file (CHEQUER_WINDOW (the_window ()), file));

  drop (gdk_content_provider_new_typed (G_TYPE_STRING, "ABA\nBCB"));
  wait_until (board_is ("ABA/BCB") && is_modified ());
}

static void
test_print_wide_chart (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *command = g_strdup_printf ("pdftotext %s -", scratch_path ("chart.pdf"));
  g_autofree char *text = NULL;
  ChequerBoard *board = test_board_new_random (rand, 4, 150, 2);
  int n_marks = 0;

  /* The chart alone is to show this letter, once in each column. */
  chequer_palette_add (&board->palette, "Z", -1, NULL);
  memset (chequer_board_edit_row (board, 0), 2, board->columns);
  open_window (board);
  wait_until (the_plan () != NULL);

  operation =
      chequer_print_operation_new (&(ChequerScene){ .board = the_board (),
                                                    .plan = the_plan (),
                                                    .theme = &chequer_plain_theme,
                                                    .numbering = CHEQUER_NUMBERING_DEFAULT },
                                   "Chart");
  gtk_print_operation_set_export_filename (operation, scratch_path ("chart.pdf"));
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, &error);
  g_assert_no_error (error);

  /* What lies beyond the edge of a page is not in its text. */
  text = run_tool (command);
  for (const char *c = text; *c != '\0'; c++)
    n_marks += *c == 'Z';
  g_assert_cmpint (n_marks, >=, the_board ()->columns);
}

static void
test_drop_several_on_the_welcome (void)
{
  g_autoptr (GFile) first = g_file_new_for_path (write_file ("first.txt", "XY\nYY\n"));
  g_autoptr (GFile) second = g_file_new_for_path (write_file ("second.txt", "PQ\n"));

  driver_end_leak_check ();
  g_action_group_activate_action (G_ACTION_GROUP (the_application ()), "new-window", NULL);
  adopt_window (gtk_application_get_windows (the_application ())->data);
  drop (
      gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &(GSList){ first, &(GSList){ second } }));
  wait_until (board_is ("XY/YY") && count_windows () == 2);
}

static void
test_paste_hides_the_welcome (void)
{
  driver_end_leak_check ();
  g_action_group_activate_action (G_ACTION_GROUP (the_application ()), "new-window", NULL);
  adopt_window (gtk_application_get_windows (the_application ())->data);
  g_assert_true (window_says ("Try an Example"));
  paste_from_xclip ("XO\nOX\n");
  wait_until (board_is ("XO/OX") && !window_says ("Try an Example"));
}

static void
test_notices_go_with_their_board (void)
{
  driver_end_leak_check ();
  open_board ("A");
  paste_from_xclip ("Back porch\n2 3\nXOX\nOXO\n");
  wait_until (window_says ("title") && window_says ("size"));
  chequer_editor_notice (the_editor (), "Waiting");
  paste_from_xclip ("Input: [[0,1],[1,0]]\nOutput: 0");
  wait_until (board_is ("01/10") && window_says ("Example 1 of 1"));
  g_assert_false (window_says ("Waiting") || window_says ("title"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/desktop/print-wide-chart", test_print_wide_chart);
  driver_add ("/desktop/paste", test_paste);
  driver_add ("/desktop/copy-as", test_copy_as);
  driver_add ("/desktop/drop", test_drop);
  driver_add ("/desktop/drop-on-the-panel", test_drop_on_the_panel);

  driver_add ("/desktop/drop-several-on-the-welcome", test_drop_several_on_the_welcome);
  driver_add ("/desktop/paste-hides-the-welcome", test_paste_hides_the_welcome);
  driver_add ("/desktop/notices-go-with-their-board", test_notices_go_with_their_board);
  return g_test_run ();
}
