#pragma once

#include "formats/text/chequer-span.h"

/* Stands for a line of a frame. It is blank, but unlike an empty line it parts no boards. */
#define CHEQUER_FRAME_LINE "\f"

/* If a frame is drawn around the rows of @text, with +-| or box characters, returns the same lines
 * without it; otherwise NULL. Lines between the cells stay as bars, and then @has_bars is set. */
GString *chequer_frame_remove (ChequerSpan text, gboolean *has_bars);
