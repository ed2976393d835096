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

  /* These let a search skip empty layers. Each may also be TRUE for cells just outside the view. */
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

/* New tokens with the texts and fills of @rect, whose top left cell becomes their first. */
ChequerTokens *
chequer_sheet_view_tokenize (const ChequerSheetView *view, ChequerRect rect, GError **error);

/* @count rows or columns of @area, from its line @first on. */
static inline ChequerRect
chequer_rect_get_lines (ChequerRect area, gboolean is_row, int first, int count)
{
  return is_row ? (ChequerRect){ area.row + first, area.column, count, area.columns }
                : (ChequerRect){ area.row, area.column + first, area.rows, count };
}

/* Cell number @n of @line, which is one row or one column. */
static inline const ChequerShownCell *
chequer_sheet_view_get_nth (const ChequerSheetView *view, ChequerRect line, int n)
{
  return chequer_sheet_view_get (view, line.row + n * (line.rows > 1),
                                 line.column + n * (line.columns > 1));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerSheetView, g_free)
