#pragma once

#include "core/chequer-plan.h"

/* For the table of methods: an explanation as it is being written, and each method's part in it. */
struct _ChequerProse
{
  GString *text;
  const ChequerPlan *plan;
  const ChequerBoard *board;
  int first_number;
};

void chequer_prose_add_counts (ChequerProse *prose);
void chequer_prose_add_swaps (ChequerProse *prose);
void chequer_prose_add_mix (ChequerProse *prose);
