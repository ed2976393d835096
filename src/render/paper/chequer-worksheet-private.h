#pragma once

#include "render/chequer-legend.h"
#include "render/paper/chequer-symbols.h"
#include "render/paper/chequer-worksheet.h"

/* A worksheet is laid out once, as blocks that each have the page's width, and drawn from them. */

#define CHEQUER_STEP_LINE_HEIGHT 13
#define CHEQUER_TICK_BOX_WIDTH 11
#define CHEQUER_ARROW "→"

/* The overview is an image with this many pixels to a point. */
#define CHEQUER_OVERVIEW_SCALE 4

typedef enum
{
  CHEQUER_BLOCK_TEXT,
  CHEQUER_BLOCK_OVERVIEW,
  CHEQUER_BLOCK_GRID,
  CHEQUER_BLOCK_LEGEND,
  CHEQUER_BLOCK_REPAINTS,
  CHEQUER_BLOCK_SWAPS,
} ChequerBlockKind;

typedef struct
{
  ChequerBlockKind kind;
  int page;
  double y;

  const char *text;
  ChequerTextStyle style;
  const ChequerLegend *legend;
  int index; /* the legend's line, or the first swap */
  int n_swaps;
  ChequerRect cells;  /* of a grid, or those whose repaints the line lists */
  double cell_size;   /* of a grid or the overview */
  gboolean continues; /* the row of the line above */
} ChequerBlock;

struct _ChequerWorksheet
{
  ChequerBoard *board;
  ChequerPlan *plan; /* may be NULL */
  ChequerShow show;
  int first_number;
  char *title;
  ChequerSymbols symbols;

  cairo_rectangle_t body;
  int n_pages;
  gboolean too_long;
  GArray *sections; /* of ChequerSection */
  GArray *blocks;   /* of ChequerBlock, in order */
  GStringChunk *texts;
  GPtrArray *legends;

  /* The columns of the lists of steps. */
  double row_label_width;
  double number_width;
  double repaint_width;
  double swap_width;
};

void chequer_worksheet_lay_out (ChequerWorksheet *self);

ChequerScene chequer_worksheet_get_scene (const ChequerWorksheet *self, const ChequerPen *pen);
char *chequer_worksheet_name_row (const ChequerWorksheet *self, int row);
char *chequer_worksheet_name_swap (const ChequerWorksheet *self, ChequerSwap swap);
char *chequer_worksheet_name_section (const ChequerWorksheet *self, const ChequerSection *section);
