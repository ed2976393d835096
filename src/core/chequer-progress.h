#pragma once

#include <glib.h>

/* Shared between long work and whoever waits for it. Any thread, or a signal handler, may use
 * it. Start from { 0 }; NULL is accepted everywhere and means that nobody waits. */
typedef struct
{
  int cancelled;
  int permille;
} ChequerProgress;

/* Asks the work to stop. It does so at its next report. */
void chequer_progress_cancel (ChequerProgress *progress);
gboolean chequer_progress_is_cancelled (ChequerProgress *progress);
double chequer_progress_get_fraction (ChequerProgress *progress);

/* Records how far the work is. FALSE, with CHEQUER_ERROR_CANCELLED, when it should stop. */
gboolean chequer_progress_report (ChequerProgress *progress, double fraction, GError **error);
