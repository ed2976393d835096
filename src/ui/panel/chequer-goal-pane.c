#include "config.h"

#include "ui/panel/chequer-goal-pane.h"

#include "ui/chequer-thumbnail.h"
#include "ui/chequer-widgets.h"
#include "ui/panel/chequer-pattern-chooser.h"
#include "ui/panel/chequer-stock-list.h"

#include <glib/gi18n.h>

struct _ChequerGoalPane
{
  ChequerPane parent_instance;

  AdwActionRow *pattern_row;
  GtkMenuButton *pattern_button;
  GtkLabel *pattern_label;
  ChequerThumbnail *thumbnail;
  AdwActionRow *tile_row;
  AdwActionRow *price_row;
  AdwActionRow *stock_row;
  GtkListBoxRow *stock_list_row;
  AdwActionRow *part_row;
  GtkListBoxRow *part_size_row;

  /* Made when first shown, as is the stock list: they would slow every launch. */
  GtkSpinButton *price;
  GtkSpinButton *part_rows;
  GtkSpinButton *part_columns;
};

G_DEFINE_FINAL_TYPE (ChequerGoalPane, chequer_goal_pane, CHEQUER_TYPE_PANE)

static void
on_number_changed (ChequerGoalPane *self, GtkSpinButton *button)
{
  ChequerEditor *editor = chequer_pane_get_editor (self);
  ChequerGoal goal;

  if (chequer_pane_is_updating (self))
    return;

  goal = chequer_editor_get_board (editor)->goal;
  if (button == self->price)
    goal.swap_cost = gtk_spin_button_get_value_as_int (button);
  else if (goal.part_rows > 0)
    *(button == self->part_rows ? &goal.part_rows : &goal.part_columns) =
        gtk_spin_button_get_value_as_int (button);
  chequer_editor_set_goal (editor, &goal);
}

/* Setting the value that it has would wipe out digits that are being typed. */
static void
show_number (GtkSpinButton *button, int value)
{
  if (gtk_spin_button_get_value_as_int (button) != value)
    gtk_spin_button_set_value (button, value);
}

static void
update_pattern (ChequerGoalPane *self, const ChequerGoal *goal, const ChequerPlan *plan)
{
  ChequerTile target;
  gboolean has_target = plan != NULL && chequer_plan_get_tile (plan, &target);
  const ChequerTile *tile = has_target ? &target : &goal->tile;
  g_autofree char *size = g_strdup_printf ("%d × %d", tile->rows, tile->columns);

  gtk_widget_set_visible (GTK_WIDGET (self->pattern_row),
                          chequer_goal_get_method (goal)->takes_patterns ||
                              goal->pattern != CHEQUER_PATTERN_CHESSBOARD);
  chequer_label_update (self->pattern_label, chequer_pattern_get_title (goal->pattern));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pattern_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  chequer_pattern_get_title (goal->pattern), -1);

  gtk_widget_set_visible (GTK_WIDGET (self->tile_row),
                          goal->pattern >= CHEQUER_N_PRESETS && tile->rows > 0);
  adw_action_row_set_subtitle (self->tile_row, size);
  chequer_thumbnail_set (self->thumbnail, tile, has_target ? &plan->palette : NULL,
                         MAX (2 * MAX (tile->rows, tile->columns), 4));
}

static GtkSpinButton *
create_number (ChequerGoalPane *self, const char *label, int min, int max)
{
  GtkSpinButton *button = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (min, max, 1));

  g_object_set (button, "valign", GTK_ALIGN_CENTER, "width-chars", 2, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_swapped (button, "value-changed", G_CALLBACK (on_number_changed), self);
  return button;
}

static void
update_price (ChequerGoalPane *self, const ChequerGoal *goal)
{
  gtk_widget_set_visible (GTK_WIDGET (self->price_row), chequer_goal_get_method (goal)->has_price);
  if (!chequer_goal_get_method (goal)->has_price)
    return;

  if (self->price == NULL)
    {
      self->price = create_number (self, _ ("Price of a Swap"), 0, CHEQUER_MAX_SWAP_COST);
      gtk_editable_set_max_width_chars (GTK_EDITABLE (self->price), 3);
      adw_action_row_add_suffix (self->price_row, GTK_WIDGET (self->price));
      adw_action_row_set_activatable_widget (self->price_row, GTK_WIDGET (self->price));
    }
  show_number (self->price, goal->swap_cost);
}

static void
update_stock (ChequerGoalPane *self, const ChequerGoal *goal)
{
  /* A choice that is on stays in sight, even if a file has put it where it does not belong. */
  gtk_widget_set_visible (GTK_WIDGET (self->stock_row),
                          goal->stock_only || chequer_goal_get_method (goal)->takes_stock);
  gtk_widget_set_visible (GTK_WIDGET (self->stock_list_row), goal->stock_only);
  if (goal->stock_only && gtk_list_box_row_get_child (self->stock_list_row) == NULL)
    gtk_list_box_row_set_child (
        self->stock_list_row,
        g_object_new (CHEQUER_TYPE_STOCK_LIST, "editor", chequer_pane_get_editor (self), NULL));
}

static GtkSpinButton *
append_part_side (ChequerGoalPane *self, GtkBox *box, const char *label)
{
  GtkSpinButton *button = create_number (self, label, 1, CHEQUER_MAX_SIDE);

  g_object_set (button, "hexpand", TRUE, "tooltip-text", label, NULL);
  gtk_box_append (box, GTK_WIDGET (button));
  return button;
}

static void
create_part_size (ChequerGoalPane *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_widget_add_css_class (GTK_WIDGET (box), "choice");
  self->part_rows = append_part_side (self, box, _ ("Rows"));
  gtk_box_append (box, gtk_label_new ("×"));
  self->part_columns = append_part_side (self, box, _ ("Columns"));
  gtk_list_box_row_set_child (self->part_size_row, GTK_WIDGET (box));
}

static void
update_part (ChequerGoalPane *self, const ChequerGoal *goal)
{
  gboolean has_part = goal->part_rows > 0;

  gtk_widget_set_visible (GTK_WIDGET (self->part_row),
                          has_part || (chequer_goal_get_method (goal)->takes_part &&
                                       goal->pattern == CHEQUER_PATTERN_CHESSBOARD));
  gtk_widget_set_visible (GTK_WIDGET (self->part_size_row), has_part);
  if (!has_part)
    return;

  if (self->part_rows == NULL)
    create_part_size (self);
  show_number (self->part_rows, goal->part_rows);
  show_number (self->part_columns, goal->part_columns);
}

static void
chequer_goal_pane_update (ChequerPane *pane, ChequerEditor *editor)
{
  ChequerGoalPane *self = CHEQUER_GOAL_PANE (pane);
  const ChequerGoal *goal = &chequer_editor_get_board (editor)->goal;

  update_pattern (self, goal, chequer_editor_get_plan (editor));
  update_price (self, goal);
  update_stock (self, goal);
  update_part (self, goal);
}

static void
create_pattern_popover (GtkMenuButton *button, gpointer user_data)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, chequer_pattern_chooser_new ());
}

static void
chequer_goal_pane_class_init (ChequerGoalPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHEQUER_PANE_CLASS (klass)->update = chequer_goal_pane_update;

  g_type_ensure (CHEQUER_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-goal-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, pattern_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, pattern_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, pattern_label);
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, tile_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, price_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, stock_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, stock_list_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, part_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerGoalPane, part_size_row);
}

static void
chequer_goal_pane_init (ChequerGoalPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->pattern_button, create_pattern_popover, NULL, NULL);
}
