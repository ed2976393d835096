#include "config.h"

#include "cli/cli-goal.h"

#include "cli/cli-console.h"
#include "core/solve/chequer-targets.h"

#include <glib/gi18n.h>

static void
override_goal (ChequerGoal *goal, const CliOptions *options)
{
  const ChequerGoal *asked = &options->goal;

  if (cli_options_has (options, "moves"))
    goal->moves = asked->moves;
  if (cli_options_has (options, "swap-cost"))
    goal->swap_cost = asked->swap_cost;
  if (cli_options_has (options, "colors"))
    {
      goal->stock_only = TRUE;
      goal->keep_order = cli_options_has (options, "keep-order");
    }
  if (cli_options_has (options, "touch"))
    goal->corners = asked->corners;
  if (cli_options_has (options, "buy"))
    goal->buy = asked->buy;
  if (cli_options_has (options, "reuse"))
    goal->reuse = asked->reuse;
  if (cli_options_has (options, "area"))
    goal->area = options->area;
  if (cli_options_has (options, "pattern") || cli_options_has (options, "tile") ||
      options->match != NULL)
    {
      goal->pattern = asked->pattern;
      goal->tile = asked->tile;
    }
  if (cli_options_has (options, "window"))
    {
      goal->part_rows = asked->part_rows;
      goal->part_columns = asked->part_columns;
    }
}

/* Explanations call a photo's or a workbook's colors by their titles, but options take labels. This
 * warns when an option seems to give a title. */
static void
tell_of_namesake (const ChequerPalette *palette, const char *label)
{
  for (int i = 0; i < palette->n_colors; i++)
    if (g_ascii_strcasecmp (chequer_palette_get_title (palette, i), label) == 0 &&
        g_ascii_strcasecmp (palette->colors[i].label, label) != 0)
      cli_tell (NULL, _ ("“%s” counts as a new color: for the board’s, give its label, %s"), label,
                palette->colors[i].label);
}

/* A color that an option names need not be on the board. */
static ChequerColor *
find_color (ChequerPalette *palette, const char *label, const CliOptions *options, GError **error)
{
  int index = chequer_palette_find (palette, label, cli_options_has (options, "case-sensitive"));

  if (index < 0)
    {
      tell_of_namesake (palette, label);
      index = chequer_palette_add (palette, label, -1, error);
    }
  return index >= 0 ? &palette->colors[index] : NULL;
}

static gboolean
set_stock (ChequerPalette *palette, const CliOptions *options, GError **error)
{
  for (int i = 0; i < palette->n_colors; i++)
    palette->colors[i].in_stock = palette->colors[i].order = 0;

  for (int i = 0; options->colors[i] != NULL; i++)
    {
      ChequerColor *color = find_color (palette, options->colors[i], options, error);

      if (color == NULL)
        return FALSE;
      if (color->order > 0)
        return chequer_unsupported (
            error, _ ("--colors names “%s” twice, but each role needs a color of its own"),
            color->label);
      color->in_stock = TRUE;
      if (cli_options_has (options, "keep-order"))
        color->order = i + 1;
    }
  return TRUE;
}

/* Counts for one color add up, and take the place of the spares that a file has of it. */
static gboolean
set_spares (ChequerPalette *palette, const CliOptions *options, GError **error)
{
  gboolean is_given[CHEQUER_MAX_COLORS] = { FALSE };

  for (guint i = 0; i < options->spares->len; i++)
    {
      const CliSpare *spare = &g_array_index (options->spares, CliSpare, i);
      ChequerColor *color = find_color (palette, spare->label, options, error);

      if (color == NULL)
        return FALSE;
      if (!is_given[color - palette->colors])
        color->spares = 0;
      if (spare->count > CHEQUER_MAX_SPARES - color->spares)
        return chequer_unsupported (error, _ ("There are more pieces of “%s” than the limit of %d"),
                                    spare->label, CHEQUER_MAX_SPARES);
      color->spares += spare->count;
      is_given[color - palette->colors] = TRUE;
    }
  return TRUE;
}

/* A color that is not there is refused, since a slip in its name would let two alike touch. */
static gboolean
set_looks (ChequerPalette *palette, const CliOptions *options, GError **error)
{
  gboolean case_sensitive = cli_options_has (options, "case-sensitive");

  for (int i = 0; i < palette->n_colors && options->alikes->len > 0; i++)
    palette->colors[i].look = 0;

  for (guint i = 0; i < options->alikes->len; i++)
    for (char **first = options->alikes->pdata[i], **label = first; *label != NULL; label++)
      {
        int color = chequer_palette_find (palette, *label, case_sensitive);

        if (color < 0)
          return chequer_unsupported (error, _ ("--alike names “%s”, but no color has that label"),
                                      *label);
        chequer_palette_join_looks (palette, chequer_palette_find (palette, *first, case_sensitive),
                                    color);
      }
  return TRUE;
}

/* Refuses an option that the goal would not heed. */
static gboolean
check_heeded (const ChequerGoal *goal, const CliOptions *options, GError **error)
{
  const char *for_pieces = cli_options_find_given (options, CLI_GROUP_PIECES, NULL);
  const ChequerMethod *method = chequer_goal_get_method (goal);

  if (cli_options_has (options, "swap-cost") && !method->has_price)
    return chequer_unsupported (error, _ ("--swap-cost is only for --moves both"));
  if (for_pieces != NULL && !method->moves_pieces)
    return chequer_unsupported (error, _ ("--%s is only for --moves rearrange"), for_pieces);
  if ((cli_options_has (options, "touch") || options->alikes->len > 0) &&
      !chequer_goal_parts_alike (goal))
    return chequer_unsupported (error, _ ("--touch and --alike are only for --pattern scatter"));
  if (cli_options_has (options, "keep-order") && options->colors == NULL)
    return chequer_unsupported (error, _ ("--keep-order needs --colors"));
  return TRUE;
}

static gboolean
lock_cell (ChequerBoard *board, ChequerCell cell, GError **error)
{
  if (!chequer_rect_contains (chequer_board_get_bounds (board), cell))
    return chequer_unsupported (error, _ ("--lock %d,%d lies outside this board of %d × %d"),
                                cell.row + 1, cell.column + 1, board->rows, board->columns);
  if (chequer_board_get (board, cell.row, cell.column) == CHEQUER_HOLE)
    return chequer_unsupported (error, _ ("--lock %d,%d is a hole, which has no color to keep"),
                                cell.row + 1, cell.column + 1);
  chequer_board_set_locked (board, cell.row, cell.column, TRUE);
  return TRUE;
}

gboolean
cli_goal_apply (ChequerBoard *board, const CliOptions *options, GError **error)
{
  /* A file may keep choices that are not heeded. They do not stand in the way of an option. */
  ChequerGoal asked = chequer_goal_get_heeded (&board->goal);

  override_goal (&asked, options);
  override_goal (&board->goal, options);
  if (!chequer_goal_check (&asked, error))
    {
      ChequerGoal alone;

      chequer_goal_init (&alone);
      override_goal (&alone, options);
      if (chequer_goal_check (&alone, NULL))
        /* Translators: the start of a message. */
        g_prefix_error_literal (error, _ ("The options do not go with the goal in this file. "));
      return FALSE;
    }
  if (!check_heeded (&board->goal, options, error) || !set_spares (&board->palette, options, error))
    return FALSE;
  if (options->colors != NULL && !set_stock (&board->palette, options, error))
    return FALSE;
  if (cli_options_has (options, "at"))
    {
      if (board->goal.pattern != CHEQUER_PATTERN_MATCH || board->pattern == NULL)
        return chequer_unsupported (error, _ ("--at needs --match"));
      board->pattern_placement = chequer_placement_new (
          board->pattern->rows, board->pattern->columns, CHEQUER_TURN_NONE, options->at);
    }
  for (guint i = 0; i < options->locks->len; i++)
    if (!lock_cell (board, g_array_index (options->locks, ChequerCell, i), error))
      return FALSE;
  return set_looks (&board->palette, options, error);
}
