#include "config.h"

#include "ui/puzzle/chequer-puzzle-actions.h"

#include "render/paper/chequer-puzzle-sheet.h"
#include "ui/chequer-actions.h"
#include "ui/files/chequer-file-dialogs.h"
#include "ui/files/chequer-print.h"
#include "ui/puzzle/chequer-puzzle-dialog.h"

#include <glib/gi18n.h>

/* A sheet on its way to a file or a printer. */
typedef struct
{
  ChequerPuzzleOrder order;
  ChequerOpener *opener; /* weak */
  ChequerPuzzleSheet *pages;
} Sheet;

static ChequerPractice *
get_practice (ChequerOpener *opener)
{
  return chequer_editor_get_practice (chequer_opener_get_editor (opener));
}

static void
play (ChequerOpener *opener, const ChequerPuzzleOrder *order, ChequerLevel level)
{
  g_autoptr (GError) error = NULL;
  ChequerBoard *board = chequer_puzzle_new (order, level, &error);

  if (board != NULL)
    chequer_opener_open_board (opener, board, _ ("Puzzle"));
  else
    chequer_editor_notice (chequer_opener_get_editor (opener), error->message);
}

static void
on_start (ChequerPuzzleDialog *dialog, const char *response, ChequerOpener *opener)
{
  ChequerPuzzleOrder order = chequer_puzzle_dialog_get_order (dialog);

  play (opener, &order, chequer_puzzle_dialog_get_level (dialog));
}

static void
new_puzzle (gpointer opener)
{
  ChequerPractice *practice = get_practice (opener);
  ChequerPuzzleOrder order = { 6, 6, CHEQUER_MOVES_REPAINT, 5 };
  ChequerLevel level = CHEQUER_LEVEL_MEDIUM;
  GtkWindow *dialog;

  /* After one puzzle, the next is most likely of the same kind. */
  if (chequer_practice_is_active (practice))
    {
      order = chequer_practice_get_order (practice);
      level = chequer_practice_get_level (practice);
    }

  dialog = chequer_puzzle_dialog_new_for_game (&order, level);
  g_signal_connect_object (dialog, "response::start", G_CALLBACK (on_start), opener,
                           G_CONNECT_DEFAULT);
  gtk_window_set_transient_for (dialog, chequer_opener_get_window (opener));
  gtk_window_present (dialog);
}

static void
next_puzzle (gpointer opener, GVariant *parameter)
{
  ChequerPuzzleOrder order = chequer_practice_get_order (get_practice (opener));
  int level = g_variant_get_int32 (parameter);

  order.seed = g_random_int ();
  if (chequer_practice_is_active (get_practice (opener)) && level >= 0 && level < CHEQUER_N_LEVELS)
    play (opener, &order, level);
}

static void
restart_puzzle (gpointer opener)
{
  ChequerPractice *practice = get_practice (opener);
  g_autoptr (GError) error = NULL;

  if (chequer_practice_is_active (practice) && !chequer_practice_restart (practice, &error))
    chequer_editor_notice (chequer_opener_get_editor (opener), error->message);
}

static Sheet *
sheet_new (ChequerPuzzleDialog *dialog, ChequerOpener *opener)
{
  Sheet *sheet = g_new0 (Sheet, 1);

  sheet->order = chequer_puzzle_dialog_get_order (dialog);
  g_set_weak_pointer (&sheet->opener, opener);
  return sheet;
}

static void
sheet_free (gpointer data)
{
  Sheet *sheet = data;

  g_clear_weak_pointer (&sheet->opener);
  g_clear_pointer (&sheet->pages, chequer_puzzle_sheet_free);
  g_free (sheet);
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  Sheet *sheet = data;

  if (file != NULL && sheet->opener != NULL)
    chequer_document_add_job (
        chequer_editor_get_document (chequer_opener_get_editor (sheet->opener)),
        chequer_transfer_export_puzzles (&sheet->order, file, chequer_report_export,
                                         chequer_opener_get_window (sheet->opener)));
  sheet_free (sheet);
}

static void
on_save (ChequerPuzzleDialog *dialog, const char *response, ChequerOpener *opener)
{
  g_autofree char *name = chequer_name_with_extension (_ ("Puzzles"), "", "pdf");

  chequer_choose_file (chequer_opener_get_window (opener), _ ("Save Puzzle Sheet"), name, NULL,
                       on_file_chosen, sheet_new (dialog, opener));
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Sheet *sheet)
{
  GError *error = NULL;

  g_clear_pointer (&sheet->pages, chequer_puzzle_sheet_free);
  sheet->pages = chequer_puzzle_sheet_new (&sheet->order, gtk_print_context_get_width (context),
                                           gtk_print_context_get_height (context), NULL, &error);
  gtk_print_operation_set_n_pages (
      operation, sheet->pages != NULL ? chequer_puzzle_sheet_count_pages (sheet->pages) : 1);
  if (sheet->pages == NULL)
    chequer_print_fail (operation, error);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Sheet *sheet)
{
  if (sheet->pages != NULL)
    chequer_puzzle_sheet_draw_page (sheet->pages, gtk_print_context_get_cairo_context (context),
                                    page);
}

static void
on_print (ChequerPuzzleDialog *dialog, const char *response, ChequerOpener *opener)
{
  Sheet *sheet = sheet_new (dialog, opener);
  g_autoptr (GtkPrintOperation) operation = chequer_print_operation_new_blank (_ ("Puzzles"));

  g_object_set_data_full (G_OBJECT (operation), "sheet", sheet, sheet_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), sheet);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), sheet);
  chequer_print_run (operation, chequer_opener_get_window (opener));
}

static void
make_sheet (gpointer opener)
{
  GtkWindow *dialog = chequer_puzzle_dialog_new_for_sheet (
      &(ChequerPuzzleOrder){ 6, 6, CHEQUER_MOVES_REPAINT, 3, 14, 12 });

  g_signal_connect_object (dialog, "response::save", G_CALLBACK (on_save), opener,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (dialog, "response::print", G_CALLBACK (on_print), opener,
                           G_CONNECT_DEFAULT);
  gtk_window_set_transient_for (dialog, chequer_opener_get_window (opener));
  gtk_window_present (dialog);
}

void
chequer_puzzle_actions_install (GActionMap *map, ChequerOpener *opener)
{
  static const ChequerAction actions[] = {
    { "new-puzzle", G_CALLBACK (new_puzzle) },
    { "next-puzzle", G_CALLBACK (next_puzzle), .parameter_type = "i" },
    { "restart-puzzle", G_CALLBACK (restart_puzzle) },
    { "puzzle-sheet", G_CALLBACK (make_sheet) },
  };

  chequer_actions_add (map, actions, G_N_ELEMENTS (actions), opener,
                       chequer_opener_get_editor (opener));
}
