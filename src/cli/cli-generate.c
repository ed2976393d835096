#include "config.h"

#include "cli/cli-commands.h"

#include "cli/cli-activity.h"
#include "cli/cli-goal.h"
#include "cli/cli-output.h"
#include "core/solve/scatter/chequer-deal.h"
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
  static const char *const only_for_puzzles[] = { "cost", "moves", "count", "show-minimum" };
  gboolean deals = cli_options_has (options, "pieces");
  const char *for_layouts = cli_options_find_given (options, CLI_GROUP_LAYOUTS, NULL);

  if (options->files != NULL)
    return chequer_unsupported (error,
                                _ ("This command reads no file: name the one to write with -o"));
  if (!deals && for_layouts != NULL)
    return chequer_unsupported (error, _ ("--%s needs --pieces"), for_layouts);
  for (gsize i = 0; deals && i < G_N_ELEMENTS (only_for_puzzles); i++)
    if (cli_options_has (options, only_for_puzzles[i]))
      return chequer_unsupported (error, _ ("--%s and --%s cannot be used together"), "pieces",
                                  only_for_puzzles[i]);
  if (!cli_options_has (options, "size") || !(deals || cli_options_has (options, "cost")))
    return chequer_unsupported (
        error, _ ("A puzzle needs both --size and --cost, and a layout --size and --pieces"));
  if ((gint64) options->count * options->size.rows * options->size.columns > CHEQUER_MAX_CELLS)
    return chequer_unsupported (error, _ ("The puzzles together are beyond the limit of %d cells"),
                                CHEQUER_MAX_CELLS);
  if (!cli_output_init (output, options, error))
    return FALSE;

  if (options->cell_size > 0 && !cli_output_has_cell_size (output))
    return chequer_unsupported (error, _ ("--cell-size is only for PNG and SVG"));
  if (cli_options_has (options, "show-minimum") && !is_sheet (output))
    return chequer_unsupported (error, _ ("--show-minimum is only for PDF"));
  if (options->cost.most > options->cost.least && options->count == 1)
    return chequer_unsupported (error, _ ("A range of answers needs several puzzles: add --count"));
  if (options->count > 1 && !is_sheet (output) && output->format->kind != CHEQUER_KIND_TEXT)
    return chequer_unsupported (error,
                                _ ("This format holds one board: write several as PDF or text"));
  return TRUE;
}

static GBytes *
produce_puzzles (const CliOutput *output, gpointer data, ChequerProgress *progress, GError **error)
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

static CliStatus
make_puzzles (const CliOptions *options, const CliOutput *output, guint32 seed)
{
  ChequerPuzzleOrder order = {
    .rows = options->size.rows,
    .columns = options->size.columns,
    .moves = options->goal.moves,
    .cost = options->cost.least,
    .max_cost = options->cost.most,
    .count = options->count,
    .seed = seed,
    .shows_minimum = cli_options_has (options, "show-minimum"),
  };
  g_autoptr (GError) error = NULL;

  if (!chequer_puzzle_check_order (&order, &error))
    return cli_fail (NULL, error);
  return cli_output_write (output, produce_puzzles, &order);
}

static GBytes *
produce_layout (const CliOutput *output, gpointer board, ChequerProgress *progress, GError **error)
{
  return chequer_export (board, NULL, &output->options, progress, error);
}

/* The --pieces are parsed as the spares of a board that has no colors yet. */
static ChequerDeal *
deal_pieces (const CliOptions *options, guint32 seed, GError **error)
{
  g_autoptr (ChequerBoard) shape = chequer_board_new (options->size.rows, options->size.columns);
  g_autoptr (CliActivity) activity = cli_activity_begin (_ ("Dealing"));
  guint32 counts[CHEQUER_MAX_COLORS] = { 0 };

  chequer_goal_set_pattern (&shape->goal, CHEQUER_PATTERN_SCATTER);
  if (!cli_goal_apply (shape, options, error))
    return NULL;

  chequer_palette_choose_rgbs (&shape->palette);
  for (int color = 0; color < shape->palette.n_colors; color++)
    counts[color] = shape->palette.colors[color].spares;
  return chequer_deal_new (shape, counts, seed, cli_activity_get_progress (activity), error);
}

static CliStatus
make_layout (const CliOptions *options, const CliOutput *output, guint32 seed)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerDeal) deal = deal_pieces (options, seed, &error);
  g_autoptr (GString) left_over = g_string_new (NULL);

  if (deal == NULL)
    return cli_fail_usage (error->message);

  for (int i = 0; i < deal->board->palette.n_colors; i++)
    {
      const ChequerColor *color = &deal->board->palette.colors[i];

      if (color->spares > 0)
        g_string_append_printf (left_over, "%s%s=%d", left_over->len > 0 ? ", " : "", color->label,
                                color->spares);
    }
  if (left_over->len > 0)
    cli_tell (NULL, _ ("Left over: %s"), left_over->str);
  if (deal->trouble != NULL)
    cli_tell (NULL, "%s", deal->trouble);
  return cli_output_write (output, produce_layout, deal->board);
}

CliStatus
cli_generate (const CliOptions *options)
{
  gboolean has_seed = cli_options_has (options, "seed");
  guint32 seed = has_seed ? options->seed : g_random_int ();
  g_autoptr (GError) error = NULL;
  CliOutput output = { 0 };
  CliStatus status;

  if (!check_usage (options, &output, &error))
    return cli_fail_usage (error->message);

  status =
      (cli_options_has (options, "pieces") ? make_layout : make_puzzles) (options, &output, seed);
  if (status == CLI_STATUS_SUCCESS && !has_seed)
    cli_tell (NULL, _ ("To make the same again, use --seed %u"), seed);
  return status;
}
