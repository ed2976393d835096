#include "config.h"

#include "ui/puzzle/chequer-puzzle-dialog.h"

#include "ui/chequer-spin-row.h"
#include "ui/chequer-switch-row.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-preview.h"
#include "ui/files/chequer-print.h"

#include <glib/gi18n.h>

/* What a sheet starts with, in the order of the list of moves. Swaps need a larger board of odd
 * size, since no board of 6 × 6 takes more than two. */
static const ChequerPuzzleOrder sheets[] = {
  { 6, 6, CHEQUER_MOVES_REPAINT, 3, 14 },
  { 9, 9, CHEQUER_MOVES_SWAP, 2, 8 },
};

struct _ChequerPuzzleDialog
{
  ChequerFormDialog parent_instance;

  GtkBox *halves;
  GtkWidget *page;
  ChequerPreview *preview;
  GtkEditable *title_row;
  AdwComboRow *moves_row;
  AdwComboRow *level_row;
  GtkLabel *level_note;
  GtkWidget *numbers;
  ChequerSpinRow *rows;
  ChequerSpinRow *columns;
  ChequerSpinRow *cost;
  ChequerSpinRow *max_cost;
  ChequerSpinRow *count;
  ChequerSwitchRow *minimum;

  gboolean is_sheet;
  guint32 seed;
};

G_DEFINE_FINAL_TYPE (ChequerPuzzleDialog, chequer_puzzle_dialog, CHEQUER_TYPE_FORM_DIALOG)

static void
update (ChequerPuzzleDialog *self)
{
  ChequerPuzzleOrder order;
  ChequerLevel level;
  g_autofree char *limit = NULL;

  /* The rows also signal while the dialog is being put together or taken apart. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  order = chequer_puzzle_dialog_get_order (self);
  level = chequer_puzzle_dialog_get_level (self);
  limit =
      g_strdup_printf (_ ("At most %'d"),
                       (int) chequer_puzzle_get_max_cost (order.rows, order.columns, order.moves));
  g_object_set (self->is_sheet ? self->max_cost : self->cost, "subtitle", limit, NULL);
  chequer_label_show (self->level_note, level != CHEQUER_LEVEL_CUSTOM
                                            ? chequer_level_describe (level, order.moves)
                                            : NULL);
  gtk_widget_set_visible (self->numbers, level == CHEQUER_LEVEL_CUSTOM);
  if (self->is_sheet)
    chequer_preview_show_puzzles (self->preview, &order);
}

static void
show_numbers (ChequerPuzzleDialog *self, const ChequerPuzzleOrder *order)
{
  chequer_spin_row_set_value (self->rows, order->rows);
  chequer_spin_row_set_value (self->columns, order->columns);
  chequer_spin_row_set_value (self->cost, (int) order->cost);
  chequer_spin_row_set_value (self->max_cost, (int) order->max_cost);
}

static void
on_moves_chosen (ChequerPuzzleDialog *self)
{
  if (self->is_sheet && gtk_widget_get_visible (GTK_WIDGET (self)))
    show_numbers (self, &sheets[adw_combo_row_get_selected (self->moves_row)]);
  update (self);
}

static void
on_print_clicked (ChequerPuzzleDialog *self)
{
  ChequerPuzzleOrder order = chequer_puzzle_dialog_get_order (self);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_destroy (GTK_WINDOW (self));
  chequer_print_puzzles (parent, &order);
}

static void
chequer_puzzle_dialog_class_init (ChequerPuzzleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CHEQUER_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-puzzle-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, moves_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, level_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, level_note);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, numbers);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, cost);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, max_cost);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, count);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, minimum);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, halves);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, page);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_moves_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_print_clicked);
}

static void
chequer_puzzle_dialog_init (ChequerPuzzleDialog *self)
{
  self->seed = g_random_int ();
  gtk_widget_init_template (GTK_WIDGET (self));
  chequer_form_dialog_stack_when_narrow (self, self->halves);
  gtk_window_set_focus (GTK_WINDOW (self), chequer_form_dialog_get_accept_button (self));
  g_signal_connect_after (self, "show", G_CALLBACK (update), NULL);
}

GtkWindow *
chequer_puzzle_dialog_new_for_game (const ChequerPuzzleOrder *order, ChequerLevel level)
{
  ChequerPuzzleDialog *self = g_object_new (CHEQUER_TYPE_PUZZLE_DIALOG, "title", _ ("New Puzzle"),
                                            "accept-label", _ ("_Start"), NULL);
  gpointer for_sheets[] = { self->page, self->title_row, self->max_cost, self->count,
                            self->minimum };
  g_autoptr (GtkStringList) levels = gtk_string_list_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (for_sheets); i++)
    gtk_widget_hide (for_sheets[i]);

  /* Custom is level 0, but comes last in the list. */
  for (int i = 1; i <= CHEQUER_N_LEVELS; i++)
    gtk_string_list_append (levels, chequer_level_get_title (i % CHEQUER_N_LEVELS));
  adw_combo_row_set_model (self->level_row, G_LIST_MODEL (levels));
  adw_combo_row_set_selected (self->level_row, (level + CHEQUER_N_LEVELS - 1) % CHEQUER_N_LEVELS);
  adw_combo_row_set_selected (self->moves_row, order->moves == CHEQUER_MOVES_SWAP);
  show_numbers (self, order);
  return GTK_WINDOW (self);
}

GtkWindow *
chequer_puzzle_dialog_new_for_sheet (void)
{
  ChequerPuzzleDialog *self = g_object_new (CHEQUER_TYPE_PUZZLE_DIALOG, "title", _ ("Puzzle Sheet"),
                                            "accept-label", _ ("_Save PDF…"), "resizable", TRUE,
                                            "default-width", 800, "default-height", 620, NULL);

  self->is_sheet = TRUE;
  gtk_widget_hide (GTK_WIDGET (self->level_row));
  gtk_editable_set_text (self->title_row, _ ("Puzzles"));
  g_object_set (gtk_editable_get_delegate (self->title_row), "max-length", CHEQUER_MAX_SHEET_TITLE,
                NULL);
  g_object_set (self->cost, "title", _ ("Small_est Answer"), NULL);
  chequer_spin_row_set_value (self->count, 12);
  show_numbers (self, &sheets[0]);
  return GTK_WINDOW (self);
}

ChequerPuzzleOrder
chequer_puzzle_dialog_get_order (ChequerPuzzleDialog *self)
{
  ChequerPuzzleOrder order = {
    .rows = chequer_spin_row_get_value (self->rows),
    .columns = chequer_spin_row_get_value (self->columns),
    .moves = sheets[adw_combo_row_get_selected (self->moves_row)].moves,
    .cost = chequer_spin_row_get_value (self->cost),
    .max_cost = self->is_sheet ? chequer_spin_row_get_value (self->max_cost) : 0,
    .count = chequer_spin_row_get_value (self->count),
    .seed = self->seed,
    .shows_minimum = chequer_switch_row_get_active (self->minimum),
  };
  gint64 most = chequer_puzzle_get_max_cost (order.rows, order.columns, order.moves);

  order.cost = MIN (order.cost, most);
  order.max_cost = MIN (order.max_cost, most);
  g_strlcpy (order.title, gtk_editable_get_text (self->title_row), sizeof order.title);
  return order;
}

ChequerLevel
chequer_puzzle_dialog_get_level (ChequerPuzzleDialog *self)
{
  return self->is_sheet ? CHEQUER_LEVEL_CUSTOM
                        : (adw_combo_row_get_selected (self->level_row) + 1) % CHEQUER_N_LEVELS;
}
