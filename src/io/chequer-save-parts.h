#pragma once

#include "core/chequer-progress.h"

#include <gio/gio.h>

/* What saving to a local file and to a server have in common. */

#define CHEQUER_MAX_LINKS 40

/* Sets @error from an errno, and returns FALSE. */
gboolean chequer_fail_with_errno (int code, GError **error);

/* Sets @error to say that the file could only be overwritten in place, and returns FALSE. */
gboolean chequer_refuse_to_overwrite (GError **error);

/* Takes up to @size bytes, and returns how many it took or -1. */
typedef gssize (*ChequerSinkFunc) (gpointer sink, const char *data, gsize size, GError **error);

/* In chunks, between which it can be cancelled. */
gboolean chequer_write_all (ChequerSinkFunc write_some,
                            gpointer sink,
                            GBytes *bytes,
                            ChequerProgress *progress,
                            GError **error);

/* A hidden file beside @target. Its name is new, and tells which target it is for. */
GFile *chequer_temporary_new (GFile *target);

/* Once @target is saved, removes the temporary files that earlier saves of it left behind. */
void chequer_temporary_remove_stale (GFile *target);

/* For a temporary file that may be the only whole copy: adds to @error where it is. */
void chequer_temporary_point_out (GFile *temporary, GError **error);
