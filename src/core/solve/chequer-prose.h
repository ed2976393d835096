#pragma once

#include "core/chequer-numbering.h"
#include "core/chequer-plan.h"

/* An explanation as it is being written. */
struct _ChequerProse
{
  const ChequerPlan *plan;
  const ChequerBoard *board;
  ChequerNumbering numbering;
  GString *text;
};

/* For the table of methods: why no plan is cheaper. */
void chequer_prose_add_counts (ChequerProse *prose);
void chequer_prose_add_pairs (ChequerProse *prose);
void chequer_prose_add_swaps (ChequerProse *prose);
void chequer_prose_add_mix (ChequerProse *prose);

/* Why there is no plan. */
void chequer_prose_add_obstacle (ChequerProse *prose);

/* "4 Cream, 1 Navy", the largest count first; NULL if all are 0. If @may_shorten, a long list ends
 * in "and 12 more". */
char *chequer_prose_list_counts (const ChequerPlan *plan,
                                 const guint32 counts[CHEQUER_MAX_COLORS],
                                 gboolean may_shorten);
