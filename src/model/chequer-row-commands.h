#pragma once

#include "model/chequer-editor.h"

/* Follow the Rows leads through the board a row at a time. The place is kept in the board. */

/* The cells of the row that is being made. */
ChequerRect chequer_editor_locate_row (ChequerEditor *editor);

/* "Row 3: 2 Cream, 1 Navy", and "3 of 12 rows". The caller frees them. */
char *chequer_editor_describe_row (ChequerEditor *editor);
char *chequer_editor_describe_row_place (ChequerEditor *editor);

void chequer_command_toggle_following (ChequerEditor *editor);
void chequer_command_toggle_back_and_forth (ChequerEditor *editor);

/* Goes so many rows on, or back, and stops at the first and the last. */
void chequer_command_go_by_rows (ChequerEditor *editor, int n_rows);
