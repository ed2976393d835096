#pragma once

#include "core/solve/chequer-prose.h"
#include "core/solve/chequer-search.h"

/* The algorithm for a target that is another board: the board's pattern. The caller unrefs the
 * plan. */
ChequerPlan *
chequer_solve_match (const ChequerBoard *board, const ChequerSearch *search, GError **error);
gboolean chequer_match_is_quick (const ChequerBoard *board, const ChequerSearch *search);

/* Why the cells that differ are the fewest changes. */
void chequer_prove_match (ChequerProse *prose);

/* How the pattern was laid and its colors were paired, where that is not plain to see. */
void chequer_report_match (ChequerProse *prose);

/* Translated: "turned a quarter to the right", or NULL for CHEQUER_TURN_NONE. */
const char *chequer_turn_describe (ChequerTurn turn);

/* "2 mistakes; 64 cells still to do", for a feasible plan of a match. The caller frees it. */
char *chequer_match_summarize (const ChequerPlan *plan);

/* Fixes which of the board's colors stands for each color of its pattern. It does so by giving the
 * pattern's colors the labels of their partners, so that they match by label from then on. Their
 * display colors stay, and their old titles become their names. No color may come twice in
 * @partners, where CHEQUER_HOLE stands for none. */
void chequer_board_pair_colors (ChequerBoard *board, const guint8 *partners);
