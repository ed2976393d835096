/* Frames of the real window on a small and a large board, stalls, and what it does when idle. */

#include "config.h"

#include "support/bench.h"
#include "ui/idle.h"
#include "ui/input.h"

#include <math.h>

#define SMALL_SIDE 50
#define LARGE_SIDE 4096
#define N_FRAMES 61
#define FRAME_MS (1000.0 / 60)
#define MAX_STALL_MS 100

static gint64 last_woken;
static gint64 busy_time; /* microseconds, all told */
static gint64 longest_stall;

/* The main loop is busy from the end of one poll to the start of the next. */
static int
time_poll (GPollFD *descriptors, guint n_descriptors, int timeout)
{
  gint64 stall = g_get_monotonic_time () - last_woken;
  int n_ready = g_poll (descriptors, n_descriptors, timeout);

  busy_time += stall;
  longest_stall = MAX (longest_stall, stall);
  last_woken = g_get_monotonic_time ();
  return n_ready;
}

static void
start_timing (void)
{
  busy_time = longest_stall = 0;
  last_woken = g_get_monotonic_time ();
  g_main_context_set_poll_func (NULL, time_poll);
}

static void
stop_timing (void)
{
  g_main_context_iteration (NULL, FALSE);
  g_main_context_set_poll_func (NULL, NULL);
}

static cairo_rectangle_t
get_visible_box (void)
{
  return chequer_camera_get_visible_box (chequer_board_view_get_camera (the_view ()));
}

/* A stroke across the view, at a hand's pace. */
static void
paint (int frame)
{
  cairo_rectangle_t box = get_visible_box ();
  double share = (frame + 0.5) / N_FRAMES;
  ChequerDrag *stroke = chequer_board_view_get_drag (the_view ());
  ChequerCell under_pointer =
      chequer_camera_locate (chequer_board_view_get_camera (the_view ()), box.x + share * box.width,
                             box.y + share * box.height);

  if (frame == 0)
    chequer_drag_begin (stroke, under_pointer);
  chequer_drag_update (stroke, under_pointer);
  if (frame == N_FRAMES - 1)
    chequer_drag_end (stroke);
}

static void
pan (int frame)
{
  if (frame == 0)
    chequer_board_view_zoom (the_view (), 2);
  chequer_board_view_scroll (the_view (), 4, 3);
}

/* From the whole board in to cells of their natural size. */
static void
zoom (int frame)
{
  cairo_rectangle_t box = get_visible_box ();
  double left = 48 / chequer_board_view_get_camera (the_view ())->viewport.cell_size;

  chequer_board_view_zoom_at (the_view (), pow (left, 1.0 / (N_FRAMES - frame)),
                              box.x + box.width / 2, box.y + box.height / 2);
}

static const struct
{
  const char *name;
  void (*step) (int frame);
} motions[] = { { "painting", paint }, { "panning", pan }, { "zooming", zoom } };

/* The median of all that the main loop does for a frame, in milliseconds. */
static double
time_frames (void (*step) (int frame))
{
  double times[N_FRAMES];

  chequer_board_view_fit (the_view ());
  wait_for_frame (the_view ());
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      start_timing ();
      step (frame);
      wait_for_frame (the_view ());
      stop_timing ();
      times[frame] = busy_time / 1000.0;
    }
  return bench_median (times, N_FRAMES);
}

static void
time_motions (int side, double *times)
{
  open_random_board (side, 4);
  wait_until (the_plan () != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (motions); i++)
    times[i] = time_frames (motions[i].step);
  driver_close_windows ();
}

static void
bench_frames (void)
{
  double small[G_N_ELEMENTS (motions)];
  double large[G_N_ELEMENTS (motions)];

  time_motions (SMALL_SIDE, small);
  time_motions (LARGE_SIDE, large);
  for (gsize i = 0; i < G_N_ELEMENTS (motions); i++)
    {
      g_autofree char *time =
          g_strdup_printf ("a frame while %s, 4096 x 4096, ms", motions[i].name);
      g_autofree char *ratio =
          g_strdup_printf ("a frame while %s, 4096 x 4096 against 50 x 50", motions[i].name);

      bench_report (time, large[i], round (10 * FRAME_MS) / 10);
      bench_report (ratio, large[i] / small[i], 2);
    }
}

static void
report_stall (const char *what)
{
  wait_for_frame (the_view ());
  stop_timing ();
  bench_report (what, longest_stall / 1000.0, MAX_STALL_MS);
  start_timing ();
}

static void
bench_stalls (void)
{
  GtkMenuButton *list_button;
  gint64 cost;

  open_random_board (LARGE_SIDE, 4);
  wait_until (the_plan () != NULL);
  cost = the_plan ()->cost;
  list_button = wait_for_widget (the_window (), has_tooltip, "List the Steps");
  g_print ("A plan of %" G_GINT64_FORMAT " steps\n", cost);

  start_timing ();
  gtk_menu_button_popup (list_button);
  wait_for_widget (wait_for_widget (list_button, has_type, "ChequerStepList"), has_text, "1. ");
  gtk_menu_button_popdown (list_button);
  report_stall ("longest stall while it is listed, ms");

  activate ("plan.apply-all");
  wait_until (the_plan () != NULL && the_plan ()->cost == 0);
  report_stall ("longest stall while it is applied, ms");

  activate ("board.undo");
  wait_until (the_plan () != NULL && the_plan ()->cost == cost);
  report_stall ("longest stall while it is undone, ms");

  stop_timing ();
  driver_close_windows ();
}

static void
bench_idle (void)
{
  Activity activity;

  open_random_board (SMALL_SIDE, 4);
  click (cell (0, 0));
  wait_until_idle ();
  activity = watch_activity (2000);
  bench_report ("frames in two idle seconds", (double) activity.n_frames, 0);
  bench_report ("wake-ups in two idle seconds", activity.n_wakeups, 0);
  driver_close_windows ();
}

int
main (void)
{
  driver_start ();
  bench_idle ();
  bench_frames ();
  bench_stalls ();
  return bench_get_status ();
}
