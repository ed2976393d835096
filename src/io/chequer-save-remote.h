#pragma once

#include "io/chequer-save-parts.h"

/* chequer_save() for a file that has no local path. */
gboolean
chequer_save_remote (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error);
