#include "config.h"

#include "ui/chequer-shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A row without keys is a heading, and a row without an action describes keys that the board view
 * handles itself. '|' separates keys that do the same; menus and the list show the first. */
static const struct
{
  const char *title;
  const char *keys;
  const char *action;
} shortcuts[] = {
  { N_ ("On the Board") },
  { N_ ("Move the Cursor"), "Left Right" },
  { N_ ("Move by Ten Cells"), "<Control>Right" },
  { N_ ("Paint a Color by Its Label"), "a...z" },
  { N_ ("Use the Tool"), "space" },
  { N_ ("Erase to Holes"), "Delete" },
  { N_ ("Select"), "<Shift>Right" },
  { N_ ("Move the Selection"), "<Alt>Right" },
  { N_ ("Swap Rows"), "<Control>r", "board.swap-lines::rows" },
  { N_ ("Swap Columns"), "<Control>l", "board.swap-lines::columns" },

  { N_ ("Editing") },
  { N_ ("Undo"), "<Control>z", "board.undo" },
  { N_ ("Redo"), "<Shift><Control>z|<Control>y", "board.redo" },
  { N_ ("Cut"), "<Control>x", "win.cut" },
  { N_ ("Copy"), "<Control>c", "win.copy" },
  { N_ ("Paste"), "<Control>v", "win.paste" },
  { N_ ("Select All"), "<Control>a", "board.select-all" },
  { N_ ("Next Color"), "<Control>b", "board.step-brush(1)" },
  { N_ ("Previous Color"), "<Shift><Control>b", "board.step-brush(-1)" },
  { N_ ("Edit Color"), "F2", "board.edit-color" },

  { N_ ("Tools") },
  { N_ ("Paint"), "<Control>1", "board.tool::paint" },
  { N_ ("Fill"), "<Control>2", "board.tool::fill" },
  { N_ ("Rectangle"), "<Control>3", "board.tool::rectangle" },
  { N_ ("Select and Move"), "<Control>4", "board.tool::select" },
  { N_ ("Pick a Color"), "<Control>5", "board.tool::pick" },
  { N_ ("Erase to Holes"), "<Control>6", "board.tool::erase" },
  { N_ ("Lock Cells"), "<Control>7", "board.tool::lock" },
  { N_ ("Exchange Pieces"), "<Control>8", "board.tool::exchange" },

  { N_ ("Plan") },
  { N_ ("Repainting Cells"), "<Alt>1", "plan.moves::repaint" },
  { N_ ("Swapping Lines"), "<Alt>2", "plan.moves::swap" },
  { N_ ("Repainting and Swapping"), "<Alt>3", "plan.moves::both" },
  { N_ ("Moving Pieces"), "<Alt>4", "plan.moves::rearrange" },
  { N_ ("Proofread"), "<Control>f", "plan.pattern::auto" },
  { N_ ("Solve Only the Selection"), "<Control>k", "plan.only-selection" },
  { N_ ("Solve the Whole Board"), "<Shift><Control>k", "plan.whole-board" },
  { N_ ("Next Step"), "<Control>g|F3", "plan.next-step" },
  { N_ ("Previous Step"), "<Shift><Control>g|<Shift>F3", "plan.previous-step" },
  { N_ ("Apply Step"), "<Control>Return", "plan.apply-step" },
  { N_ ("Apply All"), "<Shift><Control>Return", "plan.apply-all" },
  { N_ ("Stop Searching"), "Escape", "plan.stop" },
  { N_ ("Hint"), "<Control>h", "plan.hint" },
  { N_ ("Another Layout"), "F5", "plan.another-layout" },

  { N_ ("View") },
  { N_ ("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", "board.zoom-in" },
  { N_ ("Zoom Out"), "<Control>minus|<Control>KP_Subtract", "board.zoom-out" },
  { N_ ("Fit the Board"), "<Control>0|<Control>KP_0", "board.zoom-fit" },
  { N_ ("Side Panel"), "F9", "win.reveal-flap" },
  { N_ ("Move Between Board and Panel"), "F6", "win.switch-focus" },
  { N_ ("Present"), "F11", "win.present" },

  { N_ ("While Presenting") },
  { N_ ("Next Step"), "Page_Down" },
  { N_ ("Previous Step"), "Page_Up" },
  { N_ ("Show or Hide the Answer"), "Return" },
  { N_ ("End the Presentation"), "Escape" },

  { N_ ("Files") },
  { N_ ("New Board"), "<Control>n", "win.new" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save As"), "<Shift><Control>s", "win.save-as" },
  { N_ ("Export"), "<Control>e", "win.export" },
  { N_ ("Print"), "<Control>p", "win.print" },
  { N_ ("New Puzzle"), "<Shift><Control>p", "win.new-puzzle" },

  { N_ ("General") },
  { N_ ("New Window"), "<Shift><Control>n", "app.new-window" },
  { N_ ("Close Window"), "<Control>w", "window.close" },
  { N_ ("Preferences"), "<Control>comma", "app.preferences" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "app.shortcuts" },
  { N_ ("Help"), "F1", "app.help" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
};

static void
add_shortcut (GtkShortcutController *controller, const char *keys, const char *action)
{
  g_auto (GStrv) alternatives = g_strsplit (keys, "|", -1);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (action, &name, &target, NULL);

  /* A menu shows the keys that were added last. */
  for (guint i = g_strv_length (alternatives); i-- > 0;)
    {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (alternatives[i]),
                                                gtk_named_action_new (name));

      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (controller, shortcut);
    }
}

void
chequer_shortcuts_install (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcuts[i].keys, shortcuts[i].action);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

static GtkWidget *
create_row (const char *title, const char *keys)
{
  g_autofree char *first = g_strndup (keys, strcspn (keys, "|"));
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", first, "valign",
                                           GTK_ALIGN_CENTER, NULL));
  return row;
}

/* GtkShortcutsWindow cannot be made as narrow as a phone, so this is a page of rows. */
GtkWindow *
chequer_shortcuts_window_new (void)
{
  GtkWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "default-width",
                    480, "default-height", 680, "modal", FALSE, "destroy-with-parent", TRUE, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys != NULL)
      {
        adw_preferences_group_add (group, create_row (_ (shortcuts[i].title), shortcuts[i].keys));
      }
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        adw_preferences_page_add (page, group);
      }
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  return window;
}
