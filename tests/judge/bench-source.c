/* How long a student waits for the verdict on a right bare solution, compiling included. */

#include "config.h"

#include "judge/chequer-judge.h"
#include "solutions.h"
#include "support/bench.h"

static void
judge (gpointer data)
{
  const Solution *solution = data;
  g_autoptr (GBytes) bytes = g_bytes_new (solution->code, strlen (solution->code));
  g_autoptr (ChequerSolution) source = chequer_solution_new (bytes, solution->name, NULL);
  ChequerJudgeOrder order = { source->problem, source, .seed = 1, .time_limit = 60 };
  g_autoptr (ChequerVerdict) verdict = chequer_judge (&order, NULL, NULL);

  g_assert_null (verdict->board);
}

int
main (void)
{
  for (const Solution *solution = solutions; solution->name != NULL; solution++)
    {
      g_autofree char *compiler = g_find_program_in_path (solution->compiler);
      g_autofree char *what = g_strdup_printf ("judging %s, in seconds", solution->name);

      if (compiler == NULL)
        g_print ("%s is skipped: %s is not installed\n", solution->name, solution->compiler);
      else
        bench_report (what, bench_measure (judge, (gpointer) solution, 2), 5);
    }
  return bench_get_status ();
}
