#pragma once

#include "ui/files/chequer-files.h"

/* Adds the actions for puzzles to a window's. During a puzzle, next-puzzle starts one of a given
 * level. Once the answer has been shown, another-puzzle starts one of the same kind. */
void chequer_puzzle_actions_install (GActionMap *map, ChequerFiles *files);
