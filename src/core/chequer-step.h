#pragma once

#include "core/chequer-geometry.h"

/* Repaints come in reading order, and then swaps. Pieces move in exchanges, and then in rings and
 * chains: the first piece is lifted, and each step fills the gap that the one before has left. */
typedef enum
{
  CHEQUER_STEP_REPAINT,
  CHEQUER_STEP_SWAP,
  CHEQUER_STEP_EXCHANGE,  /* the pieces at cell and source change places */
  CHEQUER_STEP_MOVE,      /* the piece at source goes to cell */
  CHEQUER_STEP_LAY_HELD,  /* ends a ring, with the piece that was lifted from source */
  CHEQUER_STEP_LAY_SPARE, /* these two end a chain */
  CHEQUER_STEP_LAY_NEW,
} ChequerStepKind;

typedef struct
{
  gint64 index; /* from 0 */
  ChequerStepKind kind;
  ChequerSwap swap;

  /* For all but a swap. Colors index the plan's palette. */
  ChequerCell cell;
  guint8 from;
  guint8 to;
  ChequerCell source;
  gboolean lifts; /* it begins a ring or a chain, so the piece at cell is still there */
} ChequerStep;

static inline gboolean
chequer_step_has_source (const ChequerStep *step)
{
  return step->kind == CHEQUER_STEP_EXCHANGE || step->kind == CHEQUER_STEP_MOVE ||
         step->kind == CHEQUER_STEP_LAY_HELD;
}

#define CHEQUER_STEP_BEFORE_FIRST ((ChequerStep){ .index = -1 })
