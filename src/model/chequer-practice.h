#pragma once

#include "core/solve/chequer-puzzle.h"
#include "model/chequer-document.h"

/* A puzzle that the user solves with the answer hidden. It starts when a board that is a puzzle is
 * opened, and keeps its score in that board, so that saving keeps it too.
 *
 * Signals: changed. */
#define CHEQUER_TYPE_PRACTICE (chequer_practice_get_type ())
G_DECLARE_FINAL_TYPE (ChequerPractice, chequer_practice, CHEQUER, PRACTICE, GObject)

struct _ChequerPractice
{
  GObject parent_instance;

  /* For others to read only. The score counts no moves that were undone. The board has a copy of
   * it, which an undo may put back to an older one. */
  ChequerPuzzle puzzle;

  /* What made the puzzle, for chequer_puzzle_new(). These outlast its end. */
  ChequerPuzzleOrder order;
  ChequerLevel level;

  /* Private. */
  ChequerDocument *document;
  guint n_opened;
  gboolean has_hint; /* for the board as it is */
};

ChequerPractice *chequer_practice_new (ChequerDocument *document);

/* Shows the answer. The board may be edited freely after that. */
void chequer_practice_end (ChequerPractice *self);

/* Back to the first board, with no moves made. The hints that were seen stay counted. */
gboolean chequer_practice_restart (ChequerPractice *self, GError **error);

gboolean chequer_practice_is_active (ChequerPractice *self);

/* Whether the board was opened as a puzzle, and its answer has been shown since. */
gboolean chequer_practice_is_over (ChequerPractice *self);

/* Asking twice about the same board is one hint. */
void chequer_practice_count_hint (ChequerPractice *self);

/* Why @edit is against the puzzle's rules, or NULL. */
const char *chequer_practice_judge (ChequerPractice *self, const ChequerEdit *edit);
