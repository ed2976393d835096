#pragma once

#include "core/chequer-edit.h"

/* What one edit, undo or redo did to the board. Its pointers are valid until the next call on the
 * history. */
typedef struct
{
  gboolean any_cell;                /* any cell may differ, and the size too */
  const ChequerCellChange *changes; /* otherwise, exactly these, in order */
  guint n_edits;
  gboolean is_undo;
  const ChequerEdit *edit; /* that has just been made, if known; never for an undo or a redo */
} ChequerDelta;

/* Edits a board so that it can be undone. A stroke is kept as the cells that it changed, and any
 * other step as the bands of rows that it changed. The oldest steps go when their bytes pass the
 * budget, but never the newest. The functions that return FALSE then changed nothing. */
typedef struct _ChequerHistory ChequerHistory;

/* An empty history that keeps about @budget bytes of steps. The caller frees it. */
ChequerHistory *chequer_history_new (gsize budget);
void chequer_history_free (ChequerHistory *self);

/* Strokes join into one step until chequer_history_close_step(), or any other change. */
gboolean chequer_history_draw (ChequerHistory *self,
                               ChequerBoard *board,
                               const ChequerEdit *stroke,
                               ChequerDelta *delta);
void chequer_history_close_step (ChequerHistory *self);

/* Takes back the step that is still open, so that it cannot be redone. */
gboolean chequer_history_drop_step (ChequerHistory *self, ChequerBoard *board, ChequerDelta *delta);

/* Makes @board what @edited is, and takes @edited over. */
gboolean chequer_history_replace (ChequerHistory *self,
                                  ChequerBoard *board,
                                  ChequerBoard *edited,
                                  ChequerDelta *delta);

/* Each fills in @delta, and returns FALSE if there is no step to go back or forward to. */
gboolean chequer_history_undo (ChequerHistory *self, ChequerBoard *board, ChequerDelta *delta);
gboolean chequer_history_redo (ChequerHistory *self, ChequerBoard *board, ChequerDelta *delta);
gboolean chequer_history_can_undo (const ChequerHistory *self);
gboolean chequer_history_can_redo (const ChequerHistory *self);

/* A number for the board's present state. It starts at 0, each edit makes a higher one, and undo
 * and redo come back to the numbers that those states had. */
guint64 chequer_history_get_state (const ChequerHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerHistory, chequer_history_free)
