/* Finds the boards in a workbook. The filled cells of each sheet fall into blocks, and a block
 * loses its margins; what is then only a heading, a title or a legend is no board. */

#include "config.h"

#include "formats/sheet/chequer-workbook.h"

#include "formats/cells/chequer-cells.h"
#include "formats/sheet/chequer-fills.h"

/* A title may join several blocks, which have margins of their own. */
#define MAX_NESTING 3

typedef struct
{
  const ChequerSheet *sheet;
  const ChequerReadOptions *options;
  ChequerProgress *progress;
  GArray *boards;
  GArray *strips; /* boards of one row or column, which beside any other are legends */
} Finder;

static void
add_filled (GArray *used, const ChequerSheet *sheet, guint32 fill, ChequerRect rect)
{
  ChequerRect *last = used->len > 0 ? &g_array_index (used, ChequerRect, used->len - 1) : NULL;

  if (fill == CHEQUER_NO_FILL || fill == sheet->background || chequer_rect_is_empty (rect))
    return;
  if (last != NULL && last->row == rect.row && last->rows == rect.rows &&
      last->column + last->columns == rect.column)
    last->columns += rect.columns;
  else
    g_array_append_val (used, rect);
}

static GArray *
find_filled_blocks (const ChequerSheet *sheet, ChequerRect area)
{
  g_autoptr (GArray) used = g_array_new (FALSE, FALSE, sizeof (ChequerRect));

  for (guint i = 0; i < sheet->patches->len; i++)
    {
      const ChequerPatch *patch = &g_array_index (sheet->patches, ChequerPatch, i);

      add_filled (used, sheet, patch->fill, chequer_rect_intersect (patch->rect, area));
    }
  for (guint i = 0; i < sheet->merges->len; i++)
    {
      ChequerRect merge = g_array_index (sheet->merges, ChequerRect, i);

      add_filled (used, sheet, chequer_sheet_get_merge_fill (sheet, merge),
                  chequer_rect_intersect (merge, area));
    }
  return chequer_find_blocks ((const ChequerRect *) used->data, used->len);
}

static ChequerSpan
get_text (gpointer view, int row, int column)
{
  return chequer_sheet_view_get_span (view, row, column);
}

static guint32
get_fill (gpointer view, int row, int column)
{
  return chequer_sheet_view_get_fill (view, row, column);
}

/* With no notices: the one that gives the range says it all. */
static ChequerRect
skip_margins (const Finder *self, ChequerSheetView *view, ChequerRect block, gboolean is_outermost)
{
  g_autoptr (ChequerReading) reading = chequer_reading_new ();
  ChequerReader reader = { *self->options, .reading = reading };

  if (!is_outermost && reader.options.header == CHEQUER_HEADER_YES)
    reader.options.header = CHEQUER_HEADER_GUESS;
  return chequer_cells_skip_margins (&reader, &(ChequerCells){ get_text, get_fill, view }, block);
}

static void find_in_area (Finder *self, ChequerRect area, int depth);

static void
consider_block (Finder *self, ChequerRect block, int depth)
{
  ChequerSheetRange range = { self->sheet, block };
  gboolean may_be_text = self->options->sheet.by != CHEQUER_SHEET_BY_FILL;
  gboolean is_strip = block.rows == 1 || block.columns == 1;
  g_autoptr (ChequerSheetView) view = NULL;

  /* Without texts there are no margins. A block too large for a view is refused when it is read. */
  if (self->sheet->n_texts > 0 || self->options->header == CHEQUER_HEADER_YES)
    view = chequer_sheet_view_new (self->sheet, block, NULL);

  if (view != NULL && !is_strip && depth < MAX_NESTING)
    {
      ChequerRect inner = skip_margins (self, view, block, depth == 0);

      if (inner.rows < block.rows || inner.columns < block.columns)
        {
          g_clear_pointer (&view, chequer_sheet_view_free);
          find_in_area (self, inner, depth + 1);
          return;
        }
    }

  if (view != NULL && may_be_text &&
      (chequer_fills_are_decoration (view, block) ||
       (is_strip && self->sheet->n_texts > 2 * (gint64) MAX (block.rows, block.columns))))
    return;
  g_array_append_val (is_strip ? self->strips : self->boards, range);
}

static void
find_in_area (Finder *self, ChequerRect area, int depth)
{
  g_autoptr (GArray) blocks = find_filled_blocks (self->sheet, area);

  for (guint i = 0; i < blocks->len && !chequer_progress_is_cancelled (self->progress); i++)
    consider_block (self, g_array_index (blocks, ChequerRect, i), depth);
}

static void
add_texts (GArray *boards, const ChequerSheet *sheet)
{
  ChequerSheetRange range = { sheet };

  for (guint i = 0; i < sheet->patches->len; i++)
    if (g_array_index (sheet->patches, ChequerPatch, i).text != NULL)
      range.rect =
          chequer_rect_union (range.rect, g_array_index (sheet->patches, ChequerPatch, i).rect);
  if (sheet->n_texts > 0 && !sheet->is_hidden)
    g_array_append_val (boards, range);
}

/* A board that Chequer wrote is taken whole, with whatever has been added to it since. */
static void
add_export (GArray *boards, const ChequerSheet *sheet)
{
  g_autoptr (GArray) blocks = find_filled_blocks (sheet, sheet->bounds);
  ChequerSheetRange range = { sheet, sheet->exported };

  for (guint i = 0; i < blocks->len; i++)
    {
      ChequerRect block = g_array_index (blocks, ChequerRect, i);

      if (!chequer_rect_is_empty (chequer_rect_intersect (block, sheet->exported)))
        range.rect = chequer_rect_union (range.rect, block);
    }
  g_array_append_val (boards, range);
}

GArray *
chequer_workbook_find_boards (const ChequerWorkbook *workbook,
                              const ChequerReadOptions *options,
                              ChequerSheetBy *by,
                              ChequerProgress *progress,
                              GError **error)
{
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (ChequerSheetRange));
  g_autoptr (GArray) strips = g_array_new (FALSE, FALSE, sizeof (ChequerSheetRange));
  Finder self = { NULL, options, progress, boards, strips };

  for (guint i = 0; i < workbook->sheets->len && options->sheet.by != CHEQUER_SHEET_BY_TEXT; i++)
    {
      self.sheet = workbook->sheets->pdata[i];
      if (!chequer_rect_is_empty (self.sheet->exported))
        add_export (boards, self.sheet);
      else if (!self.sheet->is_hidden)
        find_in_area (&self, self.sheet->bounds, 0);
    }
  if (boards->len == 0)
    g_array_append_vals (boards, strips->data, strips->len);

  *by = boards->len > 0 || options->sheet.by == CHEQUER_SHEET_BY_FILL ? CHEQUER_SHEET_BY_FILL
                                                                      : CHEQUER_SHEET_BY_TEXT;
  for (guint i = 0; i < workbook->sheets->len && *by == CHEQUER_SHEET_BY_TEXT; i++)
    add_texts (boards, workbook->sheets->pdata[i]);
  return chequer_progress_report (progress, 1, error) ? g_steal_pointer (&boards) : NULL;
}
