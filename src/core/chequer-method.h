#pragma once

#include "core/chequer-goal.h"

/* A kind of move: a row of the table in chequer-method.c. It says what a plan does to the board.
 * How a plan is found depends on the target too, and is in solve/chequer-targets.h. */
typedef struct
{
  const char *name;  /* in files and on the command line */
  const char *title; /* these two are not yet translated */
  const char *hint;

  /* What its plans do. */
  gboolean changes_cells;
  gboolean swaps_lines; /* so the whole board counts, and it can have no holes or locks */
  gboolean moves_pieces;
  gboolean cuts_part; /* the finished board is the plan's area alone */
  gboolean has_price; /* a swap costs the goal's swap_cost */

  /* Translated: a goal's caption, and what follows a cost, such as "cells to repaint". */
  char *(*describe) (const ChequerGoal *goal);
  const char *(*get_unit) (const ChequerGoal *goal, int cost);
} ChequerMethod;

const ChequerMethod *chequer_moves_get_method (ChequerMoves moves);

/* The row of the goal's moves, or that of the best part where the goal asks for one and can have
 * it: by repainting the whole board into a chessboard. */
const ChequerMethod *chequer_goal_get_method (const ChequerGoal *goal);

/* Whether the method can leave cells out: those outside an area, holes and locked cells. */
static inline gboolean
chequer_method_skips_cells (const ChequerMethod *method)
{
  return !method->swaps_lines && !method->cuts_part;
}

/* One translated line, for captions: "Houndstooth, by repainting". The caller frees it. */
char *chequer_goal_describe (const ChequerGoal *goal);

/* The names in files and on the command line. */
const char *chequer_moves_get_name (ChequerMoves moves);
gboolean chequer_moves_parse (const char *name, ChequerMoves *moves);
