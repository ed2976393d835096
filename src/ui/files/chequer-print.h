#pragma once

#include "core/solve/chequer-puzzle.h"
#include "render/chequer-painter.h"
#include "ui/files/chequer-files.h"

/* Pages are laid out and drawn by a job. The main thread only hands them to the printer. */

/* An operation that prints the worksheet for a board and its plan as they are now. */
GtkPrintOperation *chequer_print_operation_new (const ChequerScene *scene, const char *title);

/* These show the print dialog, and in the end any error. */
void chequer_print (ChequerFiles *files);
void chequer_print_puzzles (GtkWindow *parent, const ChequerPuzzleOrder *order);
