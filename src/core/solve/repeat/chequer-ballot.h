#pragma once

#include "core/chequer-board.h"
#include "core/chequer-rule.h"

/* What some rules would make of a chart: the sets of cells that they link, and how each set votes.
 * Cells are numbered in reading order within the area. */
typedef struct
{
  ChequerRect area;
  guint32 *next;  /* the next cell of each one's set. The last has 0, which is never a next. */
  guint8 *states; /* the flags below */

  int n_sets;
  int n_voters;   /* the cells, holes aside, in sets of two or more */
  int n_wrong;    /* those that are outvoted */
  int n_evidence; /* the confirmed cells, less those of their commonest color */
} ChequerBallot;

enum
{
  CHEQUER_BALLOT_FIRST = 1, /* of its set */
  CHEQUER_BALLOT_WRONG = 2,
  CHEQUER_BALLOT_CONFIRMED = 4, /* it has its set's color, and so has another cell of the set */
};

/* The @rules lie within @area. */
ChequerBallot *chequer_ballot_new (const ChequerBoard *board,
                                   ChequerRect area,
                                   const ChequerRule *rules,
                                   int n_rules);
void chequer_ballot_free (ChequerBallot *ballot);

/* Whether no more of the wrong cells lie close together than chance would put there. */
gboolean chequer_ballot_is_scattered (const ChequerBallot *ballot);

/* How many cells are wrong in @ballot that the @earlier one, of the same area, confirms. */
int chequer_ballot_count_overruled (const ChequerBallot *ballot, const ChequerBallot *earlier);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerBallot, chequer_ballot_free)
