#pragma once

#include "core/solve/chequer-search.h"
#include "core/solve/mix/chequer-game.h"

/* The best solution and the best lower bound of a search so far. */
typedef struct
{
  const ChequerBoard *board;
  const ChequerSearch *search;
  gint64 cost;
  gint64 lower_bound;

  /* Making a plan is a pass over the board, so better labels wait until one is asked for. */
  ChequerPlan *plan;
  ChequerLabels *labels;
  guint8 colors[2];

  gboolean has_improved;
  gint64 quiet_until;
} ChequerIncumbent;

/* Takes over @plan, but not its bound. */
void chequer_incumbent_init (ChequerIncumbent *incumbent,
                             const ChequerBoard *board,
                             const ChequerSearch *search,
                             ChequerPlan *plan);

/* These two ignore what is no better. */
void chequer_incumbent_offer (ChequerIncumbent *incumbent,
                              const ChequerGame *game,
                              const ChequerLabels *labels);
void chequer_incumbent_raise_bound (ChequerIncumbent *incumbent, gint64 lower_bound);

/* Calls the search's improved() if anything has improved, unless it was called just now. */
void chequer_incumbent_publish (ChequerIncumbent *incumbent);

/* Returns the best plan, and frees the rest. */
ChequerPlan *chequer_incumbent_finish (ChequerIncumbent *incumbent);
