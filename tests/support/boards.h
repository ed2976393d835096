#pragma once

#include "core/chequer-plan.h"

/* A board from rows of ASCII labels with '/' between them and '_' for a hole: "ABA/B_B". */
ChequerBoard *test_board_new (const char *rows);

/* The inverse, by the first byte of each label. */
char *test_board_to_string (const ChequerBoard *board);

/* Cells drawn evenly from @n_colors colors labelled A, B, ... */
ChequerBoard *test_board_new_random (GRand *rand, int rows, int columns, int n_colors);

/* A chessboard of A and B with its rows and columns in random order. */
ChequerBoard *test_board_new_shuffled (GRand *rand, int rows, int columns);

void test_assert_board (const ChequerBoard *board, const char *rows);

/* Replays a feasible plan step by step: it must cost what it says, spare the locks, keep to the
 * stock and end in its target. Where pieces move, each is followed, with only one in hand. */
void test_assert_plan_works (const ChequerPlan *plan, const ChequerBoard *board);
