#pragma once

#include "formats/chequer-reader.h"
#include "formats/list/chequer-list-finder.h"

/* Reads the list that was found in the reader's text. */
ChequerBoard *chequer_read_list (ChequerReader *reader, const ChequerList *list, GError **error);
