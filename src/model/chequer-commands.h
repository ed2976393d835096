#pragma once

#include "model/chequer-editor.h"

/* What keys and menus ask of an editor, at its cursor or on its selection. */

/* Paints the cursor's cell in the color with this label, which it adds if need be, makes that
 * the brush, and moves on in reading order. Case counts only on a board that has both a and A. */
void chequer_command_type (ChequerEditor *editor, gunichar label);

/* Moves the cursor by one cell in reading order, forward or back. */
void chequer_command_advance (ChequerEditor *editor, int direction);

/* Paints the selection, or else the cursor's cell. CHEQUER_HOLE erases. */
void chequer_command_paint (ChequerEditor *editor, guint8 color);

/* Makes the color of @cell the brush, and leaves the Pick tool. */
void chequer_command_pick (ChequerEditor *editor, ChequerCell cell);

/* Exchanges two pieces. Does nothing if @to is off the board, which cancels a drag. */
void chequer_command_exchange (ChequerEditor *editor, ChequerCell from, ChequerCell to);

/* Moves the selected cells, and the selection with them. */
void chequer_command_shift_selection (ChequerEditor *editor, int down, int right);

/* Rotates or mirrors the selection, or else the board. @axis is only for a mirror. */
void chequer_command_turn (ChequerEditor *editor, ChequerEditKind kind, ChequerAxis axis);

/* If @cell is marked as one side of a tie, the color of the other side; otherwise -1. */
int chequer_command_find_rival_color (ChequerEditor *editor, ChequerCell cell);

/* The selection as a board of its own, or the whole board if there is none. The caller frees it. */
ChequerBoard *chequer_command_copy (ChequerEditor *editor);

/* Lays @board on the selection's corner; with nothing selected, it replaces the board. */
void chequer_command_paste (ChequerEditor *editor, const ChequerBoard *board);

/* These act on as many lines as are selected, or else on the cursor's. */
void chequer_command_insert_lines (ChequerEditor *editor, ChequerAxis axis, gboolean after);
void chequer_command_delete_lines (ChequerEditor *editor, ChequerAxis axis);

/* Picks up the cursor's line, or swaps the line that is held with it. */
void chequer_command_hold_or_swap (ChequerEditor *editor, ChequerAxis axis);

/* Swaps the held line with the one that it has been taken to. */
void chequer_command_drop_line (ChequerEditor *editor);

/* Lets go of the held line, or else of the selection, or else of the chosen step. Returns
 * FALSE if there was none of them. */
gboolean chequer_command_escape (ChequerEditor *editor);

/* Adds a color under the first unused label, and makes it the brush. @name may be empty. */
void chequer_command_add_chosen_color (ChequerEditor *editor, guint32 rgb, const char *name);
