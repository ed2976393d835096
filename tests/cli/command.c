#include "config.h"

#include "command.h"

#include <glib/gstdio.h>
#include <signal.h>

void
outcome_clear (Outcome *outcome)
{
  g_clear_pointer (&outcome->out, g_free);
  g_clear_pointer (&outcome->err, g_free);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_remove (path));
}

static void
run_in_new_folder (gconstpointer data)
{
  void (*func) (void) = (void (*) (void)) data;
  g_autofree char *before = g_get_current_dir ();
  g_autofree char *folder = g_dir_make_tmp ("chequer-cli-XXXXXX", NULL);

  /* A command that refuses its options exits without reading what it is sent. */
  signal (SIGPIPE, SIG_IGN);

  g_assert_no_errno (g_chdir (folder));
  func ();
  g_assert_no_errno (g_chdir (before));
  remove_tree (folder);
}

void
command_add_test (const char *path, void (*func) (void))
{
  g_test_add_data_func (path, (gconstpointer) func, run_in_new_folder);
}

GSubprocessLauncher *
command_new_launcher (GSubprocessFlags flags)
{
  GSubprocessLauncher *launcher = g_subprocess_launcher_new (flags);

  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-warnings", TRUE);
  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
  return launcher;
}

GSubprocess *
command_spawn (GSubprocessLauncher *launcher, const char *arguments)
{
  g_autofree char *program = g_shell_quote (CLI_PATH);
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;
  GSubprocess *process;

  g_test_message ("chequer-cli %s", arguments);
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) words, &error);
  g_assert_no_error (error);
  return process;
}

/* Text, or for a picture as much of it as can be. */
static char *
take_text (GBytes *bytes)
{
  g_autoptr (GBytes) owned = bytes;

  if (owned == NULL || g_bytes_get_size (owned) == 0)
    return g_strdup ("");
  return g_utf8_make_valid (g_bytes_get_data (owned, NULL), (gssize) g_bytes_get_size (owned));
}

Outcome
command_finish (GSubprocess *process, const char *input)
{
  GOutputStream *pipe = g_subprocess_get_stdin_pipe (process);
  g_autoptr (GBytes) nothing = pipe != NULL ? g_bytes_new (NULL, 0) : NULL;
  g_autoptr (GError) error = NULL;
  GBytes *out = NULL;
  GBytes *err = NULL;

  /* The command reads all of its input before it writes, or none, so this cannot deadlock. */
  if (input != NULL)
    g_output_stream_write_all (pipe, input, strlen (input), NULL, NULL, NULL);
  g_subprocess_communicate (process, nothing, NULL, &out, &err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  return (Outcome){ g_subprocess_get_exit_status (process), take_text (out), take_text (err) };
}

Outcome
command_run (const char *arguments, const char *input)
{
  g_autoptr (GSubprocessLauncher) launcher = command_new_launcher (COMMAND_PIPES);
  g_autoptr (GSubprocess) process = command_spawn (launcher, arguments);
  Outcome outcome = command_finish (process, input);

  if (*outcome.err != '\0')
    g_test_message ("%s", outcome.err);
  return outcome;
}

void
assert_prints (const char *arguments, const char *input, const char *expected)
{
  g_auto (Outcome) outcome = command_run (arguments, input);

  g_assert_cmpint (outcome.status, ==, 0);
  g_assert_cmpstr (outcome.out, ==, expected);
}

void
assert_fails (const char *arguments, const char *input, int status, const char *cause)
{
  g_auto (Outcome) outcome = command_run (arguments, input);

  g_assert_cmpint (outcome.status, ==, status);
  g_assert_cmpstr (outcome.out, ==, "");
  assert_contains (outcome.err, cause);
}

void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text);
}

void
write_file (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents_full (name, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

char *
read_file (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (name, &text, NULL, NULL));
  return text;
}

char *
make_noise (int rows, int columns, int n_colors)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GString *text = g_string_new (NULL);

  for (int row = 0; row < rows; row++)
    {
      for (int column = 0; column < columns; column++)
        g_string_append_c (text, (char) g_rand_int_range (rand, 'A', 'A' + n_colors));
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
