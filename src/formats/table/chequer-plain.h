#pragma once

#include "formats/chequer-reader.h"

/* Reads a large board that is only equal lines of ASCII, with or without a size line, as the
 * general reader would. NULL, with nothing said, for any other @input. */
ChequerBoard *chequer_read_plain (ChequerReader *reader, ChequerSpan input);
