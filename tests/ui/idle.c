#include "config.h"

#include "ui/idle.h"

#include "ui/driver.h"

static Activity activity;
static gint64 end_time;

/* The watch ends from in here, since a timer of its own would hide the program's. */
static int
watch_poll (GPollFD *descriptors, guint n_descriptors, int timeout)
{
  int left = (int) MAX ((end_time - g_get_monotonic_time ()) / 1000 + 1, 0);
  gboolean wakes_in_time = timeout >= 0 && timeout < left;
  int n_ready = g_poll (descriptors, n_descriptors, wakes_in_time ? timeout : left);

  activity.has_timer |= timeout >= 0;
  activity.n_wakeups += n_ready != 0 || wakes_in_time;
  return n_ready;
}

Activity
watch_activity (int milliseconds)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (the_window ()));
  gint64 first_frame = gdk_frame_clock_get_frame_counter (clock);

  activity = (Activity){ 0 };
  end_time = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;
  g_main_context_set_poll_func (NULL, watch_poll);
  do
    g_main_context_iteration (NULL, TRUE);
  while (g_get_monotonic_time () < end_time);
  g_main_context_set_poll_func (NULL, NULL);

  activity.n_frames = gdk_frame_clock_get_frame_counter (clock) - first_frame;
  return activity;
}

static gboolean
is_idle (void)
{
  Activity seen = watch_activity (500);

  return seen.n_frames == 0 && seen.n_wakeups == 0 && !seen.has_timer;
}

void
wait_until_idle (void)
{
  wait_until (is_idle ());
}
