/* The judge's own cost: its time on a program, less that of running the program as often. */

#include "config.h"

#include "support/bench.h"

#include <gio/gio.h>

#define N_BOARDS 300

/* An interpreter's start, as a student's solution has, and then a right answer. */
#define PROGRAM "/usr/bin/python3", "-S", "-c", solution

static const char solution[] =
    "import sys\n"
    "from collections import Counter\n"
    "rows = sys.stdin.read().split()[2:]\n"
    "on = [Counter(), Counter()]\n"
    "for i, row in enumerate(rows):\n"
    "    on[i % 2].update(row[::2])\n"
    "    on[1 - i % 2].update(row[1::2])\n"
    "colors = [*on[0], *on[1], '?']\n"
    "print(len(''.join(rows)) - max(on[0][a] + on[1][b] for a in colors for b in colors if a != b))\n";

static void
run (GSubprocess *process, const char *input)
{
  g_autofree char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, input, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (process));
  g_object_unref (process);
}

static void
run_judge (gpointer data)
{
  run (g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, CLI_PATH, "judge", "--seed", "1",
                         "--count", G_STRINGIFY (N_BOARDS), "--", PROGRAM, NULL),
       NULL);
}

static void
run_alone (gpointer data)
{
  for (int i = 0; i < N_BOARDS; i++)
    run (g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                           PROGRAM, NULL),
         "2 2\nAB\nBB\n");
}

int
main (void)
{
  double alone = bench_measure (run_alone, NULL, 3);

  bench_report ("judging 300 boards, against running the program 300 times",
                bench_measure (run_judge, NULL, 3) / alone, 1.1);
  return bench_get_status ();
}
