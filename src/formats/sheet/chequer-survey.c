#include "config.h"

#include "formats/sheet/chequer-survey.h"

#define MAX_DISTINCT 512

/* Fills are highlights where there are more than this many texts to each. */
#define TEXTS_TO_A_HIGHLIGHT 4

/* Whether the texts tell cells apart within the rows, and the fills do not. The top row and the
 * left column may be headings, and are not looked at. */
static gboolean
only_rows_are_shaded (const ChequerSheetView *view, ChequerRect rect)
{
  int heading = rect.rows > 1 && rect.columns > 2;
  gboolean texts_differ = FALSE;

  for (int row = rect.row + heading; row < rect.row + rect.rows; row++)
    {
      const ChequerShownCell *cells = chequer_sheet_view_get (view, row, rect.column);

      for (int i = heading + 1; i < rect.columns; i++)
        {
          if (cells[i].fill != cells[heading].fill)
            return FALSE;
          texts_differ |= cells[i].patch->text != cells[heading].patch->text;
        }
    }
  return texts_differ;
}

ChequerSurvey
chequer_survey (const ChequerSheetView *view, ChequerRect rect, guint32 ground)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  const ChequerShownCell *first = chequer_sheet_view_get (view, rect.row, rect.column);
  const ChequerShownCell *last_text = NULL;
  const ChequerShownCell *last_uncolored = NULL;
  gboolean uncolored_texts_differ = FALSE;
  guint32 last_fill = CHEQUER_NO_FILL;
  gboolean is_ruled = FALSE;
  ChequerSurvey self = { (gint64) rect.rows * rect.columns };

  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int column = rect.column; column < rect.column + rect.columns; column++)
      {
        const ChequerShownCell *cell = chequer_sheet_view_get (view, row, column);
        const char *text = cell->patch->text;
        gboolean is_filled = chequer_shown_cell_is_filled (cell, ground);
        gboolean is_colored = is_filled && cell->fill != CHEQUER_WHITE_FILL;

        self.n_filled += is_filled;
        self.n_colored += is_colored;
        self.n_bordered += cell->borders != 0;
        self.fills_differ |= cell->fill != first->fill;
        self.colors_differ |= is_filled && last_fill != CHEQUER_NO_FILL && cell->fill != last_fill;
        last_fill = is_filled ? cell->fill : last_fill;
        is_ruled |= cell->is_ruled && is_colored;
        uncolored_texts_differ |=
            !is_colored && last_uncolored != NULL && text != last_uncolored->patch->text;
        last_uncolored = is_colored ? last_uncolored : cell;
        if (text == NULL)
          continue;

        self.n_texts++;
        self.n_long += chequer_text_is_long (text);
        self.inks_differ |= last_text != NULL && cell->ink != last_text->ink;
        if (self.n_distinct < MAX_DISTINCT && g_hash_table_add (seen, (gpointer) text))
          {
            self.n_distinct++;
            self.n_distinct_long += chequer_text_is_long (text);
          }
        last_text = cell;
      }

  self.is_read_by_text =
      self.n_texts > 0 &&
      (!self.fills_differ || self.n_colored == 0 ||
       (!is_ruled && uncolored_texts_differ &&
        self.n_texts > TEXTS_TO_A_HIGHLIGHT * self.n_colored) ||
       (!is_ruled && 2 * self.n_texts > self.area && only_rows_are_shaded (view, rect)));
  return self;
}
