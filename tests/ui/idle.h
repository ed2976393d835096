#pragma once

#include <glib.h>

typedef struct
{
  gint64 n_frames;    /* of the window under test */
  int n_wakeups;      /* of the main loop */
  gboolean has_timer; /* whether the main loop ever had a time to wake up at */
} Activity;

/* Leaves the program alone for so long, and tells what it did. */
Activity watch_activity (int milliseconds);

/* Until what follows any input, such as a draft or a fading scroll bar, is over. */
void wait_until_idle (void);
