#pragma once

#include "core/chequer-progress.h"
#include "formats/chequer-reading.h"

/* The one reader: it goes by content. @options may be NULL. Errors give the line and the cause. */
ChequerReading *chequer_read (GBytes *bytes,
                              const ChequerReadOptions *options,
                              ChequerProgress *progress,
                              GError **error);

/* For input that memory cannot hold: names the limit that its @head breaks already, if any. */
void chequer_read_refuse_large (const char *head,
                                gsize length,
                                ChequerProgress *progress,
                                GError **error);
