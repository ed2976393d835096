#include "config.h"

#include "formats/sheet/chequer-workbook.h"

#include "formats/sheet/chequer-sheet-blocks.h"
#include "formats/sheet/chequer-sheet-formats.h"
#include "formats/sheet/chequer-sheet-parsers.h"
#include "formats/text/chequer-decode.h"

#include <glib/gi18n.h>

/* Excel's styles, and a web page's scripts, come before the first table. */
#define LONGEST_HTML_HEAD 4194304

/* Each block is compared with those before it, so only the likeliest are offered. */
#define MAX_BOARDS 4096

gboolean
chequer_input_is_xlsx (ChequerSpan input)
{
  return chequer_span_has_prefix (input, "PK\x03\x04");
}

gboolean
chequer_input_is_ods (ChequerSpan input)
{
  return chequer_input_is_xlsx (input) &&
         chequer_span_search (chequer_span_head (input, 128), "opendocument.spreadsheet") != NULL;
}

/* The text is not decoded yet, so the patterns allow for a byte order mark, and for the zero bytes
 * of UTF-16. "Version:" heads the HTML that Windows puts on the clipboard. */
gboolean
chequer_input_is_html (ChequerSpan input)
{
  ChequerSpan rest = chequer_span_head (input, LONGEST_HTML_HEAD);

  if (!chequer_span_matches (rest, "(?i)[^!-~]{0,64}(?:<|v\\0?e\\0?r\\0?s\\0?i\\0?o\\0?n\\0?:)"))
    return FALSE;
  for (; (rest.start = chequer_span_find (rest, '<')) != NULL && rest.start + 1 < rest.end;
       rest.start++)
    if ((rest.start[1] == '\0' || g_ascii_tolower (rest.start[1]) == 't') &&
        chequer_span_matches (rest, "(?i)<\\0?t\\0?a\\0?b\\0?l\\0?e\\0?[>\\s]"))
      return TRUE;
  return FALSE;
}

static void
parse_html (ChequerSheetBuilder *builder, ChequerSpan input)
{
  g_autoptr (ChequerReading) reading = chequer_reading_new ();
  ChequerReader reader = { .progress = builder->progress, .reading = reading };
  g_autofree char *storage = NULL;

  if (chequer_decode (&reader, input, &storage, &builder->error))
    chequer_parse_html (builder, reader.text.start, chequer_span_length (reader.text));
  if (builder->sheets->len == 0)
    chequer_builder_fail (builder, CHEQUER_ERROR_INVALID, _ ("This web page has no table"));
}

static ChequerFormat
parse_zip (ChequerSheetBuilder *builder, GBytes *zip)
{
  g_autoptr (ChequerPackage) package = chequer_package_open (zip, builder);

  if (package == NULL)
    return CHEQUER_FORMAT_XLSX;

  chequer_parse_xlsx (builder, package);
  if (builder->sheets->len > 0)
    return CHEQUER_FORMAT_XLSX;

  chequer_parse_ods (builder, package);
  if (builder->sheets->len == 0)
    chequer_builder_fail (
        builder, CHEQUER_ERROR_INVALID,
        _ ("This document or archive is no .xlsx or .ods workbook: save the spreadsheet as one of those, or copy its cells"));
  return CHEQUER_FORMAT_ODS;
}

ChequerWorkbook *
chequer_workbook_load (GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autoptr (ChequerWorkbook) workbook = g_new0 (ChequerWorkbook, 1);
  g_autoptr (GString) text = g_string_new (NULL);
  ChequerSpan input = chequer_span_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  ChequerSheetBuilder builder = { .text = text, .progress = progress };

  workbook->format = CHEQUER_FORMAT_HTML;
  workbook->sheets = builder.sheets =
      g_ptr_array_new_with_free_func ((GDestroyNotify) chequer_sheet_free);
  workbook->texts = builder.texts = g_string_chunk_new (4096);

  if (chequer_input_is_xlsx (input))
    workbook->format = parse_zip (&builder, bytes);
  else
    parse_html (&builder, input);

  if (builder.error != NULL)
    {
      g_propagate_error (error, builder.error);
      return NULL;
    }

  for (guint i = 0; i < workbook->sheets->len; i++)
    chequer_sheet_finish (workbook->sheets->pdata[i]);
  return g_steal_pointer (&workbook);
}

void
chequer_workbook_free (ChequerWorkbook *workbook)
{
  g_ptr_array_unref (workbook->sheets);
  g_string_chunk_free (workbook->texts);
  g_free (workbook);
}

/* Fills come before texts, and then it goes by reading order. */
static int
compare_places (const ChequerSheetRange *a, const ChequerSheetRange *b)
{
  if (a->is_of_texts != b->is_of_texts)
    return a->is_of_texts - b->is_of_texts;
  if (a->sheet != b->sheet)
    return a->sheet->index - b->sheet->index;
  return a->rect.row != b->rect.row ? a->rect.row - b->rect.row : a->rect.column - b->rect.column;
}

/* The likeliest board has the best rank, and is the largest of that rank. */
static int
compare_likelihood (gconstpointer first, gconstpointer second)
{
  const ChequerSheetRange *a = first;
  const ChequerSheetRange *b = second;
  gint64 excess = (gint64) b->rect.rows * b->rect.columns - (gint64) a->rect.rows * a->rect.columns;

  if (a->rank != b->rank)
    return (int) a->rank - (int) b->rank;
  return excess != 0 ? (int) CLAMP (excess, -1, 1) : compare_places (a, b);
}

/* The order in which the user counts the boards. */
static int
compare_numbers (gconstpointer first, gconstpointer second)
{
  const ChequerSheetRange *a = first;
  const ChequerSheetRange *b = second;

  if (a->is_other_outline != b->is_other_outline)
    return a->is_other_outline - b->is_other_outline;
  return a->rank != b->rank ? (int) a->rank - (int) b->rank : compare_places (a, b);
}

/* Adds @block to the likelier @boards, unless it is there already. */
static void
add_board (GArray *boards, ChequerSheetRange block)
{
  for (guint i = 0; i < boards->len; i++)
    {
      const ChequerSheetRange *likelier = &g_array_index (boards, ChequerSheetRange, i);

      if (likelier->sheet != block.sheet)
        continue;
      if (chequer_rect_equal (likelier->rect, block.rect))
        return;
      block.is_other_outline |=
          !likelier->is_other_outline &&
          !chequer_rect_is_empty (chequer_rect_intersect (likelier->rect, block.rect));
    }
  g_array_append_val (boards, block);
}

GArray *
chequer_workbook_find_boards (const ChequerWorkbook *workbook,
                              const ChequerReadOptions *options,
                              guint *likeliest,
                              ChequerProgress *progress,
                              GError **error)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (ChequerSheetRange));
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (ChequerSheetRange));
  const ChequerSheetRange *blocks;

  for (guint i = 0; i < workbook->sheets->len; i++)
    chequer_sheet_find_candidates (workbook->sheets->pdata[i], options, progress, candidates);
  g_array_sort (candidates, compare_likelihood);
  blocks = (const ChequerSheetRange *) candidates->data;

  /* Strips and captions are offered only if there is nothing better. */
  for (guint i = 0; i < MIN (candidates->len, MAX_BOARDS); i++)
    if (blocks[i].rank <= MAX (blocks[0].rank, CHEQUER_RANK_ALTERNATIVE))
      add_board (boards, blocks[i]);
  g_array_sort (boards, compare_numbers);
  if (boards->len > 0)
    g_array_binary_search (boards, blocks, compare_numbers, likeliest);
  return chequer_progress_report (progress, 1, error) ? g_steal_pointer (&boards) : NULL;
}
