#include "config.h"

#include "formats/sheet/chequer-sheet-builder.h"

#include "core/chequer-error.h"
#include "formats/sheet/chequer-range.h"

#include <glib/gi18n.h>

/* Texts are cut after this many bytes, which is longer than any label and enough to show. */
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
  sheet->index = (int) self->sheets->len;
  g_ptr_array_add (self->sheets, sheet);
  return sheet;
}

const char *
chequer_builder_take_text (ChequerSheetBuilder *self)
{
  char *start = self->text->str;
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
  g_string_truncate (self->text, 0);
  return kept;
}

/* Whether @rect is a format for whole rows. Those are stored as a run up to the last column, and
 * programs differ in how many columns a sheet has. An old sheet has 256, but so do many drawings,
 * so that width counts only in chequer_sheet_format_columns(). */
static gboolean
reaches_last_column (ChequerRect rect)
{
  int end = rect.column + rect.columns;

  return end == CHEQUER_SHEET_COLUMNS ||
         (rect.columns > 100 && (end == 257 || end == 1024 || end == 1025));
}

static gboolean
reaches_last_row (ChequerRect rect)
{
  int end = rect.row + rect.rows;

  /* Calc may write the last few rows apart from the rest. */
  return end > CHEQUER_SHEET_ROWS - 100 || (rect.rows > 1000 && end == 65536);
}

static gboolean
is_plain (ChequerLook look)
{
  return look.fill == CHEQUER_NO_FILL && look.borders == 0 && look.style == 0;
}

void
chequer_sheet_format_columns (ChequerSheet *sheet, int first, int count, ChequerLook look)
{
  ChequerPatch patch = {
    chequer_rect_intersect (CHEQUER_WHOLE_SHEET, (ChequerRect){ 0, first, 1, count }), look
  };
  guint index = chequer_patches_seek (sheet->columns, (ChequerCell){ 0, first });
  gboolean is_free = index == sheet->columns->len ||
                     g_array_index (sheet->columns, ChequerPatch, index).rect.column >=
                         patch.rect.column + patch.rect.columns;

  patch.fills_rows = reaches_last_column (patch.rect) || (count > 100 && first + count == 256);
  if ((!is_plain (look) || look.ink != 0) && is_free && !chequer_rect_is_empty (patch.rect))
    g_array_insert_val (sheet->columns, index, patch);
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
  /* A blank cell matters only where it could be a gap in a painted ground. */
  gboolean may_have_ground = sheet->columns->len > 0 || sheet->background.fill != CHEQUER_NO_FILL;

  if (chequer_rect_is_empty (patch.rect) ||
      (is_plain (patch.look) && patch.text == NULL && !patch.is_number && !may_have_ground) ||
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

  if (patch.look.fill != CHEQUER_FILL_OF_COLUMN)
    {
      patch.rect = rect;
      append (self, sheet, patch);
      return;
    }

  /* Cut it where the columns' looks change. */
  for (guint i = chequer_patches_seek (sheet->columns, (ChequerCell){ 0, rect.column });
       rect.column < end && self->error == NULL;)
    {
      const ChequerPatch *next =
          i < sheet->columns->len ? &g_array_index (sheet->columns, ChequerPatch, i) : NULL;
      int stop = next != NULL ? next->rect.column : end;

      patch.look = sheet->background;
      patch.fills_rows = FALSE;
      if (next != NULL && stop <= rect.column)
        {
          stop += next->rect.columns;
          patch.look = next->look;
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

void
chequer_builder_add_rule (ChequerSheetBuilder *self,
                          ChequerSheet *sheet,
                          ChequerSheetRule rule,
                          const char *ranges,
                          const char *condition,
                          const char *cell)
{
  g_auto (GStrv) each = g_strsplit (ranges, " ", -1);
  g_autofree char *corner = NULL;
  ChequerRect all = { 0 };

  for (char **range = each; *range != NULL; range++)
    if (chequer_range_parse_cells (*range, &rule.rect))
      all = chequer_rect_union (all, rule.rect);
  corner = chequer_range_format (NULL, (ChequerRect){ all.row, all.column, 1, 1 });
  chequer_sheet_rule_parse (&rule, condition, cell != NULL ? cell : corner, self->texts);

  for (char **range = each; *range != NULL; range++)
    if (chequer_range_parse_cells (*range, &rule.rect) && chequer_builder_count_cell (self))
      g_array_append_val (sheet->rules, rule);
}
