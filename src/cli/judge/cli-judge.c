/* The judge command: compares someone's program with Chequer on a series of boards, shrinks the
 * first board on which they differ, and reports it. */

#include "config.h"

#include "cli/cli-activity.h"
#include "cli/cli-commands.h"
#include "cli/cli-explain.h"
#include "cli/cli-json.h"
#include "cli/cli-output.h"
#include "cli/judge/cli-program.h"
#include "cli/judge/cli-shrink.h"
#include "core/solve/chequer-solve.h"

#include <glib/gi18n.h>

#define DEFAULT_COUNT 300

/* Shrinking ends early with a program that is slow, or that hangs on every large board. */
#define SHRINK_SECONDS 30

/* How a board is spelled for the program. */
typedef struct
{
  const char *name;
  gboolean has_size_line;
  const char *start, *between_rows, *end;
  const char *between_cells; /* not empty where cells are JSON values */
} Spelling;

static const Spelling spellings[] = {
  { "txt", TRUE, "", "\n", "\n", "" },
  { "json", FALSE, "[[", "],[", "]]\n", "," },
  { "topcoder", FALSE, "{\"", "\", \"", "\"}\n", "" },
};

typedef struct
{
  const CliOptions *options;
  const CliProblem *problem;
  const Spelling *spelling;
  GRegex *number;
  int n_tried;
  gint64 deadline; /* of the shrinking */
  GError *error;

  /* The last failure. */
  ChequerBoard *board;
  ChequerPlan *plan;
  CliRun *run;
} Judge;

static void
forget_failure (Judge *self)
{
  g_clear_pointer (&self->board, chequer_board_free);
  g_clear_pointer (&self->plan, chequer_plan_unref);
  g_clear_pointer (&self->run, cli_run_free);
}

static void
judge_clear (Judge *self)
{
  forget_failure (self);
  g_clear_pointer (&self->number, g_regex_unref);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Judge, judge_clear)

static char *
spell_board (const ChequerBoard *board, const Spelling *spelling, gboolean quote_digits)
{
  GString *text = g_string_new (spelling->start);

  if (spelling->has_size_line)
    g_string_append_printf (text, "%d %d\n", board->rows, board->columns);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        const char *label = board->palette.colors[chequer_board_get (board, row, column)].label;

        if (row > 0 || column > 0)
          g_string_append (text, column > 0 ? spelling->between_cells : spelling->between_rows);
        if (*spelling->between_cells != '\0' && (quote_digits || !g_ascii_isdigit (*label)))
          cli_json_append_string (text, label);
        else
          g_string_append (text, label);
      }
  g_string_append (text, spelling->end);
  return g_string_free (text, FALSE);
}

/* The answer is the last number, so that a prompt or a caption does no harm. */
static gboolean
find_answer (const Judge *self, const char *output, double *answer)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start = -1;

  for (g_regex_match (self->number, output, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_match_info_fetch_pos (match, 0, &start, NULL);
  if (start >= 0)
    *answer = g_ascii_strtod (output + start, NULL);
  return start >= 0;
}

/* NULL if the run gave the plan's answer. Like all results, this is not translated. */
static char *
describe_fault (const Judge *self, const CliRun *run, const ChequerPlan *plan)
{
  double answer;

  if (run->timed_out)
    return g_strdup ("The program passed the time limit");
  if (run->signal != 0)
    return g_strdup_printf ("The program crashed (%s)", g_strsignal (run->signal));
  if (run->status != 0)
    return g_strdup_printf ("The program ended with status %d", run->status);
  if (!find_answer (self, run->out, &answer))
    return g_strdup ("The program printed no number");
  return answer != (double) plan->cost ? g_strdup ("The program gave a wrong answer") : NULL;
}

static CliShrinkResult
try_board (const ChequerBoard *board, gpointer user_data)
{
  Judge *self = user_data;
  g_autofree char *input = spell_board (board, self->spelling, FALSE);
  g_autoptr (ChequerPlan) plan = NULL;
  g_autoptr (CliRun) run = NULL;
  g_autofree char *fault = NULL;

  if (g_get_monotonic_time () < self->deadline)
    plan = chequer_solve (board, NULL, &self->error);
  if (plan != NULL)
    run = cli_program_run (self->options->files, input, self->options->time_limit, &self->error);
  if (run == NULL)
    return CLI_SHRINK_STOP;

  fault = describe_fault (self, run, plan);
  if (fault == NULL)
    return CLI_SHRINK_PASSES;

  forget_failure (self);
  self->board = chequer_board_copy (board);
  self->plan = g_steal_pointer (&plan);
  self->run = g_steal_pointer (&run);
  return CLI_SHRINK_FAILS;
}

static void
find_failure (Judge *self, int count, guint32 seed)
{
  g_autoptr (CliActivity) activity = cli_activity_begin (_ ("Judging"));
  g_autoptr (CliTrials) trials = cli_trials_new (self->problem, count, seed);
  CliShrinkResult result = CLI_SHRINK_PASSES;

  self->deadline = G_MAXINT64;
  for (; self->n_tried < count && result == CLI_SHRINK_PASSES; self->n_tried++)
    {
      g_autoptr (ChequerBoard) board = cli_trials_next (trials);

      chequer_progress_report (cli_activity_get_progress (activity), (double) self->n_tried / count,
                               NULL);
      result = try_board (board, self);
    }

  self->deadline = g_get_monotonic_time () + SHRINK_SECONDS * G_TIME_SPAN_SECOND;
  if (result == CLI_SHRINK_FAILS)
    cli_shrink (self->board, self->problem, try_board, self);
}

static const Spelling *
find_spelling (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (g_str_equal (name, spellings[i].name))
      return &spellings[i];
  return NULL;
}

static void
append_json (GString *out, const Judge *self)
{
  g_string_append_printf (out, "{\"tried\": %d, \"passed\": %s", self->n_tried,
                          self->board == NULL ? "true" : "false");
  if (self->board != NULL)
    {
      g_autofree char *board = spell_board (self->board, find_spelling ("json"), TRUE);
      g_autofree char *fault = describe_fault (self, self->run, self->plan);

      g_string_append_printf (out, ", \"board\": %s, \"expected\": %" G_GINT64_FORMAT ", \"got\": ",
                              g_strchomp (board), self->plan->cost);
      cli_json_append_string (out, self->run->out);
      g_string_append (out, ", \"reason\": ");
      cli_json_append_string (out, fault);
    }
  g_string_append (out, "}\n");
}

static void
append_failure (GString *out, const Judge *self)
{
  g_autofree char *fault = describe_fault (self, self->run, self->plan);
  g_autofree char *input = spell_board (self->board, self->spelling, FALSE);

  g_string_append_printf (out, "%s on this board:\n\n%s\n", fault, input);
  if (*self->run->err != '\0')
    g_string_append_printf (out, "On standard error:\n%s\n\n", self->run->err);
  g_string_append_printf (out, "Program: %s\nChequer: %" G_GINT64_FORMAT "\n",
                          *self->run->out != '\0' ? self->run->out : "(nothing)", self->plan->cost);
}

static gboolean
print_verdict (const Judge *self, GError **error)
{
  G_GNUC_UNUSED g_auto (CliUntranslated) untranslated = cli_untranslated_begin ();
  g_autoptr (GString) out = g_string_new (NULL);

  if (cli_options_has (self->options, "json"))
    append_json (out, self);
  else if (self->board == NULL)
    g_string_append_printf (out, "The program is right on %d of %d boards.\n", self->n_tried,
                            self->n_tried);
  else
    {
      append_failure (out, self);
      if (!cli_explain_print (out, self->plan, self->board, error))
        return FALSE;
    }
  return cli_write (out->str, out->len, error);
}

static gboolean
check_usage (Judge *self, CliOutput *output, GError **error)
{
  const CliOptions *options = self->options;

  self->problem = cli_problem_find (options->goal.moves);
  self->spelling = &spellings[options->spelling];
  if (options->files == NULL)
    return cli_refuse (error, _ ("Name the program to judge, after “--”"));
  if (options->output == NULL)
    return TRUE;
  if (cli_is_standard_stream (options->output))
    return cli_refuse (error, _ ("Standard output is for the verdict: name a file with -o"));

  /* Here --format is the program's, so the file's name alone decides. */
  output->path = options->output;
  output->format = chequer_format_find_by_file_name (options->output);
  if (output->format == NULL || !chequer_format_can_export (output->format))
    output->format = chequer_format_get_info (CHEQUER_FORMAT_CHEQUER);
  output->options = (ChequerExportOptions){ .format = output->format->format,
                                            .paper = chequer_paper_get_default (),
                                            .numbering = CHEQUER_NUMBERING_DEFAULT };
  return TRUE;
}

static GBytes *
produce (const CliOutput *output, gpointer data, ChequerProgress *progress, GError **error)
{
  const Judge *self = data;

  return chequer_export (self->board, self->plan, &output->options, progress, error);
}

CliStatus
cli_judge (const CliOptions *options)
{
  gboolean has_seed = cli_options_has (options, "seed");
  guint32 seed = has_seed ? options->seed : g_random_int ();
  g_auto (Judge) self = { options, .number = g_regex_new ("-?[0-9]+(\\.[0-9]+)?", 0, 0, NULL) };
  CliOutput output = { 0 };

  if (!check_usage (&self, &output, &self.error))
    return cli_fail_usage (self.error->message);

  find_failure (&self, cli_options_has (options, "count") ? options->count : DEFAULT_COUNT, seed);
  if (self.error != NULL || !print_verdict (&self, &self.error))
    return cli_fail (NULL, self.error);
  if (self.board == NULL)
    return CLI_STATUS_SUCCESS;

  if (!has_seed)
    cli_tell (NULL, _ ("To try the same boards again, use --seed %u"), seed);
  if (options->output != NULL && cli_output_write (&output, produce, &self) != CLI_STATUS_SUCCESS)
    return CLI_STATUS_FAILURE;
  return CLI_STATUS_WRONG;
}
