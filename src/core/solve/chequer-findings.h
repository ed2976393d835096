#pragma once

#include "core/solve/chequer-prose.h"

/* What proofreading took the chart to be: "Mirrored about column 11", "4 bands". */
void chequer_report_findings (ChequerProse *prose);

/* The proofs of a symmetry, of proofreading, and of the target Nothing. */
void chequer_prove_votes (ChequerProse *prose);
void chequer_prove_findings (ChequerProse *prose);
void chequer_prove_nothing (ChequerProse *prose);

/* Why a repaint of a plan with rules is made, as one sentence: "Row 2, column 3 is C, but its image
 * at row 2, column 2 is B. Either could be the wrong one." The caller frees it. */
char *chequer_explain_vote (const ChequerProse *prose, ChequerCell cell);
