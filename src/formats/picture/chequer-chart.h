#pragma once

#include "formats/chequer-reader.h"

/* Reads a PNG by its grid lines, whatever lies around them and however it was scaled. Each cell
 * gets the commonest color in its middle. */
ChequerBoard *chequer_read_chart (ChequerReader *reader, ChequerSpan input, GError **error);
