#include "config.h"

#include "ui/panel/chequer-options-pane.h"

#include "core/solve/chequer-targets.h"
#include "model/chequer-goal-commands.h"
#include "ui/chequer-spin-row.h"
#include "ui/chequer-switch-row.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerOptionsPane
{
  ChequerPane parent_instance;

  AdwActionRow *tile_row;
  GtkWidget *order_row;
  ChequerSwitchRow *corners_row;
  ChequerSwitchRow *buy_row;
  ChequerSwitchRow *reuse_row;
  ChequerSwitchRow *stock_row;
  AdwActionRow *area_row;
  GtkButton *area_button;
  ChequerSwitchRow *part_row;
  ChequerSpinRow *price;
  ChequerSpinRow *part_rows;
  ChequerSpinRow *part_columns;
};

G_DEFINE_FINAL_TYPE (ChequerOptionsPane, chequer_options_pane, CHEQUER_TYPE_PANE)

char *
chequer_options_summarize (const ChequerGoal *chosen)
{
  const ChequerGoal heeded = chequer_goal_get_heeded (chosen);
  const ChequerGoal *goal = &heeded;
  const ChequerMethod *method = chequer_goal_get_method (goal);
  g_autofree char *price = g_strdup_printf (_ ("Swaps cost %'d"), goal->swap_cost);
  const struct
  {
    gboolean is_set;
    const char *text;
  } options[] = {
    { goal->keep_order, _ ("Colors kept") },
    { goal->corners && chequer_goal_parts_alike (goal), _ ("Corners count") },
    { method->moves_pieces && !goal->buy, _ ("No buying") },
    { method->moves_pieces && !goal->reuse, _ ("No reuse") },
    { method->has_price && goal->swap_cost != 1, price },
    { goal->stock_only, _ ("Stock only") },
    { !chequer_rect_is_empty (goal->area), _ ("One area") },
    { method->cuts_part, _ ("Smaller chessboard") },
  };
  GString *summary = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (options[i].is_set)
      g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", options[i].text);
  return g_string_free (summary, summary->len == 0 &&
                                     (!method->changes_cells || chequer_goal_asks_nothing (goal)));
}

static void
on_number_changed (ChequerOptionsPane *self, GParamSpec *pspec, ChequerSpinRow *row)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);
  ChequerGoal goal;

  if (chequer_pane_is_updating (self))
    return;

  goal = editor->board->goal;
  if (row == self->price)
    goal.swap_cost = chequer_spin_row_get_value (row);
  else if (goal.part_rows > 0)
    *(row == self->part_rows ? &goal.part_rows : &goal.part_columns) =
        chequer_spin_row_get_value (row);
  chequer_editor_set_goal (editor, &goal);
}

static void
on_switched (ChequerOptionsPane *self, GParamSpec *pspec, ChequerSwitchRow *row)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);
  ChequerGoal goal;

  if (chequer_pane_is_updating (self))
    return;

  goal = editor->board->goal;
  if (row == self->corners_row)
    goal.corners = chequer_switch_row_get_active (row);
  else if (row == self->buy_row)
    goal.buy = chequer_switch_row_get_active (row);
  else if (row == self->reuse_row)
    goal.reuse = chequer_switch_row_get_active (row);

  if (row == self->stock_row)
    chequer_command_toggle_stock (editor);
  else if (row == self->part_row)
    chequer_command_toggle_part (editor);
  else
    chequer_editor_set_goal (editor, &goal);
}

static void
show_switch (ChequerSwitchRow *row, gboolean is_offered, gboolean is_active)
{
  gtk_widget_set_visible (GTK_WIDGET (row), is_offered);
  chequer_switch_row_set_active (row, is_active);
}

static void
update_tile (ChequerOptionsPane *self, const ChequerGoal *goal, const ChequerPlan *plan)
{
  ChequerTile tile = goal->tile;
  gboolean has_tile = tile.rows > 0 || (plan != NULL && chequer_plan_get_tile (plan, &tile));
  g_autofree char *size = chequer_size_describe (tile.rows, tile.columns);

  gtk_widget_set_visible (GTK_WIDGET (self->tile_row),
                          has_tile && chequer_method_skips_cells (chequer_goal_get_method (goal)));
  adw_action_row_set_subtitle (self->tile_row, size);
  gtk_widget_set_visible (self->order_row, goal->keep_order);
}

static void
update_area (ChequerOptionsPane *self, const ChequerGoal *goal, ChequerEditor *editor)
{
  ChequerRect selection = editor->selection;
  gboolean has_selection = !chequer_rect_is_empty (selection);
  ChequerRect area = has_selection ? selection : goal->area;
  g_autofree char *size = chequer_size_describe (area.rows, area.columns);

  gtk_widget_set_visible (GTK_WIDGET (self->area_row),
                          chequer_method_skips_cells (chequer_goal_get_method (goal)));
  adw_action_row_set_subtitle (
      self->area_row,
      chequer_rect_is_empty (area) ? _ ("Select cells on the board to solve only those") : size);
  gtk_widget_set_visible (GTK_WIDGET (self->area_button), !chequer_rect_is_empty (area));
  gtk_button_set_label (self->area_button, has_selection ? _ ("Use Selection") : _ ("Whole Board"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->area_button),
                                  has_selection ? "plan.only-selection" : "plan.whole-board");
}

/* Only the options that would be heeded are in sight. */
static void
chequer_options_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerOptionsPane *self = CHEQUER_OPTIONS_PANE (pane);
  const ChequerGoal heeded = chequer_goal_get_heeded (&editor->board->goal);
  const ChequerGoal *goal = &heeded;
  const ChequerMethod *method = chequer_goal_get_method (goal);
  gboolean has_part = goal->part_rows > 0;
  ChequerGoal with_part = *goal;
  ChequerGoal with_stock = *goal;

  if (!chequer_editor_awaits_plan (editor))
    update_tile (self, goal, chequer_editor_get_plan (editor));
  update_area (self, goal, editor);
  show_switch (self->corners_row, chequer_goal_parts_alike (goal), goal->corners);
  show_switch (self->buy_row, method->moves_pieces, goal->buy);
  show_switch (self->reuse_row, method->moves_pieces, goal->reuse);
  with_stock.stock_only = TRUE;
  show_switch (self->stock_row,
               goal->stock_only || (chequer_goal_check (&with_stock, NULL) && !goal->keep_order),
               editor->board->goal.stock_only);
  gtk_widget_set_visible (GTK_WIDGET (self->price), method->has_price);
  chequer_spin_row_set_value (self->price, goal->swap_cost);

  with_part.part_rows = with_part.part_columns = 1;
  show_switch (self->part_row, chequer_goal_check (&with_part, NULL),
               editor->board->goal.part_rows > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->part_rows), has_part);
  gtk_widget_set_visible (GTK_WIDGET (self->part_columns), has_part);
  chequer_spin_row_set_value (self->part_rows, goal->part_rows);
  chequer_spin_row_set_value (self->part_columns, goal->part_columns);
}

static void
chequer_options_pane_class_init (ChequerOptionsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_options_pane_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-options-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, tile_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, order_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, corners_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, buy_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, reuse_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, stock_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, area_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, area_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, part_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, price);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, part_rows);
  gtk_widget_class_bind_template_child (widget_class, ChequerOptionsPane, part_columns);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
}

static void
chequer_options_pane_init (ChequerOptionsPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->price, "upper", CHEQUER_MAX_SWAP_COST, NULL);
}
