#pragma once

#include "core/solve/chequer-prose.h"

/* For the table of methods. Each adds its paragraphs on a feasible plan. */
void chequer_prove_counts (ChequerProse *prose);
void chequer_prove_pairs (ChequerProse *prose);
void chequer_prove_swaps (ChequerProse *prose);
void chequer_prove_mix (ChequerProse *prose);

/* How a proof about single cells begins: with its conclusion, and what limits the choice. */
void chequer_prose_add_opening (ChequerProse *prose);

/* How it ends, where pieces move: what to lift, take and buy. */
void chequer_prose_add_pieces (ChequerProse *prose);
