#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"
#include "core/chequer-rule.h"

/* Fills the empty array @rules with the bands of one @kind in @area, in order: each is a run of
 * rows, or of columns, that has a repeat of its own. Lines that repeat nothing belong to none. */
void chequer_find_bands (const ChequerBoard *board,
                         ChequerRect area,
                         ChequerRuleKind kind,
                         ChequerProgress *progress,
                         GArray *rules);
