/* The kinds of move. The window and the command know each only by its row. */

#include "config.h"

#include "core/chequer-method.h"

#include <glib/gi18n.h>

static char *
describe_repaint (const ChequerGoal *goal)
{
  /* Translators: %s is a pattern, such as “Houndstooth”. */
  return g_strdup_printf (goal->stock_only ? _ ("%s, by repainting with the colors in stock")
                                           : _ ("%s, by repainting"),
                          chequer_pattern_get_title (goal->pattern));
}

static char *
describe_rearrange (const ChequerGoal *goal)
{
  /* Translators: %s is a pattern, such as “Houndstooth”. */
  return g_strdup_printf (goal->buy ? _ ("%s, by moving pieces")
                                    : _ ("%s, by moving pieces and buying none"),
                          chequer_pattern_get_title (goal->pattern));
}

static char *
describe_swap (const ChequerGoal *goal)
{
  return g_strdup (_ ("Chessboard, by swapping rows and columns"));
}

static char *
describe_mix (const ChequerGoal *goal)
{
  return g_strdup_printf (_ ("Chessboard, by repainting and swapping, at %d a swap"),
                          goal->swap_cost);
}

static char *
describe_part (const ChequerGoal *goal)
{
  return g_strdup_printf (_ ("Chessboard, by repainting the best part of %d × %d"), goal->part_rows,
                          goal->part_columns);
}

static const char *
count_repaints (const ChequerGoal *goal, int cost)
{
  /* Translators: this and the like follow a number. */
  return ngettext ("cell to repaint", "cells to repaint", cost);
}

static const char *
count_changes (const ChequerGoal *goal, int cost)
{
  return ngettext ("cell to change", "cells to change", cost);
}

static const char *
count_swaps (const ChequerGoal *goal, int cost)
{
  return ngettext ("swap", "swaps", cost);
}

static const char *
count_moves (const ChequerGoal *goal, int cost)
{
  return goal->swap_cost == 1 ? ngettext ("move", "moves", cost) : _ ("in total cost");
}

/* clang-format off */
static const ChequerMethod methods[CHEQUER_N_MOVES] = {
  [CHEQUER_MOVES_REPAINT] = {
    "repaint", N_ ("Repainting Cells"), N_ ("Change the color of single cells"),
    .changes_cells = TRUE,
    .describe = describe_repaint, .get_unit = count_repaints,
  },
  [CHEQUER_MOVES_SWAP] = {
    "swap", N_ ("Swapping Lines"), N_ ("Exchange whole rows or columns"),
    .swaps_lines = TRUE,
    .describe = describe_swap, .get_unit = count_swaps,
  },
  [CHEQUER_MOVES_BOTH] = {
    "both", N_ ("Repainting and Swapping"), N_ ("Find the cheapest mix of the two"),
    .changes_cells = TRUE, .swaps_lines = TRUE, .has_price = TRUE,
    .describe = describe_mix, .get_unit = count_moves,
  },
  [CHEQUER_MOVES_REARRANGE] = {
    "rearrange", N_ ("Moving Pieces"), N_ ("Lift tiles or beads and lay them elsewhere"),
    .changes_cells = TRUE, .moves_pieces = TRUE,
    .describe = describe_rearrange, .get_unit = count_changes,
  },
};

static const ChequerMethod best_part = {
  "repaint", N_ ("Finding the Best Part"),
  .changes_cells = TRUE, .cuts_part = TRUE,
  .describe = describe_part, .get_unit = count_repaints,
};
/* clang-format on */

const ChequerMethod *
chequer_moves_get_method (ChequerMoves moves)
{
  return &methods[moves];
}

const ChequerMethod *
chequer_goal_get_method (const ChequerGoal *goal)
{
  gboolean cuts_part = goal->part_rows > 0 && goal->moves == CHEQUER_MOVES_REPAINT &&
                       goal->pattern == CHEQUER_PATTERN_CHESSBOARD &&
                       chequer_rect_is_empty (goal->area);

  return cuts_part ? &best_part : &methods[goal->moves];
}

char *
chequer_goal_describe (const ChequerGoal *goal)
{
  return chequer_goal_get_method (goal)->describe (goal);
}

const char *
chequer_moves_get_name (ChequerMoves moves)
{
  return chequer_moves_get_method (moves)->name;
}

gboolean
chequer_moves_parse (const char *name, ChequerMoves *moves)
{
  for (int i = 0; i < CHEQUER_N_MOVES; i++)
    if (g_str_equal (name, chequer_moves_get_name (i)))
      {
        *moves = i;
        return TRUE;
      }
  return FALSE;
}
