#pragma once

#include "io/chequer-save-parts.h"

/* chequer_save() and chequer_save_in_place() for a file that has no local path. */
gboolean
chequer_save_remote (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error);
gboolean chequer_save_remote_in_place (GFile *file, GBytes *bytes, GError **error);
