#pragma once

#include "core/chequer-geometry.h"
#include "formats/cells/chequer-numbering.h"

/* One sheet of a workbook, or one HTML table: the cells in use, and how they look. */

/* The size of a sheet in Excel and Calc. */
#define CHEQUER_SHEET_ROWS 1048576
#define CHEQUER_SHEET_COLUMNS 16384
#define CHEQUER_WHOLE_SHEET ((ChequerRect){ 0, 0, CHEQUER_SHEET_ROWS, CHEQUER_SHEET_COLUMNS })

#define CHEQUER_WHITE_FILL 0xffffffu

/* The border that a side's name stands for, such as "left" or "bottom"; 0 for any other text. */
ChequerSides chequer_borders_parse_side (const char *side);

typedef struct
{
  guint32 fill;   /* 0xrrggbb, or CHEQUER_NO_FILL */
  guint32 ink;    /* the color of the font */
  guint16 style;  /* from 1 for a style that has conditional formats of its own, as in an .ods */
  guint8 borders; /* ChequerSides */
} ChequerLook;

#define CHEQUER_PLAIN_LOOK ((ChequerLook){ CHEQUER_NO_FILL })

/* A rectangle of cells that are all alike. Equal texts of one workbook are the same pointer. */
typedef struct
{
  ChequerRect rect;
  ChequerLook look;
  guint8 fills_columns; /* it comes from formatting whole columns, so its height is no drawing's */
  guint8 fills_rows;    /* the same for whole rows, and its width */
  guint8 is_number;
  double number;    /* unrounded, as conditional formats see it */
  const char *text; /* as shown; NULL for none */
} ChequerPatch;

typedef enum
{
  CHEQUER_TEST_UNKNOWN, /* not evaluated, such as a color scale or a formula on other cells */
  CHEQUER_TEST_COMPARE,
  CHEQUER_TEST_BETWEEN,  /* gives "<" between the two constants, "=" on one, and ">" outside */
  CHEQUER_TEST_CONTAINS, /* gives "=" if the cell contains the constant, and ">" if not */
} ChequerTest;

typedef struct
{
  const char *text; /* a number's too, as it was written */
  double number;
  gboolean is_number;
} ChequerConstant;

/* A conditional format: a look for those cells of a range whose value passes a test. */
typedef struct
{
  ChequerRect rect;
  ChequerLook look; /* a fill or ink of CHEQUER_NO_FILL leaves the cell's alone */
  int priority;     /* the lowest number wins */
  gboolean stops;   /* where it holds, no weaker rule applies */
  guint16 style;    /* unless 0, it is only for the cells whose look has this style */

  ChequerTest test;
  const char *outcomes; /* those of "<=>" for which the rule holds */
  ChequerConstant constants[2];
} ChequerSheetRule;

/* Once a sheet is finished, its hidden rows and columns are gone: every rectangle then counts the
 * shown lines only. Whatever a user reads or types goes through chequer_sheet_to_named() and
 * chequer_sheet_to_shown(). */
typedef struct
{
  char *name;
  int index; /* in its workbook */
  gboolean is_hidden;
  gboolean has_unsaved_results; /* formulas that no program has worked out yet */
  ChequerRect exported;         /* where Chequer wrote a board; empty in other sheets */
  ChequerLook background;       /* of the whole sheet */

  GArray *patches;   /* of ChequerPatch, in reading order; none overlap */
  GArray *columns;   /* of ChequerPatch: the look of each run of formatted columns, in row 0 */
  GArray *merges;    /* of ChequerRect */
  GArray *rules;     /* of ChequerSheetRule; once finished, the weakest first */
  GArray *hidden[2]; /* the runs of hidden lines, by ChequerAxis */

  ChequerRect bounds; /* from A1 to the last cell in use, once finished */
} ChequerSheet;

/* How likely a block is to be the board that the user means, the likeliest first. */
typedef enum
{
  CHEQUER_RANK_BOARD,
  CHEQUER_RANK_ALTERNATIVE, /* another outline of a board, or a block that is all alike or data */
  CHEQUER_RANK_STRIP,       /* a single row or column, or a small block that is all alike */
  CHEQUER_RANK_CAPTION,     /* a title, a note or a legend */
} ChequerRank;

typedef struct
{
  const ChequerSheet *sheet;
  ChequerRect rect; /* in the lines that are shown */

  /* Only for a block that the search found. */
  ChequerRank rank;
  gboolean is_of_texts;
  gboolean is_other_outline; /* it overlaps a likelier block */
} ChequerSheetRange;

ChequerSheet *chequer_sheet_new (const char *name);
void chequer_sheet_free (ChequerSheet *sheet);

/* Hides @count rows or columns. The calls for one axis must come in ascending order. */
void chequer_sheet_hide (ChequerSheet *sheet, ChequerAxis axis, int first, int count);

/* Takes the hidden lines out, and finds the background and the bounds. */
void chequer_sheet_finish (ChequerSheet *sheet);

/* From the rows and columns that name cells, as in B2:K20, to those that are shown, and back. */
ChequerRect chequer_sheet_to_shown (const ChequerSheet *sheet, ChequerRect named);
ChequerRect chequer_sheet_to_named (const ChequerSheet *sheet, ChequerRect shown);

/* The index of the first of @patches that does not end before @cell in reading order. */
guint chequer_patches_seek (const GArray *patches, ChequerCell cell);

/* The patch that holds the top left cell of @rect, or NULL. */
const ChequerPatch *chequer_sheet_find_patch (const ChequerSheet *sheet, ChequerRect rect);

/* The cells of @patch that count as in use: none if it only repeats the background, and whole rows
 * and columns only as far as the sheet's bounds. */
ChequerRect chequer_sheet_get_used (const ChequerSheet *sheet, const ChequerPatch *patch);
