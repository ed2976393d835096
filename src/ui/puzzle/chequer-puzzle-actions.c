#include "config.h"

#include "ui/puzzle/chequer-puzzle-actions.h"

#include "ui/chequer-actions.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"
#include "ui/puzzle/chequer-puzzle-dialog.h"

#include <glib/gi18n.h>

/* A sheet on its way to a file. */
typedef struct
{
  ChequerPuzzleOrder order;
  ChequerFiles *files;
} Sheet;

static ChequerPractice *
get_practice (ChequerFiles *files)
{
  return chequer_editor_get_practice (chequer_files_get_editor (files));
}

static void
play (ChequerFiles *files, const ChequerPuzzleOrder *order, ChequerLevel level)
{
  g_autoptr (GError) error = NULL;
  ChequerBoard *board = chequer_puzzle_new (order, level, &error);

  if (board != NULL)
    chequer_files_open_board (files, board, _ ("Puzzle"));
  else
    chequer_editor_notice (chequer_files_get_editor (files), error->message);
}

static void
on_start (ChequerPuzzleDialog *dialog, ChequerFiles *files)
{
  ChequerPuzzleOrder order = chequer_puzzle_dialog_get_order (dialog);

  play (files, &order, chequer_puzzle_dialog_get_level (dialog));
}

static void
ask (ChequerFiles *files, GtkWindow *dialog, GCallback on_accept)
{
  g_signal_connect_object (dialog, "accept", on_accept, files, G_CONNECT_DEFAULT);
  chequer_dialog_present (dialog, chequer_files_get_window (files));
}

static void
new_puzzle (gpointer files)
{
  ChequerPractice *practice = get_practice (files);
  ChequerPuzzleOrder order = { 6, 6, CHEQUER_MOVES_REPAINT, 5 };
  ChequerLevel level = CHEQUER_LEVEL_MEDIUM;

  /* After one puzzle, the next is most likely of the same kind. */
  if (chequer_practice_is_active (practice) || chequer_practice_is_over (practice))
    {
      order = chequer_practice_get_order (practice);
      level = chequer_practice_get_level (practice);
    }

  ask (files, chequer_puzzle_dialog_new_for_game (&order, level), G_CALLBACK (on_start));
}

static void
next_puzzle (gpointer files, GVariant *parameter)
{
  ChequerPuzzleOrder order = chequer_practice_get_order (get_practice (files));
  int level = g_variant_get_int32 (parameter);

  order.seed = g_random_int ();
  if (chequer_practice_is_active (get_practice (files)) && level >= 0 && level < CHEQUER_N_LEVELS)
    play (files, &order, level);
}

static void
another_puzzle (gpointer files)
{
  ChequerPuzzleOrder order = chequer_practice_get_order (get_practice (files));

  order.seed = g_random_int ();
  play (files, &order, chequer_practice_get_level (get_practice (files)));
}

static gboolean
when_puzzle_is_over (ChequerEditor *editor)
{
  return chequer_practice_is_over (chequer_editor_get_practice (editor));
}

static void
restart_puzzle (gpointer files)
{
  ChequerPractice *practice = get_practice (files);
  g_autoptr (GError) error = NULL;

  if (chequer_practice_is_active (practice) && !chequer_practice_restart (practice, &error))
    chequer_editor_notice (chequer_files_get_editor (files), error->message);
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  g_autofree Sheet *sheet = data;

  if (file != NULL)
    chequer_document_add_job (
        chequer_editor_get_document (chequer_files_get_editor (sheet->files)),
        chequer_transfer_export_puzzles (&sheet->order, file, chequer_report_export,
                                         chequer_files_get_window (sheet->files)));
}

static void
on_save (ChequerPuzzleDialog *dialog, ChequerFiles *files)
{
  g_autofree char *name = chequer_name_with_extension (_ ("Puzzles"), "", "pdf");
  Sheet sheet = { chequer_puzzle_dialog_get_order (dialog), files };

  chequer_choose_file (chequer_files_get_window (files), _ ("Save Puzzle Sheet"), name, NULL,
                       on_file_chosen, g_memdup2 (&sheet, sizeof sheet));
}

static void
make_sheet (gpointer files)
{
  ask (files, chequer_puzzle_dialog_new_for_sheet (), G_CALLBACK (on_save));
}

void
chequer_puzzle_actions_install (GActionMap *map, ChequerFiles *files)
{
  static const ChequerAction actions[] = {
    { "new-puzzle", G_CALLBACK (new_puzzle) },
    { "next-puzzle", G_CALLBACK (next_puzzle), .parameter_type = "i" },
    { "another-puzzle", G_CALLBACK (another_puzzle), .is_enabled = when_puzzle_is_over },
    { "restart-puzzle", G_CALLBACK (restart_puzzle) },
    { "puzzle-sheet", G_CALLBACK (make_sheet) },
  };

  chequer_actions_add (map, actions, G_N_ELEMENTS (actions), files,
                       chequer_files_get_editor (files));
}
