#include "config.h"

#include "support/boards.h"
#include "ui/dialogs.h"

#define SHUFFLED "AABB/AABB/BBAA/BBAA"

static const ChequerStep *
the_step (void)
{
  return chequer_stepper_get_step (the_editor ()->stepper);
}

static gboolean
is_chessboard (void)
{
  return board_is ("ABAB/BABA/ABAB/BABA") || board_is ("BABA/ABAB/BABA/ABAB");
}

static void
choose (const char *chooser, const char *action)
{
  click_widget (the_window (), has_name, chooser);
  click_widget (wait_for_widget (the_window (), has_type, "GtkPopover"), has_action, action);
  wait_until (find_widget (the_window (), has_type, "GtkPopover") == NULL);
}

static void
open_page (const char *title)
{
  click_widget (the_window (), has_text, title);
  wait_for_widget (the_window (), has_name, "Back");
}

static void
go_back (void)
{
  click_widget (the_window (), has_name, "Back");
  wait_for_widget (the_window (), has_description, "Answer");
}

static void
test_repaint_steps (void)
{
  open_board ("ABAB/BCBA/ABAB/BABC");
  click_action ("plan.next-step");
  wait_until (window_says ("Step 1 of 2"));
  click_action ("plan.next-step");
  wait_until (window_says ("Step 2 of 2"));
  g_assert_false (is_modified ());

  click_action ("plan.apply-step");
  wait_until (board_is ("ABAB/BCBA/ABAB/BABA") && answer_is ("1"));
  press ("ctrl+z");
  click_action ("plan.apply-all");
  wait_until (is_chessboard () && answer_is ("0"));
  press ("ctrl+z");
  wait_until (answer_is ("2") && !is_modified ());
}

static void
test_swap_steps (void)
{
  open_board (SHUFFLED);
  choose ("Kind of Move", "plan.moves::swap");
  wait_until (answer_is ("2"));
  click_action ("plan.next-step");
  wait_until (window_says ("Step 1 of 2"));
  g_assert_cmpint (the_step ()->kind, ==, CHEQUER_STEP_SWAP);
  g_assert_true (board_is (SHUFFLED));

  click_action ("plan.apply-step");
  wait_until (answer_is ("1") && window_says ("Step 2 of 2"));
  click_action ("plan.apply-step");
  wait_until (answer_is ("0") && is_chessboard () && window_says ("Nothing is left to do"));

  press ("ctrl+z");
  wait_until (answer_is ("1") && window_says ("Step 2 of 2"));
  press ("ctrl+z");
  wait_until (answer_is ("2") && board_is (SHUFFLED));
}

static void
test_swap_by_dragging (void)
{
  open_board (SHUFFLED);
  press ("alt+2");
  drag (line_number (CHEQUER_AXIS_ROW, 1), line_number (CHEQUER_AXIS_ROW, 2));
  wait_until (board_is ("AABB/BBAA/AABB/BBAA") && answer_is ("1"));
  drag (line_number (CHEQUER_AXIS_COLUMN, 3), line_number (CHEQUER_AXIS_COLUMN, 0));
  wait_until (board_is ("BABA/ABAB/BABA/ABAB") && answer_is ("0"));
}

static void
test_swap_by_keys (void)
{
  open_board (SHUFFLED);
  press ("alt+2 ctrl+r Down Down Escape Return");
  g_assert_true (board_is (SHUFFLED));

  press ("ctrl+r Up Return");
  wait_until (board_is ("AABB/BBAA/AABB/BBAA") && answer_is ("1"));
  press ("ctrl+l End Return");
  wait_until (is_chessboard () && answer_is ("0"));
}

static void
test_impossible_offers_both (void)
{
  GtkWidget *answer_pane;

  open_board ("AABB/AABB/BBAA/BBAB");
  choose ("Kind of Move", "plan.moves::swap");
  wait_until (answer_is ("Impossible"));
  g_assert_null (find_widget (the_window (), has_action, "plan.apply-all"));

  answer_pane = wait_for_widget (the_window (), has_type, "ChequerAnswerPane");
  click_widget (answer_pane, has_action, "plan.moves::both");
  wait_until (answer_is ("3") && chequer_plan_is_optimal (the_plan ()));

  /* The repaints come before the swaps. */
  press ("ctrl+g");
  g_assert_cmpint (the_step ()->kind, ==, CHEQUER_STEP_REPAINT);
  press ("ctrl+g");
  g_assert_cmpint (the_step ()->kind, ==, CHEQUER_STEP_SWAP);
  click_action ("plan.apply-all");
  wait_until (is_chessboard ());
}

/* No search ever proves a plan for a board like this, so only its first round ends by itself. */
static void
start_endless_search (void)
{
  open_random_board (80, 2);
  choose ("Kind of Move", "plan.moves::both");
  wait_until (the_plan () != NULL && the_plan ()->goal.moves == CHEQUER_MOVES_BOTH);
  press ("Escape");
  click_action ("plan.resume");
  wait_until (the_solver ()->job != NULL);
}

static void
test_stop_and_resume (void)
{
  g_autofree char *count = NULL;
  gint64 first_cost;

  start_endless_search ();
  first_cost = the_plan ()->cost;
  click_action ("plan.stop");
  wait_for_widget (the_window (), has_action, "plan.resume");

  g_assert_false (the_solver ()->job != NULL);
  g_assert_cmpint (the_plan ()->cost, <=, first_cost);
  test_assert_plan_works (the_plan (), the_board ());
  count = g_strdup_printf ("%d", (int) the_plan ()->cost);
  wait_until (answer_is (count) && window_says ("At least"));
  g_assert_false (window_says ("fewest possible"));
}

static void
check_plan (void)
{
  if (the_plan () != NULL)
    test_assert_plan_works (the_plan (), the_board ());
}

/* It also closes the window in the middle of a search. */
static void
test_edit_during_search (void)
{
  start_endless_search ();
  g_signal_connect (the_solver (), "changed::plan", check_plan, NULL);
  press ("c c c");
  g_assert_cmpint (chequer_board_get (the_board (), 0, 2), ==, 2);
  wait_until (the_plan () != NULL);
  check_plan ();
  g_signal_handlers_disconnect_by_func (the_solver (), check_plan, NULL);
}

static void
test_pattern (void)
{
  open_board ("AAAA/BBBB/AAAA/BBBA");
  wait_until (answer_is ("7"));
  choose ("Pattern", "plan.pattern::rows");
  wait_until (answer_is ("1"));
  g_assert_false (is_modified ());
  press ("ctrl+z");
  wait_until (answer_is ("7"));
}

static void
test_tile_editor (void)
{
  GtkWindow *dialog;
  ChequerBoardView *tile;

  open_board ("ABAABA/BABBAB/ABAABA/BABBAA");
  activate ("plan.edit-tile");
  dialog = wait_for_dialog ("ChequerTileDialog");
  tile = wait_for_widget (dialog, has_type, "ChequerBoardView");
  type_into (wait_for_widget (dialog, has_name, "Columns"), "3");
  press ("Tab");
  wait_until (chequer_widget_get_editor (tile)->board->columns == 3);

  click (cell_of (tile, 0, 0));
  press ("a b a b a b");
  click_widget (dialog, has_type, "GtkSwitch");
  click_widget (dialog, has_caption, "_Use Tile");
  wait_until (answer_is ("1") && the_board ()->goal.keep_order);
  g_assert_cmpint (the_board ()->goal.pattern, ==, CHEQUER_PATTERN_CUSTOM);
  g_assert_cmpint (the_board ()->goal.tile.columns, ==, 3);
}

static void
test_find_repeat (void)
{
  ChequerBoard *board = test_board_new ("AABAABAABAAB/CBCCBCCBCCBC/AABAABAABAAB/CBCCBCCBCCBC/"
                                        "AABAABAABAAB/CBCCBCCBCCBC/AABAABAABAAB/CBCCBCCBCCBC");

  chequer_board_set (board, 4, 6, 2);
  open_window (board);
  choose ("Pattern", "plan.pattern::auto");
  wait_until (answer_is ("1") && the_plan () != NULL);
  g_assert_cmpint (the_plan ()->goal.tile.rows, ==, 2);
  g_assert_cmpint (the_plan ()->goal.tile.columns, ==, 3);

  press ("ctrl+g");
  wait_until (the_step () != NULL);
  g_assert_cmpint (the_step ()->cell.row, ==, 4);
  g_assert_cmpint (the_step ()->cell.column, ==, 6);
}

static void
test_stock (void)
{
  open_board ("ABA/BCB/ABA");
  open_page ("Options");
  click_widget (the_window (), has_text, "Only Colors in Stock");
  go_back ();
  click_widget (the_window (), has_name, "C in Stock");
  wait_until (chequer_palette_count_stock (&the_board ()->palette) == 3 && answer_is ("1"));
  click_widget (the_window (), has_name, "A in Stock");
  wait_until (answer_is ("4") && window_says ("Stock only"));
}

/* Swaps have no options, so their page closes under the field that has the focus. */
static void
test_options_close_while_typed_in (void)
{
  open_board ("ABA/BAB/ABA");
  press ("alt+3");
  open_page ("Options");
  type_into (wait_for_widget (the_window (), has_type, "GtkSpinButton"), "2");
  press ("alt+2");
  wait_until (!window_says ("Options"));
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (the_view ())));
}

static void
test_best_part (void)
{
  open_board ("CCCCC/CCABA/CCBAB/CCABC");
  open_page ("Options");
  click_widget (the_window (), has_text, "Find a Smaller Chessboard");
  type_into (wait_for_widget (the_window (), has_name, "Rows"), "3");
  press ("Return");
  wait_until (the_plan () != NULL && the_plan ()->area.rows == 3);
  wait_until (window_says ("1 cell to repaint"));
  g_assert_cmpint (the_plan ()->area.row, ==, 1);
  g_assert_cmpint (the_plan ()->area.column, ==, 2);

  press ("Escape");
  click_action ("plan.apply-all");
  wait_until (board_is ("CCCCC/CCABA/CCBAB/CCABA"));
}

static void
test_pattern_is_set_aside (void)
{
  open_board ("AAAA/BBBB/AAAA/BBBA");
  choose ("Pattern", "plan.pattern::rows");
  choose ("Kind of Move", "plan.moves::swap");
  wait_until (answer_is ("Impossible") && window_says ("kept for when you go back"));
  choose ("Kind of Move", "plan.moves::repaint");
  wait_until (answer_is ("1") && !window_says ("kept for when you go back"));
}

static void
test_misfit_says_why (void)
{
  open_board ("ABAB/BABA");
  press ("Delete");
  click_widget (the_window (), has_name, "Kind of Move");
  wait_until (window_says ("without holes"));
  dismiss (wait_for_widget (the_window (), has_type, "GtkPopover"));
}

static void
test_area (void)
{
  open_board ("ABAC/BBBC/CCCC");
  press ("shift+Down shift+Right shift+Right ctrl+k");
  wait_until (answer_is ("1") && window_says ("One area"));
  press ("ctrl+shift+k");
  wait_until (chequer_rect_is_empty (the_board ()->goal.area));
  g_assert_cmpint (the_editor ()->selection.columns, ==, 3);
}

static void
test_spares (void)
{
  open_board ("ABAB/BBAA/ABBB");
  choose ("Kind of Move", "plan.moves::rearrange");
  wait_until (answer_is ("3") && window_says ("move 2, buy 1 A"));
  type_into (wait_for_widget (the_window (), has_name, "Spares of A"), "2");
  press ("Return");
  wait_until (window_says ("take 1 from spares") && !window_says ("buy 1"));

  click_action ("plan.apply-step");
  wait_until (answer_is ("1") && window_says ("Step 2 of 2"));
  click_action ("plan.apply-step");
  wait_until (board_is ("ABAB/BABA/ABAB"));
  g_assert_cmpint (the_board ()->palette.colors[0].spares, ==, 1);
  g_assert_cmpint (the_board ()->palette.colors[1].spares, ==, 1);
}

static void
test_spares_leave_while_typed_in (void)
{
  open_board ("ABAB/BBAA/ABBB");
  press ("alt+4");
  type_into (wait_for_widget (the_window (), has_name, "Spares of A"), "2");
  press ("alt+1");
  wait_until (window_says ("cells to repaint"));
  wait_for_frame (the_window ());
  g_assert_null (find_widget (the_window (), has_name, "Spares of A"));
}

static void
test_no_buying (void)
{
  open_board ("ABAB/BBAA/ABBB");
  press ("alt+4");
  open_page ("Options");
  click_widget (the_window (), has_text, "Buy Pieces");
  go_back ();
  wait_until (answer_is ("Impossible"));
  type_into (wait_for_widget (the_window (), has_name, "Spares of A"), "1");
  press ("Return");
  wait_until (answer_is ("3"));
}

static gboolean
is_lit (ChequerRect area, int color)
{
  const ChequerSpotlight *spotlight = &the_editor ()->spotlight;

  return spotlight->color == color && memcmp (&spotlight->area, &area, sizeof area) == 0;
}

static void
point_at_item (const char *description)
{
  point_at (middle_of (wait_for_widget (the_window (), has_name, description)));
}

static void
test_proof_of_repaints (void)
{
  ChequerRect all = { 0, 0, 3, 3 };

  open_board ("ABC/BCB/ABA");
  open_page ("Why Nothing Is Cheaper");
  wait_until (window_says ("Chosen: keep 7, change 2") &&
              window_says ("Runner-up: keep 6, change 3"));
  point_at_item ("C is on 2 of these squares, runner-up");
  wait_until (is_lit (all, 2));
  point_at (cell (0, 0));
  wait_until (chequer_rect_is_empty (the_editor ()->spotlight.area));

  press ("Tab");
  wait_until (is_lit (all, 0));
  press ("Down");
  wait_until (is_lit (all, 2));
  press ("Escape");
  wait_until (answer_is ("2") && chequer_rect_is_empty (the_editor ()->spotlight.area));
}

static void
test_proof_of_swaps (void)
{
  open_board ("ABA/ABA/BAB");
  press ("alt+2");
  open_page ("Why Nothing Is Cheaper");
  wait_until (window_says ("2 misplaced rows") && window_says ("0 misplaced columns"));
  point_at_item ("Row 3 starts with B, misplaced");
  wait_until (is_lit ((ChequerRect){ 2, 0, 1, 3 }, -1));

  /* The page follows the board. */
  press ("ctrl+Return");
  wait_until (window_says ("0 misplaced rows"));
}

static void
test_proof_of_no_two_alike (void)
{
  open_board ("ABC/DEE");
  choose ("Pattern", "plan.pattern::scatter");
  wait_until (answer_is ("1"));
  open_page ("Why Nothing Is Cheaper");
  point_at_item ("E at row 2, column 2 and at row 2, column 3");
  wait_until (is_lit ((ChequerRect){ 1, 1, 1, 2 }, -1));
}

static void
test_links_hold_still (void)
{
  GtkWidget *link;
  double x, before, after;

  open_board ("ABCD/BCDA/CDAB/DABB");
  link = wait_for_widget (the_window (), has_text, "Options");
  gtk_widget_translate_coordinates (link, GTK_WIDGET (the_window ()), 0, 0, &x, &before);
  choose ("Pattern", "plan.pattern::diagonals-4");
  wait_until (answer_is ("1"));
  wait_for_frame (the_window ());
  gtk_widget_translate_coordinates (link, GTK_WIDGET (the_window ()), 0, 0, &x, &after);
  g_assert_cmpfloat (before, ==, after);
}

static void
test_steps_follow_the_numbering (void)
{
  open_board ("CBAB/BABA/ABAB");
  chequer_editor_set_numbering (the_editor (),
                                (ChequerNumbering){ 1, CHEQUER_CORNER_BOTTOM_RIGHT });
  press ("ctrl+g");
  wait_until (window_says ("Row 3, column 4"));
}

static void
test_step_list (void)
{
  GtkWidget *list;

  open_random_board (20, 5);
  click_widget (the_window (), has_tooltip, "List the Steps");
  list = wait_for_widget (the_window (), has_type, "ChequerStepList");
  wait_for_widget (list, has_text, "1. ");
  type_into (wait_for_widget (list, has_name, "From Step"), "250");
  press ("Return");
  click_widget (list, has_text, "252. ");
  wait_until (the_step () != NULL && the_step ()->index == 251 && window_says ("Step 252 of"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/plan/repaint/steps", test_repaint_steps);
  driver_add ("/plan/swap/steps", test_swap_steps);
  driver_add ("/plan/swap/by-dragging", test_swap_by_dragging);
  driver_add ("/plan/swap/by-keys", test_swap_by_keys);
  driver_add ("/plan/swap/impossible-offers-both", test_impossible_offers_both);
  driver_add ("/plan/both/stop-and-resume", test_stop_and_resume);
  driver_add ("/plan/both/edit-during-search", test_edit_during_search);
  driver_add ("/plan/goal/pattern", test_pattern);
  driver_add ("/plan/goal/tile-editor", test_tile_editor);
  driver_add ("/plan/goal/find-repeat", test_find_repeat);
  driver_add ("/plan/goal/stock", test_stock);
  driver_add ("/plan/goal/options-close-while-typed-in", test_options_close_while_typed_in);
  driver_add ("/plan/goal/best-part", test_best_part);
  driver_add ("/plan/goal/set-aside", test_pattern_is_set_aside);
  driver_add ("/plan/goal/misfit", test_misfit_says_why);
  driver_add ("/plan/goal/area", test_area);
  driver_add ("/plan/pieces/spares", test_spares);
  driver_add ("/plan/pieces/spares-leave-while-typed-in", test_spares_leave_while_typed_in);
  driver_add ("/plan/pieces/no-buying", test_no_buying);
  driver_add ("/plan/proof/repaints", test_proof_of_repaints);
  driver_add ("/plan/proof/swaps", test_proof_of_swaps);
  driver_add ("/plan/proof/no-two-alike", test_proof_of_no_two_alike);
  driver_add ("/plan/links-hold-still", test_links_hold_still);
  driver_add ("/plan/numbering", test_steps_follow_the_numbering);
  driver_add ("/plan/step-list", test_step_list);

  return g_test_run ();
}
