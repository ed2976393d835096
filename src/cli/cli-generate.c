#include "config.h"

#include "cli/cli-commands.h"

#include "cli/cli-output.h"
#include "render/paper/chequer-puzzle-sheet.h"

#include <glib/gi18n.h>

static gboolean
is_sheet (const CliOutput *output)
{
  return output->format->format == CHEQUER_FORMAT_PDF;
}

static gboolean
check_usage (const CliOptions *options, CliOutput *output, GError **error)
{
  if (options->files != NULL)
    return cli_refuse (error, _ ("This command reads no file: name the one to write with -o"));
  if (!cli_options_has (options, "size") || !cli_options_has (options, "cost"))
    return cli_refuse (error, _ ("A puzzle needs both --size and --cost"));
  if ((gint64) options->count * options->size.rows * options->size.columns > CHEQUER_MAX_CELLS)
    return cli_refuse (error, _ ("The puzzles together are beyond the limit of %d cells"),
                       CHEQUER_MAX_CELLS);
  if (!cli_output_init (output, options, error))
    return FALSE;

  if (options->cell_size > 0 && !cli_output_has_cell_size (output))
    return cli_refuse (error, _ ("--cell-size is only for PNG and SVG"));
  if (cli_options_has (options, "show-minimum") && !is_sheet (output))
    return cli_refuse (error, _ ("--show-minimum is only for PDF"));
  if (options->cost.most > options->cost.least && options->count == 1)
    return cli_refuse (error, _ ("A range of answers needs several puzzles: add --count"));
  if (options->count > 1 && !is_sheet (output) && output->format->kind != CHEQUER_KIND_TEXT)
    return cli_refuse (error, _ ("This format holds one board: write several as PDF or text"));
  return TRUE;
}

static GBytes *
produce (const CliOutput *output, gpointer data, ChequerProgress *progress, GError **error)
{
  const ChequerPuzzleOrder *order = data;
  g_autofree guint32 *seeds = NULL;
  g_autoptr (GByteArray) all = g_byte_array_new ();

  if (is_sheet (output))
    return chequer_encode_puzzle_sheet (order, output->options.paper, progress, error);

  seeds = chequer_puzzle_choose_seeds (order, progress, error);
  if (seeds == NULL)
    return NULL;

  for (int i = 0; i < order->count; i++)
    {
      g_autoptr (ChequerBoard) board = chequer_puzzle_generate_nth (order, i, seeds[i]);
      g_autoptr (GBytes) bytes = chequer_export (board, NULL, &output->options, progress, error);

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
  gboolean has_seed = cli_options_has (options, "seed");
  ChequerPuzzleOrder order = {
    .rows = options->size.rows,
    .columns = options->size.columns,
    .moves = options->goal.moves,
    .cost = options->cost.least,
    .max_cost = options->cost.most,
    .count = options->count,
    .seed = has_seed ? options->seed : g_random_int (),
    .shows_minimum = cli_options_has (options, "show-minimum"),
  };
  g_autoptr (GError) error = NULL;
  CliOutput output = { 0 };
  CliStatus status;

  if (!check_usage (options, &output, &error))
    return cli_fail_usage (error->message);
  if (!chequer_puzzle_check_order (&order, &error))
    return cli_fail (NULL, error);

  status = cli_output_write (&output, produce, &order);
  if (status == CLI_STATUS_SUCCESS && !has_seed)
    cli_tell (NULL, _ ("To make the same again, use --seed %u"), order.seed);
  return status;
}
