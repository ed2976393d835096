#pragma once

#include "core/chequer-progress.h"

#include <gio/gio.h>

/* Blocks. Whatever goes wrong, the old file stays whole and no other is left behind; symbolic
 * links and permissions survive. The program must ignore SIGXFSZ, or a limit on sizes kills it. */
gboolean chequer_save (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error);
