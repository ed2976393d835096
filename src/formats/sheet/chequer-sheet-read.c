/* Chooses the range of a workbook that is the board, reads it by its fills or by its texts, and
 * tells the user what was taken. */

#include "config.h"

#include "formats/sheet/chequer-sheet-formats.h"

#include "formats/sheet/chequer-fills.h"
#include "formats/sheet/chequer-range.h"
#include "formats/sheet/chequer-survey.h"
#include "formats/sheet/chequer-workbook.h"
#include "formats/table/chequer-coordinates.h"

#include <glib/gi18n.h>

/* A legend is looked for up to this many lines from the board. */
#define LEGEND_REACH 40

/* Whether @sheet has cells in use inside @rect, or else outside it. */
static gboolean
has_cells (const ChequerSheet *sheet, ChequerRect rect, gboolean inside)
{
  for (guint i = 0; i < sheet->patches->len; i++)
    {
      ChequerRect patch =
          chequer_sheet_get_used (sheet, &g_array_index (sheet->patches, ChequerPatch, i));
      ChequerRect shared = chequer_rect_intersect (patch, rect);

      if (inside ? !chequer_rect_is_empty (shared)
                 : shared.rows < patch.rows || shared.columns < patch.columns)
        return TRUE;
    }
  return FALSE;
}

static const ChequerSheet *
find_named_sheet (const ChequerWorkbook *workbook, const char *name, GError **error)
{
  g_autofree char *wanted = g_utf8_casefold (name, -1);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < workbook->sheets->len; i++)
    {
      const ChequerSheet *sheet = workbook->sheets->pdata[i];
      g_autofree char *folded = g_utf8_casefold (sheet->name, -1);

      if (g_str_equal (folded, wanted))
        return sheet;
      if (i < 12)
        g_string_append_printf (names, i > 0 ? ", %s" : "%s", sheet->name);
      else if (i == 12)
        g_string_append (names, ", …");
    }
  g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
               _ ("There is no sheet named “%s”; the sheets are: %s"), name, names->str);
  return NULL;
}

/* A range that names no sheet is on the first that has something there. */
static gboolean
choose_given_range (ChequerReader *reader,
                    const ChequerWorkbook *workbook,
                    ChequerSheetRange *range,
                    GError **error)
{
  g_autofree char *text = g_utf8_make_valid (reader->options.sheet.range, -1);
  g_autofree char *name = NULL;
  ChequerRect named;

  if (!chequer_range_parse (text, &name, &named))
    return chequer_refuse (error, _ ("“%s” is no range: write it as B2:K20, or Sheet1!B2:K20"),
                           text);
  if (reader->options.header == CHEQUER_HEADER_YES)
    return chequer_refuse (error, _ ("A range is taken whole, so no heading can be skipped in it"));
  if (!chequer_reader_count_boards (reader, 1, error))
    return FALSE;
  if (name != NULL && (range->sheet = find_named_sheet (workbook, name, error)) == NULL)
    return FALSE;

  for (guint i = 0; i < workbook->sheets->len && range->sheet == NULL; i++)
    {
      const ChequerSheet *sheet = workbook->sheets->pdata[i];

      if (!sheet->is_hidden && has_cells (sheet, chequer_sheet_to_shown (sheet, named), TRUE))
        range->sheet = sheet;
    }
  if (range->sheet == NULL)
    range->sheet = workbook->sheets->pdata[0];

  range->rect = chequer_sheet_to_shown (range->sheet, named);
  return !chequer_rect_is_empty (range->rect) ||
         chequer_refuse (
             error, _ ("All of %s is hidden: show its rows and columns in the spreadsheet"), text);
}

static gboolean
refuse_empty (const ChequerWorkbook *workbook, ChequerSheetBy by, GError **error)
{
  for (guint i = 0; i < workbook->sheets->len; i++)
    {
      const ChequerSheet *sheet = workbook->sheets->pdata[i];

      if (sheet->patches->len > 0 && (sheet->is_hidden || chequer_rect_is_empty (sheet->bounds)))
        {
          g_set_error_literal (
              error, CHEQUER_ERROR, CHEQUER_ERROR_INVALID,
              _ ("There are no cells to read but hidden sheets, or whole rows and columns"));
          return chequer_error_advise (error, CHEQUER_ADVICE_CHOOSE_RANGE);
        }
    }

  if (by == CHEQUER_SHEET_BY_GUESS)
    return chequer_refuse (error, _ ("The board is empty: no cells have a fill or a text"));
  return chequer_refuse (error, "%s",
                         by == CHEQUER_SHEET_BY_FILL
                             ? _ ("The board is empty: none of its cells has a fill")
                             : _ ("The board is empty: none of its cells has a text"));
}

/* If the options ask to join blocks, @range goes around all those on the chosen sheet. */
static gboolean
choose_found_range (ChequerReader *reader,
                    const ChequerWorkbook *workbook,
                    ChequerSheetRange *range,
                    GError **error)
{
  guint index = 0;
  g_autoptr (GArray) found =
      chequer_workbook_find_boards (workbook, &reader->options, &index, reader->progress, error);
  int wanted = reader->options.board;
  int n_apart = 0;

  if (found == NULL)
    return FALSE;
  if (found->len == 0)
    return refuse_empty (workbook, reader->options.sheet.by, error);
  if (!chequer_reader_count_boards (reader, (int) found->len, error))
    return FALSE;

  *range = g_array_index (found, ChequerSheetRange, wanted > 0 ? (guint) wanted - 1 : index);
  for (guint i = 0; i < found->len; i++)
    {
      ChequerSheetRange each = g_array_index (found, ChequerSheetRange, i);

      n_apart += !each.is_other_outline;
      if (reader->options.joins_blocks && !each.is_other_outline && each.sheet == range->sheet)
        range->rect = chequer_rect_union (range->rect, each.rect);
    }

  /* --board all counts up to n_boards, and must meet each drawing only once. */
  if (wanted > 0 && wanted <= n_apart)
    reader->reading->n_boards = n_apart;
  reader->reading->can_join = TRUE;
  return TRUE;
}

/* Reads @view by its texts. @rect, which is its place, loses any margins that are skipped. */
static ChequerBoard *
read_texts (ChequerReader *reader, const ChequerSheetView *view, ChequerRect *rect, GError **error)
{
  g_autoptr (ChequerTokens) tokens = chequer_sheet_view_tokenize (view, view->rect, error);
  ChequerRect area = { 0, 0, view->rect.rows, view->rect.columns };

  if (tokens == NULL)
    return NULL;

  if (reader->options.color_count > 0)
    chequer_reader_notice (reader,
                           _ ("The cells were read by their texts, so no colors were joined"));
  if (view->sheet->has_unsaved_results)
    chequer_reader_notice (
        reader,
        _ ("Some formulas were saved without results, and count as empty: open and save the workbook in a spreadsheet"));

  if (reader->options.header != CHEQUER_HEADER_NO && chequer_tokens_list_cells (tokens, area))
    return chequer_tokens_place_listed_cells (tokens, &area, error)
               ? chequer_tokens_read_texts (tokens, reader, area, error)
               : NULL;

  /* The margins are gone by now, but what only could be numbering still gets its notice here. */
  if (reader->options.sheet.range == NULL && reader->options.header == CHEQUER_HEADER_GUESS &&
      chequer_rect_is_empty (view->sheet->exported))
    area = chequer_tokens_skip_margins (tokens, reader, area);
  *rect =
      (ChequerRect){ rect->row + area.row, rect->column + area.column, area.rows, area.columns };
  return chequer_tokens_read_texts (tokens, reader, area, error);
}

static ChequerBoard *
read_range (ChequerReader *reader, ChequerSheetRange *range, GError **error)
{
  g_autoptr (ChequerSheetView) view = chequer_sheet_view_new (range->sheet, range->rect, error);
  ChequerSheetOptions *options = &reader->options.sheet;
  ChequerSurvey survey;

  if (view == NULL)
    return NULL;
  if (view->has_unknown_rules)
    chequer_reader_notice (
        reader,
        _ ("Some conditional formats on the board are of a kind that is not evaluated, so their colors are missing"));

  survey = chequer_survey (view, view->rect, CHEQUER_NO_FILL);
  if (options->blank == CHEQUER_SHEET_BLANK_GUESS &&
      !chequer_rect_is_empty (range->sheet->exported))
    options->blank = CHEQUER_SHEET_BLANK_HOLE;
  else if (options->blank == CHEQUER_SHEET_BLANK_GUESS && survey.n_bordered == survey.area)
    options->blank = CHEQUER_SHEET_BLANK_WHITE;

  /* Where the only difference is the color of one symbol, that color stands in for the fill. */
  if (options->by == CHEQUER_SHEET_BY_GUESS && survey.is_read_by_text && survey.n_distinct == 1 &&
      survey.inks_differ)
    {
      for (gint64 i = 0; i < survey.area; i++)
        view->cells[i].fill =
            view->cells[i].patch->text != NULL ? view->cells[i].ink : CHEQUER_NO_FILL;
      survey = chequer_survey (view, view->rect, CHEQUER_NO_FILL);
      options->by = CHEQUER_SHEET_BY_FILL;
    }
  if (options->by != CHEQUER_SHEET_BY_GUESS ? options->by == CHEQUER_SHEET_BY_FILL
                                            : !survey.is_read_by_text)
    return chequer_read_fills (reader, view, &survey, error);

  if (options->by == CHEQUER_SHEET_BY_GUESS && survey.n_colored > 0 && survey.fills_differ)
    chequer_reader_advise (reader, CHEQUER_ADVICE_READ_FILLS,
                           _ ("The cells were read by their texts"));
  return read_texts (reader, view, &range->rect, error);
}

static ChequerRect
grow (ChequerRect rect, int margin, ChequerRect bounds)
{
  return chequer_rect_intersect (bounds, (ChequerRect){ rect.row - margin, rect.column - margin,
                                                        rect.rows + 2 * margin,
                                                        rect.columns + 2 * margin });
}

/* Names the colors of @board from any legends near its @range. */
static void
name_colors (ChequerBoard *board, ChequerSheetRange range)
{
  ChequerRect around = grow (range.rect, LEGEND_REACH, range.sheet->bounds);
  g_autoptr (ChequerSheetView) view = chequer_sheet_view_new (range.sheet, around, NULL);
  g_autoptr (ChequerTokens) tokens = NULL;
  g_autoptr (GArray) blocks = NULL;
  const ChequerPatch blank = { 0 };
  gboolean is_on_white;

  if (view == NULL)
    return;

  /* The board is erased, and so is a white ground, which would join the legend to all else. */
  is_on_white = view->cells[0].fill == CHEQUER_WHITE_FILL;
  for (int i = 0; i < around.rows * around.columns; i++)
    if (chequer_rect_contains (range.rect, (ChequerCell){ around.row + i / around.columns,
                                                          around.column + i % around.columns }))
      view->cells[i] = (ChequerShownCell){ &blank, CHEQUER_NO_FILL };
    else if (is_on_white && view->cells[i].fill == CHEQUER_WHITE_FILL)
      view->cells[i].fill = CHEQUER_NO_FILL;
  if ((tokens = chequer_sheet_view_tokenize (view, around, NULL)) == NULL)
    return;

  blocks = chequer_tokens_find_blocks (tokens, chequer_tokens_get_bounds (tokens));
  for (guint i = 0; i < blocks->len; i++)
    if (chequer_tokens_is_legend (tokens, g_array_index (blocks, ChequerRect, i)))
      chequer_tokens_name_colors (tokens, g_array_index (blocks, ChequerRect, i), board);
}

static ChequerBoard *
read_board (ChequerReader *reader,
            const ChequerWorkbook *workbook,
            ChequerSheetRange *range,
            GError **error)
{
  gboolean is_given = reader->options.sheet.range != NULL;

  g_autofree char *name = NULL;
  gboolean has_other_cells;
  ChequerRect around;
  ChequerRect named;
  ChequerBoard *board;

  *range = (ChequerSheetRange){ NULL };
  reader->reading->dialect.format = workbook->format;
  if (is_given ? !choose_given_range (reader, workbook, range, error)
               : !choose_found_range (reader, workbook, range, error))
    return NULL;
  if ((board = read_range (reader, range, error)) == NULL)
    return NULL;

  has_other_cells = has_cells (range->sheet, range->rect, FALSE);
  if (has_other_cells)
    name_colors (board, *range);

  name = chequer_range_format (workbook->sheets->len > 1 ? range->sheet->name : NULL,
                               chequer_sheet_to_named (range->sheet, range->rect));
  if (!is_given && reader->options.board == 0 &&
      (reader->reading->n_boards > 1 || has_other_cells ||
       range->sheet->background.fill != CHEQUER_NO_FILL))
    chequer_reader_advise (reader, CHEQUER_ADVICE_CHOOSE_RANGE, _ ("The board was taken from %s"),
                           name);

  /* Lines that are hidden along the edge could have been the board's too. */
  around = grow (range->rect, 1, CHEQUER_WHOLE_SHEET);
  named = chequer_sheet_to_named (range->sheet, around);
  if (named.rows > around.rows || named.columns > around.columns ||
      (range->rect.row == 0 && named.row > 0) || (range->rect.column == 0 && named.column > 0))
    chequer_reader_notice (reader, _ ("Hidden rows or columns were left out"));
  return board;
}

ChequerBoard *
chequer_read_workbook (ChequerReader *reader, ChequerSpan input, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (input.start, chequer_span_length (input));
  g_autoptr (ChequerWorkbook) workbook = chequer_workbook_load (bytes, reader->progress, error);
  ChequerSheetRange range;

  return workbook != NULL ? read_board (reader, workbook, &range, error) : NULL;
}

ChequerReading *
chequer_workbook_read (const ChequerWorkbook *workbook,
                       const ChequerReadOptions *options,
                       ChequerSheetRange *taken,
                       ChequerProgress *progress,
                       GError **error)
{
  g_autoptr (ChequerReading) reading = chequer_reading_new ();
  ChequerReader reader = { *options, progress, reading };

  reading->board = read_board (&reader, workbook, taken, error);
  return reading->board != NULL ? g_steal_pointer (&reading) : NULL;
}
