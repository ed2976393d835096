#pragma once

#include "core/chequer-progress.h"
#include "core/chequer-steps.h"

/* The comments name the fields of ChequerMove that each kind reads. */
typedef enum
{
  CHEQUER_MOVE_SETTINGS,      /* none: the palette or the goal is all that changes */
  CHEQUER_MOVE_PAINT,         /* color along the line from, to; either end may be off the board */
  CHEQUER_MOVE_LOCK,          /* along the line from, to */
  CHEQUER_MOVE_UNLOCK,        /* along the line from, to */
  CHEQUER_MOVE_FLOOD,         /* color, from */
  CHEQUER_MOVE_FILL,          /* color, rect */
  CHEQUER_MOVE_PASTE,         /* source, with its corner at to */
  CHEQUER_MOVE_SHIFT,         /* rect, so that its corner is at to; it leaves holes */
  CHEQUER_MOVE_RESIZE,        /* the size of rect; color */
  CHEQUER_MOVE_INSERT_LINES,  /* the lines of rect along axis; color */
  CHEQUER_MOVE_DELETE_LINES,  /* the lines of rect along axis */
  CHEQUER_MOVE_SWAP,          /* swap */
  CHEQUER_MOVE_ROTATE_LEFT,   /* none */
  CHEQUER_MOVE_ROTATE_RIGHT,  /* none */
  CHEQUER_MOVE_MIRROR,        /* axis */
  CHEQUER_MOVE_REPLACE_COLOR, /* old_color, color */
  CHEQUER_MOVE_DELETE_COLOR,  /* old_color, and color for its cells */
  CHEQUER_MOVE_REPLACE_BOARD, /* source */
  CHEQUER_MOVE_APPLY_PLAN,    /* plan */
} ChequerMoveKind;

/* An edit, as a value. Pointers are borrowed, except in a copy. */
typedef struct
{
  ChequerMoveKind kind;
  ChequerCell from;
  ChequerCell to;
  ChequerRect rect;
  ChequerAxis axis;
  ChequerSwap swap;
  guint8 color;
  guint8 old_color;
  const ChequerBoard *source;
  const ChequerPlan *plan;
  const ChequerStep *step; /* the step of plan that a PAINT or a SWAP carries out, if any */

  /* Any move may bring these along. The palette must have the board's colors, in their places. */
  const ChequerPalette *palette;
  const ChequerGoal *goal;
} ChequerMove;

/* What a stroke did to one cell. */
typedef struct
{
  ChequerCell cell;
  guint8 old_color;
  guint8 color;
  guint8 was_locked;
  guint8 locked;
} ChequerCellEdit;

ChequerMove chequer_move_for_step (const ChequerStep *step, const ChequerPlan *plan);

ChequerMove *chequer_move_copy (const ChequerMove *move);
void chequer_move_free (ChequerMove *move);

/* A stroke touches the cells along a line. Any other move but SETTINGS may touch them all. */
gboolean chequer_move_is_stroke (const ChequerMove *move);

/* A stroke appends a ChequerCellEdit to @edits, if given, for each cell that it changes. After a
 * failure the board is as it was, but a move that is cancelled may be left half made. */
gboolean chequer_move_apply (const ChequerMove *move,
                             ChequerBoard *board,
                             GArray *edits,
                             ChequerProgress *progress,
                             GError **error);

void chequer_cell_edit_apply (const ChequerCellEdit *edit, ChequerBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerMove, chequer_move_free)
