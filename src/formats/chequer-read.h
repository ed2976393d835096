#pragma once

#include "core/chequer-progress.h"
#include "formats/chequer-reading.h"

/* The one reader: it goes by content. @options may be NULL. Errors give the line and the cause. */
ChequerReading *chequer_read (GBytes *bytes,
                              const ChequerReadOptions *options,
                              ChequerProgress *progress,
                              GError **error);
