#include "config.h"

#include "ui/dialogs.h"

static const ChequerDeal *
the_deal (guint index)
{
  return chequer_dealer_get_deal (the_editor ()->dealer, index);
}

static void
fill_in (gpointer dialog, const char *field, const char *text)
{
  type_into (wait_for_widget (dialog, has_name, field), text);
}

static gpointer
open_layout_dialog (void)
{
  activate ("plan.new-layout");
  return wait_for_dialog ("ChequerLayoutDialog");
}

static void
test_deal_and_compare (void)
{
  gpointer dialog;
  guint32 counts[256];

  open_board ("AB/BA");
  dialog = open_layout_dialog ();
  fill_in (dialog, "Rows", "3");
  fill_in (dialog, "Columns", "6");
  wait_for_widget (dialog, has_text, "too few pieces: 4 for 18");
  fill_in (dialog, "A", "6");
  fill_in (dialog, "B", "6");
  fill_in (dialog, "C", "5");
  accept_form ();
  wait_until (the_board ()->columns == 6 && answer_is ("0"));
  chequer_board_count_cells (the_board (), counts);
  g_assert_true (counts[0] == 6 && counts[1] == 6 && counts[2] == 5 && counts[3] == 1);

  press ("F5");
  wait_until (the_deal (1) != NULL);
  g_assert_true (chequer_board_same_cells (the_board (), the_deal (1)->board));
  click_widget (the_window (), has_tooltip, "Layout 1");
  wait_until (chequer_board_same_cells (the_board (), the_deal (0)->board));
}

static void
test_too_many_of_one_color (void)
{
  gpointer dialog;

  open_board ("ABC_/ABCD/ABCD");
  dialog = open_layout_dialog ();
  fill_in (dialog, "A", "8");
  fill_in (dialog, "B", "1");
  fill_in (dialog, "C", "1");
  fill_in (dialog, "D", "1");
  accept_form ();
  wait_until (window_says ("A has too many pieces"));
  g_assert_cmpint (chequer_board_get (the_board (), 0, 3), ==, CHEQUER_HOLE);
  press ("ctrl+z");
  wait_until (board_is ("ABC_/ABCD/ABCD"));
}

static void
test_corners_and_looks (void)
{
  AdwComboRow *look_row;

  open_board ("AB/CD");
  activate ("plan.pattern::scatter");
  activate ("board.edit-color");
  look_row = find_widget (wait_for_dialog ("ChequerColorDialog"), has_type, "AdwComboRow");
  adw_combo_row_set_selected (look_row, 3);
  accept_form ();
  wait_until (the_board ()->palette.colors[3].look > 0 && answer_is ("0"));
  click_widget (the_window (), has_text, "Options");
  click_widget (the_window (), has_text, "Corners Count Too");
  click_widget (the_window (), has_name, "Back");
  wait_until (answer_is ("1"));
}

/* The place outlasts an undo, and comes back with the file. */
static void
test_follow_the_rows (void)
{
  const char *path =
      write_file ("band.chequer", "chequer 3\nsize 3 3\ncolor A \"red\" #ff0000\n"
                                  "color B \"white\" #ffffff\ncells\nAAB\nABB\nBBB\nend\n");

  open_path (path);
  wait_until (the_board ()->rows == 3);
  activate ("board.mirror::rows");
  activate ("plan.follow-rows");
  wait_until (window_says ("Row 1:\n3\u00a0white"));
  click_action ("plan.next-step");
  wait_until (window_says ("Row 2:\n1\u00a0red, 2\u00a0white"));
  click_action ("plan.back-and-forth");
  wait_until (window_says ("Row 2 ←:\n2\u00a0white, 1\u00a0red"));
  press ("F3 ctrl+z");
  wait_until (window_says ("Row 3 →:\n3\u00a0white") && is_modified ());
  press ("ctrl+s");
  wait_until (!is_modified ());

  driver_close_windows ();
  open_path (path);
  wait_until (window_says ("Row 3 →:\n3\u00a0white") && !is_modified ());
}

static void
test_copy_rows (void)
{
  g_auto (GValue) text = G_VALUE_INIT;
  GdkClipboard *clipboard;

  open_board ("AAB/ABB");
  copy_by ("win.copy-as::written");
  clipboard = gtk_widget_get_clipboard (GTK_WIDGET (the_window ()));
  g_value_init (&text, G_TYPE_STRING);
  g_assert_true (
      gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard), &text, NULL));
  g_assert_true (
      g_str_has_prefix (g_value_get_string (&text), "Row 1: 2 A, 1 B\nRow 2: 1 A, 2 B\n"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/making/deal-and-compare", test_deal_and_compare);
  driver_add ("/making/too-many-of-one-color", test_too_many_of_one_color);
  driver_add ("/making/corners-and-looks", test_corners_and_looks);
  driver_add ("/making/follow-the-rows", test_follow_the_rows);
  driver_add ("/making/copy-rows", test_copy_rows);

  return g_test_run ();
}
