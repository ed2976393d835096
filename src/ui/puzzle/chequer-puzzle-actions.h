#pragma once

#include "ui/files/chequer-files.h"

/* Adds new-puzzle, next-puzzle (of a level), restart-puzzle and puzzle-sheet to a window's. */
void chequer_puzzle_actions_install (GActionMap *map, ChequerFiles *files);
