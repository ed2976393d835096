#pragma once

#include "formats/picture/chequer-likeness.h"

/* Before the cells are judged: makes suspects of those that look bare. Where much is still to do,
 * most cells of a color may be bare, and would otherwise pass for its look. */
void chequer_stretches_suspect_bare (ChequerLikeness *likeness);

/* Afterwards: marks the stretches of wrong cells that are not made yet, and clears those that only
 * lie in a shadow, which stay in doubt. */
void chequer_stretches_excuse (ChequerLikeness *likeness);
