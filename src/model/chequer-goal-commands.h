#pragma once

#include "model/chequer-editor.h"

/* Choices of goal, each one undo step. A choice drops any other that cannot go with it, and says
 * so in a notice. */

void chequer_command_choose_moves (ChequerEditor *editor, ChequerMoves moves);

/* @tile is read for CHEQUER_PATTERN_CUSTOM. */
void chequer_command_choose_pattern (ChequerEditor *editor,
                                     ChequerPattern pattern,
                                     const ChequerTile *tile);

/* Both start from something that has an answer: the colors of the plan, a part that fits. */
void chequer_command_toggle_stock (ChequerEditor *editor);
void chequer_command_toggle_part (ChequerEditor *editor);
