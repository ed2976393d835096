#include "config.h"

#include "cli/cli-activity.h"

#include "core/solve/chequer-explain.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define FIRST_DELAY (400 * G_TIME_SPAN_MILLISECOND)
#define REFRESH_DELAY (100 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\r\033[K"

struct _CliActivity
{
  const char *title;
  gboolean catches_interrupt;
  struct sigaction old_action;

  GThread *thread; /* NULL unless there is a terminal to draw on */
  GMutex mutex;    /* for all that follows */
  GCond ended_cond;
  gboolean ended;
  char *detail;
};

/* A signal handler can reach only globals, and may run on any thread after the activity is gone. */
static ChequerProgress progress;
static int interrupted;

static void
draw_line (const CliActivity *self)
{
  int percent = (int) (100 * chequer_progress_get_fraction (&progress));
  g_autofree char *line = g_strdup_printf ("%s %3d%%  %s", self->title, percent,
                                           self->detail != NULL ? self->detail : "");
  struct winsize size;

  /* A line that wraps could not be erased. */
  if (ioctl (STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 &&
      g_utf8_strlen (line, -1) >= size.ws_col)
    *g_utf8_offset_to_pointer (line, size.ws_col - 1) = '\0';
  g_printerr (ERASE_LINE "%s", line);
}

static gpointer
draw_until_ended (gpointer data)
{
  CliActivity *self = data;
  gint64 next = g_get_monotonic_time () + FIRST_DELAY;
  gboolean drawn = FALSE;

  g_mutex_lock (&self->mutex);
  while (!self->ended)
    if (!g_cond_wait_until (&self->ended_cond, &self->mutex, next))
      {
        draw_line (self);
        drawn = TRUE;
        next = g_get_monotonic_time () + REFRESH_DELAY;
      }
  g_mutex_unlock (&self->mutex);

  if (drawn)
    g_printerr (ERASE_LINE);
  return NULL;
}

CliActivity *
cli_activity_begin (const char *title)
{
  CliActivity *self = g_new0 (CliActivity, 1);

  progress = (ChequerProgress){ 0 };
  self->title = title;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->ended_cond);
  if (isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0)
    self->thread = g_thread_try_new ("progress", draw_until_ended, self, NULL);
  return self;
}

void
cli_activity_end (CliActivity *self)
{
  g_mutex_lock (&self->mutex);
  self->ended = TRUE;
  g_cond_signal (&self->ended_cond);
  g_mutex_unlock (&self->mutex);
  g_clear_pointer (&self->thread, g_thread_join);

  if (self->catches_interrupt)
    sigaction (SIGINT, &self->old_action, NULL);

  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->ended_cond);
  g_free (self->detail);
  g_free (self);
}

ChequerProgress *
cli_activity_get_progress (CliActivity *self)
{
  return &progress;
}

static void
on_interrupt (int number)
{
  g_atomic_int_set (&interrupted, TRUE);
  chequer_progress_cancel (&progress);
}

void
cli_activity_catch_interrupt (CliActivity *self)
{
  struct sigaction action = { .sa_handler = on_interrupt, .sa_flags = SA_RESTART };

  self->catches_interrupt = sigaction (SIGINT, &action, &self->old_action) == 0;
}

gboolean
cli_was_interrupted (void)
{
  return g_atomic_int_get (&interrupted);
}

void
cli_activity_show_plan (const ChequerPlan *plan, gpointer user_data)
{
  CliActivity *self = user_data;
  g_autofree char *cost = chequer_explain_cost (plan);

  g_mutex_lock (&self->mutex);
  g_free (self->detail);
  /* Translators: %s is such as “41 moves; at least 38 are needed”. */
  self->detail = g_strdup_printf (_ ("%s (Ctrl+C takes this plan)"), cost);
  g_mutex_unlock (&self->mutex);
}
