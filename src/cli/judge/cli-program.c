/* One run of a program that may crash, hang, print without end or start others. It gets a process
 * group of its own, which is killed as a whole, and only the end of its output is kept. */

#include "config.h"

#include "cli/judge/cli-program.h"

#include "core/chequer-error.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define KEPT_BYTES 2048

typedef struct
{
  GSubprocess *process;
  pid_t group;
  GCancellable *cancellable;
  int n_pending; /* the wait, the input and the two outputs */
  gboolean has_ended;
  gboolean timed_out;
  gboolean interrupted;
} Watch;

typedef struct
{
  Watch *watch;
  GString *tail;
  char buffer[16384];
} Output;

/* In the child, before the program starts. GSubprocess forgets the id of a process that has ended,
 * which may be at once, so the child sends its id, which is also its group's, through a pipe. */
static void
start_group (gpointer descriptor)
{
  pid_t id = getpid ();

  if (setpgid (0, 0) != 0 || write (GPOINTER_TO_INT (descriptor), &id, sizeof id) < 0)
    _exit (EXIT_FAILURE);
}

static gboolean
start (Watch *watch, char **argv, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;

  g_subprocess_launcher_set_child_setup (launcher, start_group, GINT_TO_POINTER (ends[1]), NULL);
  watch->process = g_subprocess_launcher_spawnv (launcher, (const char **) argv, error);
  close (ends[1]);
  if (watch->process != NULL && read (ends[0], &watch->group, sizeof watch->group) <= 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("The program could not be started"));
      g_clear_object (&watch->process);
    }
  close (ends[0]);
  return watch->process != NULL;
}

static void
on_ended (GObject *process, GAsyncResult *result, gpointer data)
{
  Watch *watch = data;

  /* Its children may still hold the pipes open. */
  kill (-watch->group, SIGKILL);
  watch->has_ended = TRUE;
  watch->n_pending--;
}

/* A program need not read all of its input, so a failure here is none. */
static void
on_written (GObject *stream, GAsyncResult *result, gpointer data)
{
  Watch *watch = data;

  g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, NULL);
  watch->n_pending--;
}

static void read_more (GInputStream *stream, Output *output);

static void
on_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  Output *output = data;
  gssize length = g_input_stream_read_finish (G_INPUT_STREAM (stream), result, NULL);

  if (length <= 0)
    {
      output->watch->n_pending--;
      return;
    }

  g_string_append_len (output->tail, output->buffer, length);
  if (output->tail->len > KEPT_BYTES)
    g_string_erase (output->tail, 0, (gssize) output->tail->len - KEPT_BYTES);
  read_more (G_INPUT_STREAM (stream), output);
}

static void
read_more (GInputStream *stream, Output *output)
{
  g_input_stream_read_async (stream, output->buffer, sizeof output->buffer, G_PRIORITY_DEFAULT,
                             output->watch->cancellable, on_read, output);
}

static char *
finish_output (Output *output)
{
  char *text = g_utf8_make_valid (output->tail->str, (gssize) output->tail->len);

  g_string_free (output->tail, TRUE);
  return g_strstrip (text);
}

static void
stop (Watch *watch)
{
  if (!watch->has_ended)
    kill (-watch->group, SIGKILL);
  g_subprocess_force_exit (watch->process);
  g_cancellable_cancel (watch->cancellable);
}

static gboolean
on_time_limit (gpointer data)
{
  Watch *watch = data;

  watch->timed_out = !watch->has_ended;
  stop (watch);
  return G_SOURCE_CONTINUE;
}

/* Outside our process group, the program would not hear the terminal's Ctrl+C. */
static gboolean
on_signal (gpointer data)
{
  Watch *watch = data;

  watch->interrupted = TRUE;
  stop (watch);
  return G_SOURCE_CONTINUE;
}

static CliRun *
follow (Watch *watch, const char *input)
{
  GSubprocess *process = watch->process;
  Output out = { watch, g_string_new (NULL) };
  Output err = { watch, g_string_new (NULL) };
  CliRun *run = g_new0 (CliRun, 1);

  watch->n_pending = 4;
  g_subprocess_wait_async (process, NULL, on_ended, watch);
  g_output_stream_write_all_async (g_subprocess_get_stdin_pipe (process), input, strlen (input),
                                   G_PRIORITY_DEFAULT, watch->cancellable, on_written, watch);
  read_more (g_subprocess_get_stdout_pipe (process), &out);
  read_more (g_subprocess_get_stderr_pipe (process), &err);
  while (watch->n_pending > 0)
    g_main_context_iteration (NULL, TRUE);

  run->timed_out = watch->timed_out;
  if (g_subprocess_get_if_signaled (process))
    run->signal = g_subprocess_get_term_sig (process);
  else
    run->status = g_subprocess_get_exit_status (process);
  run->out = finish_output (&out);
  run->err = finish_output (&err);
  return run;
}

CliRun *
cli_program_run (char **argv, const char *input, double time_limit, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (CliRun) run = NULL;
  Watch watch = { .cancellable = cancellable };
  const guint sources[] = {
    g_timeout_add ((guint) MIN (time_limit * 1000, G_MAXINT), on_time_limit, &watch),
    g_unix_signal_add (SIGINT, on_signal, &watch),
    g_unix_signal_add (SIGTERM, on_signal, &watch),
    g_unix_signal_add (SIGHUP, on_signal, &watch),
  };

  if (start (&watch, argv, error))
    run = follow (&watch, input);

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_source_remove (sources[i]);
  g_clear_object (&watch.process);
  if (!watch.interrupted)
    return g_steal_pointer (&run);

  g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED, _ ("Interrupted"));
  return NULL;
}

void
cli_run_free (CliRun *run)
{
  if (run == NULL)
    return;

  g_free (run->out);
  g_free (run->err);
  g_free (run);
}
