#pragma once

#include "core/chequer-board.h"
#include "core/chequer-rule.h"

/* Appends to @rules the symmetries of one @kind that @area comes nearest to, if it is near any.
 * @ground is its commonest color. Whether one is near enough to be believed is for the caller.
 * A diagonal needs a square area. */
void chequer_find_mirrors (const ChequerBoard *board,
                           ChequerRect area,
                           guint8 ground,
                           ChequerRuleKind kind,
                           GArray *rules);
