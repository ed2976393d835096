#pragma once

#include "core/chequer-geometry.h"
#include "formats/cells/chequer-tokens.h"

/* One sheet of a workbook, or one HTML table: the cells in use, and how they look. */

/* The size of a sheet in Excel and Calc. */
#define CHEQUER_SHEET_ROWS 1048576
#define CHEQUER_SHEET_COLUMNS 16384
#define CHEQUER_WHOLE_SHEET ((ChequerRect){ 0, 0, CHEQUER_SHEET_ROWS, CHEQUER_SHEET_COLUMNS })

#define CHEQUER_WHITE_FILL 0xffffffu

/* The sides of a cell that have a border. */
typedef enum
{
  CHEQUER_BORDER_TOP = 1 << 0,
  CHEQUER_BORDER_LEFT = 1 << 1,
  CHEQUER_BORDER_BOTTOM = 1 << 2,
  CHEQUER_BORDER_RIGHT = 1 << 3,
  CHEQUER_BORDER_HORIZONTAL = CHEQUER_BORDER_TOP | CHEQUER_BORDER_BOTTOM,
  CHEQUER_BORDER_VERTICAL = CHEQUER_BORDER_LEFT | CHEQUER_BORDER_RIGHT,
  CHEQUER_BORDER_ALL = CHEQUER_BORDER_HORIZONTAL | CHEQUER_BORDER_VERTICAL,
} ChequerBorders;

/* From the name of a side, such as "left" or "bottom"; 0 for anything else. */
ChequerBorders chequer_borders_parse_side (const char *side);

typedef struct
{
  guint32 fill;   /* 0xrrggbb, or CHEQUER_NO_FILL */
  guint32 ink;    /* the color of the font */
  guint16 style;  /* from 1 for a style that has conditional formats of its own, as in an .ods */
  guint8 borders; /* ChequerBorders */
} ChequerLook;

#define CHEQUER_PLAIN_LOOK ((ChequerLook){ CHEQUER_NO_FILL })

/* A rectangle of cells that are all alike. Equal texts of one workbook are the same pointer. */
typedef struct
{
  ChequerRect rect;
  ChequerLook look;
  guint8 fills_columns; /* it comes from formatting whole columns, so its height says nothing */
  guint8 fills_rows;    /* the same for whole rows, and its width */
  guint8 is_number;
  double number;    /* unrounded, as conditional formats see it */
  const char *text; /* as shown; NULL for none */
} ChequerPatch;

typedef enum
{
  CHEQUER_TEST_UNKNOWN, /* not evaluated, such as a color scale or a formula on other cells */
  CHEQUER_TEST_EQUAL,
  CHEQUER_TEST_LESS,
  CHEQUER_TEST_GREATER,
  CHEQUER_TEST_BETWEEN,
  CHEQUER_TEST_CONTAINS,
  CHEQUER_TEST_BLANK,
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
  gboolean is_negated;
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

typedef struct
{
  const ChequerSheet *sheet;
  ChequerRect rect;          /* in the lines that are shown */
  gboolean is_other_outline; /* among the boards that were found, it overlaps a likelier one */
} ChequerSheetRange;

ChequerSheet *chequer_sheet_new (const char *name);
void chequer_sheet_free (ChequerSheet *sheet);

/* Lines must come in order. */
void chequer_sheet_hide (ChequerSheet *sheet, ChequerAxis axis, int first, int count);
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
