#pragma once

#include "core/chequer-numbering.h"
#include "core/chequer-plan.h"
#include "core/chequer-spotlight.h"

/* A plan's proof as data for the proof page: titled figures, each a row or a column of items. */

typedef enum
{
  CHEQUER_ITEM_BAR,   /* a color, and a bar as long as its count */
  CHEQUER_ITEM_COLOR, /* a color and its count */
  CHEQUER_ITEM_LINE,  /* a line's number on the color that it starts with, over the one it should */
  CHEQUER_ITEM_DOMINO, /* the two cells of a pair, or a color and what it becomes */
} ChequerItemKind;

typedef struct
{
  guint8 color;
  guint8 second_color; /* of the bar, the strip under a line, or the other half of a domino */
  double length;       /* of a bar, from 0 to 1 */
  gboolean is_marked;  /* a chosen color, or a misplaced line */
  char *text;          /* beside a color or on a line; may be NULL */
  char *description;   /* all of it in words, for a tooltip and screen readers */
  ChequerSpotlight spotlight;
} ChequerProofItem;

typedef struct
{
  ChequerItemKind kind;
  char *title;
  GArray *items; /* of ChequerProofItem */
  int n_omitted;
  gboolean is_loser; /* it shows a choice that the plan does not take */
} ChequerProofFigure;

/* An array of ChequerProofFigure, for a feasible @plan that answers @board. */
GArray *chequer_proof_list_figures (const ChequerPlan *plan,
                                    const ChequerBoard *board,
                                    ChequerNumbering numbering);

/* A sentence or two on how to read them, or NULL if there are none. */
const char *chequer_proof_get_key (const ChequerPlan *plan);
