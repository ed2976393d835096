#pragma once

#include "render/paper/chequer-page-blocks.h"

#define CHEQUER_FLOW_SPACE 10

/* A worksheet being laid out, and how far down its last page that has come. */
typedef struct
{
  ChequerWorksheet *sheet;
  ChequerPen *pen;
  ChequerScene scene;
  ChequerMargins margins;
  gboolean has_steps;
  guint32 counts[256];
  double y;
} ChequerFlow;

/* The height that is left on the page. */
double chequer_flow_get_room (const ChequerFlow *flow);
void chequer_flow_turn_page (ChequerFlow *flow);

/* Each starts a new page if it must. A @text of NULL adds nothing. */
void chequer_flow_add_block (ChequerFlow *flow, ChequerBlock block, double height);
void chequer_flow_add_text (ChequerFlow *flow, ChequerTextStyle style, const char *text);
void chequer_flow_add_heading (ChequerFlow *flow, const char *text);

/* Mirrors cells within @bounds where the numbering runs against the board, so that loops which
 * start at the top left follow the numbers. */
ChequerRect
chequer_flow_follow_numbering (const ChequerFlow *flow, ChequerRect cells, ChequerRect bounds);

/* Whether the cell at @index of @cells changes, counting from the numbering's corner. If so, fills
 * in that repaint as a @step without a number. */
gboolean chequer_flow_find_repaint (const ChequerFlow *flow,
                                    ChequerRect cells,
                                    int index,
                                    ChequerStep *step);

/* The lists of steps to tick. Each adds nothing if the sheet has no such steps. */
void
chequer_flow_add_repaints (ChequerFlow *flow, const ChequerSection *section, const char *heading);
void chequer_flow_add_piece_steps (ChequerFlow *flow);
void chequer_flow_add_swaps (ChequerFlow *flow);

/* The rows in words, for a sheet that has no steps. */
void chequer_flow_add_rows (ChequerFlow *flow);

/* Whether there are too many repaints to list. */
gboolean chequer_flow_lacks_repaint_list (const ChequerFlow *flow);
