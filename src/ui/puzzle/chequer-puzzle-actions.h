#pragma once

#include "ui/files/chequer-files.h"

/* Adds the actions for puzzles to a window's. During a puzzle or after it, next-puzzle starts
 * another of a given level. Once the answer has been shown, another-puzzle starts one of the same.
 */
void chequer_puzzle_actions_install (GActionMap *map, ChequerFiles *files);
