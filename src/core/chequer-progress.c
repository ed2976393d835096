#include "config.h"

#include "core/chequer-progress.h"

#include "core/chequer-error.h"

#include <glib/gi18n.h>

void
chequer_progress_cancel (ChequerProgress *progress)
{
  if (progress != NULL)
    g_atomic_int_set (&progress->cancelled, TRUE);
}

gboolean
chequer_progress_is_cancelled (ChequerProgress *progress)
{
  return progress != NULL && g_atomic_int_get (&progress->cancelled);
}

double
chequer_progress_get_fraction (ChequerProgress *progress)
{
  return progress != NULL ? g_atomic_int_get (&progress->permille) / 1000.0 : 0;
}

gboolean
chequer_progress_report (ChequerProgress *progress, double fraction, GError **error)
{
  if (progress != NULL)
    g_atomic_int_set (&progress->permille, (int) (CLAMP (fraction, 0, 1) * 1000));
  if (!chequer_progress_is_cancelled (progress))
    return TRUE;

  return chequer_fail (error, CHEQUER_ERROR_CANCELLED, _ ("Cancelled"));
}
