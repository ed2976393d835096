#pragma once

#include "ui/files/chequer-files.h"

/* Copying boards to the clipboard. */

/* The selection, or the board: as text for anyone, as a table for a spreadsheet, and whole for
 * another Chequer. */
void chequer_clipboard_copy (ChequerFiles *files);

/* In one format, as Export would write it. A picture is of the whole board, as it is shown. */
void chequer_clipboard_copy_as (ChequerFiles *files, ChequerFormat format);
