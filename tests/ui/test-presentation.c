#include "config.h"

#include "ui/dialogs.h"

static GtkWindow *
present (const char *rows)
{
  open_board (rows);
  press ("F11");
  return wait_for_dialog ("ChequerPresentation");
}

static guint8
get_shown_cell (GtkWindow *presentation, int row, int column)
{
  ChequerBoardView *view = find_widget (presentation, has_type, "ChequerBoardView");

  return chequer_board_get (chequer_widget_get_editor (view)->board, row, column);
}

static void
test_steps (void)
{
  GtkWindow *presentation = present ("BBA/BAB/ABB");
  guint8 before = get_shown_cell (presentation, 0, 0);

  press ("Next");
  wait_for_widget (presentation, has_text, "Step 1");
  press ("space");
  wait_for_widget (presentation, has_text, "Step 2");
  g_assert_null (find_widget (presentation, has_text, "of 2"));
  g_assert_cmpint (get_shown_cell (presentation, 0, 0), !=, before);
  press ("Prior");
  wait_for_widget (presentation, has_text, "Step 1");
  g_assert_cmpint (get_shown_cell (presentation, 0, 0), ==, before);

  press ("Right Down");
  wait_for_widget (presentation, has_text, "Chessboard");
  press ("Next");
  wait_for_widget (presentation, has_text, "2 cells to repaint");
  press ("Left Left");
  wait_for_widget (presentation, has_text, "Step 2");

  press ("Escape");
  wait_for_no_dialog ();
  g_assert_true (board_is ("BBA/BAB/ABB"));
  g_assert_false (is_modified ());
}

static void
test_answer_is_asked_for (void)
{
  GtkWindow *presentation = present ("AAA/AAA/AAA");
  ChequerBoardView *view = wait_for_widget (presentation, has_type, "ChequerBoardView");

  wait_until (gtk_window_is_fullscreen (presentation));
  g_assert_null (find_widget (presentation, has_text, "4"));
  g_assert_cmpint (chequer_widget_get_editor (view)->show, ==, CHEQUER_SHOW_BOARD);
  press ("Return");
  wait_for_widget (presentation, has_text, "4 cells to repaint");
  g_assert_cmpint (chequer_widget_get_editor (view)->show, ==, CHEQUER_SHOW_OVERLAY);
  press ("F11");
  wait_for_no_dialog ();
}

static void
test_nothing_paints (void)
{
  GtkWindow *presentation = present ("AB/BA");
  ChequerEditor *editor =
      chequer_widget_get_editor (wait_for_widget (presentation, has_type, "ChequerBoardView"));

  press ("Tab b period Delete ctrl+z ctrl+r");
  click (middle_of (presentation));
  g_assert_true (chequer_board_equal (editor->board, the_board ()));
  g_assert_true (board_is ("AB/BA"));
}

static void
test_swaps_fill_the_screen (void)
{
  const ChequerCamera *camera;
  GtkWindow *presentation;

  open_board ("AABBAB/AABBAB/BBAABA/BBAABA/AABBAB/BBAABA");
  press ("alt+2 F11");
  presentation = wait_for_dialog ("ChequerPresentation");
  camera = chequer_board_view_get_camera (find_widget (presentation, has_type, "ChequerBoardView"));
  wait_until (gtk_window_is_fullscreen (presentation) &&
              6 * camera->viewport.cell_size >
                  0.72 * gtk_widget_get_height (GTK_WIDGET (presentation)));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/presentation/steps", test_steps);
  driver_add ("/presentation/answer-is-asked-for", test_answer_is_asked_for);
  driver_add ("/presentation/swaps-fill-the-screen", test_swaps_fill_the_screen);
  driver_add ("/presentation/nothing-paints", test_nothing_paints);

  return g_test_run ();
}
