#pragma once

#include "core/chequer-geometry.h"
#include "formats/text/chequer-span.h"

/* One sheet of a workbook, or one HTML table: the fills and texts of the cells in use. */

/* The size of a sheet in Excel and Calc. */
#define CHEQUER_SHEET_ROWS 1048576
#define CHEQUER_SHEET_COLUMNS 16384
#define CHEQUER_WHOLE_SHEET ((ChequerRect){ 0, 0, CHEQUER_SHEET_ROWS, CHEQUER_SHEET_COLUMNS })

/* A fill is 0xrrggbb, or this. */
#define CHEQUER_NO_FILL 0x1000000u

/* Cells that are all alike. Equal texts of one workbook are the same pointer. */
typedef struct
{
  ChequerRect rect;
  const char *text; /* NULL for none */
  guint32 fill;
  guint8 fills_columns; /* it comes from filling whole columns, so its height says nothing */
  guint8 fills_rows;    /* the same for whole rows, and its width */
} ChequerPatch;

typedef struct
{
  char *name;
  gboolean is_hidden;
  gboolean has_conditional_formats;
  gboolean has_unsaved_results; /* formulas that no program has worked out yet */
  ChequerRect exported;         /* where Chequer wrote a board; empty in other sheets */

  GArray *patches; /* of ChequerPatch, in reading order; none overlap */
  GArray *merges;  /* of ChequerRect */

  /* Set by chequer_sheet_finish(). */
  ChequerRect bounds; /* from A1 to the last cell in use */
  guint32 background; /* the fill of the whole sheet */
  gint64 n_texts;
} ChequerSheet;

ChequerSheet *chequer_sheet_new (const char *name);
void chequer_sheet_free (ChequerSheet *sheet);
void chequer_sheet_finish (ChequerSheet *sheet);

guint32 chequer_sheet_get_merge_fill (const ChequerSheet *sheet, ChequerRect merge);

/* Any rectangle of a sheet, for looking its cells up. It must not outlive the workbook. */
typedef struct _ChequerSheetView ChequerSheetView;

/* Takes four bytes a cell, and fails beyond the limits of a board. */
ChequerSheetView *
chequer_sheet_view_new (const ChequerSheet *sheet, ChequerRect rect, GError **error);
void chequer_sheet_view_free (ChequerSheetView *view);

/* Rows and columns are the sheet's. Merged cells all have the fill of the first, and only the first
 * has a text. */
guint32 chequer_sheet_view_get_fill (const ChequerSheetView *view, int row, int column);
const char *chequer_sheet_view_get_text (const ChequerSheetView *view, int row, int column);
gboolean chequer_sheet_view_is_covered (const ChequerSheetView *view, int row, int column);

static inline ChequerSpan
chequer_sheet_view_get_span (const ChequerSheetView *view, int row, int column)
{
  const char *text = chequer_sheet_view_get_text (view, row, column);

  return text != NULL ? chequer_span_new (text, strlen (text)) : chequer_span_new ("", 0);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerSheetView, chequer_sheet_view_free)
