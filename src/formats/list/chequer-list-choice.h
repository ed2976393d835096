#pragma once

#include "formats/chequer-reader.h"
#include "formats/list/chequer-list-finder.h"

/* Looks at the lists that follow @list in the reader's text, counts those that are boards too, and
 * moves @list to the one to read. If the options name that one, its scanner ends with it. */
gboolean chequer_list_choose (ChequerReader *reader, ChequerList *list, GError **error);
