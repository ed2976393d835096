#include "config.h"

#include "cli/cli-commands.h"

#include "cli/cli-answer.h"
#include "cli/cli-input.h"
#include "cli/cli-overwrite.h"
#include "core/solve/chequer-solve.h"
#include "formats/chequer-write.h"
#include "io/chequer-photo-file.h"

#include <glib/gi18n.h>

#define GOAL_GROUPS (CLI_GROUP_GOAL | CLI_GROUP_PIECES)

typedef struct
{
  const ChequerBoard *board;
  const ChequerPlan *plan;
} Content;

/* The name of an option of the goal that the export would not heed, or NULL. Without a plan, a
 * .chequer file holds the goal and the locks, and a picture shows the locks. A pattern helps to
 * read a photo. */
static const char *
find_unheeded (const CliOptions *options, const CliOutput *output)
{
  gboolean shows_locks =
      output->format->kind == CHEQUER_KIND_PICTURE && output->options.cell_size != 1;

  if (chequer_export_needs_plan (&output->options))
    return NULL;
  if (output->format->format == CHEQUER_FORMAT_CHEQUER)
    return cli_options_has (options, "time-limit") ? "time-limit" : NULL;
  return cli_options_find_given (options, GOAL_GROUPS, shows_locks ? "lock" : "match");
}

static gboolean
check_usage (const CliOptions *options, CliOutput *output, GError **error)
{
  if (options->files == NULL || options->files[1] != NULL)
    return chequer_unsupported (error, _ ("Name one file to export, or - for standard input"));
  if (options->output == NULL)
    return chequer_unsupported (
        error, _ ("Name the file to write with -o, or use “-o -” for standard output"));
  if (!cli_output_init (output, options, error))
    return FALSE;

  if (options->cell_size > 0 && options->input_cell_size > 0 && !cli_output_has_cell_size (output))
    return chequer_unsupported (error, _ ("--cell-size is only for PNG and SVG"));
  if (find_unheeded (options, output) != NULL)
    return chequer_unsupported (
        error, _ ("--%s would have no effect, as this export holds no plan: see --show"),
        find_unheeded (options, output));
  return TRUE;
}

static int
get_input_cell_size (const CliOptions *options, const CliOutput *output)
{
  if (options->input_cell_size > 0 || cli_output_has_cell_size (output))
    return options->input_cell_size;
  return options->cell_size;
}

static ChequerReading *
read_board (const CliOptions *options, const CliOutput *output, GError **error)
{
  g_auto (CliInput) input = { 0 };
  g_autoptr (ChequerReading) reading = NULL;
  gboolean has_goal_option = cli_options_find_given (options, GOAL_GROUPS, NULL) != NULL;

  if (cli_input_open (&input, options->files[0], options, get_input_cell_size (options, output),
                      error))
    reading = cli_input_take (&input, error);

  /* The goal that a file holds may not suit its board, which is no reason to withhold the cells. */
  if (reading == NULL || (has_goal_option && !chequer_solve_check (reading->board, error)))
    return NULL;
  if (cli_options_has (options, "time-limit") &&
      !chequer_goal_get_algorithm (&reading->board->goal)->is_anytime)
    {
      chequer_unsupported (error,
                           _ ("--time-limit would have no effect, as this plan takes no search"));
      return NULL;
    }

  /* The judge's verdict was about the file's own goal. */
  if (has_goal_option)
    g_clear_pointer (&reading->board->verdict, g_free);
  return g_steal_pointer (&reading);
}

static GBytes *
produce (const CliOutput *output, gpointer data, ChequerProgress *progress, GError **error)
{
  const Content *content = data;

  return chequer_export (content->board, content->plan, &output->options, progress, error);
}

static void
tell_loss (const char *name, const ChequerBoard *board, const CliOutput *output)
{
  g_autofree char *loss = NULL;

  if (output->format->kind == CHEQUER_KIND_PICTURE ||
      output->format->format == CHEQUER_FORMAT_WRITTEN)
    return;
  loss = chequer_write_describe_loss (board, output->format->format);
  if (loss != NULL)
    /* Translators: %s is a list, such as “locks and the goal”. */
    cli_tell (name, _ ("Left out, since only a .chequer file can hold it: %s"), loss);
}

CliStatus
cli_export (const CliOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) reading = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (ChequerPlan) plan = NULL;
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;
  CliOutput output = { 0 };
  ChequerBoard *board;
  CliStatus status;

  if (!check_usage (options, &output, &error))
    return cli_fail_usage (error->message);

  name = cli_input_get_name (options->files[0]);
  reading = read_board (options, &output, &error);
  if (reading == NULL ||
      !cli_check_overwrite (reading->board, get_input_cell_size (options, &output), options,
                            &output, &error))
    return cli_fail (name, error);

  board = reading->board;
  file = cli_file_new (output.path);
  chequer_photo_prepare_save (board->photo, file);
  output.options.picture = reading->picture;
  board->making.back_and_forth |= cli_options_has (options, "back-and-forth");

  if (chequer_export_needs_plan (&output.options))
    {
      plan = cli_answer_find (board, options, &error);
      if (plan == NULL)
        return cli_fail (name, error);
    }

  if (!cli_is_standard_stream (options->files[0]))
    {
      g_autofree char *base_name = g_filename_display_basename (options->files[0]);

      title = chequer_remove_extension (base_name);
    }
  output.options.title = title;
  status = cli_output_write (&output, produce, &(Content){ board, plan });
  if (status != CLI_STATUS_SUCCESS)
    return status;

  if (plan != NULL)
    cli_answer_comment (name, plan, board);
  else
    tell_loss (name, board, &output);
  return CLI_STATUS_SUCCESS;
}
