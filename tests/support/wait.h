#pragma once

#include <glib.h>

/* Runs the main loop until @condition holds. After a deadline it fails the test and names it. */
#define WAIT_UNTIL(condition)                                                                      \
  for (gint64 wait_start = g_get_monotonic_time (); !(condition);)                                 \
  wait_for_event (wait_start, G_STRLOC ": gave up waiting until " #condition)

void wait_for_event (gint64 start, const char *complaint);
