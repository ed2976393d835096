#pragma once

#include <glib.h>

typedef struct _ChequerBoard ChequerBoard;
typedef struct _ChequerGoal ChequerGoal;
typedef struct _ChequerPlan ChequerPlan;
typedef struct _ChequerProse ChequerProse;
typedef struct _ChequerSearch ChequerSearch;

typedef enum
{
  CHEQUER_MOVES_REPAINT,
  CHEQUER_MOVES_SWAP,
  CHEQUER_MOVES_BOTH,
  CHEQUER_MOVES_REARRANGE,
  CHEQUER_N_MOVES,
} ChequerMoves;

/* What shows that no plan is cheaper. */
typedef enum
{
  CHEQUER_PROOF_COUNTS, /* the plan's role_counts */
  CHEQUER_PROOF_LINES,  /* the kind of each line */
  CHEQUER_PROOF_PAIRS,  /* the plan's pairs */
} ChequerProof;

/* One way to answer a goal: a row of the table in solve/chequer-methods.c. */
typedef struct
{
  const char *name;  /* of its moves, in files and on the command line */
  const char *title; /* these two are not yet translated */
  const char *hint;
  ChequerProof proof;

  /* What its plans do. */
  gboolean changes_cells;
  gboolean swaps_lines;
  gboolean moves_pieces;
  gboolean cuts_part;  /* the finished board is the plan's area alone */
  gboolean has_price;  /* a swap costs the goal's swap_cost */
  gboolean is_anytime; /* it improves a plan until it is proved, stopped or out of time */

  /* What it goes with. */
  gboolean takes_patterns; /* other than the chessboard */
  gboolean takes_stock;
  gboolean takes_holes; /* and locks */
  gboolean takes_part;
  gboolean takes_area;

  /* Call these through chequer_solve(), chequer_solve_is_quick() and chequer_explain(). */
  ChequerPlan *(*solve) (const ChequerBoard *board, const ChequerSearch *search, GError **error);
  gboolean (*is_quick) (const ChequerBoard *board, const ChequerSearch *search);
  void (*explain) (ChequerProse *prose);

  /* Translated: a goal's caption, and what follows a cost, such as "cells to repaint". */
  char *(*describe) (const ChequerGoal *goal);
  const char *(*get_unit) (const ChequerGoal *goal, int cost);
} ChequerMethod;

/* The row for a kind of move, and the one that answers a goal, which may be more special. */
const ChequerMethod *chequer_moves_get_method (ChequerMoves moves);
const ChequerMethod *chequer_goal_get_method (const ChequerGoal *goal);
