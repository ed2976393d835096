#pragma once

#include "core/chequer-progress.h"

#include <gio/gio.h>

/* Blocks. Symbolic links, the owner and permissions survive. After a failure the old file is whole,
 * or else the error says where a whole copy is; docs/saving.md has the exceptions. The program must
 * ignore SIGXFSZ, or a limit on sizes kills it.
 *
 * Fails with G_IO_ERROR_CANT_CREATE_BACKUP if the file could only be overwritten in place. */
gboolean chequer_save (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error);

/* What chequer_save() refuses to do, since a kill would leave half a file. It is for a caller that
 * has first put the same work somewhere safe. */
gboolean
chequer_save_in_place (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error);
