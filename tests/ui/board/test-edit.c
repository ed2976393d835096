#include "config.h"

#include "ui/chequer-form-dialog.h"
#include "ui/dialogs.h"

static void
test_cut_and_paste (void)
{
  open_board ("ABCC/BACC/CCCC");
  click_action ("board.tool::select");
  drag (cell (0, 0), cell (1, 1));
  copy_by ("win.cut");
  wait_until (board_is ("__CC/__CC/CCCC"));

  drag (cell (1, 2), cell (2, 3));
  press ("ctrl+v");
  wait_until (board_is ("__CC/__AB/CCBA"));

  /* With nothing selected, the board is replaced. */
  press ("Escape ctrl+v");
  wait_until (board_is ("AB/BA") && answer_is ("0"));
  press ("ctrl+z");
  wait_until (board_is ("__CC/__AB/CCBA"));
}

static void
test_move (void)
{
  open_board ("ABCC/CCCC/CCCC");
  click_action ("board.tool::select");
  drag (cell (0, 0), cell (0, 1));
  drag (cell (0, 1), cell (1, 3));
  wait_until (board_is ("__CC/CCAB/CCCC"));
  press ("alt+Down");
  wait_until (board_is ("__CC/CC__/CCAB"));
  press ("ctrl+z ctrl+z");
  wait_until (board_is ("ABCC/CCCC/CCCC"));
}

static void
test_select_by_keys (void)
{
  open_board ("ABB/BBB/BBB");
  press ("Down shift+Right shift+Down space");
  wait_until (board_is ("ABB/AAB/AAB"));
  press ("Escape ctrl+End Delete");
  wait_until (board_is ("ABB/AAB/AA_"));
}

static void
test_lines (void)
{
  open_board ("ABC/DEF");
  press ("Right");
  activate ("board.insert-lines::rows-after");
  wait_until (board_is ("ABC/AAA/DEF"));
  activate ("board.delete-lines::columns");
  wait_until (board_is ("AC/AA/DF"));
  activate ("board.insert-lines::columns");
  wait_until (board_is ("AAC/AAA/DAF"));
  activate ("board.delete-lines::rows");
  wait_until (board_is ("AAA/DAF"));

  press ("ctrl+a");
  activate ("board.delete-lines::rows");
  wait_until (window_says ("at least one row"));
  press ("ctrl+z ctrl+z ctrl+z ctrl+z");
  wait_until (board_is ("ABC/DEF") && !is_modified ());
}

static void
test_rotate_and_mirror (void)
{
  open_board ("ABC/DEF");
  click_widget (the_window (), has_name, "Edit the Board");
  click_widget (the_window (), has_text, "Rotate and Mirror");
  click_widget (the_window (), has_text, "Rotate Right");
  wait_until (board_is ("DA/EB/FC"));
  activate ("board.mirror::rows");
  wait_until (board_is ("FC/EB/DA"));
  activate ("board.rotate::left");
  wait_until (board_is ("CBA/FED"));

  /* The view has followed the new shape. */
  click (cell (1, 2));
  wait_until (board_is ("CBA/FEA"));
}

static void
test_resize (void)
{
  GtkWindow *dialog;

  open_board ("ABC/DEF");
  activate ("board.resize");
  dialog = wait_for_dialog ("ChequerSizeDialog");
  type_into (wait_for_widget (dialog, has_name, "Rows"), "3");
  type_into (wait_for_widget (dialog, has_name, "Columns"), "2");
  press ("Return");
  wait_until (board_is ("AB/DE/AA"));

  wait_for_no_dialog ();
  press ("ctrl+z");
  wait_until (board_is ("ABC/DEF"));
}

static void
test_new_board (void)
{
  GtkWindow *dialog;

  open_board ("AB/BA");
  press ("ctrl+n");
  dialog = wait_for_dialog ("ChequerSizeDialog");
  type_into (wait_for_widget (dialog, has_name, "Rows"), "99999");
  type_into (wait_for_widget (dialog, has_name, "Columns"), "99999");
  g_assert_false (gtk_widget_get_sensitive (chequer_form_dialog_get_accept_button (dialog)));

  type_into (wait_for_widget (dialog, has_name, "Rows"), "2");
  type_into (wait_for_widget (dialog, has_name, "Columns"), "3");
  accept_form ();
  wait_until (board_is ("AAA/AAA") && answer_is ("3"));

  /* The grid has the focus again. */
  wait_for_no_dialog ();
  press ("b");
  wait_until (board_is ("BAA/AAA") && answer_is ("2"));
}

static gboolean
is_entry_with (GtkWidget *widget, gconstpointer text)
{
  return ADW_IS_ENTRY_ROW (widget) &&
         g_str_equal (gtk_editable_get_text (GTK_EDITABLE (widget)), text);
}

static void
test_edit_color (void)
{
  const ChequerColor *color;
  GtkWindow *dialog;
  GtkWidget *label_entry;
  guint32 old_rgb;

  open_board ("AB/BA");
  color = &the_board ()->palette.colors[0];
  old_rgb = color->rgb;
  press ("F2");
  dialog = wait_for_dialog ("ChequerColorDialog");
  type_into (wait_for_widget (dialog, is_entry_with, ""), "navy");
  label_entry = wait_for_widget (dialog, is_entry_with, "A");
  type_into (label_entry, "B");
  g_assert_false (gtk_widget_get_sensitive (chequer_form_dialog_get_accept_button (dialog)));
  type_into (label_entry, "N");
  gtk_color_chooser_set_rgba (wait_for_widget (dialog, has_type, "GtkColorChooser"),
                              &(GdkRGBA){ 0, 0, 1, 1 });
  accept_form ();

  wait_until (board_is ("NB/BN") && is_modified ());
  g_assert_cmpstr (color->name, ==, "navy");
  g_assert_cmphex (color->rgb, ==, 0x0000ff);

  wait_for_no_dialog ();
  press ("ctrl+z");
  wait_until (board_is ("AB/BA") && !is_modified ());
  g_assert_cmpstr (color->name, ==, "");
  g_assert_cmphex (color->rgb, ==, old_rgb);
}

/* The dialog ends the drag, and so changes the board while it opens. */
static void
test_edit_color_in_drag (void)
{
  gpointer dialog;

  open_board ("ABB/BBB");
  choose_from_menu ("More Tools", "Rectangle");
  hold_button (cell (1, 1));
  press ("F2");
  g_free (run_tool ("xdotool mouseup 1"));
  dialog = wait_for_dialog ("ChequerColorDialog");
  g_assert_true (board_is ("ABB/BAB"));
  dismiss (dialog);
}

static void
test_add_color (void)
{
  open_board ("AB/BA");
  activate ("board.add-color((uint32 0x3584e4, ''))");
  wait_until (brush_is ("C") && is_modified ());
  click (cell (0, 0));
  wait_until (board_is ("CB/BA"));

  click_widget (wait_for_widget (the_window (), has_type, "ChequerPaletteBar"), has_name, "B");
  wait_until (brush_is ("B"));
}

static void
test_choose_color (void)
{
  open_board ("AB/BA");
  click_widget (the_window (), has_tooltip, "Add a Color");
  click_widget (the_window (), has_tooltip, "Teal");
  wait_until (brush_is ("C"));
  g_assert_cmpstr (the_board ()->palette.colors[2].name, ==, "Teal");
  g_assert_cmphex (the_board ()->palette.colors[2].rgb, ==, 0x14858c);
}

static void
test_all_colors_in_view (void)
{
  open_board ("ABCDEFGHIJKLM/NOPQRSTUVWXYZ");
  for (char label[] = "Z"; label[0] >= 'A'; label[0] -= 5)
    {
      GtkWidget *bar = wait_for_widget (the_window (), has_type, "ChequerPaletteBar");
      GtkWidget *button = wait_for_widget (bar, has_tooltip, label);
      graphene_rect_t box;

      wait_until (gtk_widget_compute_bounds (button, GTK_WIDGET (the_view ()), &box) &&
                  box.size.width > 0 && box.origin.x >= 0 &&
                  box.origin.x + box.size.width <=
                      (float) gtk_widget_get_width (GTK_WIDGET (the_view ())));
    }
}

static void
test_delete_color_in_use (void)
{
  g_auto (GValue) copied = G_VALUE_INIT;

  open_board ("ABC/CAB");
  activate ("board.delete-color");
  dismiss (wait_for_dialog ("ChequerFormDialog"));
  g_assert_false (is_modified ());

  activate ("board.delete-color");
  click (middle_of (wait_for_widget (
      wait_for_widget (wait_for_dialog ("ChequerFormDialog"), has_type, "GtkListBox"), has_text,
      "C")));
  accept_form ();
  wait_until (board_is ("CBC/CCB"));
  g_assert_cmpint (the_board ()->palette.n_colors, ==, 2);

  copy_by ("win.copy-as::txt");
  g_assert_true (gdk_content_provider_get_value (
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (the_window ()))),
      g_value_init (&copied, G_TYPE_STRING), NULL));
  g_assert_cmpstr (g_value_get_string (&copied), ==, "CBC\nCCB\n");

  wait_for_no_dialog ();
  press ("ctrl+z");
  wait_until (board_is ("ABC/CAB"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/edit/cut-and-paste", test_cut_and_paste);
  driver_add ("/edit/move", test_move);
  driver_add ("/edit/select-by-keys", test_select_by_keys);
  driver_add ("/edit/lines", test_lines);
  driver_add ("/edit/rotate-and-mirror", test_rotate_and_mirror);
  driver_add ("/edit/resize", test_resize);
  driver_add ("/edit/new-board", test_new_board);
  driver_add ("/edit/color/edit", test_edit_color);
  driver_add ("/edit/color/edit-in-drag", test_edit_color_in_drag);
  driver_add ("/edit/color/add", test_add_color);
  driver_add ("/edit/color/choose", test_choose_color);
  driver_add ("/edit/color/all-in-view", test_all_colors_in_view);
  driver_add ("/edit/color/delete-in-use", test_delete_color_in_use);

  return g_test_run ();
}
