#include "config.h"

#include "ui/puzzle/chequer-puzzle-dialog.h"

#include "core/solve/chequer-puzzle.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"

#include <glib/gi18n.h>

struct _ChequerPuzzleDialog
{
  AdwMessageDialog parent_instance;

  GtkToggleButton *swap_button;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *cost;
  AdwActionRow *cost_row;
  GtkSpinButton *count;
};

G_DEFINE_FINAL_TYPE (ChequerPuzzleDialog, chequer_puzzle_dialog, ADW_TYPE_MESSAGE_DIALOG)

static ChequerMoves
get_moves (ChequerPuzzleDialog *self)
{
  return gtk_toggle_button_get_active (self->swap_button) ? CHEQUER_MOVES_SWAP
                                                          : CHEQUER_MOVES_REPAINT;
}

static void
limit_cost (ChequerPuzzleDialog *self)
{
  int most = (int) chequer_puzzle_get_max_cost (gtk_spin_button_get_value_as_int (self->rows),
                                                gtk_spin_button_get_value_as_int (self->columns),
                                                get_moves (self));
  g_autofree char *subtitle = g_strdup_printf (_ ("At most %'d"), most);

  gtk_spin_button_set_range (self->cost, MIN (most, 1), most);
  adw_action_row_set_subtitle (self->cost_row, subtitle);
}

static ChequerPuzzleOrder
read_order (ChequerPuzzleDialog *self)
{
  ChequerPuzzleOrder order = { .moves = get_moves (self) };

  /* In this order, since the size limits the cost. */
  order.rows = chequer_spin_button_read (self->rows);
  order.columns = chequer_spin_button_read (self->columns);
  order.cost = chequer_spin_button_read (self->cost);
  order.count = chequer_spin_button_read (self->count);
  return order;
}

static void
on_start (ChequerPuzzleDialog *self, const char *response, ChequerOpener *opener)
{
  ChequerPuzzleOrder order = read_order (self);
  g_autoptr (GError) error = NULL;
  ChequerBoard *board = chequer_puzzle_generate (order.rows, order.columns, order.moves, order.cost,
                                                 g_random_int (), &error);

  if (board != NULL)
    chequer_opener_open_board (opener, board, _ ("Puzzle"), order.cost);
  else
    chequer_editor_notice (chequer_opener_get_editor (opener), error->message);
}

typedef struct
{
  ChequerPuzzleOrder order;
  GtkWindow *window;
  ChequerDocument *document;
} Sheet;

static void
on_sheet_chosen (gpointer user_data, GFile *file)
{
  g_autofree Sheet *sheet = user_data;
  g_autoptr (ChequerDocument) document = sheet->document;

  if (file != NULL && sheet->window != NULL)
    chequer_document_add_job (document, chequer_transfer_export_puzzles (&sheet->order, file,
                                                                         chequer_report_export,
                                                                         sheet->window));
  g_clear_weak_pointer (&sheet->window);
}

static void
on_sheet (ChequerPuzzleDialog *self, const char *response, ChequerOpener *opener)
{
  g_autofree char *name = chequer_name_with_extension (_ ("Puzzles"), "", "pdf");
  Sheet *sheet = g_new0 (Sheet, 1);

  sheet->order = read_order (self);
  sheet->document = g_object_ref (chequer_editor_get_document (chequer_opener_get_editor (opener)));
  g_set_weak_pointer (&sheet->window, chequer_opener_get_window (opener));
  chequer_choose_file (sheet->window, _ ("Save Puzzle Sheet"), name, NULL, on_sheet_chosen, sheet);
}

static void
chequer_puzzle_dialog_class_init (ChequerPuzzleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-puzzle-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, swap_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, cost);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, cost_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerPuzzleDialog, count);
  gtk_widget_class_bind_template_callback (widget_class, limit_cost);
}

static void
chequer_puzzle_dialog_init (ChequerPuzzleDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chequer_spin_button_set_activates_default (self->rows);
  chequer_spin_button_set_activates_default (self->columns);
  chequer_spin_button_set_activates_default (self->cost);
  limit_cost (self);
}

void
chequer_puzzle_dialog_show (GtkWindow *parent, ChequerOpener *opener)
{
  ChequerPuzzleDialog *self =
      g_object_new (CHEQUER_TYPE_PUZZLE_DIALOG, "transient-for", parent, NULL);
  ChequerEditor *editor = chequer_opener_get_editor (opener);
  const ChequerBoard *board = chequer_editor_get_board (editor);
  ChequerPractice *practice = chequer_editor_get_practice (editor);

  /* After one puzzle, the next is most likely of the same kind. */
  gtk_toggle_button_set_active (self->swap_button, board->goal.moves == CHEQUER_MOVES_SWAP);
  if (chequer_practice_is_active (practice))
    {
      gtk_spin_button_set_value (self->rows, board->rows);
      gtk_spin_button_set_value (self->columns, board->columns);
      gtk_spin_button_set_value (self->cost, (double) chequer_practice_get_fewest (practice));
    }

  g_signal_connect_object (self, "response::start", G_CALLBACK (on_start), opener,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (self, "response::sheet", G_CALLBACK (on_sheet), opener,
                           G_CONNECT_DEFAULT);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->rows));
}
