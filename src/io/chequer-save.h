#pragma once

#include "core/chequer-progress.h"

#include <gio/gio.h>

/* Blocks. Symbolic links, the owner and permissions survive. After a failure the old file is whole,
 * or else the error says where a whole copy is; docs/saving.md has the exceptions. The program must
 * ignore SIGXFSZ, or a limit on sizes kills it. */
gboolean chequer_save (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error);
