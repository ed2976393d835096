#pragma once

#include "formats/chequer-reader.h"

/* Sets the reader's text to @input as valid UTF-8 with no byte order mark, no control characters
 * but white space, only plain spaces, and lines that end in LF or CR LF. Where that takes a copy,
 * @storage gets the memory to free. */
gboolean chequer_decode (ChequerReader *reader, ChequerSpan input, char **storage, GError **error);

/* Whether chequer_decode() leaves @c as it is. */
gboolean chequer_decode_keeps (gunichar c);
gboolean chequer_decode_keeps_all (const char *text);
