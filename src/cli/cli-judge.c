/* The judge command: chooses the problem, runs the judge, and prints its verdict. */

#include "config.h"

#include "cli/cli-activity.h"
#include "cli/cli-commands.h"
#include "cli/cli-explain.h"
#include "cli/cli-json.h"
#include "cli/cli-overwrite.h"
#include "io/chequer-load.h"
#include "judge/chequer-judge.h"

#include <glib/gi18n.h>
#include <signal.h>

/* A signal handler can reach only globals. */
static ChequerProgress *progress;
static volatile sig_atomic_t is_suspended, is_ended;

static void
on_signal (int number)
{
  *(number == SIGTSTP ? &is_suspended : &is_ended) = TRUE;
  chequer_progress_cancel (progress);
}

/* The solution is outside our process group, and would not hear the terminal's signals. Each of
 * them cancels the judge instead, which then cleans up. */
static ChequerVerdict *
judge_until_signal (const ChequerJudgeOrder *order, GError **error)
{
  static const int signals[] = { SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP };
  struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_RESTART };
  struct sigaction old_actions[G_N_ELEMENTS (signals)];
  g_autoptr (CliActivity) activity = cli_activity_begin (_ ("Judging"));
  ChequerVerdict *verdict;

  progress = cli_activity_get_progress (activity);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    sigaction (signals[i], &action, &old_actions[i]);
  verdict = chequer_judge (order, progress, error);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    sigaction (signals[i], &old_actions[i], NULL);
  return verdict;
}

/* Ctrl+Z leaves nothing running, and after "fg" the same boards are tried from the start. */
static ChequerVerdict *
judge (const ChequerJudgeOrder *order, GError **error)
{
  ChequerVerdict *verdict;

  while ((verdict = judge_until_signal (order, error)) == NULL && is_suspended && !is_ended)
    {
      g_clear_error (error);
      is_suspended = FALSE;
      raise (SIGTSTP);
    }
  return verdict;
}

/* What the function returned, or all that the program printed. */
static const char *
get_output (const ChequerRun *run)
{
  return run->answer != NULL ? run->answer : run->out;
}

static void
append_json (GString *out, const ChequerVerdict *verdict, const ChequerJudgeOrder *order)
{
  g_string_append_printf (out, "{\"tried\": %d, \"passed\": %s, \"problem\": \"%s\"",
                          verdict->n_tried, verdict->board == NULL ? "true" : "false",
                          order->problem->contest.title);
  if (verdict->board != NULL)
    {
      g_autofree char *board = chequer_spell_board (verdict->board, CHEQUER_SPELLING_JSON, TRUE);
      g_autofree char *fault = chequer_verdict_describe_fault (verdict);

      g_string_append_printf (out, ", \"board\": %s, \"expected\": %" G_GINT64_FORMAT ", \"got\": ",
                              g_strchomp (board), verdict->plan->cost);
      cli_json_append_string (out, get_output (verdict->run));
      g_string_append (out, ", \"reason\": ");
      cli_json_append_string (out, fault);
    }
  g_string_append (out, "}\n");
}

static void
append_failure (GString *out, const ChequerVerdict *verdict, const ChequerJudgeOrder *order)
{
  const ChequerRun *run = verdict->run;
  g_autofree char *fault = chequer_verdict_describe_fault (verdict);
  g_autofree char *input = chequer_spell_board (verdict->board, order->spelling, FALSE);

  g_string_append_printf (out, "%s on this board of %s:\n\n%s\n", fault,
                          order->problem->contest.title, input);
  if (run->answer != NULL && *run->out != '\0')
    g_string_append_printf (out, "On standard output:\n%s\n\n", run->out);
  if (*run->err != '\0')
    g_string_append_printf (out, "On standard error:\n%s\n\n", run->err);
  g_string_append_printf (out, "Program: %s\nChequer: %" G_GINT64_FORMAT "\n",
                          *get_output (run) != '\0' ? get_output (run) : "(nothing)",
                          verdict->plan->cost);
}

static gboolean
print_verdict (const ChequerVerdict *verdict,
               const ChequerJudgeOrder *order,
               gboolean as_json,
               GError **error)
{
  G_GNUC_UNUSED g_auto (CliUntranslated) untranslated = cli_untranslated_begin ();
  g_autoptr (GString) out = g_string_new (NULL);

  if (as_json)
    append_json (out, verdict, order);
  else if (verdict->board == NULL)
    g_string_append_printf (out, "The program is right on %d of %d boards of %s.\n",
                            verdict->n_tried, verdict->n_tried, order->problem->contest.title);
  else
    append_failure (out, verdict, order);

  /* The proof is of use only against a wrong number. */
  if (!as_json && verdict->answer != NULL &&
      !cli_explain_print (out, verdict->plan, verdict->board, error))
    return FALSE;
  return cli_write (out->str, out->len, error);
}

/* The problem that the options ask for, or NULL if no contest has that goal. */
static const ChequerProblem *
find_problem (const CliOptions *options)
{
  g_autofree char *colors = options->colors != NULL ? g_strjoinv ("", options->colors) : NULL;

  for (const ChequerProblem *problem = chequer_problems; problem->labels != NULL; problem++)
    {
      const ChequerContest *contest = &problem->contest;

      if (contest->moves == options->goal.moves && contest->part_side == options->window.rows &&
          contest->part_side == options->window.columns &&
          (g_strcmp0 (contest->colors, colors) == 0 ||
           (colors != NULL && g_strcmp0 (contest->colors, g_strreverse (colors)) == 0)))
        return problem;
    }
  return NULL;
}

static gboolean
check_usage (const CliOptions *options, GError **error)
{
  if ((options->files == NULL) == (options->source == NULL))
    return chequer_unsupported (
        error, _ ("Name either the code to judge with --source, or a program after “--”"));
  if (options->output != NULL && cli_is_standard_stream (options->output))
    return chequer_unsupported (error,
                                _ ("Standard output is for the verdict: name a file with -o"));
  if (options->output != NULL && options->source != NULL &&
      cli_is_same_file (options->source, options->output))
    return chequer_unsupported (
        error, _ ("The failing board would replace the code: give -o another name"));
  return TRUE;
}

static ChequerSolution *
read_source (const CliOptions *options, GError **error)
{
  g_autoptr (GFile) file = cli_file_new (options->source);
  g_autoptr (GBytes) bytes = chequer_load_file (file, NULL, error);
  g_autoptr (ChequerSolution) source =
      bytes != NULL ? chequer_solution_new (bytes, options->source, error) : NULL;

  if (source != NULL && !source->is_program && cli_options_has (options, "format"))
    {
      chequer_unsupported (error,
                           _ ("--format is for whole programs, and this is a bare function"));
      return NULL;
    }
  return g_steal_pointer (&source);
}

static GBytes *
produce (const CliOutput *output, gpointer data, ChequerProgress *writing, GError **error)
{
  const ChequerVerdict *verdict = data;

  return chequer_export (verdict->board, verdict->plan, &output->options, writing, error);
}

/* Here --format is the program's, so the file's name alone decides what is written. */
static CliStatus
write_board (const char *path, ChequerVerdict *verdict)
{
  CliOutput output = { .path = path, .format = chequer_format_find_by_file_name (path) };

  if (output.format == NULL || !chequer_format_can_export (output.format))
    output.format = chequer_format_get_info (CHEQUER_FORMAT_CHEQUER);
  output.options = (ChequerExportOptions){ .format = output.format->format,
                                           .paper = chequer_paper_get_default (),
                                           .numbering = CHEQUER_NUMBERING_DEFAULT };
  return cli_output_write (&output, produce, verdict);
}

CliStatus
cli_judge (const CliOptions *options)
{
  gboolean has_seed = cli_options_has (options, "seed");
  gboolean has_problem = cli_options_find_given (options, CLI_GROUP_GOAL, NULL) != NULL;
  ChequerJudgeOrder order = {
    .problem = find_problem (options),
    .command = options->files,
    .spelling = options->spelling,
    .count = cli_options_has (options, "count") ? options->count : 0,
    .seed = has_seed ? options->seed : g_random_int (),
    .time_limit = options->time_limit,
  };
  g_autofree char *name =
      options->source != NULL ? g_filename_display_name (options->source) : NULL;
  g_autoptr (ChequerSolution) source = NULL;
  g_autoptr (ChequerVerdict) verdict = NULL;
  g_autoptr (GError) error = NULL;

  if (order.problem == NULL)
    return cli_fail_usage (_ (
        "The judge knows --moves repaint, --moves swap, --colors B,W, and --colors B,W --window 8x8"));
  if (!check_usage (options, &error))
    return cli_fail_usage (error->message);
  if (options->source != NULL && (order.source = source = read_source (options, &error)) == NULL)
    return cli_fail (name, error);
  if (!has_problem && source != NULL && source->problem != NULL)
    order.problem = source->problem;

  verdict = judge (&order, &error);
  if (verdict == NULL ||
      !print_verdict (verdict, &order, cli_options_has (options, "json"), &error))
    return cli_fail (name, error);
  if (verdict->board == NULL)
    return CLI_STATUS_SUCCESS;

  if (source == NULL && *verdict->run->out == '\0' && verdict->n_tried == 1)
    cli_tell (NULL, _ ("If the solution is a bare function or class, give its file to --source"));
  else if (!has_seed)
    cli_tell (NULL, _ ("To try the same boards again, use --seed %u"), order.seed);
  if (source != NULL && source->problem == NULL && !has_problem)
    cli_tell (NULL, _ ("If the code solves another problem, name that with --moves or --colors"));
  if (options->output != NULL && write_board (options->output, verdict) != CLI_STATUS_SUCCESS)
    return CLI_STATUS_FAILURE;
  return CLI_STATUS_WRONG;
}
