#pragma once

#include "render/chequer-side.h"

/* The depth of the margin that links need. It takes only the side's digit, axis and n_lines. */
double chequer_measure_links (const ChequerSide *side);
void chequer_draw_links (const ChequerSide *side);
