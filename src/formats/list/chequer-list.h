#pragma once

#include "formats/chequer-reader.h"
#include "formats/list/chequer-list-finder.h"

/* Reads the @list that was found in the reader's text, or a later one: see chequer-list-choice.c.
 */
ChequerBoard *chequer_read_list (ChequerReader *reader, ChequerList list, GError **error);
