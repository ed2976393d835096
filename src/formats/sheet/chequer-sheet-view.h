#pragma once

#include "formats/sheet/chequer-sheet.h"

/* A rectangle of a sheet, spread out cell by cell as a spreadsheet shows it: with its conditional
 * formats evaluated, and with merged cells in the fill of the first. */

typedef struct
{
  const ChequerPatch *patch; /* for its text; never NULL */
  guint32 fill;
  guint ink : 24;
  guint borders : 4;
  guint is_covered : 1; /* a merged cell other than the first, so it has no text */
  guint is_ruled : 1;   /* it lies under a conditional format that is evaluated */
} ChequerShownCell;

/* It must not outlive the workbook. */
typedef struct
{
  const ChequerSheet *sheet;
  ChequerRect rect;
  gboolean has_unknown_rules;

  /* Each may be TRUE for what lies beside the view. */
  gboolean has_texts;
  gboolean has_borders;
  gboolean has_white;

  ChequerShownCell cells[];
} ChequerSheetView;

/* Takes 16 bytes a cell, and fails beyond the limits of a board. Free it with g_free(). */
ChequerSheetView *
chequer_sheet_view_new (const ChequerSheet *sheet, ChequerRect rect, GError **error);

/* Rows and columns are the sheet's, and must lie in the view. */
static inline ChequerShownCell *
chequer_sheet_view_get (const ChequerSheetView *view, int row, int column)
{
  return (ChequerShownCell *) &view
      ->cells[(gsize) (row - view->rect.row) * view->rect.columns + column - view->rect.column];
}

/* Leaves out the rows and columns that none of the ChequerRects in @blocks reaches into. The view
 * shrinks towards its top left cell. */
void chequer_sheet_view_close_gaps (ChequerSheetView *view, const GArray *blocks);

/* The texts and fills of @rect, whose top left cell is the first of the tokens. The cells in
 * @left_out stay blank. */
ChequerTokens *chequer_sheet_view_tokenize (const ChequerSheetView *view,
                                            ChequerRect rect,
                                            ChequerRect left_out,
                                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerSheetView, g_free)
