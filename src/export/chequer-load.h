#pragma once

#include "core/chequer-progress.h"

#include <gio/gio.h>

/* Both block, and refuse more than CHEQUER_MAX_FILE_SIZE. The bytes may map the file: read the
 * board from them, and let them go. */
GBytes *chequer_load_file (GFile *file, ChequerProgress *progress, GError **error);
GBytes *chequer_load_stream (GInputStream *stream, ChequerProgress *progress, GError **error);
