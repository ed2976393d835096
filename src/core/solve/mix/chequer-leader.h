#pragma once

#include "core/solve/chequer-solve.h"
#include "core/solve/mix/chequer-game.h"

/* The best answer of a search so far, and its way to whoever listens. */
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

  gboolean has_news;
  gint64 quiet_until;
} ChequerLeader;

/* Takes over @plan, but not its bound. */
void chequer_leader_init (ChequerLeader *leader,
                          const ChequerBoard *board,
                          const ChequerSearch *search,
                          ChequerPlan *plan);

/* These two ignore what is no better. */
void
chequer_leader_offer (ChequerLeader *leader, const ChequerGame *game, const ChequerLabels *labels);
void chequer_leader_raise_bound (ChequerLeader *leader, gint64 lower_bound);

/* Tells the search's listener any news, unless it has only just heard some. */
void chequer_leader_publish (ChequerLeader *leader);

/* Returns the best plan, and frees the rest. */
ChequerPlan *chequer_leader_finish (ChequerLeader *leader);
