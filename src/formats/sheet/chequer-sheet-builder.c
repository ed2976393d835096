#include "config.h"

#include "formats/sheet/chequer-sheet-builder.h"

#include "core/chequer-error.h"

#include <glib/gi18n.h>

/* Bytes. That is too long for a label either way, and enough to show. */
#define LONGEST_TEXT 200

void
chequer_builder_fail (ChequerSheetBuilder *self, int code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->error == NULL)
    self->error = g_error_new_valist (CHEQUER_ERROR, code, format, arguments);
  va_end (arguments);
}

ChequerSheet *
chequer_builder_add_sheet (ChequerSheetBuilder *self, const char *name)
{
  ChequerSheet *sheet = chequer_sheet_new (name);

  if (self->sheets->len == CHEQUER_MAX_SHEETS)
    chequer_builder_fail (self, CHEQUER_ERROR_LIMIT,
                          _ ("There are more sheets than the limit of %'d"), CHEQUER_MAX_SHEETS);
  g_ptr_array_add (self->sheets, sheet);
  return sheet;
}

const char *
chequer_builder_take_text (ChequerSheetBuilder *self, GString *text)
{
  char *start = text->str;
  char *end;
  const char *kept = NULL;

  while (g_unichar_isspace (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);

  end = start;
  for (char *p = start; *p != '\0' && p - start < LONGEST_TEXT; p = g_utf8_next_char (p))
    {
      if (g_ascii_iscntrl (*p))
        *p = ' ';
      if (!g_unichar_isspace (g_utf8_get_char (p)))
        end = g_utf8_next_char (p);
    }

  *end = '\0';
  if (end > start)
    kept = g_string_chunk_insert_const (self->texts, start);
  g_string_truncate (text, 0);
  return kept;
}

/* The index of the first filled columns that end after @column. */
static guint
find_column_fill (const ChequerSheetBuilder *self, int column)
{
  guint low = 0;

  for (guint high = self->column_fills->len; low < high;)
    {
      guint middle = (low + high) / 2;
      ChequerRect rect = g_array_index (self->column_fills, ChequerPatch, middle).rect;

      if (rect.column + rect.columns <= column)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* "To the last column" is written with the width of a sheet in the program that wrote it. */
static gboolean
reaches_last_column (ChequerRect rect)
{
  int end = rect.column + rect.columns;

  return end == CHEQUER_SHEET_COLUMNS ||
         (rect.columns > 100 && (end == 256 || end == 257 || end == 1024 || end == 1025));
}

static gboolean
reaches_last_row (ChequerRect rect)
{
  int end = rect.row + rect.rows;

  /* Calc may write the last few rows apart from the rest. */
  return end > CHEQUER_SHEET_ROWS - 100 || (rect.rows > 1000 && end == 65536);
}

void
chequer_builder_fill_columns (ChequerSheetBuilder *self, int first, int count, guint32 fill)
{
  ChequerPatch patch = {
    chequer_rect_intersect (CHEQUER_WHOLE_SHEET, (ChequerRect){ 0, first, 1, count }), NULL, fill
  };
  guint index = find_column_fill (self, first);
  gboolean is_free = index == self->column_fills->len ||
                     g_array_index (self->column_fills, ChequerPatch, index).rect.column >=
                         patch.rect.column + patch.rect.columns;

  patch.fills_rows = reaches_last_column (patch.rect);
  if (fill != CHEQUER_NO_FILL && is_free && !chequer_rect_is_empty (patch.rect))
    g_array_insert_val (self->column_fills, index, patch);
}

gboolean
chequer_builder_count_cell (ChequerSheetBuilder *self)
{
  if (++self->n_cells > CHEQUER_MAX_SHEET_CELLS)
    chequer_builder_fail (self, CHEQUER_ERROR_LIMIT,
                          _ ("The workbook has more cells in use than the limit of %'d"),
                          CHEQUER_MAX_SHEET_CELLS);
  return self->error == NULL;
}

static void
append (ChequerSheetBuilder *self, ChequerSheet *sheet, ChequerPatch patch)
{
  if (chequer_rect_is_empty (patch.rect) || (patch.fill == CHEQUER_NO_FILL && patch.text == NULL) ||
      !chequer_builder_count_cell (self))
    return;

  patch.fills_rows |= reaches_last_column (patch.rect);
  patch.fills_columns |= reaches_last_row (patch.rect);
  g_array_append_val (sheet->patches, patch);
}

void
chequer_builder_add_cells (ChequerSheetBuilder *self, ChequerSheet *sheet, ChequerPatch patch)
{
  ChequerRect rect = chequer_rect_intersect (patch.rect, CHEQUER_WHOLE_SHEET);
  int end = rect.column + rect.columns;

  if (patch.fill != CHEQUER_FILL_OF_COLUMN)
    {
      patch.rect = rect;
      append (self, sheet, patch);
      return;
    }

  /* Cut it where the columns' fills change. */
  for (guint i = find_column_fill (self, rect.column); rect.column < end && self->error == NULL;)
    {
      const ChequerPatch *next =
          i < self->column_fills->len ? &g_array_index (self->column_fills, ChequerPatch, i) : NULL;
      int stop = next != NULL ? next->rect.column : end;

      patch.fill = CHEQUER_NO_FILL;
      patch.fills_rows = FALSE;
      if (next != NULL && stop <= rect.column)
        {
          stop += next->rect.columns;
          patch.fill = next->fill;
          patch.fills_rows = next->fills_rows && patch.fills_columns;
          i++;
        }
      rect.columns = MIN (stop, end) - rect.column;
      patch.rect = rect;
      append (self, sheet, patch);
      rect.column += rect.columns;
    }
}

void
chequer_builder_merge (ChequerSheetBuilder *self, ChequerSheet *sheet, ChequerRect rect)
{
  rect = chequer_rect_intersect (rect, CHEQUER_WHOLE_SHEET);
  if ((rect.rows > 1 || rect.columns > 1) && chequer_builder_count_cell (self))
    g_array_append_val (sheet->merges, rect);
}
