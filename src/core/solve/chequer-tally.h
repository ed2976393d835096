#pragma once

#include "core/chequer-board.h"

/* How many cells of each color lie under each position of a tile laid from an area's corner.
 * That is all that the fewest repaints depend on, and an edit updates it in constant time. */
typedef struct
{
  ChequerRect area;
  int rows; /* of the tile */
  int columns;
  const ChequerRepeat *roles; /* borrowed, or NULL */
  guint32 (*cells)[256];      /* by position in reading order, then by color or CHEQUER_HOLE */
  guint32 (*locked)[256];     /* the same, of the locked cells alone */
} ChequerTally;

ChequerTally *
chequer_tally_new_for_area (const ChequerBoard *board, ChequerRect area, int rows, int columns);

/* For a repeat that is too large to have a table entry for each of its cells. It is tried at one
 * offset only, so cells are counted by role: the tally has one row, with a position for each
 * role. */
ChequerTally *chequer_tally_new_by_role (const ChequerBoard *board,
                                         ChequerRect area,
                                         const ChequerRepeat *roles,
                                         int n_roles);

ChequerTally *chequer_tally_copy (const ChequerTally *tally);
void chequer_tally_free (ChequerTally *tally);

int chequer_tally_find_position (const ChequerTally *tally, int row, int column);

static inline int
chequer_tally_count_offsets (const ChequerTally *tally)
{
  return tally->roles != NULL ? 1 : tally->rows * tally->columns;
}

/* Counts a cell in, with an @amount of 1, or out, with -1. One outside the area is ignored. */
void chequer_tally_add (
    ChequerTally *tally, ChequerCell cell, guint8 color, gboolean locked, int amount);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerTally, chequer_tally_free)
