#pragma once

#include "core/solve/chequer-prose.h"

/* For the table of methods. Each adds its paragraphs on a feasible plan. */
void chequer_prove_counts (ChequerProse *prose);
void chequer_prove_pairs (ChequerProse *prose);
void chequer_prove_swaps (ChequerProse *prose);
void chequer_prove_mix (ChequerProse *prose);

/* What proofreading took the chart to be. */
void chequer_report_findings (ChequerProse *prose);
