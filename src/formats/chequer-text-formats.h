#pragma once

#include "formats/chequer-reader.h"

/* Decodes @input, and reads it as whichever of the text formats it is, .chequer included. */
ChequerBoard *chequer_read_text (ChequerReader *reader, ChequerSpan input, GError **error);
