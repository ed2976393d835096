/* A sheet is kept as a list of patches, so that its size follows the cells in use and not the
 * million rows that a file may say are all alike. A view spreads a part of it out as a matrix. */

#include "config.h"

#include "formats/sheet/chequer-sheet.h"

#include "core/chequer-board.h"
#include "core/chequer-error.h"

#include <glib/gi18n.h>

/* A cell of a view is 0 if it is blank, or else one more than the index of its patch. This bit
 * marks a merged cell other than the first. */
#define COVERED 0x80000000u

struct _ChequerSheetView
{
  const ChequerPatch *patches;
  ChequerRect rect;
  guint32 *cells;
};

ChequerSheet *
chequer_sheet_new (const char *name)
{
  ChequerSheet *sheet = g_new0 (ChequerSheet, 1);

  sheet->name = g_strdup (name != NULL ? name : "");
  sheet->patches = g_array_new (FALSE, FALSE, sizeof (ChequerPatch));
  sheet->merges = g_array_new (FALSE, FALSE, sizeof (ChequerRect));
  sheet->background = CHEQUER_NO_FILL;
  return sheet;
}

void
chequer_sheet_free (ChequerSheet *sheet)
{
  g_array_unref (sheet->patches);
  g_array_unref (sheet->merges);
  g_free (sheet->name);
  g_free (sheet);
}

/* The index of the first patch that does not end before @cell in reading order. */
static guint
find_first_patch (const ChequerSheet *sheet, ChequerCell cell)
{
  guint low = 0;

  for (guint high = sheet->patches->len; low < high;)
    {
      guint middle = (low + high) / 2;
      ChequerRect rect = g_array_index (sheet->patches, ChequerPatch, middle).rect;

      if (rect.row + rect.rows <= cell.row ||
          (rect.row <= cell.row && rect.column + rect.columns <= cell.column))
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* As a cell of a view: the patch of the first of these merged cells. */
static guint32
find_anchor (const ChequerSheet *sheet, ChequerRect merge)
{
  ChequerCell cell = { merge.row, merge.column };
  guint index = find_first_patch (sheet, cell);

  if (index < sheet->patches->len &&
      chequer_rect_contains (g_array_index (sheet->patches, ChequerPatch, index).rect, cell))
    return index + 1;
  return 0;
}

static void
extend_bounds (ChequerSheet *sheet, const ChequerPatch *patch, ChequerRect rect)
{
  if (patch->text == NULL && patch->fill == sheet->background)
    return;

  if (!patch->fills_columns)
    sheet->bounds.rows = MAX (sheet->bounds.rows, rect.row + rect.rows);
  if (!patch->fills_rows)
    sheet->bounds.columns = MAX (sheet->bounds.columns, rect.column + rect.columns);
}

void
chequer_sheet_finish (ChequerSheet *sheet)
{
  const ChequerPatch *patches = (const ChequerPatch *) sheet->patches->data;

  for (guint i = 0; i < sheet->patches->len; i++)
    if (patches[i].fills_rows && patches[i].fills_columns)
      sheet->background = patches[i].fill;

  for (guint i = 0; i < sheet->patches->len; i++)
    {
      extend_bounds (sheet, &patches[i], patches[i].rect);
      if (patches[i].text != NULL)
        sheet->n_texts += (gint64) patches[i].rect.rows * patches[i].rect.columns;
    }

  for (guint i = 0; i < sheet->merges->len; i++)
    {
      ChequerRect merge = g_array_index (sheet->merges, ChequerRect, i);
      guint32 anchor = find_anchor (sheet, merge);

      if (anchor > 0)
        extend_bounds (sheet, &patches[anchor - 1], merge);
    }
}

guint32
chequer_sheet_get_merge_fill (const ChequerSheet *sheet, ChequerRect merge)
{
  guint32 anchor = find_anchor (sheet, merge);

  return anchor > 0 ? g_array_index (sheet->patches, ChequerPatch, anchor - 1).fill
                    : CHEQUER_NO_FILL;
}

static guint32 *
view_locate (const ChequerSheetView *view, int row, int column)
{
  return &view->cells[(gsize) (row - view->rect.row) * view->rect.columns + column -
                      view->rect.column];
}

/* Returns how many cells of @rect are in the view. */
static gint64
view_paint (ChequerSheetView *view, ChequerRect rect, guint32 value)
{
  rect = chequer_rect_intersect (rect, view->rect);
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int column = rect.column; column < rect.column + rect.columns; column++)
      *view_locate (view, row, column) = value;
  return (gint64) rect.rows * rect.columns;
}

ChequerSheetView *
chequer_sheet_view_new (const ChequerSheet *sheet, ChequerRect rect, GError **error)
{
  g_autoptr (ChequerSheetView) view = g_new0 (ChequerSheetView, 1);
  gint64 area = (gint64) rect.rows * rect.columns;
  gint64 n_merged = 0;

  if (!chequer_board_check_size (rect.rows, rect.columns, error))
    return NULL;

  *view = (ChequerSheetView){ (const ChequerPatch *) sheet->patches->data, rect,
                              g_try_new0 (guint32, area) };
  if (view->cells == NULL)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                           _ ("There is not enough memory for a sheet of this size"));
      return NULL;
    }

  for (guint i = find_first_patch (sheet, (ChequerCell){ rect.row, 0 });
       i < sheet->patches->len && view->patches[i].rect.row < rect.row + rect.rows; i++)
    view_paint (view, view->patches[i].rect, i + 1);

  /* Merges overlap only in a damaged file, where they could take very long to paint. */
  for (guint i = 0; i < sheet->merges->len && n_merged <= 2 * area; i++)
    {
      ChequerRect merge = g_array_index (sheet->merges, ChequerRect, i);
      guint32 anchor;

      if (chequer_rect_is_empty (chequer_rect_intersect (merge, rect)))
        continue;
      anchor = find_anchor (sheet, merge);
      n_merged += view_paint (view, merge, anchor | COVERED);
      view_paint (view, (ChequerRect){ merge.row, merge.column, 1, 1 }, anchor);
    }
  return g_steal_pointer (&view);
}

void
chequer_sheet_view_free (ChequerSheetView *view)
{
  g_free (view->cells);
  g_free (view);
}

guint32
chequer_sheet_view_get_fill (const ChequerSheetView *view, int row, int column)
{
  guint32 cell = *view_locate (view, row, column) & ~COVERED;

  return cell > 0 ? view->patches[cell - 1].fill : CHEQUER_NO_FILL;
}

const char *
chequer_sheet_view_get_text (const ChequerSheetView *view, int row, int column)
{
  guint32 cell = *view_locate (view, row, column);

  return cell > 0 && cell < COVERED ? view->patches[cell - 1].text : NULL;
}

gboolean
chequer_sheet_view_is_covered (const ChequerSheetView *view, int row, int column)
{
  return *view_locate (view, row, column) >= COVERED;
}
