#pragma once

#include "core/chequer-plan.h"
#include "judge/chequer-solution.h"

/* How a whole program is given its board. */
typedef enum
{
  CHEQUER_SPELLING_TXT,      /* a line with the size, then the rows */
  CHEQUER_SPELLING_JSON,     /* [[0,1],[1,0]] */
  CHEQUER_SPELLING_TOPCODER, /* {"AB", "BA"} */
} ChequerSpelling;

typedef struct
{
  const ChequerProblem *problem;
  const ChequerSolution *source; /* or NULL, to run @command */
  char **command;
  ChequerSpelling spelling;
  int count; /* of boards, or 0 for the problem's full series */
  guint32 seed;
  double time_limit; /* for a board, in seconds */
} ChequerJudgeOrder;

typedef struct
{
  int n_tried;

  /* The smallest board that was found to fail. All of these are NULL if the solution passed. */
  ChequerBoard *board;
  ChequerPlan *plan;
  ChequerRun *run;
  char *answer; /* the solution's wrong number; NULL also if it gave none, crashed or hung */
} ChequerVerdict;

/* Compares a solution with Chequer on a series of boards, and shrinks the first on which they
 * differ. This blocks, and runs the solution with all the rights of the user. */
ChequerVerdict *
chequer_judge (const ChequerJudgeOrder *order, ChequerProgress *progress, GError **error);
void chequer_verdict_free (ChequerVerdict *verdict);

/* How the solution failed, as a translated sentence. */
char *chequer_verdict_describe_fault (const ChequerVerdict *verdict);

/* With @quotes_digits, JSON has strings even for 0 and 1. */
char *
chequer_spell_board (const ChequerBoard *board, ChequerSpelling spelling, gboolean quotes_digits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerVerdict, chequer_verdict_free)
