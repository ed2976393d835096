#pragma once

#include "formats/chequer-reader.h"

/* Reads the board that @text has as a list, in code, JSON or prose. If it has none, sets @is_found
 * to FALSE and returns NULL with no error. */
ChequerBoard *
chequer_read_list (ChequerReader *reader, ChequerSpan text, gboolean *is_found, GError **error);
