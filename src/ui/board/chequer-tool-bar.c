#include "config.h"

#include "ui/board/chequer-tool-bar.h"

#include "ui/board/chequer-palette-bar.h"
#include "ui/chequer-menus.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

static const struct
{
  const char *action;
  const char *icon;
  const char *title;
  gboolean is_in_menu; /* and so has no button of its own */
} tools[] = {
  [CHEQUER_TOOL_PAINT] = { "board.tool::paint", "tool-paint-symbolic", N_ ("Paint") },
  [CHEQUER_TOOL_FILL] = { "board.tool::fill", "tool-fill-symbolic", N_ ("Fill") },
  [CHEQUER_TOOL_RECTANGLE] = { "board.tool::rectangle", "tool-rectangle-symbolic", N_ ("Rectangle"),
                               TRUE },
  [CHEQUER_TOOL_SELECT] = { "board.tool::select", "tool-select-symbolic", N_ ("Select and Move") },
  [CHEQUER_TOOL_PICK] = { "board.tool::pick", "tool-pick-symbolic", N_ ("Pick a Color"), TRUE },
  [CHEQUER_TOOL_ERASE] = { "board.tool::erase", "tool-erase-symbolic", N_ ("Erase to Holes"),
                           TRUE },
  [CHEQUER_TOOL_LOCK] = { "board.tool::lock", "tool-lock-symbolic", N_ ("Lock Cells"), TRUE },
  [CHEQUER_TOOL_EXCHANGE] = { "board.tool::exchange", "tool-exchange-symbolic",
                              N_ ("Exchange Pieces") },
};

struct _ChequerToolBar
{
  ChequerPane parent_instance;

  GtkBox *tool_box;
  GtkMenuButton *more_button;
  GtkMenuButton *edit_button;
  GtkWidget *palette;
  GtkWidget *buttons[G_N_ELEMENTS (tools)];
};

G_DEFINE_FINAL_TYPE (ChequerToolBar, chequer_tool_bar, CHEQUER_TYPE_PANE)

static void
chequer_tool_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerToolBar *self = CHEQUER_TOOL_BAR (pane);
  const ChequerMethod *method = chequer_goal_get_method (&editor->board->goal);
  gboolean is_puzzle = chequer_editor_is_in_puzzle (editor);
  ChequerTool tool = editor->tool;
  const char *icon = tools[tool].is_in_menu ? tools[tool].icon : "pan-up-symbolic";

  /* The menu's button stands in for a tool that was chosen from it. */
  if (g_strcmp0 (gtk_menu_button_get_icon_name (self->more_button), icon) != 0)
    gtk_menu_button_set_icon_name (self->more_button, icon);
  chequer_widget_set_css_class (self->more_button, "in-use", tools[tool].is_in_menu);

  gtk_widget_set_visible (self->buttons[CHEQUER_TOOL_EXCHANGE], method->moves_pieces);
  gtk_widget_set_visible (GTK_WIDGET (self->tool_box), !is_puzzle);
  gtk_widget_set_visible (self->palette, !is_puzzle || method->changes_cells);
}

static void
create_more_tools (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  menu = g_menu_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    if (tools[i].is_in_menu)
      g_menu_append (menu, _ (tools[i].title), tools[i].action);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
chequer_tool_bar_class_init (ChequerToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_tool_bar_update;

  g_type_ensure (CHEQUER_TYPE_PALETTE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-tool-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, tool_box);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, more_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, edit_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, palette);
}

static void
chequer_tool_bar_init (ChequerToolBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    if (!tools[i].is_in_menu)
      {
        self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tools[i].icon,
                                         "focus-on-click", FALSE, NULL);
        gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self->buttons[i]),
                                                 tools[i].action);
        chequer_widget_set_title (self->buttons[i], _ (tools[i].title));
        gtk_widget_insert_before (self->buttons[i], GTK_WIDGET (self->tool_box),
                                  GTK_WIDGET (self->more_button));
      }
  gtk_menu_button_set_create_popup_func (self->more_button, create_more_tools, NULL, NULL);
  chequer_menu_attach (self->edit_button, CHEQUER_MENU_EDIT);
}

void
chequer_tool_bar_set_narrow (ChequerToolBar *self, gboolean narrow)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (adw_bin_get_child (ADW_BIN (self))),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}
