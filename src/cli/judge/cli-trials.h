#pragma once

#include "core/chequer-board.h"
#include "core/chequer-dice.h"

/* A contest problem: which boards a solution must answer. */
typedef struct
{
  ChequerMoves moves;
  const char *labels; /* a character each */
  int min_side;
  int max_side;
  gboolean is_square;
  void (*fill) (ChequerBoard *board, ChequerDice *dice);
} CliProblem;

/* NULL if no contest has these moves. */
const CliProblem *cli_problem_find (ChequerMoves moves);

/* A series of @count different boards, from the smallest to the largest that the problem allows. */
typedef struct _CliTrials CliTrials;

CliTrials *cli_trials_new (const CliProblem *problem, int count, guint32 seed);
void cli_trials_free (CliTrials *self);

ChequerBoard *cli_trials_next (CliTrials *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliTrials, cli_trials_free)
