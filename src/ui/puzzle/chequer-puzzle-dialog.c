#include "config.h"

#include "ui/puzzle/chequer-puzzle-dialog.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

#define MAX_SIDE 50
#define MAX_COUNT 100

struct _ChequerPuzzleDialog
{
  AdwMessageDialog parent_instance;

  GtkToggleButton *swap_button;
  GtkListBox *levels;
  GtkListBox *numbers;

  /* Those that a dialog does not have are NULL. */
  GtkCheckButton *level_buttons[CHEQUER_N_LEVELS];
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *cost;
  GtkSpinButton *max_cost;
  GtkSpinButton *count;
  GtkSwitch *minimum;
};

G_DEFINE_FINAL_TYPE (ChequerPuzzleDialog, chequer_puzzle_dialog, ADW_TYPE_MESSAGE_DIALOG)

static ChequerMoves
get_moves (ChequerPuzzleDialog *self)
{
  return gtk_toggle_button_get_active (self->swap_button) ? CHEQUER_MOVES_SWAP
                                                          : CHEQUER_MOVES_REPAINT;
}

static void
set_subtitle (gpointer control, const char *subtitle)
{
  adw_action_row_set_subtitle (
      ADW_ACTION_ROW (gtk_widget_get_ancestor (control, ADW_TYPE_ACTION_ROW)), subtitle);
}

static void
update (ChequerPuzzleDialog *self)
{
  g_autofree char *limit = NULL;
  int most;

  /* A spin button also signals while the dialog is being put together or taken apart. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  most = (int) chequer_puzzle_get_max_cost (gtk_spin_button_get_value_as_int (self->rows),
                                            gtk_spin_button_get_value_as_int (self->columns),
                                            get_moves (self));
  limit = g_strdup_printf (_ ("At most %'d"), most);
  set_subtitle (self->max_cost != NULL ? self->max_cost : self->cost, limit);
  gtk_spin_button_set_range (self->cost, 1, most);
  if (self->max_cost != NULL)
    gtk_spin_button_set_range (self->max_cost, gtk_spin_button_get_value (self->cost), most);

  for (int level = 0; level < CHEQUER_N_LEVELS && self->level_buttons[level] != NULL; level++)
    set_subtitle (self->level_buttons[level], chequer_level_describe (level, get_moves (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->numbers),
                          chequer_puzzle_dialog_get_level (self) == CHEQUER_LEVEL_CUSTOM);
}

/* The row itself takes no focus, so that Tab goes from field to field. */
static gpointer
add_row (GtkListBox *list, const char *title, GtkWidget *control)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "use-underline", TRUE,
                                    "focusable", FALSE, NULL);
  g_autoptr (GString) name = g_string_new (title);

  g_string_replace (name, "_", "", 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name->str, -1);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  (GTK_IS_CHECK_BUTTON (control) ? adw_action_row_add_prefix : adw_action_row_add_suffix) (row,
                                                                                           control);
  adw_action_row_set_activatable_widget (row, control);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return control;
}

static GtkSpinButton *
add_number (ChequerPuzzleDialog *self, const char *title, int least, int most, gint64 value)
{
  GtkSpinButton *button =
      add_row (self->numbers, title, gtk_spin_button_new_with_range (least, most, 1));

  gtk_spin_button_set_value (button, (double) value);
  gtk_editable_set_width_chars (GTK_EDITABLE (button), 4);
  chequer_listen (self, button, "value-changed", G_CALLBACK (update));
  return button;
}

static void
chequer_puzzle_dialog_class_init (ChequerPuzzleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-puzzle-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, swap_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, levels);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, numbers);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
chequer_puzzle_dialog_init (ChequerPuzzleDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static ChequerPuzzleDialog *
create (const char *heading, const ChequerPuzzleOrder *order, const char *response)
{
  ChequerPuzzleDialog *self = g_object_new (CHEQUER_TYPE_PUZZLE_DIALOG, "heading", heading,
                                            "default-response", response, NULL);

  gtk_toggle_button_set_active (self->swap_button,
                                chequer_moves_get_method (order->moves)->swaps_lines);
  self->rows = add_number (self, _ ("_Rows"), 3, MAX_SIDE, order->rows);
  self->columns = add_number (self, _ ("C_olumns"), 3, MAX_SIDE, order->columns);
  return self;
}

GtkWindow *
chequer_puzzle_dialog_new_for_game (const ChequerPuzzleOrder *order, ChequerLevel level)
{
  ChequerPuzzleDialog *self = create (_ ("New Puzzle"), order, "start");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (self);

  for (int i = 1; i <= CHEQUER_N_LEVELS; i++)
    {
      ChequerLevel next = i % CHEQUER_N_LEVELS; /* Custom comes last */
      GtkCheckButton *button =
          add_row (self->levels, chequer_level_get_title (next), gtk_check_button_new ());

      gtk_check_button_set_group (button, self->level_buttons[CHEQUER_LEVEL_EASY]);
      chequer_listen (self, button, "toggled", G_CALLBACK (update));
      self->level_buttons[next] = button;
    }
  gtk_check_button_set_active (self->level_buttons[level], TRUE);
  self->cost = add_number (self, _ ("Fewest _Moves"), 1, MAX_SIDE * MAX_SIDE, order->cost);

  adw_message_dialog_add_response (dialog, "start", _ ("_Start"));
  adw_message_dialog_set_response_appearance (dialog, "start", ADW_RESPONSE_SUGGESTED);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->level_buttons[level]));
  return GTK_WINDOW (self);
}

GtkWindow *
chequer_puzzle_dialog_new_for_sheet (const ChequerPuzzleOrder *order)
{
  ChequerPuzzleDialog *self = create (_ ("Puzzle Sheet"), order, "print");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (self);

  adw_message_dialog_set_body (dialog, _ ("The easiest puzzles come first, and a key follows."));
  gtk_widget_set_visible (GTK_WIDGET (self->levels), FALSE);
  self->count = add_number (self, _ ("Pu_zzles"), 1, MAX_COUNT, order->count);
  self->cost = add_number (self, _ ("Moves in the _First"), 1, MAX_SIDE * MAX_SIDE, order->cost);
  self->max_cost =
      add_number (self, _ ("Moves in the _Last"), 1, MAX_SIDE * MAX_SIDE, order->max_cost);
  self->minimum = add_row (self->numbers, _ ("Show the Fewest _Moves"), gtk_switch_new ());
  set_subtitle (self->minimum, _ ("Beside each puzzle, as well as in the key"));

  adw_message_dialog_add_responses (dialog, "save", _ ("_Save PDF…"), "print", _ ("_Print…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "print", ADW_RESPONSE_SUGGESTED);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->rows));
  return GTK_WINDOW (self);
}

ChequerPuzzleOrder
chequer_puzzle_dialog_get_order (ChequerPuzzleDialog *self)
{
  ChequerPuzzleOrder order = { .moves = get_moves (self), .count = 1, .seed = g_random_int () };
  gint64 most;

  order.rows = chequer_spin_button_read (self->rows);
  order.columns = chequer_spin_button_read (self->columns);
  order.cost = chequer_spin_button_read (self->cost);
  if (self->count != NULL)
    {
      order.max_cost = chequer_spin_button_read (self->max_cost);
      order.count = chequer_spin_button_read (self->count);
      order.shows_minimum = gtk_switch_get_active (self->minimum);
    }

  /* A size that was typed last has not limited the moves yet. */
  most = chequer_puzzle_get_max_cost (order.rows, order.columns, order.moves);
  order.cost = MIN (order.cost, most);
  order.max_cost = MIN (order.max_cost, most);
  return order;
}

ChequerLevel
chequer_puzzle_dialog_get_level (ChequerPuzzleDialog *self)
{
  for (int level = 0; level < CHEQUER_N_LEVELS; level++)
    if (self->level_buttons[level] != NULL &&
        gtk_check_button_get_active (self->level_buttons[level]))
      return level;
  return CHEQUER_LEVEL_CUSTOM;
}
