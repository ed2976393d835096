#include "config.h"

#include "formats/sheet/chequer-workbook.h"

#include "formats/sheet/chequer-sheet-blocks.h"
#include "formats/sheet/chequer-sheet-formats.h"
#include "formats/sheet/chequer-sheet-parsers.h"
#include "formats/text/chequer-decode.h"

#include <glib/gi18n.h>

/* Excel's styles, and a web page's scripts, come before the first table. */
#define LONGEST_HTML_HEAD 4194304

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

/* Whether @p spells @word in any case, as ASCII or as UTF-16 of either byte order. A space
 * stands for any white space. */
static gboolean
spells (const char *p, const char *end, const char *word)
{
  for (; *word != '\0'; word++, p++)
    {
      p += p < end && *p == '\0';
      if (p == end || (g_ascii_isspace (*p) ? ' ' : g_ascii_tolower (*p)) != *word)
        return FALSE;
    }
  return TRUE;
}

gboolean
chequer_input_is_html (ChequerSpan input)
{
  ChequerSpan rest = chequer_span_head (input, LONGEST_HTML_HEAD);
  const char *p = rest.start;

  /* Past any byte order mark. "Version:" heads what Windows puts on the clipboard. */
  while (p < rest.end && p < rest.start + 64 && !g_ascii_isgraph (*p))
    p++;
  if (!spells (p, rest.end, "<") && !spells (p, rest.end, "version:"))
    return FALSE;

  for (; (p = chequer_span_find (rest, '<')) != NULL; rest.start = p + 1)
    if (spells (p, rest.end, "<table>") || spells (p, rest.end, "<table "))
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
  g_autoptr (ChequerWorkbook) workbook = g_atomic_rc_box_new0 (ChequerWorkbook);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (ChequerPatch));
  ChequerSpan input = chequer_span_new (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  ChequerSheetBuilder builder = { .columns = columns, .progress = progress };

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

static void
clear_workbook (gpointer data)
{
  ChequerWorkbook *workbook = data;

  g_ptr_array_unref (workbook->sheets);
  g_string_chunk_free (workbook->texts);
}

void
chequer_workbook_unref (ChequerWorkbook *workbook)
{
  g_atomic_rc_box_release_full (workbook, clear_workbook);
}

/* By rank, fills before texts, and then in reading order. */
static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const ChequerCandidate *first = a;
  const ChequerCandidate *second = b;
  const int differences[] = { (int) first->rank - (int) second->rank,
                              first->is_of_texts - second->is_of_texts,
                              (int) first->sheet_index - (int) second->sheet_index,
                              first->range.rect.row - second->range.rect.row,
                              first->range.rect.column - second->range.rect.column };

  for (gsize i = 0; i < G_N_ELEMENTS (differences); i++)
    if (differences[i] != 0)
      return differences[i];
  return 0;
}

GArray *
chequer_workbook_find_boards (const ChequerWorkbook *workbook,
                              const ChequerReadOptions *options,
                              guint *likeliest,
                              ChequerProgress *progress,
                              GError **error)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (ChequerCandidate));
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (ChequerSheetRange));
  g_autoptr (GHashTable) listed =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  gint64 largest = 0;

  for (guint i = 0; i < workbook->sheets->len; i++)
    chequer_sheet_find_candidates (workbook->sheets->pdata[i], i, options, progress, candidates);

  /* Strips and captions are listed only if there is nothing better. */
  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < candidates->len; i++)
    {
      const ChequerCandidate *each = &g_array_index (candidates, ChequerCandidate, i);
      ChequerRank best = g_array_index (candidates, ChequerCandidate, 0).rank;
      gint64 area = (gint64) each->range.rect.rows * each->range.rect.columns;

      if (each->rank > MAX (best, CHEQUER_RANK_ALTERNATIVE) ||
          !g_hash_table_add (listed, g_bytes_new_static (&each->range, sizeof each->range)))
        continue;
      if (each->rank == best && area > largest)
        {
          largest = area;
          *likeliest = boards->len;
        }
      g_array_append_val (boards, each->range);
    }
  return chequer_progress_report (progress, 1, error) ? g_steal_pointer (&boards) : NULL;
}
