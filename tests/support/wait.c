#include "support/wait.h"

/* Long enough for a busy machine under the sanitizers. */
#define DEADLINE_SECONDS 50

static gboolean
keep_waking (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
wait_for_event (gint64 start, const char *complaint)
{
  guint alarm;

  if (g_get_monotonic_time () - start > DEADLINE_SECONDS * G_TIME_SPAN_SECOND)
    g_error ("%s", complaint);

  alarm = g_timeout_add (100, keep_waking, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
}
