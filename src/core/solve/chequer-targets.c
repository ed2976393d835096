/* The table of targets. A goal is a target and a kind of move, and the target's row names the
 * algorithm for each kind of move that can reach it. Nothing else knows one target from another. */

#include "config.h"

#include "core/solve/chequer-targets.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-findings.h"
#include "core/solve/chequer-match.h"
#include "core/solve/chequer-part.h"
#include "core/solve/chequer-pattern.h"
#include "core/solve/chequer-proofs.h"
#include "core/solve/chequer-swap.h"
#include "core/solve/chequer-symmetry.h"
#include "core/solve/mix/chequer-mix.h"
#include "core/solve/repeat/chequer-proofread.h"
#include "core/solve/scatter/chequer-scatter.h"

#include <glib/gi18n.h>

typedef struct
{
  ChequerPattern first; /* the row is for the patterns from this one to the next row's */
  const ChequerAlgorithm *by_moves[CHEQUER_N_MOVES]; /* NULL where the moves cannot reach it */
  gboolean takes_stock;                              /* its colors can be limited to a stock */
  gboolean takes_order; /* it has roles, which can be given their colors in order */
} Target;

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

/* clang-format off */
static const ChequerAlgorithm tile = {
  chequer_solve_pattern, chequer_pattern_is_quick, chequer_prove_counts, CHEQUER_PROOF_COUNTS,
};
static const ChequerAlgorithm swaps = {
  chequer_solve_swap, is_pass_quick, chequer_prove_swaps, CHEQUER_PROOF_LINES,
};
static const ChequerAlgorithm mix = {
  chequer_solve_mix, is_search_quick, chequer_prove_mix, CHEQUER_PROOF_LINES, .is_anytime = TRUE,
};
static const ChequerAlgorithm best_part = {
  chequer_solve_part, is_part_quick, chequer_prove_counts, CHEQUER_PROOF_COUNTS,
};
static const ChequerAlgorithm proofread = {
  chequer_proofread, is_search_quick, chequer_prove_findings, CHEQUER_PROOF_IMAGES,
  .is_a_check = TRUE, .report = chequer_report_findings,
};
static const ChequerAlgorithm scatter = {
  chequer_solve_scatter, is_search_quick, chequer_prove_pairs, CHEQUER_PROOF_PAIRS,
  .is_anytime = TRUE,
};
static const ChequerAlgorithm symmetry = {
  chequer_solve_symmetry, chequer_symmetry_is_quick, chequer_prove_votes, CHEQUER_PROOF_IMAGES,
};
static const ChequerAlgorithm nothing = {
  chequer_solve_symmetry, chequer_symmetry_is_quick, chequer_prove_nothing, CHEQUER_PROOF_NONE,
};
static const ChequerAlgorithm match = {
  chequer_solve_match, chequer_match_is_quick, chequer_prove_match, CHEQUER_PROOF_PATTERN,
  .report = chequer_report_match,
};

/* In the order of ChequerPattern. */
static const Target targets[] = {
  /* first pattern                       repaint     swap    both  rearrange     stock  order */
  { CHEQUER_PATTERN_CHESSBOARD,        { &tile,      &swaps, &mix, &tile },      TRUE,  TRUE },
  { CHEQUER_PATTERN_ROWS,              { &tile,      NULL,   NULL, &tile },      TRUE,  TRUE },
  { CHEQUER_PATTERN_AUTO,              { &proofread, NULL,   NULL, &proofread }, TRUE,  TRUE },
  { CHEQUER_PATTERN_SCATTER,           { &scatter,   NULL,   NULL, &scatter },   TRUE,  FALSE },
  { CHEQUER_PATTERN_MIRROR_LEFT_RIGHT, { &symmetry,  NULL,   NULL, NULL },       TRUE,  FALSE },
  { CHEQUER_PATTERN_NONE,              { &nothing,   NULL,   NULL, NULL },       FALSE, FALSE },
  { CHEQUER_PATTERN_MATCH,             { &match,     NULL,   NULL, &match },     FALSE, FALSE },
};
/* clang-format on */

static const Target *
get_target (const ChequerGoal *goal)
{
  const Target *target = &targets[G_N_ELEMENTS (targets) - 1];

  while (target->first > goal->pattern)
    target--;
  return target;
}

/* Takes out of @goal the first choice that does not go with those before it, and fails with the
 * reason. */
static gboolean
drop_misfit (ChequerGoal *goal, GError **error)
{
  const Target *target = get_target (goal);
  const ChequerMethod *method = chequer_goal_get_method (goal);
  const char *moves = _ (method->title);
  const char *pattern = chequer_pattern_get_title (goal->pattern);

  if (target->by_moves[goal->moves] == NULL)
    {
      chequer_goal_set_pattern (goal, CHEQUER_PATTERN_CHESSBOARD);
      goal->keep_order = FALSE;
      if (method->swaps_lines)
        /* Translators: here and below, %s is a method, such as “Swapping Lines”, or a target. */
        return chequer_unsupported (
            error, _ ("%s is only for a chessboard, not for another pattern"), moves);
      return chequer_unsupported (error, _ ("“%s” is only for repainting"), pattern);
    }
  if (goal->keep_order && !target->takes_order)
    {
      goal->keep_order = FALSE;
      return chequer_unsupported (error, _ ("“%s” has no tile, so its colors have no order"),
                                  pattern);
    }
  if ((goal->stock_only || goal->keep_order) && !(method->changes_cells && target->takes_stock))
    {
      goal->stock_only = goal->keep_order = FALSE;
      if (!method->changes_cells)
        return chequer_unsupported (
            error, _ ("%s uses no paint, so the colors cannot be limited to a stock"), moves);
      return chequer_unsupported (
          error, _ ("“%s” chooses no colors, so they cannot be limited to a stock"), pattern);
    }
  if (!chequer_rect_is_empty (goal->area) && !chequer_method_skips_cells (method))
    {
      goal->area = (ChequerRect){ 0 };
      return chequer_unsupported (error, _ ("%s needs the whole board, not an area of it"), moves);
    }
  if (goal->part_rows > 0 && !method->cuts_part)
    {
      goal->part_rows = goal->part_columns = 0;
      if (goal->moves != CHEQUER_MOVES_REPAINT)
        return chequer_unsupported (
            error, _ ("The best part can only be found for repaints, not for %s"), moves);
      return chequer_unsupported (
          error, "%s",
          goal->pattern != CHEQUER_PATTERN_CHESSBOARD
              ? _ ("The best part can only be found for a chessboard, not for another pattern")
              : _ ("Finding the best part needs the whole board, not an area of it"));
    }
  return TRUE;
}

ChequerGoal
chequer_goal_get_heeded (const ChequerGoal *goal)
{
  ChequerGoal heeded = *goal;

  while (!drop_misfit (&heeded, NULL))
    continue;
  return heeded;
}

gboolean
chequer_goal_check (const ChequerGoal *goal, GError **error)
{
  ChequerGoal heeded = *goal;

  return drop_misfit (&heeded, error);
}

const ChequerAlgorithm *
chequer_goal_get_algorithm (const ChequerGoal *goal)
{
  ChequerGoal heeded = chequer_goal_get_heeded (goal);

  return heeded.part_rows > 0 ? &best_part : get_target (&heeded)->by_moves[heeded.moves];
}
