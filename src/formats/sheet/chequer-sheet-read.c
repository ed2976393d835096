/* Chooses the range of a workbook that is the board, reads it by its fills or by its texts, and
 * tells the user what was taken. */

#include "config.h"

#include "formats/sheet/chequer-sheet-formats.h"

#include "formats/sheet/chequer-fills.h"
#include "formats/sheet/chequer-range.h"
#include "formats/sheet/chequer-workbook.h"
#include "formats/table/chequer-table.h"
#include "formats/text/chequer-label-map.h"

#include <glib/gi18n.h>

#define LONGEST_CSV 268435456

/* Whether @sheet has cells in use inside @rect, or else outside it. */
static gboolean
has_cells (const ChequerSheet *sheet, ChequerRect rect, gboolean inside)
{
  for (guint i = 0; i < sheet->patches->len; i++)
    {
      ChequerRect patch = g_array_index (sheet->patches, ChequerPatch, i).rect;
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

  if (!chequer_range_parse (text, &name, &range->rect))
    return chequer_refuse (error, _ ("“%s” is no range: write it as B2:K20, or Sheet1!B2:K20"),
                           text);
  if (reader->options.header == CHEQUER_HEADER_YES)
    return chequer_refuse (error,
                           _ ("A range is taken whole, so --header yes does not go with it"));
  if (!chequer_reader_count_boards (reader, 1, error))
    return FALSE;
  if (name != NULL)
    return (range->sheet = find_named_sheet (workbook, name, error)) != NULL;

  for (guint i = 0; i < workbook->sheets->len && range->sheet == NULL; i++)
    {
      const ChequerSheet *sheet = workbook->sheets->pdata[i];

      if (!sheet->is_hidden && has_cells (sheet, range->rect, TRUE))
        range->sheet = sheet;
    }
  if (range->sheet == NULL)
    range->sheet = workbook->sheets->pdata[0];
  return TRUE;
}

static gint64
get_area (const ChequerSheetRange *range)
{
  return (gint64) range->rect.rows * range->rect.columns;
}

static gboolean
refuse_empty (const ChequerWorkbook *workbook, ChequerSheetBy by, GError **error)
{
  for (guint i = 0; i < workbook->sheets->len; i++)
    {
      const ChequerSheet *sheet = workbook->sheets->pdata[i];

      if (sheet->has_conditional_formats && by != CHEQUER_SHEET_BY_TEXT)
        return chequer_refuse (
            error,
            _ ("No cells have a fill, and conditional formats are not evaluated: try --by text"));
      if (sheet->patches->len > 0 && (sheet->is_hidden || chequer_rect_is_empty (sheet->bounds)))
        return chequer_refuse (
            error,
            _ ("There are no cells to read but hidden sheets, or whole rows and columns: choose some with --range"));
    }

  if (by == CHEQUER_SHEET_BY_GUESS)
    return chequer_refuse (error, _ ("The board is empty: no cells have a fill or a text"));
  return chequer_refuse (error, "%s",
                         by == CHEQUER_SHEET_BY_FILL
                             ? _ ("The board is empty: none of its cells has a fill")
                             : _ ("The board is empty: none of its cells has a text"));
}

/* The board that the options ask for, or else the largest on the first sheet that has one. */
static gboolean
choose_found_range (ChequerReader *reader,
                    const ChequerWorkbook *workbook,
                    ChequerSheetRange *range,
                    ChequerSheetBy *by,
                    GError **error)
{
  g_autoptr (GArray) found =
      chequer_workbook_find_boards (workbook, &reader->options, by, reader->progress, error);
  const ChequerSheetRange *boards;

  if (found == NULL)
    return FALSE;
  if (found->len == 0)
    return refuse_empty (workbook, reader->options.sheet.by, error);

  boards = (const ChequerSheetRange *) found->data;
  *range = boards[0];
  /* The boards of a single sheet of texts are counted as those of its CSV. */
  if (found->len == 1 && *by == CHEQUER_SHEET_BY_TEXT)
    return TRUE;
  if (!chequer_reader_count_boards (reader, (int) found->len, error))
    return FALSE;

  if (reader->options.board > 0)
    *range = boards[reader->options.board - 1];
  else
    for (guint i = 1; i < found->len && boards[i].sheet == range->sheet; i++)
      if (get_area (&boards[i]) > get_area (range))
        *range = boards[i];
  return TRUE;
}

static ChequerBoard *
read_all_texts (ChequerReader *reader,
                const ChequerSheetView *view,
                ChequerRect rect,
                GError **error)
{
  g_autoptr (ChequerLabelMap) labels = chequer_label_map_new (reader);
  g_autoptr (ChequerBoard) board = chequer_board_new (rect.rows, rect.columns);

  for (int row = 0; row < rect.rows; row++)
    for (int column = 0; column < rect.columns; column++)
      {
        ChequerRect cell = { rect.row + row, rect.column + column, 1, 1 };
        int color = chequer_label_map_get (
            labels, chequer_sheet_view_get_span (view, cell.row, cell.column), error);

        if (color < 0)
          {
            g_autofree char *name = chequer_range_format (NULL, cell);

            g_prefix_error (error, "%s: ", name);
            return NULL;
          }
        chequer_board_edit_row (board, row)[column] = color;
      }
  return chequer_label_map_finish (labels, board, error) ? g_steal_pointer (&board) : NULL;
}

/* Reads @rect as its CSV would be read, and narrows it to the cells that are the board. */
static ChequerBoard *
read_as_csv (ChequerReader *reader, const ChequerSheetView *view, ChequerRect *rect, GError **error)
{
  g_autoptr (GString) csv = g_string_new (NULL);
  ChequerReader inner = *reader;
  ChequerReading before = *reader->reading;
  ChequerRect taken;
  ChequerBoard *board;

  /* So that a line in a message is the sheet's row. */
  for (int row = 0; row < rect->row; row++)
    g_string_append_c (csv, '\n');

  for (int row = rect->row; row < rect->row + rect->rows; row++)
    for (int column = rect->column; column < rect->column + rect->columns; column++)
      {
        const char *text = chequer_sheet_view_get_text (view, row, column);

        if (text != NULL)
          {
            g_string_append_c (csv, '"');
            for (const char *p = text; *p != '\0'; p++)
              g_string_append_len (csv, *p == '"' ? "\"\"" : p, *p == '"' ? 2 : 1);
            g_string_append_c (csv, '"');
          }
        g_string_append_c (csv, column + 1 < rect->column + rect->columns ? ',' : '\n');
        if (csv->len > LONGEST_CSV)
          {
            g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                                 _ ("The sheet has more text than the limit of 256 MiB"));
            return NULL;
          }
      }

  if (before.n_boards > 1)
    inner.options.board = 0;
  board = chequer_read_csv (&inner, chequer_span_new (csv->str, csv->len), &taken, error);
  if (board != NULL)
    *rect = (ChequerRect){ taken.row, rect->column + taken.column, taken.rows, taken.columns };

  reader->reading->dialect = before.dialect;
  reader->reading->rewritable = FALSE;
  if (before.n_boards > 1)
    reader->reading->n_boards = before.n_boards;
  return board;
}

static ChequerBoard *
read_texts (ChequerReader *reader,
            const ChequerSheetView *view,
            ChequerSheetRange *range,
            GError **error)
{
  const ChequerReadOptions *options = &reader->options;

  if (options->sheet.blank == CHEQUER_SHEET_BLANK_WHITE || options->color_count > 0)
    chequer_reader_notice (
        reader,
        _ ("The cells were read by their texts, so --blank and --color-count do not apply"));
  if (range->sheet->has_unsaved_results)
    chequer_reader_notice (
        reader,
        _ ("Some formulas were saved without results, and count as empty: open and save the workbook in a spreadsheet"));

  return options->sheet.range != NULL ? read_all_texts (reader, view, range->rect, error)
                                      : read_as_csv (reader, view, &range->rect, error);
}

static gboolean
has_fills (const ChequerSheet *sheet)
{
  for (guint i = 0; i < sheet->patches->len; i++)
    if (g_array_index (sheet->patches, ChequerPatch, i).fill != CHEQUER_NO_FILL)
      return TRUE;
  return FALSE;
}

static void
tell_what_was_taken (ChequerReader *reader,
                     const ChequerWorkbook *workbook,
                     const ChequerSheetRange *range,
                     ChequerSheetBy by)
{
  const ChequerSheetOptions *options = &reader->options.sheet;
  g_autofree char *name =
      chequer_range_format (workbook->sheets->len > 1 ? range->sheet->name : NULL, range->rect);

  if (options->range == NULL && reader->options.board == 0 &&
      (reader->reading->n_boards > 1 || has_cells (range->sheet, range->rect, FALSE)))
    chequer_reader_notice (reader, _ ("The board was taken from %s; --range chooses other cells"),
                           name);
  if (by == CHEQUER_SHEET_BY_TEXT && options->by == CHEQUER_SHEET_BY_GUESS &&
      has_fills (range->sheet))
    chequer_reader_notice (reader,
                           _ ("The cells were read by their texts; --by fill reads their colors"));
  if (range->sheet->has_conditional_formats)
    chequer_reader_notice (reader,
                           _ ("The sheet has conditional formats, whose colors are not evaluated"));
}

static ChequerBoard *
read_board (ChequerReader *reader,
            const ChequerWorkbook *workbook,
            ChequerSheetRange *range,
            GError **error)
{
  ChequerSheetOptions options = reader->options.sheet;
  g_autoptr (ChequerSheetView) view = NULL;
  ChequerBoard *board;

  *range = (ChequerSheetRange){ NULL };
  reader->reading->dialect.format = workbook->format;
  if (options.range != NULL ? !choose_given_range (reader, workbook, range, error)
                            : !choose_found_range (reader, workbook, range, &options.by, error))
    return NULL;

  view = chequer_sheet_view_new (range->sheet, range->rect, error);
  if (view == NULL)
    return NULL;

  if (options.by == CHEQUER_SHEET_BY_GUESS)
    options.by = chequer_fills_are_decoration (view, range->rect) ? CHEQUER_SHEET_BY_TEXT
                                                                  : CHEQUER_SHEET_BY_FILL;
  if (options.blank == CHEQUER_SHEET_BLANK_GUESS && !chequer_rect_is_empty (range->sheet->exported))
    options.blank = CHEQUER_SHEET_BLANK_HOLE;

  board = options.by == CHEQUER_SHEET_BY_TEXT
              ? read_texts (reader, view, range, error)
              : chequer_read_fills (reader, view, range->rect, options.blank, error);
  if (board != NULL)
    tell_what_was_taken (reader, workbook, range, options.by);
  else if (range->sheet->has_conditional_formats)
    /* Translators: a whole sentence on what is wrong follows. */
    g_prefix_error (error, "%s", _ ("Conditional formats are not evaluated. "));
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
