#pragma once

#include "core/solve/chequer-puzzle.h"
#include "model/chequer-document.h"

/* A puzzle that the user solves with the answer hidden. It starts when a board that is a puzzle is
 * opened, and keeps its score in that board, so that saving keeps it too.
 *
 * Signals: changed. */
#define CHEQUER_TYPE_PRACTICE (chequer_practice_get_type ())
G_DECLARE_FINAL_TYPE (ChequerPractice, chequer_practice, CHEQUER, PRACTICE, GObject)

ChequerPractice *chequer_practice_new (ChequerDocument *document);

void chequer_practice_end (ChequerPractice *self);

/* Back to the first board, with no moves made. The hints that were seen stay counted. */
gboolean chequer_practice_restart (ChequerPractice *self, GError **error);

gboolean chequer_practice_is_active (ChequerPractice *self);

/* Whether the board was opened as a puzzle, and its answer has been shown since. */
gboolean chequer_practice_is_over (ChequerPractice *self);

gint64 chequer_practice_get_fewest (ChequerPractice *self);
ChequerLevel chequer_practice_get_level (ChequerPractice *self);

/* What made this puzzle, for chequer_puzzle_new(). */
ChequerPuzzleOrder chequer_practice_get_order (ChequerPractice *self);

/* Moves that have been undone do not count. */
gint64 chequer_practice_count_moves (ChequerPractice *self);

/* Asking twice about the same board is one hint. */
void chequer_practice_count_hint (ChequerPractice *self);
int chequer_practice_get_hints (ChequerPractice *self);

/* Why @edit is against the puzzle's rules, or NULL. */
const char *chequer_practice_judge (ChequerPractice *self, const ChequerEdit *edit);
