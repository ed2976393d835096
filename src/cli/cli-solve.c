#include "config.h"

#include "cli/cli-commands.h"

#include "cli/cli-activity.h"
#include "cli/cli-answer.h"
#include "cli/cli-explain.h"
#include "cli/cli-input.h"
#include "cli/cli-json.h"
#include "core/chequer-steps.h"
#include "io/chequer-contest.h"

#include <glib/gi18n.h>

static gboolean
print_answer (const CliSource *source,
              const ChequerPlan *plan,
              const ChequerBoard *board,
              const CliOptions *options,
              GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  if (cli_options_has (options, "json"))
    return cli_json_print_answer (out, source, plan, board, error) &&
           cli_write (out->str, out->len, error);

  if (source->file != NULL)
    g_string_append_printf (out, "%s: ", source->file);
  g_string_append_printf (out, "%" G_GINT64_FORMAT "\n", plan->cost);
  if (cli_options_has (options, "explain"))
    {
      if (!cli_explain_print (out, plan, board, error))
        return FALSE;
      if (source->file != NULL || source->board > 0)
        g_string_append_c (out, '\n');
    }
  return cli_write (out->str, out->len, error);
}

/* A page whose answer is not ours most likely sets another goal. */
static void
compare_with_page (const CliInput *input, const ChequerReading *reading)
{
  g_autoptr (GPtrArray) examples =
      chequer_read_examples (input->bytes, &input->read, reading->n_boards, NULL);
  const ChequerContest *contest = chequer_contest_find (examples);
  g_autofree char *answer = g_strdup_printf ("%" G_GINT64_FORMAT, reading->stated_answer);

  if (contest != NULL)
    cli_tell (input->name, _ ("The page’s answer is %s: its problem is solved with just %s"),
              answer, contest->options);
  else
    cli_tell (input->name, _ ("The page’s answer is %s: its problem may have other rules"), answer);
}

/* A failure to write goes to @write_error, since it ends the whole run. */
static CliStatus
solve_board (const CliInput *input, const char *file, int *n_boards, GError **write_error)
{
  const CliOptions *options = input->options;
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) reading = cli_input_take (input, &error);
  g_autoptr (ChequerPlan) plan = NULL;
  gboolean lists_steps = cli_options_has (options, "explain") || cli_options_has (options, "json");
  CliSource source = { file, options->read.board == CLI_ALL_BOARDS ? input->read.board : 0 };

  if (reading == NULL)
    return cli_fail (input->name, error);

  *n_boards = reading->n_boards;
  source.doubtful = reading->doubtful;
  plan = cli_answer_find (reading->board, options, &error);
  if (plan == NULL || (lists_steps && !chequer_steps_prepare (plan, reading->board, NULL, &error)))
    return cli_fail (input->name, error);
  if (!print_answer (&source, plan, reading->board, options, write_error))
    return CLI_STATUS_FAILURE;

  /* An explanation has just given the reason. */
  if (chequer_plan_is_feasible (plan) || !cli_options_has (options, "explain"))
    cli_answer_comment (input->name, plan, reading->board);
  if (reading->has_stated_answer && reading->stated_answer != plan->cost)
    compare_with_page (input, reading);
  return CLI_STATUS_SUCCESS;
}

static CliStatus
solve_file (const char *path, const CliOptions *options, GError **write_error)
{
  const char *file = options->files != NULL && options->files[1] != NULL ? path : NULL;
  g_auto (CliInput) input = { 0 };
  g_autoptr (GError) error = NULL;
  CliStatus worst = CLI_STATUS_SUCCESS;
  int n_boards = 1;

  if (!cli_input_open (&input, path, options, options->cell_size, &error))
    return cli_fail (input.name, error);
  if (options->read.board != CLI_ALL_BOARDS)
    return solve_board (&input, file, &n_boards, write_error);

  for (input.read.board = 1;
       input.read.board <= n_boards && *write_error == NULL && !cli_was_interrupted ();
       input.read.board++)
    {
      CliStatus status = solve_board (&input, file, &n_boards, write_error);

      worst = MAX (worst, status);
    }
  return input.read.board <= n_boards ? MAX (worst, CLI_STATUS_FAILURE) : worst;
}

static int
count_standard_streams (const char *const *paths)
{
  int count = 0;

  for (; *paths != NULL; paths++)
    count += cli_is_standard_stream (*paths);
  return count;
}

CliStatus
cli_solve (const CliOptions *options)
{
  static const char *const no_files[] = { "-", NULL };
  const char *const *paths = options->files != NULL ? (const char **) options->files : no_files;
  CliStatus worst = CLI_STATUS_SUCCESS;

  if (count_standard_streams (paths) > 1)
    return cli_fail_usage (_ ("Standard input can be read only once"));

  for (; *paths != NULL && !cli_was_interrupted (); paths++)
    {
      g_autoptr (GError) write_error = NULL;
      CliStatus status = solve_file (*paths, options, &write_error);

      if (write_error != NULL)
        return cli_fail (NULL, write_error);
      worst = MAX (worst, status);
    }
  if (*paths == NULL)
    return worst;

  cli_tell (NULL, _ ("Interrupted: the remaining files were not solved"));
  return MAX (worst, CLI_STATUS_FAILURE);
}
