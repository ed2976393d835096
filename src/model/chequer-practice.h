#pragma once

#include "model/chequer-document.h"

/* A puzzle that the user solves with the answer hidden. It ends when another board is opened.
 *
 * Signals: changed. */
#define CHEQUER_TYPE_PRACTICE (chequer_practice_get_type ())
G_DECLARE_FINAL_TYPE (ChequerPractice, chequer_practice, CHEQUER, PRACTICE, GObject)

ChequerPractice *chequer_practice_new (ChequerDocument *document);

/* Makes a puzzle of the board that has just been opened, whose answer is @fewest. */
void chequer_practice_start (ChequerPractice *self, gint64 fewest);
void chequer_practice_end (ChequerPractice *self);

gboolean chequer_practice_is_active (ChequerPractice *self);
gint64 chequer_practice_get_fewest (ChequerPractice *self);

/* Moves that have been undone do not count. */
gint64 chequer_practice_count_moves (ChequerPractice *self);

/* Why @move is against the puzzle's rules, or NULL. */
const char *chequer_practice_judge (ChequerPractice *self, const ChequerEdit *edit);
