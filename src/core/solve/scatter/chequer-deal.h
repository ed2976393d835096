#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"

#define CHEQUER_MAX_DEALT_CELLS 1048576

/* A layout that was dealt from counts of pieces. */
typedef struct
{
  ChequerBoard *board; /* its goal is No Two Alike, and the pieces left over are its spares */
  guint n_contacts;    /* pairs of neighbors that look alike */
  char *trouble;       /* with contacts: how many and why, in translated sentences; else NULL */
} ChequerDeal;

/* Refuses too few pieces for the cells of @shape, and too many cells. */
gboolean chequer_deal_check (const ChequerBoard *shape,
                             const guint32 counts[CHEQUER_MAX_COLORS],
                             GError **error);

/* Lays @counts pieces of each color so that no two alike touch and each color is spread evenly, or
 * else with the fewest contacts found. The same seed gives the same layout.
 *
 * @shape gives the size, the holes, the palette, and whether corners count. Its locked cells stay,
 * and are among the counted pieces. */
ChequerDeal *chequer_deal_new (const ChequerBoard *shape,
                               const guint32 counts[CHEQUER_MAX_COLORS],
                               guint32 seed,
                               ChequerProgress *progress,
                               GError **error);
void chequer_deal_free (ChequerDeal *deal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerDeal, chequer_deal_free)
