/* From the fills of a range to a board: which fills there are, what an unfilled cell stands for,
 * and whether the cells' texts can be the labels. */

#include "config.h"

#include "formats/sheet/chequer-fills.h"

#include "formats/picture/chequer-clusters.h"

#include <glib/gi18n.h>

/* The distinct fills of a range, in reading order. */
typedef struct
{
  GArray *fills;
  GArray *counts;
  GPtrArray *texts;      /* of the first cell in each fill */
  gboolean texts_differ; /* among the cells of some fill */
} Tally;

/* Replaces each fill in @view by its index in @tally. */
static void
count_fills (Tally *tally, ChequerSheetView *view)
{
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);

  for (gint64 i = 0; i < (gint64) view->rect.rows * view->rect.columns; i++)
    {
      ChequerShownCell *cell = &view->cells[i];
      gpointer index;

      if (cell->fill == CHEQUER_NO_FILL)
        continue;
      if (!g_hash_table_lookup_extended (indices, GUINT_TO_POINTER (cell->fill), NULL, &index))
        {
          index = GUINT_TO_POINTER (tally->fills->len);
          g_hash_table_insert (indices, GUINT_TO_POINTER (cell->fill), index);
          g_array_append_val (tally->fills, cell->fill);
          g_array_set_size (tally->counts, tally->fills->len);
          g_ptr_array_add (tally->texts, (gpointer) cell->patch->text);
        }
      cell->fill = GPOINTER_TO_UINT (index);
      g_array_index (tally->counts, guint32, cell->fill)++;
      tally->texts_differ |=
          !cell->is_covered && cell->patch->text != tally->texts->pdata[cell->fill];
    }
}

/* Whether fills and texts go together one to one, and each text can be a label. */
static gboolean
texts_match_fills (const Tally *tally)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < tally->texts->len; i++)
    if (tally->texts->pdata[i] == NULL || !chequer_label_check (tally->texts->pdata[i], -1, NULL) ||
        !g_hash_table_add (seen, tally->texts->pdata[i]))
      return FALSE;
  return !tally->texts_differ;
}

/* How many empty cells lie outside the shape that the others make. They are the runs that reach
 * in from either end of each row, or else of each column. A run from edge to edge is a white stripe
 * instead. A run of one cell could be a square of a chessboard, so it counts only in a corner. */
static gint64
count_outside (const ChequerSheetView *view, gboolean by_rows)
{
  int n_lines = by_rows ? view->rect.rows : view->rect.columns;
  gint64 n_outside = 0;

  for (int i = 0; i < n_lines; i++)
    {
      ChequerRect line = chequer_rect_get_lines (view->rect, by_rows, i, 1);
      int length = line.rows * line.columns;
      int shortest = i == 0 || i == n_lines - 1 ? 1 : 2;

      for (int from_end = FALSE; from_end <= TRUE; from_end++)
        {
          int run = 0;

          for (; run < length; run++)
            {
              const ChequerShownCell *cell =
                  chequer_sheet_view_get_nth (view, line, from_end ? length - 1 - run : run);

              if (cell->fill != CHEQUER_NO_FILL || cell->patch->text != NULL)
                break;
            }
          n_outside += run >= shortest && run < length ? run : 0;
        }
    }
  return n_outside;
}

/* Fills the unfilled cells that have at least these @borders. Returns how many there were. */
static gint64
whiten (ChequerSheetView *view, ChequerSides borders)
{
  gint64 n_cells = 0;

  for (gint64 i = 0; i < (gint64) view->rect.rows * view->rect.columns; i++)
    if (view->cells[i].fill == CHEQUER_NO_FILL && (view->cells[i].borders & borders) == borders)
      {
        view->cells[i].fill = CHEQUER_WHITE_FILL;
        n_cells++;
      }
  return n_cells;
}

/* Unfilled cells are holes if most of them lie outside a shape in several colors, as around a room,
 * or if the only fill is white. Otherwise they are the white of the drawing, and a cell with
 * borders is so in any case. */
static void
guess_blanks (ChequerReader *reader, ChequerSheetView *view, const ChequerSurvey *survey)
{
  gint64 n_blanks = survey->area - survey->n_filled;

  if (n_blanks == 0 || survey->n_filled == 0 || (n_blanks -= whiten (view, CHEQUER_SIDES_ALL)) == 0)
    return;

  if (survey->colors_differ
          ? 2 * count_outside (view, TRUE) > n_blanks || 2 * count_outside (view, FALSE) > n_blanks
          : survey->n_colored == 0)
    chequer_reader_advise (reader, CHEQUER_ADVICE_BLANK_AS_WHITE,
                           _ ("Cells with no fill were read as holes"));
  else
    {
      whiten (view, 0);
      chequer_reader_advise (reader, CHEQUER_ADVICE_BLANK_AS_HOLE,
                             _ ("Cells with no fill were read as white"));
    }
}

/* Makes a color for each fill of @tally, and replaces the fill by that color's index. */
static gboolean
make_palette (ChequerReader *reader,
              Tally *tally,
              const ChequerSurvey *survey,
              ChequerPalette *palette,
              GError **error)
{
  guint32 *fills = (guint32 *) tally->fills->data;
  int n_fills = (int) tally->fills->len;
  g_autofree guint32 *rgbs = g_memdup2 (fills, n_fills * sizeof *fills);
  int n_wanted = reader->options.color_count;
  gboolean is_reduced = n_wanted > 0 && n_fills > n_wanted;
  gboolean has_labels = !is_reduced && texts_match_fills (tally);

  if (n_fills == 0)
    return chequer_refuse (error, _ ("The board is empty: none of its cells has a fill"));
  if (n_wanted == 0 && n_fills > CHEQUER_MAX_COLORS)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _ ("The cells have more fills than the limit of %d"), CHEQUER_MAX_COLORS);
      return chequer_error_advise (error, CHEQUER_ADVICE_REDUCE_COLORS);
    }
  if (is_reduced)
    chequer_colors_reduce (fills, (guint32 *) tally->counts->data, n_fills, n_wanted, rgbs);
  /* One text in all the cells tells none of them apart, so nothing is lost with it. */
  else if (!has_labels && survey->n_texts > 0 &&
           (survey->n_distinct > 1 || survey->n_texts < survey->n_filled))
    chequer_reader_advise (reader, CHEQUER_ADVICE_READ_TEXTS,
                           _ ("The texts do not go with the fills and were left out"));

  for (int i = 0; i < n_fills; i++)
    {
      g_autofree char *code = g_strdup_printf ("#%06x", rgbs[i]);
      const char *label = has_labels ? tally->texts->pdata[i] : code;
      int color = chequer_palette_find_exact (palette, label);

      if (color < 0 && (color = chequer_palette_add (palette, label, -1, error)) < 0)
        return FALSE;
      fills[i] = color;
      palette->colors[color].rgb = rgbs[i];
      palette->colors[color].rgb_chosen = !g_str_equal (label, code);
    }
  return TRUE;
}

ChequerBoard *
chequer_read_fills (ChequerReader *reader,
                    ChequerSheetView *view,
                    const ChequerSurvey *survey,
                    GError **error)
{
  g_autoptr (ChequerBoard) board = chequer_board_new (view->rect.rows, view->rect.columns);
  const ChequerShownCell *cell = view->cells;
  g_autoptr (GArray) fills = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) counts = g_array_new (FALSE, TRUE, sizeof (guint32));
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  Tally tally = { fills, counts, texts };

  if (reader->options.sheet.blank == CHEQUER_SHEET_BLANK_GUESS)
    guess_blanks (reader, view, survey);
  else if (reader->options.sheet.blank == CHEQUER_SHEET_BLANK_WHITE)
    whiten (view, 0);

  count_fills (&tally, view);
  if (!make_palette (reader, &tally, survey, &board->palette, error))
    return NULL;

  for (int row = 0; row < board->rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < board->columns; column++, cell++)
        cells[column] = cell->fill != CHEQUER_NO_FILL ? g_array_index (fills, guint32, cell->fill)
                                                      : CHEQUER_HOLE;
      if (!chequer_progress_report (reader->progress, 1, error))
        return NULL;
    }
  return g_steal_pointer (&board);
}
