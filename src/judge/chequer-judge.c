#include "config.h"

#include "judge/chequer-judge.h"

#include "core/solve/chequer-solve.h"
#include "judge/chequer-shrink.h"

#include <glib/gi18n.h>

/* Shrinking ends early with a program that is slow, or that hangs on every large board. */
#define SHRINK_SECONDS 30

/* One more spelling, which only a harness reads. */
#define SPELLING_HARNESS (CHEQUER_SPELLING_TOPCODER + 1)

static const struct
{
  const char *start, *between_rows, *end;
} spellings[] = {
  [CHEQUER_SPELLING_TXT] = { "", "\n", "\n" },
  [CHEQUER_SPELLING_JSON] = { "[[", "],[", "]]\n" },
  [CHEQUER_SPELLING_TOPCODER] = { "{\"", "\", \"", "\"}\n" },
  [SPELLING_HARNESS] = { "", " ", "\n" },
};

typedef struct
{
  const ChequerJudgeOrder *order;
  ChequerRunner *runner;
  ChequerRunKind kind;
  char **command;
  gint64 deadline; /* of the shrinking */
  ChequerVerdict *verdict;
  ChequerProgress *progress;
  GError *error;
} Judge;

static const char *
get_label (const ChequerBoard *board, int row, int column)
{
  return board->palette.colors[chequer_board_get (board, row, column)].label;
}

char *
chequer_spell_board (const ChequerBoard *board, ChequerSpelling spelling, gboolean quotes_digits)
{
  gboolean is_json = spelling == CHEQUER_SPELLING_JSON;
  gboolean quotes = is_json && (quotes_digits || !g_ascii_isdigit (*get_label (board, 0, 0)));
  GString *text = g_string_new (spellings[spelling].start);

  if (spelling == CHEQUER_SPELLING_TXT)
    g_string_append_printf (text, "%d %d\n", board->rows, board->columns);
  for (int row = 0; row < board->rows; row++)
    {
      for (int column = 0; column < board->columns; column++)
        g_string_append_printf (text, quotes ? "%s\"%s\"" : "%s%s",
                                is_json && column > 0 ? "," : "", get_label (board, row, column));
      g_string_append (text, row + 1 < board->rows ? spellings[spelling].between_rows
                                                   : spellings[spelling].end);
    }
  return g_string_free (text, FALSE);
}

/* A function's answer is what it returned. A program's is the last number that it printed, so
 * that a prompt or a caption does no harm. NULL if there is no number, or the run ended badly. */
static char *
find_answer (const Judge *self, const ChequerRun *run)
{
  gboolean is_function = self->kind == CHEQUER_RUN_HARNESS;
  const char *text = is_function ? run->answer : run->out;
  g_autoptr (GRegex) regex = g_regex_new (
      is_function ? "^-?[0-9]+(\\.[0-9]+)?$" : "-?[0-9]+(\\.[0-9]+)?+(?=[^0-9]*$)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (run->timed_out || run->signal != 0 || run->status != 0 || text == NULL)
    return NULL;
  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 0) : NULL;
}

static void
forget_failure (ChequerVerdict *verdict)
{
  g_clear_pointer (&verdict->board, chequer_board_free);
  g_clear_pointer (&verdict->plan, chequer_plan_unref);
  g_clear_pointer (&verdict->run, chequer_run_free);
  g_clear_pointer (&verdict->answer, g_free);
}

void
chequer_verdict_free (ChequerVerdict *verdict)
{
  forget_failure (verdict);
  g_free (verdict);
}

/* A copy whose palette has only the letters that are on the board. */
static ChequerBoard *
copy_for_showing (const ChequerBoard *board, const ChequerProblem *problem)
{
  ChequerBoard *copy = chequer_board_new (board->rows, board->columns);
  guint32 counts[256];
  guint8 new_colors[CHEQUER_MAX_COLORS] = { 0 };

  chequer_board_count_cells (board, counts);
  for (int color = 0; color < board->palette.n_colors; color++)
    if (counts[color] > 0)
      new_colors[color] =
          chequer_palette_add (&copy->palette, board->palette.colors[color].label, -1, NULL);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      chequer_board_set (copy, row, column, new_colors[chequer_board_get (board, row, column)]);
  chequer_palette_choose_rgbs (&copy->palette);
  chequer_contest_apply (&problem->contest, copy);
  return copy;
}

static ChequerShrinkResult
try_board (const ChequerBoard *board, gpointer user_data)
{
  Judge *self = user_data;
  const ChequerJudgeOrder *order = self->order;
  g_autofree char *input = chequer_spell_board (
      board, self->kind == CHEQUER_RUN_HARNESS ? SPELLING_HARNESS : order->spelling, FALSE);
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (ChequerRun) run = NULL;
  g_autofree char *answer = NULL;

  if (g_get_monotonic_time () < self->deadline)
    plan = chequer_solve (board, NULL, &self->error);
  if (plan != NULL)
    run = chequer_runner_run (self->runner, self->kind, self->command, input, order->time_limit,
                              self->progress, &self->error);
  if (run == NULL)
    return CHEQUER_SHRINK_STOP;

  answer = find_answer (self, run);
  if (answer != NULL && g_ascii_strtod (answer, NULL) == (double) plan->cost)
    return CHEQUER_SHRINK_PASSES;

  /* On Topcoder each test gets a new process, so a solution need not reset its globals. Only a
   * failure in a new process counts, which is also one that the student can repeat. */
  chequer_runner_stop (self->runner);
  if (run->was_reused)
    return try_board (board, self);

  forget_failure (self->verdict);
  self->verdict->board = copy_for_showing (board, order->problem);
  self->verdict->plan = chequer_solve (self->verdict->board, NULL, &self->error);
  self->verdict->run = g_steal_pointer (&run);
  self->verdict->answer = g_steal_pointer (&answer);
  return self->error == NULL ? CHEQUER_SHRINK_FAILS : CHEQUER_SHRINK_STOP;
}

static void
find_failure (Judge *self)
{
  const ChequerJudgeOrder *order = self->order;
  g_autoptr (ChequerTrials) trials = chequer_trials_new (order->problem, order->count, order->seed);
  int count = chequer_trials_get_count (trials);
  ChequerShrinkResult result = CHEQUER_SHRINK_PASSES;

  while (self->verdict->n_tried < count && result == CHEQUER_SHRINK_PASSES)
    {
      g_autoptr (ChequerBoard) board = chequer_trials_next (trials);

      chequer_progress_report (self->progress, (double) self->verdict->n_tried++ / count, NULL);
      result = try_board (board, self);
    }

  self->deadline = g_get_monotonic_time () + SHRINK_SECONDS * G_TIME_SPAN_SECOND;
  if (result == CHEQUER_SHRINK_FAILS)
    chequer_shrink (self->verdict->board, order->problem, try_board, self);
}

/* The text that goes with the failing board into a window or a file. */
static char *
summarize (const ChequerVerdict *verdict)
{
  g_autofree char *fault = chequer_verdict_describe_fault (verdict);
  g_autofree char *heading = NULL;
  int answer = (int) verdict->plan->cost;

  if (verdict->answer != NULL)
    heading =
        g_strdup_printf (_ ("Your program says %s; the answer is %d"), verdict->answer, answer);
  else
    /* Translators: %s is a sentence such as “The program passed the time limit”. */
    heading = g_strdup_printf (_ ("%s; the answer is %d"), fault, answer);
  return g_strstrip (g_strjoin ("\n", heading, verdict->run->out, verdict->run->err, NULL));
}

ChequerVerdict *
chequer_judge (const ChequerJudgeOrder *order, ChequerProgress *progress, GError **error)
{
  g_autoptr (ChequerRunner) runner = chequer_runner_new (error);
  g_autoptr (ChequerVerdict) verdict = g_new0 (ChequerVerdict, 1);
  g_auto (GStrv) built = NULL;
  Judge self = {
    order, runner, CHEQUER_RUN_COMMAND, order->command, G_MAXINT64, verdict, progress
  };

  if (runner == NULL)
    return NULL;
  if (order->source != NULL)
    {
      self.kind = order->source->is_program ? CHEQUER_RUN_PROGRAM : CHEQUER_RUN_HARNESS;
      self.command = built =
          chequer_solution_build (order->source, order->problem, runner, progress, error);
      if (built == NULL)
        return NULL;
    }

  find_failure (&self);
  if (self.error != NULL)
    {
      g_propagate_error (error, self.error);
      return NULL;
    }
  if (verdict->board != NULL)
    verdict->board->verdict = summarize (verdict);
  return g_steal_pointer (&verdict);
}

char *
chequer_verdict_describe_fault (const ChequerVerdict *verdict)
{
  const ChequerRun *run = verdict->run;

  if (verdict->answer != NULL)
    return g_strdup (_ ("The program gave a wrong answer"));
  if (run->timed_out)
    return g_strdup (_ ("The program passed the time limit"));
  if (run->signal != 0)
    return g_strdup_printf (_ ("The program crashed (%s)"), g_strsignal (run->signal));
  if (run->status != 0)
    return g_strdup_printf (_ ("The program ended with status %d"), run->status);
  if (run->answer != NULL)
    /* Translators: %s is a value that is no number, such as “None”. */
    return g_strdup_printf (_ ("The function returned “%s”"), run->answer);
  return g_strdup (_ ("The program printed no number"));
}
