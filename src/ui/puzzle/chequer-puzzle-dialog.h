#pragma once

#include "core/solve/chequer-puzzle.h"

#include <adwaita.h>

/* Asks what puzzle to play, or what puzzles to put on a sheet. Its responses are "start", or
 * "save" and "print". */
#define CHEQUER_TYPE_PUZZLE_DIALOG (chequer_puzzle_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerPuzzleDialog, chequer_puzzle_dialog, CHEQUER, PUZZLE_DIALOG, AdwMessageDialog)

/* Both start out with the choices given. */
GtkWindow *chequer_puzzle_dialog_new_for_game (const ChequerPuzzleOrder *order, ChequerLevel level);
GtkWindow *chequer_puzzle_dialog_new_for_sheet (const ChequerPuzzleOrder *order);

/* With a new seed each time. */
ChequerPuzzleOrder chequer_puzzle_dialog_get_order (ChequerPuzzleDialog *self);
ChequerLevel chequer_puzzle_dialog_get_level (ChequerPuzzleDialog *self);
