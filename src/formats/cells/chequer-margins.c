/* Takes titles off the top of a block and then numbering off its sides, and says so. */

#include "config.h"

#include "formats/cells/chequer-numbering.h"
#include "formats/text/chequer-character.h"

#include <glib/gi18n.h>

#define MAX_TITLES 8

/* The one text in the top row of @area; empty if there are none or several. */
static ChequerSpan
get_lone_text (const ChequerCells *cells, ChequerRect area)
{
  const ChequerSpan none = chequer_span_new ("", 0);
  ChequerSpan lone = none;

  for (int column = area.column; column < area.column + area.columns; column++)
    {
      ChequerSpan text = cells->get_text (cells->data, area.row, column);

      if (chequer_span_is_empty (text))
        continue;
      if (!chequer_span_is_empty (lone))
        return none;
      lone = text;
    }
  return lone;
}

gboolean
chequer_cells_start_with_title (const ChequerCells *cells, ChequerRect area)
{
  ChequerSpan title = get_lone_text (cells, area);
  ChequerRect below = chequer_sides_remove (CHEQUER_SIDE_TOP, area);
  gboolean is_cell[256] = { FALSE };
  gint64 n_below = MIN ((gint64) below.rows * below.columns, CHEQUER_SAMPLE_CELLS);

  /* A quote marks a cell as plain text. */
  if (area.rows < 2 || area.columns < 2 ||
      !(chequer_span_is_prose (title) || chequer_span_count_words (title) > 1) ||
      chequer_byte_is_in (*title.start, "'\"") ||
      !chequer_cells_have_one_fill (cells, (ChequerRect){ area.row, area.column, 1, area.columns }))
    return FALSE;

  for (int i = 0; i < n_below; i++)
    {
      ChequerSpan cell = cells->get_text (cells->data, below.row + i / below.columns,
                                          below.column + i % below.columns);

      if (chequer_span_equal_caseless (title, cell))
        return FALSE;
      if (chequer_span_length (cell) == 1)
        is_cell[(guchar) *cell.start] = TRUE;
    }

  /* Rows that were typed with nothing between their cells stand alone too. */
  if (chequer_span_count_words (title) == 1 &&
      chequer_span_length (get_lone_text (cells, below)) == chequer_span_length (title))
    return FALSE;
  for (const char *p = title.start; p < title.end; p++)
    if (!is_cell[(guchar) *p])
      return TRUE;
  return FALSE;
}

static char *
list_sides (ChequerSides sides)
{
  /* Translators: the sides of a board, as items of a list. */
  const char *const names[] = { C_ ("side", "top"), C_ ("side", "left"), C_ ("side", "bottom"),
                                C_ ("side", "right") };
  GString *list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (sides & 1 << i)
      g_string_append_printf (
          list, "%s%s", list->len > 0 ? C_ ("between the items of a list", ", ") : "", names[i]);
  return g_string_free (list, FALSE);
}

ChequerRect
chequer_cells_skip_margins (ChequerReader *reader, const ChequerCells *cells, ChequerRect area)
{
  g_autofree char *skipped = NULL;
  g_autofree char *kept = NULL;
  ChequerNumberedSides numbering;

  if (reader->options.header == CHEQUER_HEADER_NO)
    return area;

  for (int i = 0; i < MAX_TITLES && chequer_cells_start_with_title (cells, area); i++)
    {
      ChequerSpan title = get_lone_text (cells, area);

      chequer_reader_notice (reader, _ ("The title “%.*s” was skipped"),
                             (int) chequer_span_length (title), title.start);
      area = chequer_sides_remove (CHEQUER_SIDE_TOP, area);
    }

  numbering = chequer_find_numbering (cells, area);
  if (reader->options.header == CHEQUER_HEADER_YES)
    numbering = (ChequerNumberedSides){ numbering.sure | numbering.doubtful, 0 };

  skipped = list_sides (numbering.sure);
  kept = list_sides (numbering.doubtful);
  if (numbering.sure != 0)
    /* Translators: %s is a list of sides, such as "top, left". */
    chequer_reader_notice (reader, _ ("The numbering was skipped (%s)"), skipped);
  if (numbering.doubtful != 0)
    chequer_reader_notice (
        /* Translators: %s is a list of sides. Do not translate the option. */
        reader, _ ("What could be numbering (%s) was read as cells; --header yes skips it"), kept);
  return chequer_sides_remove (numbering.sure, area);
}

static ChequerSpan
get_text (gpointer matrix, int row, int column)
{
  return chequer_tokens_get (matrix, row, column)->text;
}

static guint32
get_fill (gpointer matrix, int row, int column)
{
  return chequer_tokens_get (matrix, row, column)->fill;
}

gboolean
chequer_tokens_starts_with_title (const ChequerTokens *self, ChequerRect area)
{
  return chequer_cells_start_with_title (&(ChequerCells){ get_text, get_fill, (gpointer) self },
                                         area);
}

ChequerRect
chequer_tokens_skip_margins (const ChequerTokens *self, ChequerReader *reader, ChequerRect area)
{
  return chequer_cells_skip_margins (reader, &(ChequerCells){ get_text, get_fill, (gpointer) self },
                                     area);
}
