#pragma once

#include "core/chequer-dice.h"
#include "io/chequer-contest.h"

/* A contest problem: which boards a solution must answer. */
typedef struct
{
  ChequerContest contest;
  const char *class_name; /* the class and the function that the site asks for; */
  const char *function;   /* both are NULL if it takes whole programs */
  const char *labels;     /* a character each */
  int min_side;
  int max_side;
  int exhaustive_side; /* up to here, a full series has every square board of two labels */
  gboolean is_square;
  void (*fill) (ChequerBoard *board, ChequerDice *dice);
} ChequerProblem;

/* Ended by a row without labels. The first is the default. */
extern const ChequerProblem chequer_problems[];

/* A series of different boards, from the smallest to the largest that the problem allows. */
typedef struct _ChequerTrials ChequerTrials;

/* A @count of 0 asks for the full series. */
ChequerTrials *chequer_trials_new (const ChequerProblem *problem, int count, guint32 seed);
void chequer_trials_free (ChequerTrials *self);

int chequer_trials_get_count (const ChequerTrials *self);
ChequerBoard *chequer_trials_next (ChequerTrials *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerTrials, chequer_trials_free)
