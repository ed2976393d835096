#include "config.h"

#include "cli/cli-goal.h"

#include "cli/cli-console.h"

#include <glib/gi18n.h>

static void
override_goal (ChequerGoal *goal, const CliOptions *options)
{
  const ChequerGoal *asked = &options->goal;

  if (cli_options_has (options, CLI_OPTION_MOVES))
    goal->moves = asked->moves;
  if (cli_options_has (options, CLI_OPTION_SWAP_COST))
    goal->swap_cost = asked->swap_cost;
  if (cli_options_has (options, CLI_OPTION_COLORS))
    goal->stock_only = TRUE;
  if (cli_options_has (options, CLI_OPTION_PATTERN) || cli_options_has (options, CLI_OPTION_TILE))
    {
      goal->pattern = asked->pattern;
      goal->tile = asked->tile;
    }
  if (cli_options_has (options, CLI_OPTION_WINDOW))
    {
      goal->part_rows = asked->part_rows;
      goal->part_columns = asked->part_columns;
    }
}

static gboolean
set_stock (ChequerPalette *palette, const CliOptions *options, GError **error)
{
  gboolean case_sensitive = cli_options_has (options, CLI_OPTION_CASE_SENSITIVE);

  for (int color = 0; color < palette->n_colors; color++)
    palette->colors[color].in_stock = FALSE;

  for (char **label = options->colors; *label != NULL; label++)
    {
      int color = chequer_palette_find (palette, *label, case_sensitive);

      if (color < 0)
        color = chequer_palette_add (palette, *label, -1, error);
      if (color < 0)
        return FALSE;
      palette->colors[color].in_stock = TRUE;
    }
  return TRUE;
}

static gboolean
lock_cell (ChequerBoard *board, ChequerCell cell, GError **error)
{
  if (!chequer_rect_contains (chequer_board_get_bounds (board), cell))
    return cli_refuse (error, _ ("--lock %d,%d lies outside this board of %d × %d"), cell.row + 1,
                       cell.column + 1, board->rows, board->columns);
  if (chequer_board_get (board, cell.row, cell.column) == CHEQUER_HOLE)
    return cli_refuse (error, _ ("--lock %d,%d is a hole, which has no color to keep"),
                       cell.row + 1, cell.column + 1);
  chequer_board_set_locked (board, cell.row, cell.column, TRUE);
  return TRUE;
}

gboolean
cli_goal_apply (ChequerBoard *board, const CliOptions *options, GError **error)
{
  gboolean was_sound = chequer_goal_check (&board->goal, NULL);

  override_goal (&board->goal, options);
  /* The options have passed this check among themselves. */
  if (was_sound && !chequer_goal_check (&board->goal, error))
    {
      /* Translators: the start of a message. */
      g_prefix_error_literal (error, _ ("The options do not go with the goal in this file. "));
      return FALSE;
    }
  if (cli_options_has (options, CLI_OPTION_SWAP_COST) &&
      !chequer_goal_get_method (&board->goal)->has_price)
    return cli_refuse (error, _ ("--%s is only for --moves both"), "swap-cost");
  if (options->colors != NULL && !set_stock (&board->palette, options, error))
    return FALSE;
  for (guint i = 0; i < options->locks->len; i++)
    if (!lock_cell (board, g_array_index (options->locks, ChequerCell, i), error))
      return FALSE;
  return TRUE;
}
