/* Takes titles off the top of a block and then numbering off its sides, and says so. */

#include "config.h"

#include "formats/cells/chequer-numbering.h"
#include "formats/text/chequer-character.h"

#include <glib/gi18n.h>

#define MAX_TITLES 8

/* "A B A" in one cell is a row of the board, and no title, unless it begins as a comment does. */
#define SPACED_ROW "[^ #%;/](?: +\\S)+$"

/* The one cell with a text in the top row of @area; the blank token if there are none or several.
 */
static const ChequerToken *
get_lone_text (const ChequerTokens *self, ChequerRect area)
{
  const ChequerToken *none = chequer_tokens_lookup (self, CHEQUER_BLANK);
  const ChequerToken *lone = none;

  for (int column = area.column; column < area.column + area.columns; column++)
    {
      const ChequerToken *token = chequer_tokens_get (self, area.row, column);

      if (chequer_span_is_empty (token->text))
        continue;
      if (lone != none)
        return none;
      lone = token;
    }
  return lone;
}

gboolean
chequer_tokens_start_with_title (const ChequerTokens *self, ChequerRect area)
{
  const ChequerToken *lone = get_lone_text (self, area);
  ChequerSpan title = lone->text;
  ChequerRect below = chequer_sides_remove (CHEQUER_SIDE_TOP, area);
  gboolean is_one_word = chequer_span_find (title, ' ') == NULL;

  if (area.rows < 2 || area.columns < 2 || lone->is_literal ||
      (is_one_word && !chequer_span_is_prose (title)) || chequer_span_matches (title, SPACED_ROW) ||
      !chequer_tokens_have_one_fill (self,
                                     (ChequerRect){ area.row, area.column, 1, area.columns }) ||
      chequer_tokens_contains (self, below, title))
    return FALSE;

  /* A row that was typed with nothing between its cells stands alone too. It is as long as the next
   * such row, or each of its characters is a cell below. */
  if (is_one_word &&
      chequer_span_length (get_lone_text (self, below)->text) == chequer_span_length (title))
    return FALSE;
  for (const char *p = title.start; p < chequer_span_head (title, CHEQUER_MAX_LABEL).end; p++)
    if (!chequer_tokens_contains (self, below, chequer_span_new (p, 1)))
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
chequer_tokens_skip_margins (const ChequerTokens *self, ChequerReader *reader, ChequerRect area)
{
  g_autofree char *skipped = NULL;
  g_autofree char *kept = NULL;
  ChequerNumberedSides numbering;

  if (reader->options.header == CHEQUER_HEADER_NO)
    return area;

  for (int i = 0; i < MAX_TITLES && chequer_tokens_start_with_title (self, area); i++)
    {
      ChequerSpan title = get_lone_text (self, area)->text;

      chequer_reader_notice (reader, _ ("The title “%.*s” was skipped"),
                             (int) chequer_span_length (title), title.start);
      area = chequer_sides_remove (CHEQUER_SIDE_TOP, area);
    }

  numbering = chequer_find_numbering (self, area);
  if (reader->options.header == CHEQUER_HEADER_YES)
    numbering = (ChequerNumberedSides){ numbering.sure | numbering.doubtful, 0 };

  skipped = list_sides (numbering.sure);
  kept = list_sides (numbering.doubtful);
  if (numbering.sure != 0)
    /* Translators: %s is a list of sides, such as "top, left". */
    chequer_reader_notice (reader, _ ("The numbering was skipped (%s)"), skipped);
  if (numbering.doubtful != 0)
    chequer_reader_advise (reader, CHEQUER_ADVICE_SKIP_HEADER,
                           /* Translators: %s is a list of sides, such as "top, left". */
                           _ ("What could be numbering (%s) was read as cells"), kept);
  return chequer_sides_remove (numbering.sure, area);
}
