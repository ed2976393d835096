#pragma once

#include "core/solve/chequer-clock.h"
#include "core/solve/scatter/chequer-coloring.h"

/* The best coloring so far, and what no coloring can beat. */
typedef struct
{
  guint8 *cells;
  ChequerScore score;
  ChequerScore bound;
} ChequerBest;

/* Copies the coloring if it is better. */
void chequer_best_offer (ChequerBest *best, const ChequerColoring *coloring);

/* Colors the empty cells at random, and others only where there is no other way. With five colors
 * there always is one; with three, only locks can leave a cell empty. */
void chequer_local_fill (ChequerColoring *coloring, ChequerDice *dice);

/* Starts afresh with the most plentiful colors on the cells of one @parity. That lays out a stock
 * in which a color has nearly half of the pieces, which no series of small moves would. */
void chequer_local_deal (ChequerColoring *coloring, int parity);

/* One run of simulated annealing, of so much @work. A piece short weighs @short_weight changes at
 * the end of it. Stops early on meeting the bound. */
void chequer_local_anneal (ChequerColoring *coloring,
                           ChequerBest *best,
                           gint64 work,
                           double short_weight,
                           ChequerDice *dice,
                           const ChequerClock *clock);
