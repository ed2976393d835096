#include "config.h"

#include "formats/sheet/chequer-sheet-view.h"

#include "formats/sheet/chequer-sheet-rule.h"

#include <glib/gi18n.h>

static const ChequerPatch blank = { .look = { CHEQUER_NO_FILL } };

static inline ChequerShownCell
show_patch (const ChequerSheet *sheet, const ChequerPatch *patch)
{
  guint32 fill = patch == &blank ? sheet->background.fill : patch->look.fill;

  /* In a painted ground, cells with no fill are the drawing, and show as white. */
  if (fill == CHEQUER_NO_FILL && sheet->background.fill != CHEQUER_NO_FILL)
    fill = CHEQUER_WHITE_FILL;

  /* Borders around every cell of the sheet are graph paper, and enclose nothing. */
  return (ChequerShownCell){ patch, fill, patch->look.ink,
                             patch->look.borders & ~sheet->background.borders };
}

/* Returns how many cells of @rect are in the view. */
static inline gint64
paint (ChequerSheetView *view, ChequerRect rect, ChequerShownCell cell)
{

  view->has_texts |= cell.patch->text != NULL;
  view->has_borders |= cell.borders != 0;
  view->has_white |= cell.fill == CHEQUER_WHITE_FILL;
  rect = chequer_rect_intersect (rect, view->rect);
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int column = rect.column; column < rect.column + rect.columns; column++)
      *chequer_sheet_view_get (view, row, column) = cell;
  return (gint64) rect.rows * rect.columns;
}

/* Rules are applied from the weakest on, so each paints over those before it. */
static void
apply_rule (ChequerSheetView *view, const ChequerSheetRule *rule)
{
  ChequerRect rect = chequer_rect_intersect (rule->rect, view->rect);

  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int column = rect.column; column < rect.column + rect.columns; column++)
      {
        ChequerShownCell *cell = chequer_sheet_view_get (view, row, column);

        g_assert (cell->patch != NULL);
        if (rule->style != 0 && rule->style != cell->patch->look.style)
          continue;
        if (rule->test == CHEQUER_TEST_UNKNOWN)
          {
            view->has_unknown_rules = TRUE;
            return;
          }

        if (chequer_sheet_rule_holds (rule, cell->patch))
          {
            if (rule->stops)
              *cell = show_patch (view->sheet, cell->patch);
            if (rule->look.fill != CHEQUER_NO_FILL)
              cell->fill = rule->look.fill;

            view->has_white |= cell->fill == CHEQUER_WHITE_FILL;
            if (rule->look.ink != CHEQUER_NO_FILL)
              cell->ink = rule->look.ink;
          }
        cell->is_ruled = TRUE;
      }
}

/* Returns how many cells of @merge are in the view. */
static gint64
apply_merge (ChequerSheetView *view, ChequerRect merge)
{
  const ChequerPatch *patch;
  ChequerShownCell first;
  gint64 n_cells;

  if (chequer_rect_is_empty (chequer_rect_intersect (merge, view->rect)))
    return 0;

  patch = chequer_sheet_find_patch (view->sheet, merge);
  first = chequer_rect_contains (view->rect, (ChequerCell){ merge.row, merge.column })
              ? *chequer_sheet_view_get (view, merge.row, merge.column)
              : show_patch (view->sheet, patch != NULL ? patch : &blank);
  n_cells = paint (view, merge, (ChequerShownCell){ &blank, first.fill, 0, first.borders, TRUE });
  paint (view, (ChequerRect){ merge.row, merge.column, 1, 1 }, first);
  return n_cells;
}

ChequerSheetView *
chequer_sheet_view_new (const ChequerSheet *sheet, ChequerRect rect, GError **error)
{
  const ChequerPatch *patches = (const ChequerPatch *) sheet->patches->data;
  gint64 area = (gint64) rect.rows * rect.columns;
  gint64 n_merged = 0;
  ChequerSheetView *view;

  if (!chequer_board_check_size (rect.rows, rect.columns, error))
    return NULL;
  view = g_try_malloc (sizeof *view + area * sizeof *view->cells);
  if (view == NULL)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                           _ ("There is not enough memory for a sheet of this size"));
      return NULL;
    }

  *view = (ChequerSheetView){ sheet, rect };
  paint (view, rect, show_patch (sheet, &blank));
  for (guint i = chequer_patches_seek (sheet->patches, (ChequerCell){ rect.row, 0 });
       i < sheet->patches->len && patches[i].rect.row < rect.row + rect.rows; i++)
    paint (view, patches[i].rect, show_patch (sheet, &patches[i]));
  for (guint i = 0; i < sheet->rules->len; i++)
    apply_rule (view, &g_array_index (sheet->rules, ChequerSheetRule, i));

  /* Merges overlap only in a damaged file, where they could take very long to paint. */
  for (guint i = 0; i < sheet->merges->len && n_merged <= 2 * area; i++)
    n_merged += apply_merge (view, g_array_index (sheet->merges, ChequerRect, i));
  return view;
}

ChequerTokens *
chequer_sheet_view_tokenize (const ChequerSheetView *view,
                             ChequerRect rect,

                             GError **error)
{
  g_autoptr (ChequerTokens) tokens = chequer_tokens_new ();

  for (int row = rect.row; row < rect.row + rect.rows; row++)
    {
      int line = chequer_sheet_to_named (view->sheet, (ChequerRect){ row, 0, 1, 1 }).row + 1;
      guint32 *ids = chequer_tokens_add_row (tokens, line, rect.columns, error);

      if (ids == NULL)
        return NULL;
      for (int column = rect.column; column < rect.column + rect.columns; column++)
        {
          const ChequerShownCell *cell = chequer_sheet_view_get (view, row, column);
          const char *text = cell->patch->text != NULL ? cell->patch->text : "";
          ChequerToken token = { chequer_span_new (text, strlen (text)), cell->fill };

          ids[column - rect.column] = chequer_tokens_intern (tokens, token);
        }
    }
  return g_steal_pointer (&tokens);
}
