#pragma once

#include "ui/files/chequer-opener.h"

#include <adwaita.h>

/* Makes a puzzle with an exact answer, to solve here or to print on a sheet with others. */
#define CHEQUER_TYPE_PUZZLE_DIALOG (chequer_puzzle_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    ChequerPuzzleDialog, chequer_puzzle_dialog, CHEQUER, PUZZLE_DIALOG, AdwMessageDialog)

void chequer_puzzle_dialog_show (GtkWindow *parent, ChequerOpener *opener);
