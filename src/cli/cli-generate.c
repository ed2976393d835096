#include "config.h"

#include "cli/cli-commands.h"

#include "cli/cli-activity.h"
#include "cli/cli-output.h"
#include "core/solve/chequer-puzzle.h"

#include <glib/gi18n.h>

static gboolean
holds_several_boards (ChequerFormat format)
{
  return format != CHEQUER_FORMAT_CHEQUER && format != CHEQUER_FORMAT_PNG &&
         format != CHEQUER_FORMAT_SVG;
}

static gboolean
check_usage (const CliOptions *options, CliOutput *output, GError **error)
{
  if (options->files != NULL)
    return cli_refuse (error, _ ("This command reads no file: name the one to write with -o"));
  if (!cli_options_has (options, CLI_OPTION_SIZE) || !cli_options_has (options, CLI_OPTION_COST))
    return cli_refuse (error, _ ("A puzzle needs both --size and --cost"));
  if (options->goal.moves == CHEQUER_MOVES_BOTH)
    return cli_refuse (error, _ ("Puzzles are for --moves repaint or --moves swap"));
  if ((gint64) options->count * options->rows * options->columns > CHEQUER_MAX_CELLS)
    return cli_refuse (error, _ ("The puzzles together are beyond the limit of %d cells"),
                       CHEQUER_MAX_CELLS);
  if (!cli_output_init (output, options, error))
    return FALSE;

  if (options->cell_size > 0 && !cli_output_has_cell_size (output))
    return cli_refuse (error, _ ("--cell-size is only for PNG and SVG"));
  if (options->count > 1 && !holds_several_boards (output->format->format))
    return cli_refuse (error, _ ("This format holds one board: write several as PDF or text"));
  return TRUE;
}

static GPtrArray *
generate_all (const CliOptions *options, guint32 seed, GError **error)
{
  g_autoptr (CliActivity) activity = cli_activity_begin (_ ("Making puzzles"));
  ChequerPuzzleOrder order = { options->rows, options->columns, options->goal.moves, options->cost,
                               options->count };

  return chequer_puzzle_generate_set (&order, seed, cli_activity_get_progress (activity), error);
}

static GBytes *
produce (const CliOutput *output, gpointer data, ChequerProgress *progress, GError **error)
{
  GPtrArray *boards = data;
  g_autoptr (GByteArray) all = NULL;

  if (output->format->format == CHEQUER_FORMAT_PDF)
    return chequer_export_puzzles (boards, output->options.paper, progress, error);

  all = g_byte_array_new ();
  for (guint i = 0; i < boards->len; i++)
    {
      g_autoptr (GBytes) bytes =
          chequer_export (g_ptr_array_index (boards, i), NULL, &output->options, progress, error);

      if (bytes == NULL)
        return NULL;
      if (i > 0)
        g_byte_array_append (all, (const guint8 *) "\n", 1);
      g_byte_array_append (all, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&all));
}

CliStatus
cli_generate (const CliOptions *options)
{
  gboolean has_seed = cli_options_has (options, CLI_OPTION_SEED);
  guint32 seed = has_seed ? options->seed : g_random_int ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) boards = NULL;
  CliOutput output = { 0 };

  if (!check_usage (options, &output, &error))
    return cli_fail_usage (error->message);

  boards = generate_all (options, seed, &error);
  if (boards == NULL)
    return cli_fail (NULL, error);
  if (!has_seed)
    cli_tell (NULL, _ ("To make the same again, use --seed %u"), seed);
  return cli_output_write (&output, produce, boards);
}
