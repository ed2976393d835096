#pragma once

#include "core/solve/chequer-prose.h"

/* For the table of targets. Each adds the paragraphs that prove a feasible plan the cheapest. */
void chequer_prove_counts (ChequerProse *prose);
void chequer_prove_pairs (ChequerProse *prose);
void chequer_prove_swaps (ChequerProse *prose);
void chequer_prove_mix (ChequerProse *prose);

/* Takes the place of any proof for a plan with is_target_held, since it claims no minimum. */
void chequer_prove_held_target (ChequerProse *prose);

/* How a proof about single cells begins: with its conclusion, and what limits the choice. */
void chequer_prose_add_opening (ChequerProse *prose);

/* How it ends, where pieces move: what to lift, take and buy. */
void chequer_prose_add_pieces (ChequerProse *prose);
