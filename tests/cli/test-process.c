#include "config.h"

#include "command.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* How the command behaves among descriptors, signals and locales. */

static void
test_redirected_input (void)
{
  static const char *const answers[] = { "1\n", "0\n" };

  write_file ("board.txt", "AA\nBA\nAB\n");
  for (int n_skipped = 0; n_skipped < 2; n_skipped++)
    {
      g_autoptr (GSubprocessLauncher) launcher =
          command_new_launcher (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
      g_autoptr (GSubprocess) process = NULL;
      g_auto (Outcome) outcome = { 0 };
      int file = open ("board.txt", O_RDONLY | O_CLOEXEC);

      g_assert_no_errno (lseek (file, 3 * n_skipped, SEEK_SET));
      g_subprocess_launcher_take_stdin_fd (launcher, file);
      process = command_spawn (launcher, "solve");
      outcome = command_finish (process, NULL);
      g_assert_cmpstr (outcome.out, ==, answers[n_skipped]);
    }
}

/* Large enough to be mapped, and then larger than any file may be. */
static void
test_large_files (void)
{
  g_autofree char *board = make_noise (2100, 2100, 1);
  g_autoptr (GSubprocessLauncher) launcher = command_new_launcher (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GSubprocess) process = NULL;
  g_auto (Outcome) redirected = { 0 };

  write_file ("large.txt", board);
  g_subprocess_launcher_set_stdin_file_path (launcher, "large.txt");
  process = command_spawn (launcher, "solve");
  redirected = command_finish (process, NULL);
  g_assert_cmpstr (redirected.out, ==, "2205000\n");
  assert_prints ("solve large.txt", NULL, "2205000\n");
  assert_prints ("solve", board, "2205000\n");

  g_assert_no_errno (truncate ("large.txt", (1 << 30) + 1));
  assert_fails ("solve large.txt", NULL, 1, "1 GiB");
}

static Outcome
run_into (int descriptor, const char *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher = command_new_launcher (G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GSubprocess) process = NULL;

  g_subprocess_launcher_take_stdout_fd (launcher, descriptor);
  process = command_spawn (launcher, arguments);
  return command_finish (process, NULL);
}

static void
test_full_disk (void)
{
  static const char *const commands[] = {
    "--version",
    "solve --help",
    "solve big.txt",
    "solve big.txt --json",
    "solve big.txt --explain",
    "export big.txt -o -",
    "generate --size 3x3 --cost 1",
  };
  g_autofree char *board = make_noise (100, 100, 4);

  write_file ("big.txt", board);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (Outcome) outcome = run_into (open ("/dev/full", O_WRONLY | O_CLOEXEC), commands[i]);

      g_assert_cmpint (outcome.status, ==, 1);
      assert_contains (outcome.err, "Cannot write to standard output");
    }
}

static void
test_closed_pipe (void)
{
  g_auto (Outcome) outcome = { 0 };
  int ends[2];

  write_file ("board.txt", "AB\n");
  g_assert_no_errno (pipe2 (ends, O_CLOEXEC));
  close (ends[0]);
  outcome = run_into (ends[1], "solve board.txt");
  g_assert_cmpint (outcome.status, ==, 1);
  g_assert_cmpstr (outcome.err, ==, "");
}

static void
read_until (int terminal, const char *wanted)
{
  g_autoptr (GString) seen = g_string_new (NULL);

  while (strstr (seen->str, wanted) == NULL)
    {
      char chunk[256];
      gssize length = read (terminal, chunk, sizeof chunk);

      g_assert_cmpint (length, >, 0);
      g_string_append_len (seen, chunk, length);
    }
}

/* Starts an endless search, waits for its progress on a terminal, and presses Ctrl+C. */
static Outcome
interrupt_search (const char *arguments, const char *last_words)
{
  g_autoptr (GSubprocessLauncher) launcher = command_new_launcher (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *board = make_noise (80, 80, 2);
  int terminal = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);
  Outcome outcome;

  write_file ("hard.txt", board);
  g_assert_no_errno (terminal);
  g_assert_no_errno (unlockpt (terminal));
  g_subprocess_launcher_take_stderr_fd (launcher, open (ptsname (terminal), O_WRONLY | O_NOCTTY));
  g_subprocess_launcher_setenv (launcher, "TERM", "xterm", TRUE);
  process = command_spawn (launcher, arguments);
  g_subprocess_launcher_close (launcher);

  read_until (terminal, "Ctrl+C");
  g_subprocess_send_signal (process, SIGINT);
  read_until (terminal, last_words);
  outcome = command_finish (process, NULL);
  close (terminal);
  return outcome;
}

static void
test_interrupt (void)
{
  g_auto (Outcome) one =
      interrupt_search ("solve hard.txt --moves both --time-limit inf", "not proved the cheapest");
  g_auto (Outcome) two =
      interrupt_search ("solve hard.txt hard.txt --moves both --time-limit inf", "remaining files");

  g_assert_cmpint (one.status, ==, 0);
  g_assert_true (g_regex_match_simple ("^[0-9]+\n$", one.out, 0, 0));
  g_assert_cmpint (two.status, ==, 1);
  g_assert_true (g_regex_match_simple ("^hard.txt: [0-9]+\n$", two.out, 0, 0));
}

static gboolean
run_shell (const char *script)
{
  const char *words[] = { "sh", "-c", script, NULL };
  int status;

  return g_spawn_sync (NULL, (char **) words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                       &status, NULL) &&
         g_spawn_check_wait_status (status, NULL);
}

/* A locale with a decimal comma, and a catalog that puts LOUD before every message. */
static gboolean
make_loud_locale (void)
{
  g_setenv ("SOURCE_DIR", SOURCE_DIR, TRUE);
  if (!run_shell ("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8"))
    return FALSE;
  g_assert_true (run_shell (
      "mkdir -p de/LC_MESSAGES && "
      "xgettext --from-code=UTF-8 -k_ -o - \"$SOURCE_DIR\"/src/core/*.c \"$SOURCE_DIR\"/src/cli/*.c | "
      "sed 's/CHARSET/UTF-8/; /Plural-Forms/d' | msgen - | "
      "msgfilter --keep-header sed 's/^/LOUD /' | msgfmt -f -o de/LC_MESSAGES/chequer.mo -"));
  return TRUE;
}

static Outcome
run_in_locale (const char *locale, const char *arguments, const char *input)
{
  g_autoptr (GSubprocessLauncher) launcher = command_new_launcher (COMMAND_PIPES);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *here = g_get_current_dir ();

  g_subprocess_launcher_setenv (launcher, "LC_ALL", locale, TRUE);
  g_subprocess_launcher_unsetenv (launcher, "LANGUAGE");
  if (!g_str_equal (locale, "C"))
    g_subprocess_launcher_setenv (launcher, "LOCPATH", here, TRUE);
  g_subprocess_launcher_setenv (launcher, "TEXTDOMAINDIR", here, TRUE);
  process = command_spawn (launcher, arguments);
  return command_finish (process, input);
}

static void
test_same_in_every_locale (void)
{
  static const char *const commands[] = {
    "solve --explain --time-limit 0.5",
    "solve --explain --moves swap",
    "solve --json --moves swap",
    "export - -o - --format svg --show overlay",
  };
  g_autofree char *board = make_noise (45, 45, 4);
  g_auto (Outcome) reason = { 0 };

  if (!make_loud_locale ())
    {
      g_test_skip ("localedef cannot make de_DE here");
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (Outcome) plain = run_in_locale ("C", commands[i], board);
      g_auto (Outcome) loud = run_in_locale ("de_DE.UTF-8", commands[i], board);

      g_assert_cmpint (loud.status, ==, 0);
      g_assert_cmpstr (loud.out, ==, plain.out);
    }

  reason = run_in_locale ("de_DE.UTF-8", "solve --json --moves swap", board);
  assert_contains (reason.err, "LOUD");
}

static void
test_no_locale (void)
{
  g_auto (Outcome) outcome = run_in_locale ("C", "solve --colors é,ü --lock 1,3", "é,ü,ñ\n");

  g_assert_cmpstr (outcome.out, ==, "-1\n");
  g_assert_null (strchr (outcome.err, '?'));
}

static void
limit_memory (gpointer user_data)
{
  setrlimit (RLIMIT_DATA, &(struct rlimit){ 100 << 20, 100 << 20 });
}

static void
test_short_of_memory (void)
{
  static const char *const commands[] = { "solve large.txt --pattern scatter",
                                          "solve large.txt --moves rearrange --explain",
                                          "solve large.txt --moves rearrange --json" };
  g_autofree char *board = NULL;

#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("The sanitizer cannot start under a limit on memory");
  return;
#endif
  board = make_noise (2500, 2500, 3);
  write_file ("large.txt", board);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSubprocessLauncher) launcher = command_new_launcher (COMMAND_PIPES);
      g_auto (Outcome) outcome = { 0 };

      g_subprocess_launcher_set_child_setup (launcher, limit_memory, NULL, NULL);
      outcome = command_finish (command_spawn (launcher, commands[i]), NULL);
      g_assert_cmpint (outcome.status, ==, 1);
      g_assert_cmpstr (outcome.out, ==, "");
      assert_contains (outcome.err, "not enough memory for a plan");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  command_add_test ("/process/redirected-input", test_redirected_input);
  command_add_test ("/process/large-files", test_large_files);
  command_add_test ("/process/full-disk", test_full_disk);
  command_add_test ("/process/closed-pipe", test_closed_pipe);
  command_add_test ("/process/interrupt", test_interrupt);
  command_add_test ("/process/same-in-every-locale", test_same_in_every_locale);
  command_add_test ("/process/no-locale", test_no_locale);
  command_add_test ("/process/short-of-memory", test_short_of_memory);
  return g_test_run ();
}
