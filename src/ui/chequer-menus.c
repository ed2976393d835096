#include "config.h"

#include "ui/chequer-menus.h"

#include "model/chequer-examples.h"
#include "ui/files/chequer-recent.h"

#include <glib/gi18n.h>

/* An item has either an action or a submenu. One without a label ends its table. */
typedef struct Item
{
  const char *label;
  const char *action;
  const struct Item *submenu;
} Item;

#define SEPARATOR ""

/* clang-format off */
static const Item copy_as_items[] = {
  { N_ ("_Text"), "win.copy-as::txt" },
  { N_ ("T_able"), "win.copy-as::html" },
  { N_ ("_Picture"), "win.copy-as::png" },
  { N_ ("_Written Rows"), "win.copy-as::written" },
  { SEPARATOR },
  { N_ ("Topcoder _Braces"), "win.copy-as::topcoder" },
  { N_ ("_JSON List"), "win.copy-as::json" },
  { NULL },
};

static const Item teaching_items[] = {
  { N_ ("New Pu_zzle…"), "win.new-puzzle" },
  { N_ ("Puzz_le Sheet…"), "win.puzzle-sheet" },
  { N_ ("_Check a Solution…"), "win.check-solution" },
  { N_ ("_Present"), "win.present" },
  { NULL },
};

static const Item main_items[] = {
  { N_ ("_New Board…"), "win.new" },
  { N_ ("New La_yout…"), "plan.new-layout" },
  { N_ ("New _Window"), "app.new-window" },
  { N_ ("_Open…"), "win.open" },
  { N_ ("Check a Photo…"), "win.check-photo" },
  { SEPARATOR },
  { N_ ("_Save"), "win.save" },
  { N_ ("Save _As…"), "win.save-as" },
  { N_ ("_Export…"), "win.export" },
  { N_ ("_Print…"), "win.print" },
  { N_ ("Fo_llow the Rows"), "plan.follow-rows" },
  { SEPARATOR },
  { N_ ("Paste a _Board"), "win.paste" },
  { N_ ("_Copy As"), NULL, copy_as_items },
  { SEPARATOR },
  { N_ ("Learn and _Teach"), NULL, teaching_items },
  { SEPARATOR },
  { N_ ("P_references"), "app.preferences" },
  { N_ ("_Keyboard Shortcuts"), "app.shortcuts" },
  { N_ ("_Help"), "app.help" },
  { N_ ("Abo_ut Chequer"), "app.about" },
  { NULL },
};

static const Item rows_items[] = {
  { N_ ("Insert _Above"), "board.insert-lines::rows" },
  { N_ ("Insert _Below"), "board.insert-lines::rows-after" },
  { N_ ("_Swap With Another"), "board.swap-lines::rows" },
  { N_ ("_Delete"), "board.delete-lines::rows" },
  { NULL },
};

static const Item columns_items[] = {
  { N_ ("Insert to the _Left"), "board.insert-lines::columns" },
  { N_ ("Insert to the _Right"), "board.insert-lines::columns-after" },
  { N_ ("_Swap With Another"), "board.swap-lines::columns" },
  { N_ ("_Delete"), "board.delete-lines::columns" },
  { NULL },
};

static const Item turns_items[] = {
  { N_ ("Rotate _Left"), "board.rotate::left" },
  { N_ ("Rotate Ri_ght"), "board.rotate::right" },
  { N_ ("Mirror _Horizontally"), "board.mirror::columns" },
  { N_ ("Mirror _Vertically"), "board.mirror::rows" },
  { NULL },
};

static const Item color_items[] = {
  { N_ ("_Edit Color…"), "board.edit-color" },
  { N_ ("_Replace Everywhere…"), "board.replace-color" },
  { N_ ("_Delete Color…"), "board.delete-color" },
  { NULL },
};

static const Item zoom_items[] = {
  { N_ ("Zoom _In"), "board.zoom-in" },
  { N_ ("Zoom _Out"), "board.zoom-out" },
  { N_ ("_Fit the Board"), "board.zoom-fit" },
  { NULL },
};

static const Item edit_items[] = {
  { N_ ("Cu_t"), "win.cut" },
  { N_ ("_Copy"), "win.copy" },
  { N_ ("_Paste"), "win.paste" },
  { N_ ("Select _All"), "board.select-all" },
  { SEPARATOR },
  { N_ ("_Rows"), NULL, rows_items },
  { N_ ("C_olumns"), NULL, columns_items },
  { N_ ("Rotate and _Mirror"), NULL, turns_items },
  { N_ ("Shu_ffle"), "board.shuffle" },
  { N_ ("Re_size…"), "board.resize" },
  { SEPARATOR },
  { N_ ("Solve O_nly the Selection"), "plan.only-selection" },
  { N_ ("Solve the _Whole Board"), "plan.whole-board" },
  { SEPARATOR },
  { N_ ("Co_lor"), NULL, color_items },
  { N_ ("_Zoom"), NULL, zoom_items },
  { NULL },
};
/* clang-format on */

static void
append_items (GMenu *menu, const Item *item)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  for (; item->label != NULL && !g_str_equal (item->label, SEPARATOR); item++)
    {
      g_autoptr (GMenu) submenu = item->submenu != NULL ? g_menu_new () : NULL;

      if (submenu == NULL)
        {
          g_menu_append (section, _ (item->label), item->action);
          continue;
        }
      append_items (submenu, item->submenu);
      g_menu_append_submenu (section, _ (item->label), G_MENU_MODEL (submenu));
    }
  if (item->label != NULL)
    append_items (menu, item + 1);
}

static void
append_examples (GMenu *menu, const char *heading)
{
  g_autoptr (GMenu) examples = g_menu_new ();

  for (int i = 0; i < CHEQUER_N_EXAMPLES; i++)
    {
      g_autofree char *action = g_strdup_printf ("win.open-example(%d)", i);

      g_menu_append (examples, chequer_example_get_title (i), action);
    }
  g_menu_append_section (menu, heading, G_MENU_MODEL (examples));
}

GMenuModel *
chequer_menu_create (ChequerMenu which)
{
  g_autoptr (GMenuModel) recent =
      which == CHEQUER_MENU_RECENT ? chequer_recent_create_menu () : NULL;
  GMenu *menu = g_menu_new ();

  if (recent != NULL && g_menu_model_get_n_items (recent) > 0)
    g_menu_append_section (menu, _ ("Recent"), recent);
  if (which == CHEQUER_MENU_MAIN || which == CHEQUER_MENU_EDIT)
    append_items (menu, which == CHEQUER_MENU_MAIN ? main_items : edit_items);
  else
    append_examples (menu, recent != NULL ? _ ("Examples") : NULL);
  return G_MENU_MODEL (menu);
}

static void
build_menu (GtkMenuButton *button, gpointer data)
{
  ChequerMenu which = GPOINTER_TO_INT (data);
  g_autoptr (GMenuModel) menu = NULL;

  if (which != CHEQUER_MENU_RECENT && gtk_menu_button_get_menu_model (button) != NULL)
    return;

  menu = chequer_menu_create (which);
  gtk_menu_button_set_menu_model (button, menu);
}

void
chequer_menu_attach (GtkMenuButton *button, ChequerMenu which)
{
  const char *tooltip = gtk_widget_get_tooltip_text (GTK_WIDGET (button));

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tooltip != NULL ? tooltip : gtk_menu_button_get_label (button),
                                  -1);
  gtk_menu_button_set_create_popup_func (button, build_menu, GINT_TO_POINTER (which), NULL);
}
