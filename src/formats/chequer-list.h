#pragma once

#include "formats/chequer-list-finder.h"
#include "formats/chequer-reader.h"

/* Reads the list that was found in the reader's text. */
ChequerBoard *chequer_read_list (ChequerReader *reader, const ChequerList *list, GError **error);
