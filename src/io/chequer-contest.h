#pragma once

#include "formats/chequer-read.h"

/* The goal that a contest problem sets. A pasted page shows which by the answers that it gives. */
typedef struct
{
  const char *title;   /* not yet translated */
  const char *options; /* those of the command that ask for it */
  ChequerMoves moves;
  const char *colors; /* the only ones allowed, a character each; NULL for any */
  int part_side;      /* of the best part; 0 for the whole board */
} ChequerContest;

/* Gives @board the contest's goal. FALSE if the board is not of the contest's kind. */
gboolean chequer_contest_apply (const ChequerContest *contest, ChequerBoard *board);

/* The first contest that gives each of the ChequerReadings in @examples the answer that its page
 * states, or NULL. */
const ChequerContest *chequer_contest_find (GPtrArray *examples);

/* The ChequerReadings of the first few of the @n_boards in @bytes, with NULL for any that cannot
 * be read. */
GPtrArray *chequer_read_examples (GBytes *bytes,
                                  const ChequerReadOptions *options,
                                  int n_boards,
                                  ChequerProgress *progress);
