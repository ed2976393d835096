/* Runs a program that may crash, hang, print without end or start others. It gets a process group
 * of its own, which is killed as a whole, and only a little of its output is kept. */

#include "config.h"

#include "judge/chequer-runner.h"

#include <glib-unix.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define KEPT_BYTES 2048

/* How often to look whether the work was cancelled. */
#define POLL_MILLISECONDS 20

/* Several times what contests allow, so that a runaway list cannot stall the desktop. */
#define MAX_MEMORY ((rlim_t) 2 << 30)

/* If we are killed we cannot clean up, so a small shell process, the guard, does. We write it the
 * id of each process group as that starts, and an empty line as it ends. When its input closes,
 * because we are done or dead, it kills any group that is left and removes the folder. */
static const char guard_script[] = "while read -r line; do group=$line; done; "
                                   "[ -n \"$group\" ] && kill -s KILL -- \"-$group\"; "
                                   "rm -rf -- \"$0\"";

/* What is polled: the two outputs, and a descriptor that is ready when the process has ended. */
enum
{
  OUT,
  ERR,
  END,
};

struct _ChequerRunner
{
  char *folder;
  GPid guard;
  int to_guard;

  GPid process; /* also the id of its group; 0 for none */
  int input;
  GPollFD watched[3];
  int wait_status; /* of the last process */
};

static void
close_descriptor (int *descriptor)
{
  if (*descriptor >= 0)
    close (*descriptor);
  *descriptor = -1;
}

/* Runs in the child. In a session of its own, it hears none of the terminal's signals. */
static void
set_up_child (gpointer limits_memory)
{
  setsid ();
  if (GPOINTER_TO_INT (limits_memory))
    setrlimit (RLIMIT_DATA, &(struct rlimit){ MAX_MEMORY, MAX_MEMORY });
}

ChequerRunner *
chequer_runner_new (GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("chequer-judge-XXXXXX", error);
  const char *argv[] = { "/bin/sh", "-c", guard_script, folder, NULL };
  /* The guard must find rm, whatever the user's path is. */
  const char *environment[] = { "PATH=/usr/bin:/bin", NULL };
  ChequerRunner self = { 0 };

  if (folder == NULL)
    return NULL;
  if (!g_spawn_async_with_pipes (NULL, (char **) argv, (char **) environment,
                                 G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL,
                                 set_up_child, NULL, &self.guard, &self.to_guard, NULL, NULL,
                                 error))
    {
      g_rmdir (folder);
      return NULL;
    }

  /* A program need not read its input, and writing to it then must not kill us. */
  signal (SIGPIPE, SIG_IGN);
  self.folder = g_steal_pointer (&folder);
  return g_memdup2 (&self, sizeof self);
}

void
chequer_runner_free (ChequerRunner *self)
{
  chequer_runner_stop (self);
  close (self->to_guard);
  TEMP_FAILURE_RETRY (waitpid (self->guard, NULL, 0));
  g_free (self->folder);
  g_free (self);
}

gboolean
chequer_runner_write (ChequerRunner *self, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static gboolean
start (ChequerRunner *self, ChequerRunKind kind, char **argv, GError **error)
{
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "TMPDIR", self->folder, TRUE);

  if (!g_spawn_async_with_pipes (
          kind != CHEQUER_RUN_COMMAND ? self->folder : NULL, argv, environment,
          G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, set_up_child,
          GINT_TO_POINTER (kind != CHEQUER_RUN_COMMAND), &self->process, &self->input,
          &self->watched[OUT].fd, &self->watched[ERR].fd, error))
    return FALSE;

  dprintf (self->to_guard, "%d\n", self->process);
  g_unix_set_fd_nonblocking (self->watched[OUT].fd, TRUE, NULL);
  g_unix_set_fd_nonblocking (self->watched[ERR].fd, TRUE, NULL);
  self->watched[END].fd = (int) syscall (SYS_pidfd_open, self->process, 0);
  self->watched[OUT].events = self->watched[ERR].events = self->watched[END].events = G_IO_IN;
  return TRUE;
}

void
chequer_runner_stop (ChequerRunner *self)
{
  if (self->process == 0)
    return;

  /* Until the process is reaped, its id cannot pass to another group. */
  kill (-self->process, SIGKILL);
  dprintf (self->to_guard, "\n");
  TEMP_FAILURE_RETRY (waitpid (self->process, &self->wait_status, 0));
  self->process = 0;
  close_descriptor (&self->input);
  for (gsize i = 0; i < G_N_ELEMENTS (self->watched); i++)
    close_descriptor (&self->watched[i].fd);
}

static gboolean
has_ended (const ChequerRunner *self)
{
  siginfo_t info = { 0 };

  return waitid (P_PID, self->process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* One read takes all that a pipe can hold. */
static void
read_output (GPollFD *pipe, GString *text, gboolean keeps_start)
{
  char buffer[65536];
  gssize length = pipe->fd >= 0 ? read (pipe->fd, buffer, sizeof buffer) : -1;

  if (length == 0)
    close_descriptor (&pipe->fd);
  for (gssize i = 0; i < length; i++)
    g_string_append_c (text, buffer[i] != '\0' ? buffer[i] : ' ');
  if (text->len > KEPT_BYTES)
    g_string_erase (text, keeps_start ? KEPT_BYTES : 0, (gssize) text->len - KEPT_BYTES);
}

/* Cuts a harness's answer out of what was printed, once its whole line is there. */
static char *
take_answer (GString *out)
{
  char *marker = strstr (out->str, CHEQUER_ANSWER_MARKER);
  char *answer;

  if (marker == NULL || strchr (marker, '\n') == NULL)
    return NULL;
  answer = g_strstrip (g_utf8_make_valid (marker + strlen (CHEQUER_ANSWER_MARKER), -1));
  g_string_truncate (out, marker - out->str);
  return answer;
}

ChequerRun *
chequer_runner_run (ChequerRunner *self,
                    ChequerRunKind kind,
                    char **argv,
                    const char *input,
                    double time_limit,
                    ChequerProgress *progress,
                    GError **error)
{
  g_autoptr (ChequerRun) run = g_new0 (ChequerRun, 1);
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GString) err = g_string_new (NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  gboolean ended = FALSE;

  run->was_reused = self->process != 0;
  if (!run->was_reused && !start (self, kind, argv, error))
    return NULL;

  /* The largest board is smaller than a pipe's buffer, so this does not block. */
  dprintf (self->input, "%s", input);
  if (kind != CHEQUER_RUN_HARNESS)
    close_descriptor (&self->input);

  while (!ended && run->answer == NULL && !run->timed_out)
    {
      if (!chequer_progress_report (progress, chequer_progress_get_fraction (progress), error))
        return NULL;

      /* The pipes cannot tell of the end, as the program's children may hold them open. Asking
       * before reading leaves no last words unread. */
      ended = has_ended (self);
      run->timed_out = !ended && g_timer_elapsed (timer, NULL) > time_limit;
      g_poll (self->watched, G_N_ELEMENTS (self->watched), POLL_MILLISECONDS);
      read_output (&self->watched[OUT], out, FALSE);
      read_output (&self->watched[ERR], err, kind == CHEQUER_RUN_COMPILER);
      if (kind == CHEQUER_RUN_HARNESS)
        run->answer = take_answer (out);
    }

  if (run->answer == NULL)
    {
      chequer_runner_stop (self);
      run->signal = WIFSIGNALED (self->wait_status) ? WTERMSIG (self->wait_status) : 0;
      run->status = WIFEXITED (self->wait_status) ? WEXITSTATUS (self->wait_status) : 0;
    }
  run->out = g_strstrip (g_utf8_make_valid (out->str, -1));
  run->err = g_strstrip (g_utf8_make_valid (err->str, -1));
  return g_steal_pointer (&run);
}

void
chequer_run_free (ChequerRun *run)
{
  g_free (run->answer);
  g_free (run->out);
  g_free (run->err);
  g_free (run);
}
