#pragma once

#include "core/chequer-progress.h"
#include "core/chequer-steps.h"

/* The comments name the fields of ChequerEdit that each kind reads. */
typedef enum
{
  CHEQUER_EDIT_SETTINGS,      /* the pattern of source and its place, if there is a source */
  CHEQUER_EDIT_PAINT,         /* color along the line from, to; either end may be off the board */
  CHEQUER_EDIT_LOCK,          /* along the line from, to */
  CHEQUER_EDIT_UNLOCK,        /* along the line from, to */
  CHEQUER_EDIT_FLOOD,         /* color, from */
  CHEQUER_EDIT_FILL,          /* color, rect */
  CHEQUER_EDIT_PASTE,         /* source, with its corner at to */
  CHEQUER_EDIT_SHIFT,         /* rect, so that its corner is at to; it leaves holes */
  CHEQUER_EDIT_RESIZE,        /* the size of rect; color */
  CHEQUER_EDIT_INSERT_LINES,  /* the lines of rect along axis; color */
  CHEQUER_EDIT_DELETE_LINES,  /* the lines of rect along axis */
  CHEQUER_EDIT_SWAP,          /* swap */
  CHEQUER_EDIT_ROTATE_LEFT,   /* turns_part */
  CHEQUER_EDIT_ROTATE_RIGHT,  /* turns_part */
  CHEQUER_EDIT_MIRROR,        /* axis, turns_part */
  CHEQUER_EDIT_REPLACE_COLOR, /* old_color, color */
  CHEQUER_EDIT_DELETE_COLOR,  /* old_color, and color for its cells */
  CHEQUER_EDIT_REPLACE_BOARD, /* source */
  CHEQUER_EDIT_APPLY_PLAN,    /* plan */
  CHEQUER_EDIT_EXCHANGE,      /* the cells from and to, with their locks */
  CHEQUER_EDIT_SHUFFLE,       /* seed */
} ChequerEditKind;

/* An edit, as a value. Pointers are borrowed, except in a copy. */
typedef struct
{
  ChequerEditKind kind;
  ChequerCell from;
  ChequerCell to;
  ChequerRect rect;
  ChequerAxis axis;
  ChequerSwap swap;
  guint8 color;
  guint8 old_color;
  guint64 seed;
  gboolean turns_part; /* only rect turns, and is then laid as for a shift */
  const ChequerBoard *source;
  const ChequerPlan *plan;
  const ChequerStep *step; /* the step of plan that the edit carries out, if any */

  /* Any edit may bring these along. The palette must have the board's colors, in their places. */
  const ChequerPalette *palette;
  const ChequerGoal *goal;
} ChequerEdit;

/* What a stroke did to one cell. */
typedef struct
{
  ChequerCell cell;
  guint8 old_color;
  guint8 color;
  guint8 was_locked;
  guint8 locked;
} ChequerCellChange;

/* The edit that carries out one step of @plan; it borrows both. A board cannot show a piece in
 * hand, so a piece that is lifted goes into the gap that the laid one leaves, or else to the
 * spares. A piece that is laid from the spares is taken off their count. */
ChequerEdit chequer_edit_for_step (const ChequerStep *step, const ChequerPlan *plan);

/* A copy that owns all that it points to, and so may go to a worker. The caller frees it. */
ChequerEdit *chequer_edit_copy (const ChequerEdit *edit);
void chequer_edit_free (ChequerEdit *edit);

/* A stroke touches two cells, or those along a line. Any other edit but SETTINGS may touch them
 * all. */
gboolean chequer_edit_is_stroke (const ChequerEdit *edit);

/* A stroke appends a ChequerCellChange to @changes, if given, for each cell that it changes. After
 * a failure the board is as it was, but an edit that is cancelled may be left half made. */
gboolean chequer_edit_apply (const ChequerEdit *edit,
                             ChequerBoard *board,
                             GArray *changes,
                             ChequerProgress *progress,
                             GError **error);

/* Gives the cell the new color and lock of @change. */
void chequer_cell_change_apply (const ChequerCellChange *change, ChequerBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerEdit, chequer_edit_free)
