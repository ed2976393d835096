#include "config.h"

#include "cli/cli-commands.h"

#include "cli/cli-activity.h"
#include "cli/cli-answer.h"
#include "cli/cli-explain.h"
#include "cli/cli-input.h"
#include "cli/cli-json.h"

#include <glib/gi18n.h>

/* @file heads the answer, unless it is NULL. */
static gboolean
print_answer (const char *file,
              const ChequerPlan *plan,
              const ChequerBoard *board,
              const CliOptions *options,
              GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  if (cli_options_has (options, CLI_OPTION_JSON))
    return cli_json_print (out, file, plan, board, error) && cli_write (out->str, out->len, error);

  if (file != NULL)
    g_string_append_printf (out, "%s: ", file);
  g_string_append_printf (out, "%" G_GINT64_FORMAT "\n", plan->cost);
  if (cli_options_has (options, CLI_OPTION_EXPLAIN))
    {
      if (!cli_explain_print (out, plan, board, error))
        return FALSE;
      if (file != NULL)
        g_string_append_c (out, '\n');
    }
  return cli_write (out->str, out->len, error);
}

/* A failure to write goes to @write_error, since it ends the whole run. */
static CliStatus
solve_file (const char *path, const CliOptions *options, GError **write_error)
{
  gboolean several = options->files != NULL && options->files[1] != NULL;
  g_autofree char *name = cli_input_get_name (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerBoard) board = cli_input_read (path, options, options->cell_size, &error);
  g_autoptr (ChequerPlan) plan = board != NULL ? cli_answer_find (board, options, &error) : NULL;

  if (plan == NULL)
    return cli_fail (name, error);
  if (!print_answer (several ? path : NULL, plan, board, options, write_error))
    return CLI_STATUS_FAILURE;

  /* An explanation has just given the reason. */
  if (chequer_plan_is_feasible (plan) || !cli_options_has (options, CLI_OPTION_EXPLAIN))
    cli_answer_comment (name, plan, board);
  return CLI_STATUS_SUCCESS;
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
