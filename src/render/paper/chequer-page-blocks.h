#pragma once

#include "render/chequer-legend.h"
#include "render/paper/chequer-paper.h"

/* A worksheet is laid out once, as blocks that each have the page's width, and drawn from them. */

#define CHEQUER_STEP_LINE_HEIGHT 13
#define CHEQUER_TICK_BOX_WIDTH 12

/* The overview is an image with this many pixels to a point. */
#define CHEQUER_OVERVIEW_SCALE 4

/* As much of the board as one page shows, with the counts that are printed for it. */
typedef struct
{
  ChequerRect cells;
  int page;
  guint32 n_repaints;
  guint32 painted[CHEQUER_MAX_COLORS];
} ChequerSection;

typedef enum
{
  CHEQUER_BLOCK_TEXT,
  CHEQUER_BLOCK_OVERVIEW,
  CHEQUER_BLOCK_GRID,
  CHEQUER_BLOCK_PHOTO,
  CHEQUER_BLOCK_LEGEND,
  CHEQUER_BLOCK_STEPS, /* a line of them, each with a box to tick */
} ChequerBlockKind;

typedef struct
{
  ChequerBlockKind kind;
  int page;
  double y;

  const char *text;
  ChequerTextStyle style;
  const ChequerLegend *legend;
  int index; /* the legend's line, or the first of the steps */
  int n_steps;
  double step_width;
  ChequerRect cells; /* of a grid */
  double cell_size;  /* of a grid or the overview */
  ChequerPoint size; /* of the photo */
} ChequerBlock;

typedef struct
{
  ChequerPages pages;
  ChequerBoard *board;
  ChequerPlan *plan;         /* has steps or an obstacle; NULL on a sheet to make the board from */
  ChequerBackdrop *backdrop; /* takes the place of the grid; may be NULL */
  ChequerNumbering numbering;
  gboolean too_long; /* the layout gave up, since there would be too many pages */
  GArray *sections;  /* of ChequerSection, from the numbering's corner */
  GArray *blocks;    /* of ChequerBlock, in order */
  GStringChunk *texts;
  GPtrArray *legends;
  GPtrArray *steps; /* their texts, in the order of the lists */
} ChequerWorksheet;

/* Fills in the blocks, and all that they refer to. */
void chequer_worksheet_lay_out (ChequerWorksheet *self);

static inline ChequerScene
chequer_worksheet_get_scene (const ChequerWorksheet *self, const ChequerPen *pen)
{
  return (ChequerScene){ self->board, self->plan,      CHEQUER_SHOW_OVERLAY,
                         &pen->theme, self->numbering, .is_paper = TRUE };
}
