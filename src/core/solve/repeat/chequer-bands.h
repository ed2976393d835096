#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"
#include "core/chequer-rule.h"

/* Appends to @rules, from the top, each band of rows in @area that has a repeat of its own. Rows
 * that repeat nothing belong to none. */
void chequer_find_bands (const ChequerBoard *board,
                         ChequerRect area,
                         ChequerProgress *progress,
                         GArray *rules);
