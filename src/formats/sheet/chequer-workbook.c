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

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const ChequerSheetRange *first = &((const ChequerCandidate *) a)->range;
  const ChequerSheetRange *second = &((const ChequerCandidate *) b)->range;

  if (first->sheet != second->sheet)
    return first->sheet->index - second->sheet->index;
  return first->rect.row != second->rect.row ? first->rect.row - second->rect.row
                                             : first->rect.column - second->rect.column;
}

/* Other outlines come last. Apart from that it is by rank, and fills come before texts. */
static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  const ChequerCandidate *first = a;
  const ChequerCandidate *second = b;

  if (first->range.is_other_outline != second->range.is_other_outline)
    return first->range.is_other_outline ? 1 : -1;
  return first->rank != second->rank ? (int) first->rank - (int) second->rank
                                     : first->is_of_texts - second->is_of_texts;
}

static gboolean
is_likelier (const ChequerCandidate *a, const ChequerCandidate *b)
{
  gint64 excess = (gint64) a->range.rect.rows * a->range.rect.columns -
                  (gint64) b->range.rect.rows * b->range.rect.columns;

  return a->rank != b->rank ? a->rank < b->rank
         : excess != 0      ? excess > 0
                            : a->is_of_texts < b->is_of_texts;
}

/* Of two candidates that overlap, marks the less likely if the other has @rank and is not marked
 * itself. They are in reading order, so each is only compared with those that begin in its rows. */
static void
mark_other_outlines (ChequerCandidate *all, guint n_all, ChequerRank rank)
{
  for (guint i = 0; i < n_all; i++)
    for (guint k = i + 1; k < n_all && all[k].range.sheet == all[i].range.sheet &&
                          all[k].range.rect.row < all[i].range.rect.row + all[i].range.rect.rows;
         k++)
      {
        guint winner = is_likelier (&all[k], &all[i]) ? k : i;

        if (all[winner].rank == rank && !all[winner].range.is_other_outline &&
            !chequer_rect_is_empty (chequer_rect_intersect (all[i].range.rect, all[k].range.rect)))
          all[winner == i ? k : i].range.is_other_outline = TRUE;
      }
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
  const ChequerCandidate *best = NULL;

  for (guint i = 0; i < workbook->sheets->len; i++)
    chequer_sheet_find_candidates (workbook->sheets->pdata[i], options, progress, candidates);

  /* The sort is stable, so each kind stays in reading order. */
  g_array_sort (candidates, compare_places);
  for (ChequerRank rank = CHEQUER_RANK_BOARD; rank <= CHEQUER_RANK_CAPTION; rank++)
    mark_other_outlines ((ChequerCandidate *) candidates->data, candidates->len, rank);
  g_array_sort (candidates, compare_kinds);

  for (guint i = 0; i < candidates->len; i++)
    {
      const ChequerCandidate *each = &g_array_index (candidates, ChequerCandidate, i);
      gsize key_size = offsetof (ChequerSheetRange, is_other_outline);

      /* Strips and captions are listed only if there is nothing better, and no range twice. */
      if ((best != NULL && each->rank > MAX (best->rank, CHEQUER_RANK_ALTERNATIVE)) ||
          !g_hash_table_add (listed, g_bytes_new_static (&each->range, key_size)))
        continue;
      if (best == NULL || is_likelier (each, best))
        {
          best = each;
          *likeliest = boards->len;
        }
      g_array_append_val (boards, each->range);
    }
  return chequer_progress_report (progress, 1, error) ? g_steal_pointer (&boards) : NULL;
}
