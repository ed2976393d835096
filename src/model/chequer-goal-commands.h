#pragma once

#include "model/chequer-editor.h"

/* Choices of goal, each one undo step. An earlier choice that cannot go with the new one stays in
 * the goal, unheeded until it can be: going to swaps and back keeps the pattern. */

void chequer_command_choose_moves (ChequerEditor *editor, ChequerMoves moves);

/* @tile is read for CHEQUER_PATTERN_CUSTOM. The cheapest colors are chosen for it. */
void chequer_command_choose_pattern (ChequerEditor *editor,
                                     ChequerPattern pattern,
                                     const ChequerTile *tile);

/* A tile that keeps its colors, which are those of @colors; the board gains any that it lacks. */
void chequer_command_choose_colored_tile (ChequerEditor *editor,
                                          const ChequerTile *tile,
                                          const ChequerPalette *colors);

/* Lets the solver choose the colors of such a tile again. */
void chequer_command_free_colors (ChequerEditor *editor);

/* Solves only @area. An empty one gives the whole board back, and selects what was the area. */
void chequer_command_choose_area (ChequerEditor *editor, ChequerRect area);

/* Each turns an option on or off. Turned on, it starts from a setting that has an answer: the stock
 * is the plan's colors, and the part fits the board. */
void chequer_command_toggle_stock (ChequerEditor *editor);
void chequer_command_toggle_part (ChequerEditor *editor);

/* Why a choice is not heeded, or NULL if all are. The caller frees it. */
char *chequer_command_explain_set_aside (ChequerEditor *editor);

/* Why @moves would not suit the board, or what they would set aside; NULL if all is well. The
 * caller frees it. */
char *chequer_command_preview_moves (ChequerEditor *editor, ChequerMoves moves);
