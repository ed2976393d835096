#pragma once

#include "formats/chequer-reader.h"

/* Reads any picture: as a bare one, or by its grid, and then the reading has both the picture and
 * the grid. Fails with CHEQUER_ERROR_NO_GRID where it is neither. */
ChequerBoard *chequer_read_picture (ChequerReader *reader, ChequerSpan input, GError **error);
