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

static void
play (ChequerFiles *files, const ChequerPuzzleOrder *order, ChequerLevel level)
{
  g_autoptr (GError) error = NULL;
  ChequerBoard *board = chequer_puzzle_new (order, level, &error);

  if (board != NULL)
    chequer_files_open_board (files, board, _ ("Puzzle"));
  else
    chequer_editor_notice (files->editor, error->message);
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
  chequer_dialog_present (dialog, files->window);
}

static void
new_puzzle (ChequerFiles *files)
{
  ChequerPractice *practice = files->editor->practice;
  ChequerPuzzleOrder order = { 6, 6, CHEQUER_MOVES_REPAINT, 5 };
  ChequerLevel level = CHEQUER_LEVEL_MEDIUM;

  /* After one puzzle, the next is most likely of the same kind. */
  if (chequer_practice_is_active (practice) || chequer_practice_is_over (practice))
    {
      order = practice->order;
      level = practice->level;
    }

  ask (files, chequer_puzzle_dialog_new_for_game (&order, level), G_CALLBACK (on_start));
}

static void
next_puzzle (ChequerFiles *files, GVariant *parameter)
{
  ChequerPuzzleOrder order = files->editor->practice->order;
  int level = g_variant_get_int32 (parameter);

  order.seed = g_random_int ();
  if (chequer_practice_is_active (files->editor->practice) && level >= 0 &&
      level < CHEQUER_N_LEVELS)
    play (files, &order, level);
}

static void
another_puzzle (ChequerFiles *files)
{
  ChequerPuzzleOrder order = files->editor->practice->order;

  order.seed = g_random_int ();
  play (files, &order, files->editor->practice->level);
}

static gboolean
when_puzzle_is_over (ChequerEditor *editor)
{
  return chequer_practice_is_over (editor->practice);
}

static void
restart_puzzle (ChequerFiles *files)
{
  ChequerPractice *practice = files->editor->practice;
  g_autoptr (GError) error = NULL;

  if (chequer_practice_is_active (practice) && !chequer_practice_restart (practice, &error))
    chequer_editor_notice (files->editor, error->message);
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  g_autofree Sheet *sheet = data;

  if (file != NULL)
    chequer_document_add_job (sheet->files->editor->document,
                              chequer_transfer_export_puzzles (&sheet->order, file,
                                                               chequer_report_export,
                                                               sheet->files->window));
}

static void
on_save (ChequerPuzzleDialog *dialog, ChequerFiles *files)
{
  g_autofree char *name = g_strconcat (_ ("Puzzles"), ".pdf", NULL);
  Sheet sheet = { chequer_puzzle_dialog_get_order (dialog), files };

  chequer_choose_file (files->window, _ ("Save Puzzle Sheet"), name, NULL, on_file_chosen,
                       g_memdup2 (&sheet, sizeof sheet));
}

static void
make_sheet (ChequerFiles *files)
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

  chequer_actions_add (map, actions, G_N_ELEMENTS (actions), files, files->editor);
}
