/* The table of methods. The window and the command know a method only by its row. */

#include "config.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-part.h"
#include "core/solve/chequer-pattern.h"
#include "core/solve/chequer-proofs.h"
#include "core/solve/chequer-swap.h"
#include "core/solve/mix/chequer-mix.h"
#include "core/solve/scatter/chequer-scatter.h"

#include <glib/gi18n.h>

static ChequerPlan *
solve_mix (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  return chequer_solve_mix (board, search);
}

static ChequerPlan *
solve_part (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  return chequer_solve_part (board, search->progress, error);
}

static gboolean
is_pass_quick (const ChequerBoard *board, const ChequerSearch *search)
{
  return chequer_board_get_area (board) <= CHEQUER_QUICK_PASS_CELLS;
}

static gboolean
is_search_quick (const ChequerBoard *board, const ChequerSearch *search)
{
  return chequer_board_get_area (board) <= CHEQUER_QUICK_SEARCH_CELLS;
}

static gboolean
is_part_quick (const ChequerBoard *board, const ChequerSearch *search)
{
  return chequer_board_get_area (board) * board->palette.n_colors <= CHEQUER_QUICK_PASS_CELLS / 4;
}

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
static const ChequerMethod by_moves[CHEQUER_N_MOVES] = {
  [CHEQUER_MOVES_REPAINT] = {
    "repaint", N_ ("Repainting Cells"), N_ ("Change the color of single cells"),
    CHEQUER_PROOF_COUNTS,
    .changes_cells = TRUE,
    .takes_patterns = TRUE, .takes_stock = TRUE, .takes_holes = TRUE, .takes_part = TRUE,
    .takes_area = TRUE,
    .solve = chequer_solve_pattern, .is_quick = chequer_pattern_is_quick,
    .explain = chequer_prove_counts, .describe = describe_repaint, .get_unit = count_repaints,
  },
  [CHEQUER_MOVES_SWAP] = {
    "swap", N_ ("Swapping Lines"), N_ ("Exchange whole rows or columns"),
    CHEQUER_PROOF_LINES,
    .swaps_lines = TRUE,
    .solve = chequer_solve_swap, .is_quick = is_pass_quick,
    .explain = chequer_prove_swaps, .describe = describe_swap, .get_unit = count_swaps,
  },
  [CHEQUER_MOVES_BOTH] = {
    "both", N_ ("Repainting and Swapping"), N_ ("Find the cheapest mix of the two"),
    CHEQUER_PROOF_LINES,
    .changes_cells = TRUE, .swaps_lines = TRUE, .has_price = TRUE, .is_anytime = TRUE,
    .takes_stock = TRUE,
    .solve = solve_mix, .is_quick = is_search_quick,
    .explain = chequer_prove_mix, .describe = describe_mix, .get_unit = count_moves,
  },
  [CHEQUER_MOVES_REARRANGE] = {
    "rearrange", N_ ("Moving Pieces"), N_ ("Lift tiles or beads and lay them elsewhere"),
    CHEQUER_PROOF_COUNTS,
    .changes_cells = TRUE, .moves_pieces = TRUE,
    .takes_patterns = TRUE, .takes_stock = TRUE, .takes_holes = TRUE, .takes_area = TRUE,
    .solve = chequer_solve_pattern, .is_quick = chequer_pattern_is_quick,
    .explain = chequer_prove_counts, .describe = describe_rearrange, .get_unit = count_changes,
  },
};

/* No two alike has no tile, and so a solver and a proof of its own. */
static const ChequerMethod scatter_by_moves[CHEQUER_N_MOVES] = {
  [CHEQUER_MOVES_REPAINT] = {
    "repaint", N_ ("Repainting Cells"), NULL, CHEQUER_PROOF_PAIRS,
    .changes_cells = TRUE, .is_anytime = TRUE,
    .takes_patterns = TRUE, .takes_stock = TRUE, .takes_holes = TRUE, .takes_area = TRUE,
    .solve = chequer_solve_scatter, .is_quick = is_search_quick,
    .explain = chequer_prove_pairs, .describe = describe_repaint, .get_unit = count_repaints,
  },
  [CHEQUER_MOVES_REARRANGE] = {
    "rearrange", N_ ("Moving Pieces"), NULL, CHEQUER_PROOF_PAIRS,
    .changes_cells = TRUE, .moves_pieces = TRUE, .is_anytime = TRUE,
    .takes_patterns = TRUE, .takes_stock = TRUE, .takes_holes = TRUE, .takes_area = TRUE,
    .solve = chequer_solve_scatter, .is_quick = is_search_quick,
    .explain = chequer_prove_pairs, .describe = describe_rearrange, .get_unit = count_changes,
  },
};

static const ChequerMethod best_part = {
  "repaint", N_ ("Finding the Best Part"), NULL, CHEQUER_PROOF_COUNTS,
  .changes_cells = TRUE, .cuts_part = TRUE,
  .takes_stock = TRUE, .takes_part = TRUE,
  .solve = solve_part, .is_quick = is_part_quick,
  .explain = chequer_prove_counts, .describe = describe_part, .get_unit = count_repaints,
};
/* clang-format on */

const ChequerMethod *
chequer_moves_get_method (ChequerMoves moves)
{
  return &by_moves[moves];
}

const ChequerMethod *
chequer_goal_get_method (const ChequerGoal *goal)
{
  const ChequerMethod *method = &by_moves[goal->moves];

  if (goal->part_rows > 0 && method->takes_part)
    return &best_part;
  if (goal->pattern == CHEQUER_PATTERN_SCATTER && scatter_by_moves[goal->moves].solve != NULL)
    return &scatter_by_moves[goal->moves];
  return method;
}
