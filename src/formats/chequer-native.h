#pragma once

#include "formats/chequer-reader.h"

/* The .chequer format, as docs/native-format.md describes it. */

#define CHEQUER_NATIVE_MAGIC "chequer"
#define CHEQUER_NATIVE_VERSION 3

#define CHEQUER_NATIVE_HOLE '.'
#define CHEQUER_NATIVE_LOCKED '#'
#define CHEQUER_NATIVE_UNLOCKED '.'

gboolean chequer_text_is_native (ChequerSpan text);
ChequerBoard *chequer_read_native (ChequerReader *reader, GError **error);

GBytes *chequer_write_native (const ChequerBoard *board, ChequerProgress *progress, GError **error);
