#pragma once

#include "core/solve/chequer-prose.h"
#include "core/solve/chequer-search.h"

/* What shows that no plan is cheaper, and so what the window draws as the proof. */
typedef enum
{
  CHEQUER_PROOF_COUNTS,  /* the plan's role_counts */
  CHEQUER_PROOF_LINES,   /* the place that each line belongs in, even or odd */
  CHEQUER_PROOF_PAIRS,   /* the plan's pairs */
  CHEQUER_PROOF_IMAGES,  /* the other cells of each one's set under the plan's rules; without rules,
                            its counts */
  CHEQUER_PROOF_PATTERN, /* the board's pattern, as the plan's match lays it */
  CHEQUER_PROOF_NONE,    /* nothing is asked, so there is no answer to show either */
} ChequerProof;

/* How one target is reached by one kind of move. Call its functions through chequer-solve.h and
 * chequer-explain.h: they get a board whose goal is heeded in full. */
typedef struct
{
  ChequerPlan *(*solve) (const ChequerBoard *board, const ChequerSearch *search, GError **error);
  gboolean (*is_quick) (const ChequerBoard *board, const ChequerSearch *search);
  void (*prove) (ChequerProse *prose);
  ChequerProof proof;

  /* It improves a plan until that is proved, or it is stopped or out of time. */
  gboolean is_anytime;

  /* It only looks the board over, so choosing it is no work that could be lost. */
  gboolean is_a_check;

  /* Optional: what it found out on the way to a plan, such as "The repeat is 4 × 6". The window
   * shows this under the count, and the command as notices. */
  void (*report) (ChequerProse *prose);
} ChequerAlgorithm;

/* The algorithm that answers what is heeded of @goal. Never NULL. */
const ChequerAlgorithm *chequer_goal_get_algorithm (const ChequerGoal *goal);

/* Whether the board is someone's own design, with no answer to give and no plan to show. */
static inline gboolean
chequer_goal_asks_nothing (const ChequerGoal *goal)
{
  return chequer_goal_get_algorithm (goal)->proof == CHEQUER_PROOF_NONE;
}

/* Whether cells that touch must differ, so that corners and colors that count as one matter. */
static inline gboolean
chequer_goal_parts_alike (const ChequerGoal *goal)
{
  return chequer_goal_get_algorithm (goal)->proof == CHEQUER_PROOF_PAIRS;
}

/* @goal without the choices that do not go with the others. The moves always hold; then come the
 * target, the colors, the area and the best part, in that order. A target that the moves cannot
 * reach gives way to the chessboard. */
ChequerGoal chequer_goal_get_heeded (const ChequerGoal *goal);

/* Fails, as CHEQUER_ERROR_UNSUPPORTED, with the reason why a choice of @goal is not heeded. */
gboolean chequer_goal_check (const ChequerGoal *goal, GError **error);
