#include "config.h"

#include "ui/board/chequer-tool-bar.h"

#include "ui/board/chequer-palette-bar.h"
#include "ui/chequer-menus.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* The padding of the bar, and some air between its parts. */
#define PADDING 20
#define GAPS 24

static const struct
{
  const char *name; /* the target of the action, and part of the icon's name */
  const char *title;
} tools[] = {
  [CHEQUER_TOOL_PAINT] = { "paint", N_ ("Paint") },
  [CHEQUER_TOOL_FILL] = { "fill", N_ ("Fill") },
  [CHEQUER_TOOL_RECTANGLE] = { "rectangle", N_ ("Rectangle") },
  [CHEQUER_TOOL_SELECT] = { "select", N_ ("Select and Move") },
  [CHEQUER_TOOL_PICK] = { "pick", N_ ("Pick a Color") },
  [CHEQUER_TOOL_ERASE] = { "erase", N_ ("Erase to Holes") },
  [CHEQUER_TOOL_LOCK] = { "lock", N_ ("Lock Cells") },
  [CHEQUER_TOOL_EXCHANGE] = { "exchange", N_ ("Exchange Pieces") },
};

struct _ChequerToolBar
{
  ChequerPane parent_instance;

  GtkGrid *grid;
  GtkWidget *editing;
  GtkBox *tool_box;
  ChequerPaletteBar *palette;
  GtkWidget *status;
  GtkLabel *position;
  GtkMenuButton *edit_button;
  GtkMenuButton *zoom_button;
  GtkLabel *zoom;

  ChequerBoardView *view;
  GtkWidget *buttons[G_N_ELEMENTS (tools)];

  /* What the last layout was for. */
  int n_colors;
  const ChequerMethod *method;
  gboolean is_puzzle;
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (ChequerToolBar, chequer_tool_bar, CHEQUER_TYPE_PANE)

static int
measure_width (gpointer widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

/* The colors lie between the tools and the zoom if all of them fit there, and else below. */
static void
place_colors (ChequerToolBar *self)
{
  GtkLayoutChild *place = gtk_layout_manager_get_layout_child (
      gtk_widget_get_layout_manager (GTK_WIDGET (self->grid)), GTK_WIDGET (self->palette));
  int width = gtk_widget_get_width (GTK_WIDGET (self)) - PADDING;
  int between = width - measure_width (self->editing) - measure_width (self->position) -
                measure_width (self->zoom_button) - GAPS;
  gboolean below = chequer_palette_bar_count_lines (self->palette, between) > 1;

  g_object_set (place, "row", below, "column", !below, "column-span", below ? 3 : 1, NULL);
  gtk_widget_set_margin_top (GTK_WIDGET (self->palette), below ? 6 : 0);
  chequer_palette_bar_wrap (self->palette, below ? width : between);
  gtk_widget_set_visible (self->status, between >= 0);
  gtk_widget_set_hexpand (self->editing,
                          below || !gtk_widget_get_visible (GTK_WIDGET (self->palette)));
  gtk_widget_set_halign (self->editing, between >= 0 ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
}

static gboolean
follow_layout (gpointer user_data)
{
  ChequerToolBar *self = user_data;
  double percent = 100 * chequer_camera_get_zoom (chequer_board_view_get_camera (self->view));
  /* Translators: a zoom level, with as many decimals as the first argument says. */
  g_autofree char *text = g_strdup_printf (_ ("%.*f%%"), (percent < 10) + (percent < 1), percent);

  self->idle_id = 0;
  chequer_label_update (self->zoom, text);
  place_colors (self);
  return G_SOURCE_REMOVE;
}

/* The zoom is notified during size allocation, when widgets must not change, so this defers. */
static void
queue_layout (ChequerToolBar *self)
{
  if (self->idle_id == 0 && self->view != NULL &&
      gtk_widget_get_width (GTK_WIDGET (self->view)) > 0)
    self->idle_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, follow_layout, self, NULL);
}

static void
chequer_tool_bar_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerToolBar *self = CHEQUER_TOOL_BAR (pane);
  const ChequerCell *hover = self->view != NULL ? chequer_board_view_get_hover (self->view) : NULL;
  ChequerCell cell = hover != NULL ? *hover : chequer_editor_get_cursor (editor);
  ChequerRect selection = chequer_editor_get_selection (editor);
  const ChequerBoard *board = chequer_editor_get_board (editor);
  g_autofree char *widest = g_strdup_printf (_ ("Row %d, column %d"), board->rows, board->columns);
  ChequerCell place = chequer_number_cell (chequer_editor_get_numbering (editor), cell, board->rows,
                                           board->columns);
  const ChequerMethod *method = chequer_goal_get_method (&board->goal);
  gboolean is_puzzle = chequer_practice_is_active (chequer_editor_get_practice (editor));

  gtk_widget_set_visible (self->buttons[CHEQUER_TOOL_EXCHANGE], method->moves_pieces);
  gtk_widget_set_visible (GTK_WIDGET (self->tool_box), !is_puzzle);
  gtk_widget_set_visible (GTK_WIDGET (self->edit_button), !is_puzzle);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), !is_puzzle || method->changes_cells);
  if (self->n_colors != board->palette.n_colors || self->method != method ||
      self->is_puzzle != is_puzzle)
    queue_layout (self);
  self->n_colors = board->palette.n_colors;
  self->method = method;
  self->is_puzzle = is_puzzle;

  /* Room for the last cell's position keeps the colors still while the pointer moves. */
  gtk_label_set_width_chars (self->position, (int) g_utf8_strlen (widest, -1) - 2);
  if (chequer_rect_is_empty (selection))
    chequer_label_printf (self->position, _ ("Row %d, column %d"), place.row, place.column);
  else
    chequer_label_printf (self->position, _ ("%d × %d selected"), selection.rows,
                          selection.columns);
}

static void
chequer_tool_bar_dispose (GObject *object)
{
  ChequerToolBar *self = CHEQUER_TOOL_BAR (object);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_object (&self->view);

  G_OBJECT_CLASS (chequer_tool_bar_parent_class)->dispose (object);
}

static void
chequer_tool_bar_class_init (ChequerToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_tool_bar_dispose;
  CHEQUER_PANE_CLASS (klass)->update = chequer_tool_bar_update;

  g_type_ensure (CHEQUER_TYPE_PALETTE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-tool-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, grid);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, editing);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, palette);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, tool_box);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, status);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, position);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, edit_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, zoom_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerToolBar, zoom);
}

static void
chequer_tool_bar_init (ChequerToolBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      g_autofree char *icon = g_strdup_printf ("tool-%s-symbolic", tools[i].name);
      GtkWidget *button = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "focus-on-click", FALSE, "action-target",
          g_variant_new_string (tools[i].name), "action-name", "board.tool", NULL);

      chequer_widget_set_title (button, _ (tools[i].title));
      gtk_box_append (self->tool_box, button);
      self->buttons[i] = button;
    }
  chequer_menu_attach (self->edit_button, "edit-menu");
  chequer_menu_attach (self->zoom_button, "zoom-menu");
}

void
chequer_tool_bar_set_view (ChequerToolBar *self, ChequerBoardView *view)
{
  self->view = g_object_ref (view);
  chequer_listen (self, view, "notify::hover", G_CALLBACK (chequer_pane_update));
  chequer_listen (self, view, "notify::zoom", G_CALLBACK (queue_layout));
}
