#pragma once

#include "core/chequer-progress.h"

#include <gio/gio.h>

/* Both block, and refuse more than CHEQUER_MAX_FILE_SIZE. The bytes are a copy, so that no other
 * program can pull them away by shortening the file. */
GBytes *chequer_load_file (GFile *file, ChequerProgress *progress, GError **error);
GBytes *chequer_load_stream (GInputStream *stream, ChequerProgress *progress, GError **error);
