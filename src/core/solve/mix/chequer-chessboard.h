#pragma once

#include "core/chequer-plan.h"

/* Finishes @plan as the cheapest repainting of its area into a chessboard. Its role_counts then
 * tell the colors on the squares like the top left one, and on the others. */
void chequer_chessboard_repaint (ChequerPlan *plan, const ChequerBoard *board);

/* The candidates that the plan's role_counts have seen, and others only to make up two: a color
 * that is not on the board keeps no cell, so any other does as well. Returns how many. */
int chequer_chessboard_list_useful_colors (const ChequerPlan *plan,
                                           guint8 colors[CHEQUER_MAX_COLORS]);
