#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"

/* Finds the pattern that @area of the board was meant to have, and takes any border off @area.
 * The @roles, no more than CHEQUER_MAX_ROLES, are laid from its top left cell; with no repeat they
 * have no rows. Fails only when cancelled. */
gboolean chequer_find_repeat_in_area (const ChequerBoard *board,
                                      ChequerRect *area,
                                      ChequerRepeat *roles,
                                      ChequerProgress *progress,
                                      GError **error);
