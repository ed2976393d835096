#pragma once

#include "core/solve/chequer-puzzle.h"
#include "ui/chequer-form-dialog.h"

/* Asks what puzzle to play, or what puzzles to put on a sheet. Accepting means to start the game,
 * or to save the sheet. The dialog prints a sheet by itself. */
#define CHEQUER_TYPE_PUZZLE_DIALOG (chequer_puzzle_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerPuzzleDialog, chequer_puzzle_dialog, CHEQUER, PUZZLE_DIALOG, ChequerFormDialog)

/* It starts out with the choices given. */
GtkWindow *chequer_puzzle_dialog_new_for_game (const ChequerPuzzleOrder *order, ChequerLevel level);
GtkWindow *chequer_puzzle_dialog_new_for_sheet (void);

/* Each dialog has a seed of its own, so a sheet is printed as it was previewed. */
ChequerPuzzleOrder chequer_puzzle_dialog_get_order (ChequerPuzzleDialog *self);
ChequerLevel chequer_puzzle_dialog_get_level (ChequerPuzzleDialog *self);
