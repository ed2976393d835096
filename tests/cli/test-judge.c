#include "config.h"

#include "command.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>

/* The command itself is a right solution, and a shell spoils it. */
#define SOLVE "\"$0\" solve --header yes 2>/dev/null"
#define SCRIPT(text) " -- sh -c '" text "' '" CLI_PATH "'"

static void
assert_verdict (const char *arguments, int status, const char *part)
{
  g_auto (Outcome) outcome = command_run (arguments, NULL);

  assert_contains (outcome.out, part);
  g_assert_cmpint (outcome.status, ==, status);
}

static void
test_right (void)
{
  assert_prints (
      "judge --count 12 --json --time-limit 60" SCRIPT (SOLVE), NULL,
      "{\"tried\": 12, \"passed\": true, \"problem\": \"Topcoder MulticolorChessboard\"}\n");
  assert_verdict ("judge --count 12 --moves swap --format json --time-limit 60" SCRIPT (
                      "printf \"Board 1? \"; \"$0\" solve --moves swap"),
                  0, "12 of 12 boards of LeetCode 782");
  assert_verdict ("judge --count 6 --format topcoder --time-limit 60" SCRIPT ("\"$0\" solve"), 0,
                  "6 of 6");
}

static void
test_wrong (void)
{
  g_auto (Outcome) outcome = command_run ("judge --seed 1 -o found.chequer -- echo 0", NULL);

  g_assert_cmpint (outcome.status, ==, 3);
  assert_contains (outcome.out, "Program: 0\nChequer: 1\n");
  assert_contains (outcome.out, "Steps:");
  assert_prints ("solve found.chequer", NULL, "1\n");
  assert_verdict ("export found.chequer --format chequer -o -", 0,
                  "verdict \"Your program says 0; the answer is 1\\u000a0\"\n");
  assert_verdict ("judge --seed 1 --json --moves swap -- echo 0", 3,
                  "\"expected\": -1, \"got\": \"0\"");
}

static void
test_verdict_stays_with_its_board (void)
{
  static const char *const commands[] = {
    "export found.chequer --show target --format chequer -o -",
    "export found.chequer --pattern none --format chequer -o -",
  };

  assert_verdict ("judge --seed 1 -o found.chequer -- echo 0", 3, "Program: 0");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (Outcome) outcome = command_run (commands[i], NULL);

      assert_contains (outcome.out, "\ncells\n");
      g_assert_null (strstr (outcome.out, "verdict"));
    }
}

/* Wrong from 7 rows on, whatever the columns. */
static void
test_shrinks (void)
{
  assert_verdict ("judge --seed 1 --count 3 --time-limit 60" SCRIPT (
                      "read r c; [ $r -lt 7 ] && (echo $r $c; cat) | " SOLVE),
                  3, "\n\n7 1\n");
}

static void
test_failures (void)
{
  assert_verdict ("judge -- echo none", 3, "no number");
  assert_verdict ("judge" SCRIPT ("echo 0; echo oops >&2; exit 7"), 3, "status 7");
  assert_verdict ("judge" SCRIPT ("echo oops >&2; kill -9 $$"), 3, "oops");
  assert_verdict ("judge --time-limit 0.1 -- yes", 3, "time limit");
  assert_fails ("judge -- ./absent", NULL, 1, "absent");
  assert_fails ("judge", NULL, 2, "program");
  assert_fails ("judge --moves both -- true", NULL, 2, "repaint, swap");
  assert_fails ("judge --format pdf -- true", NULL, 2, "topcoder");
}

static void
test_best_part (void)
{
  assert_verdict ("judge --count 9 --colors W,B --window 8x8 --time-limit 60" SCRIPT (
                      SOLVE " --colors B,W --window 8x8"),
                  0, "Baekjoon 1018");
  assert_fails ("judge --window 7x7 -- true", NULL, 2, "--window 8x8");
}

static void
test_advice (void)
{
  g_auto (Outcome) outcome = command_run ("judge -- true", NULL);

  assert_contains (outcome.err, "--source");
  g_assert_null (strstr (outcome.out, "Steps"));
}

static void
test_source (void)
{
  write_file ("named.c", "int movesToChessboard (int **b, int n) { puts (\"hello\"); return 7; }");
  write_file ("lone.c", "int f (int **b, int n) { return 7; }");
  write_file ("broken.c", "int f (char **b, int n) { return absent; }");
  assert_verdict ("judge --source named.c", 3, "LeetCode 782");
  assert_verdict ("judge --source named.c", 3, "hello\n\nProgram: 7\nChequer: -1\n");
  assert_verdict ("judge --source lone.c --moves swap --json", 3, "\"got\": \"7\"");
  assert_fails ("judge --source broken.c", NULL, 1, "absent");
  assert_fails ("judge --source absent.c", NULL, 1, "absent.c");
  assert_fails ("judge --source named.c --format json", NULL, 2, "bare function");
  assert_fails ("judge --source named.c -o ./named.c", NULL, 2, "replace the code");
  assert_fails ("judge --source named.c -- true", NULL, 2, "either");
}

static void
test_missing_compiler (void)
{
  g_autoptr (GSubprocessLauncher) launcher = command_new_launcher (COMMAND_PIPES);
  g_autoptr (GSubprocess) judge = NULL;
  g_auto (Outcome) outcome = { 0 };

  write_file ("a.java", "int minimumFixes (String[] b) { return 0; }");
  g_subprocess_launcher_setenv (launcher, "PATH", "/nonexistent", TRUE);
  judge = command_spawn (launcher, "judge --source a.java");
  outcome = command_finish (judge, NULL);
  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "Java needs javac");
}

static void
wait_until_empty (const char *path)
{
  for (;; g_usleep (1000))
    {
      g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

      if (g_dir_read_name (folder) == NULL)
        return;
    }
}

/* The kernel stops no process of an orphaned group, as a test runner's may be. */
static void
start_group (gpointer data)
{
  setpgid (0, 0);
}

/* Every process that the program starts inherits the write end of a named pipe, so its reader
 * sees the end only when all are gone. */
static void
send_to_judge (GSubprocess *judge, int number)
{
  FILE *pipe = fopen ("alive", "r");

  g_assert_cmpint (fgetc (pipe), ==, '\n');
  if (number != 0)
    g_subprocess_send_signal (judge, number);
  g_assert_cmpint (fgetc (pipe), ==, EOF);
  g_assert_no_errno (fclose (pipe));
  wait_until_empty ("temporary");
}

static void
assert_leaves_nothing (const char *arguments, int number)
{
  g_autoptr (GSubprocessLauncher) launcher = command_new_launcher (COMMAND_PIPES);
  g_autoptr (GSubprocess) judge = NULL;

  g_assert_no_errno (mkfifo ("alive", 0600));
  g_assert_no_errno (g_mkdir ("temporary", 0700));
  g_subprocess_launcher_setenv (launcher, "TMPDIR", "temporary", TRUE);
  g_subprocess_launcher_set_child_setup (launcher, start_group, NULL, NULL);
  judge = command_spawn (launcher, arguments);
  send_to_judge (judge, number);

  /* Once it is continued, the judge starts the program anew. */
  if (number == SIGTSTP)
    {
      pid_t id = (pid_t) g_ascii_strtoll (g_subprocess_get_identifier (judge), NULL, 10);

      g_assert_no_errno (waitid (P_PID, id, &(siginfo_t){ 0 }, WSTOPPED));
      g_subprocess_send_signal (judge, SIGCONT);
      send_to_judge (judge, SIGINT);
    }

  g_assert_true (g_subprocess_wait (judge, NULL, NULL));
  if (number != SIGKILL)
    g_assert_cmpint (g_subprocess_get_exit_status (judge), ==, number != 0 ? 1 : 3);
  g_assert_no_errno (g_remove ("alive"));
  g_assert_no_errno (g_rmdir ("temporary"));
}

static void
test_leaves_nothing (void)
{
  static const int signals[] = { SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP, SIGKILL };

  assert_leaves_nothing ("judge" SCRIPT ("exec 3>alive; sleep 999 & echo >&3"), 0);

  /* The input comes only after the judge has told its guard of the process. */
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    assert_leaves_nothing (
        "judge --time-limit inf" SCRIPT ("read size; exec 3>alive; sleep 999 & echo >&3; wait"),
        signals[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  command_add_test ("/judge/right", test_right);
  command_add_test ("/judge/wrong", test_wrong);
  command_add_test ("/judge/verdict-stays-with-its-board", test_verdict_stays_with_its_board);
  command_add_test ("/judge/shrinks", test_shrinks);
  command_add_test ("/judge/failures", test_failures);
  command_add_test ("/judge/best-part", test_best_part);
  command_add_test ("/judge/advice", test_advice);
  command_add_test ("/judge/source", test_source);
  command_add_test ("/judge/missing-compiler", test_missing_compiler);
  command_add_test ("/judge/leaves-nothing", test_leaves_nothing);
  return g_test_run ();
}
