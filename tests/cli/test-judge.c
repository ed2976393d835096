#include "config.h"

#include "command.h"

#include <glib/gstdio.h>
#include <signal.h>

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
  assert_prints ("judge --count 12 --json --time-limit 60" SCRIPT (SOLVE), NULL,
                 "{\"tried\": 12, \"passed\": true}\n");
  assert_verdict ("judge --count 12 --moves swap --format json --time-limit 60" SCRIPT (
                      "printf \"Board 1? \"; \"$0\" solve --moves swap"),
                  0, "12 of 12");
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
  assert_verdict ("judge --seed 1 --json --moves swap -- echo 0", 3,
                  "\"expected\": -1, \"got\": \"0\"");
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

/* Every process that the program starts inherits the write end of a named pipe, so its reader
 * sees the end only when all are gone. */
static void
assert_leaves_nothing (const char *arguments, gboolean interrupt)
{
  g_autoptr (GSubprocessLauncher) launcher = command_new_launcher (COMMAND_PIPES);
  g_autoptr (GSubprocess) judge = NULL;
  g_auto (Outcome) outcome = { 0 };
  FILE *pipe;

  g_assert_no_errno (mkfifo ("alive", 0600));
  judge = command_spawn (launcher, arguments);
  pipe = fopen ("alive", "r");
  g_assert_cmpint (fgetc (pipe), ==, '\n');
  if (interrupt)
    g_subprocess_send_signal (judge, SIGINT);
  g_assert_cmpint (fgetc (pipe), ==, EOF);
  g_assert_no_errno (fclose (pipe));
  g_assert_no_errno (g_remove ("alive"));

  outcome = command_finish (judge, NULL);
  g_assert_cmpint (outcome.status, ==, interrupt ? 1 : 3);
}

static void
test_leaves_nothing (void)
{
  assert_leaves_nothing ("judge" SCRIPT ("exec 3>alive; sleep 999 & echo >&3"), FALSE);
  assert_leaves_nothing (
      "judge --time-limit inf" SCRIPT ("exec 3>alive; sleep 999 & echo >&3; wait"), TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  command_add_test ("/judge/right", test_right);
  command_add_test ("/judge/wrong", test_wrong);
  command_add_test ("/judge/shrinks", test_shrinks);
  command_add_test ("/judge/failures", test_failures);
  command_add_test ("/judge/leaves-nothing", test_leaves_nothing);
  return g_test_run ();
}
