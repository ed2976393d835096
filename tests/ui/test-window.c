/* The window as a whole: its actions, dialogs and lifetime. */

#include "config.h"

#include "model/chequer-examples.h"
#include "model/chequer-goal-commands.h"
#include "support/boards.h"
#include "ui/chequer-menus.h"
#include "ui/chequer-widgets.h"
#include "ui/dialogs.h"
#include "ui/idle.h"

static void
open_welcome (void)
{
  g_application_activate (G_APPLICATION (the_application ()));
  adopt_window (gtk_application_get_windows (the_application ())->data);
}

static void
test_examples (void)
{
  open_welcome ();
  g_assert_true (has_name (gtk_window_get_focus (the_window ()), "Board"));

  for (int i = CHEQUER_N_EXAMPLES - 1; i >= 0; i--)
    {
      g_autoptr (ChequerBoard) example = chequer_example_create (i);

      click_widget (the_window (), has_name, "Recent Files and Examples");
      click_widget (wait_for_widget (the_window (), has_type, "GtkPopoverMenu"), has_text,
                    chequer_example_get_title (i));
      wait_until (chequer_board_equal (the_board (), example) && the_plan () != NULL);
    }
}

static void
test_several_windows (void)
{
  const char *first = write_file ("first.txt", "AB\nBA\n");

  /* A file takes the place of the welcome, and is never open twice. */
  open_welcome ();
  open_path (first);
  g_assert_cmpuint (count_windows (), ==, 1);
  open_path (write_file ("second.txt", "XY\nYX\n"));
  g_assert_cmpuint (count_windows (), ==, 2);
  press ("y");
  wait_until (board_is ("YY/YX"));

  open_path (first);
  g_assert_cmpuint (count_windows (), ==, 2);
  g_assert_true (board_is ("AB/BA"));
}

/* GTK does not tell whether an action exists, but a button is dead without its action. */
static gboolean
is_enabled (const char *name, const char *target)
{
  GtkBox *box = wait_for_widget (the_window (), has_type, "GtkBox");
  GtkWidget *button = gtk_button_new ();
  gboolean enabled;

  gtk_box_append (box, button);
  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), name);
  enabled = gtk_widget_get_sensitive (button);
  gtk_box_remove (box, button);
  return enabled;
}

/* Adds "NAME TARGET" for each action in a .ui resource. */
static void
collect_actions (GHashTable *actions, const char *path)
{
  g_autoptr (GRegex) regex = g_regex_new (
      "name=\"(?:switch-)?action(?:-name)?\">([\\w.-]+)<[^<]*(?:<\\w+ name=\"(?:action-)?target\">'?([^<']+))?",
      0, 0, NULL);
  g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, g_bytes_get_data (text, NULL), 0, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    g_hash_table_add (actions, g_match_info_expand_references (match, "\\1 \\2", NULL));
}

/* The same for a menu, which it takes over, and the menus within it. */
static void
collect_menu_actions (GHashTable *actions, GMenuModel *menu)
{
  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autofree char *name = NULL;
      g_autofree char *target = NULL;

      g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_TARGET, "s", &target);
      if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &name))
        g_hash_table_add (actions, g_strconcat (name, " ", target, NULL));
      collect_menu_actions (actions, g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION));
      collect_menu_actions (actions, g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU));
    }
  g_clear_object (&menu);
}

static gboolean
is_enabled_entry (gpointer entry, gpointer value, gpointer user_data)
{
  g_auto (GStrv) parts = g_strsplit (entry, " ", 2);

  return is_enabled (parts[0], parts[1][0] != '\0' ? parts[1] : NULL);
}

static void
test_actions_exist (void)
{
  g_autoptr (GHashTable) unseen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) names = g_resources_enumerate_children (CHEQUER_RESOURCE (""), 0, NULL);
  g_autoptr (GList) missing = NULL;

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (CHEQUER_RESOURCE (""), *name, NULL);

      if (g_str_has_suffix (path, ".ui"))
        collect_actions (unseen, path);
    }
  collect_menu_actions (unseen, chequer_menu_create (CHEQUER_MENU_MAIN));
  collect_menu_actions (unseen, chequer_menu_create (CHEQUER_MENU_EDIT));
  g_assert_cmpuint (g_hash_table_size (unseen), >, 40);

  /* Each must come to life in one of these states. */
  open_board ("ABC/CCC");
  press ("b b b ctrl+z ctrl+a");
  wait_for_frame (the_window ());
  g_hash_table_foreach_remove (unseen, is_enabled_entry, NULL);

  open_window (chequer_puzzle_new (&(ChequerPuzzleOrder){ 0 }, CHEQUER_LEVEL_EASY, NULL));
  wait_for_frame (the_window ());
  g_hash_table_foreach_remove (unseen, is_enabled_entry, NULL);
  activate ("plan.end-practice");
  wait_for_frame (the_window ());
  g_hash_table_foreach_remove (unseen, is_enabled_entry, NULL);

  open_board ("ABC/CCC");
  chequer_command_choose_colored_tile (the_editor (), &(ChequerTile){ 1, 2, { { 0, 1 } } },
                                       &the_board ()->palette);
  press ("shift+Right ctrl+k alt+4");
  wait_for_frame (the_window ());
  g_hash_table_foreach_remove (unseen, is_enabled_entry, NULL);

  open_random_board (80, 2);
  activate ("plan.moves::both");
  wait_until (the_plan () != NULL);
  chequer_solver_stop (the_solver ());
  wait_until (the_solver ()->job == NULL);
  chequer_solver_resume (the_solver ());
  wait_for_frame (the_window ());
  g_hash_table_foreach_remove (unseen, is_enabled_entry, NULL);

  missing = g_hash_table_get_keys (unseen);
  g_assert_cmpstr (missing != NULL ? missing->data : NULL, ==, NULL);
}

static void
open_and_dismiss (const char *const *actions)
{
  for (; *actions != NULL; actions++)
    {
      activate (*actions);
      dismiss (wait_for_dialog ("GtkWindow"));
      wait_for_no_dialog ();
    }
  g_assert_false (is_modified ());
}

static void
test_dialogs (void)
{
  static const char *const actions[] = {
    "win.new",
    "win.new-puzzle",
    "win.puzzle-sheet",
    "win.export",
    "board.resize",
    "board.edit-color",
    "board.replace-color",
    "board.delete-color",
    "plan.edit-tile",
    "app.preferences",
    "app.shortcuts",
    "app.help",
    NULL,
  };

  open_board ("ABA/BCB");
  open_and_dismiss (actions);
}

static void
test_stock_dialogs (void)
{
  static const char *const actions[] = { "app.about", "win.open", "win.save-as", "win.print",
                                         NULL };

  driver_end_leak_check ();
  open_board ("ABA/BCB");

  /* The machine's printers are none of a test's business. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  open_and_dismiss (actions);
}

static gboolean
collect_menu_button (GtkWidget *widget, gconstpointer buttons)
{
  if (GTK_IS_MENU_BUTTON (widget))
    g_ptr_array_add ((GPtrArray *) buttons, widget);
  return FALSE;
}

static void
test_popovers (void)
{
  g_autoptr (GPtrArray) buttons = g_ptr_array_new ();

  open_board ("ABA/BCB");
  find_widget (the_window (), collect_menu_button, buttons);
  g_assert_cmpuint (buttons->len, >, 3);
  for (guint i = 0; i < buttons->len; i++)
    {
      GtkWidget *popover;

      click (middle_of (buttons->pdata[i]));
      popover = wait_for_widget (buttons->pdata[i], has_type, "GtkPopover");
      wait_for_frame (popover);
      dismiss (popover);
    }
}

static void
test_tile_editor_is_finalized (void)
{
  ChequerEditor *editor = NULL;
  GtkWindow *dialog;

  open_board ("ABA/BCB");
  activate ("plan.edit-tile");
  dialog = wait_for_dialog ("ChequerTileDialog");
  g_set_weak_pointer (
      &editor, chequer_widget_get_editor (wait_for_widget (dialog, has_type, "ChequerBoardView")));
  dismiss (dialog);
  wait_until (editor == NULL);
}

static void
test_color_dialogs_go_with_their_board (void)
{
  static const char *const actions[] = { "board.edit-color", "board.delete-color" };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      open_board ("ABC");
      activate (actions[i]);
      wait_for_dialog ("ChequerFormDialog");
      chequer_document_open (the_document (), test_board_new ("X"), NULL, NULL);
      wait_for_no_dialog ();
      g_assert_true (board_is ("X"));
    }
}

static void
test_switch_focus (void)
{
  open_board ("ABA/BCB");
  press ("F9 F6");
  wait_until (gtk_widget_get_ancestor (gtk_window_get_focus (the_window ()),
                                       g_type_from_name ("ChequerQuestionPane")) != NULL);
  press ("F6");
  g_assert_true (has_name (gtk_window_get_focus (the_window ()), "Board"));
}

static void
test_show_belongs_to_the_board (void)
{
  open_board ("ABA/BCB");
  click_action ("plan.show::target");
  wait_until (the_editor ()->show == CHEQUER_SHOW_TARGET);
  activate ("win.open-example(1)");
  wait_until (gtk_toggle_button_get_active (
      wait_for_widget (the_window (), has_action, "plan.show::changes")));
  g_assert_cmpint (the_editor ()->show, ==, CHEQUER_SHOW_OVERLAY);
}

static void
test_blank_board_is_marked_from_its_first_edit (void)
{
  open_window (chequer_blank_board_create (3, 3));
  g_assert_cmpint (chequer_editor_get_shown (the_editor ()), ==, CHEQUER_SHOW_BOARD);
  press ("b");
  wait_until (is_modified ());
  g_assert_cmpint (chequer_editor_get_shown (the_editor ()), ==, CHEQUER_SHOW_OVERLAY);
  g_assert_cmpint (the_editor ()->show, ==, CHEQUER_SHOW_OVERLAY);
}

static void
test_board_holds_still (void)
{
  ChequerViewport before, after;

  open_welcome ();
  wait_for_frame (the_window ());
  before = chequer_board_view_get_camera (the_view ())->viewport;

  /* The welcome goes, twenty colors arrive, and a notice is shown. */
  press ("g h i j k l m n o p q r s t u v w x y z");
  chequer_editor_notice (the_editor (), "A notice");
  wait_until (the_board ()->palette.n_colors == 26 && window_says ("A notice") &&
              !window_says ("Try an Example"));
  wait_for_frame (the_window ());
  after = chequer_board_view_get_camera (the_view ())->viewport;
  g_assert_true (before.x == after.x && before.y == after.y && before.height == after.height &&
                 before.cell_size == after.cell_size);
}

static void
test_idle (void)
{
  open_welcome ();
  click (cell (0, 0));
  press ("ctrl+g");
  wait_until_idle ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/window/idle", test_idle);
  driver_add ("/window/switch-focus", test_switch_focus);
  driver_add ("/window/show-belongs-to-the-board", test_show_belongs_to_the_board);
  driver_add ("/window/blank-board", test_blank_board_is_marked_from_its_first_edit);
  driver_add ("/window/board-holds-still", test_board_holds_still);
  driver_add ("/window/examples", test_examples);
  driver_add ("/window/several", test_several_windows);
  driver_add ("/window/actions-exist", test_actions_exist);
  driver_add ("/window/dialogs", test_dialogs);
  driver_add ("/window/color-dialogs-go-with-their-board", test_color_dialogs_go_with_their_board);
  driver_add ("/window/popovers", test_popovers);
  driver_add ("/window/tile-editor-is-finalized", test_tile_editor_is_finalized);
  driver_add ("/window/stock-dialogs", test_stock_dialogs);

  return g_test_run ();
}
