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

/* Colors the empty cells at random, and others only where there is no other way. With three looks,
 * or five where corners count, only locks can leave a cell empty. */
void chequer_local_fill (ChequerColoring *coloring, ChequerDice *dice);

/* Starts afresh from a lattice: the cells fall into two classes, or four where corners count, and
 * no two cells of a class touch. The most plentiful looks fill one class after another, and cells
 * keep their colors where that fits. This lays out a stock in which one look needs nearly all the
 * room that it has, which no series of small moves would.
 *
 * The two lowest bits of @lattice choose the first class. With corners there are many lattices,
 * since any row, or else any column, can be shifted by a cell: the other bits choose among them. */
void chequer_local_lay_lattice (ChequerColoring *coloring, guint64 lattice, ChequerDice *dice);

/* One run of simulated annealing, of so much @work. A piece short weighs @short_weight changes at
 * the end of it. Stops early on meeting the bound. */
void chequer_local_anneal (ChequerColoring *coloring,
                           ChequerBest *best,
                           gint64 work,
                           double short_weight,
                           ChequerDice *dice,
                           const ChequerClock *clock);
