/* From the fills of a range to a board: which fills there are, what an unfilled cell stands for,
 * and whether the cells' texts can be the labels. */

#include "config.h"

#include "formats/sheet/chequer-fills.h"

#include "formats/picture/chequer-clusters.h"

#include <glib/gi18n.h>

#define N_RECENT 61

/* The cells that have one fill. */
typedef struct
{
  guint32 fill;
  guint32 rgb; /* the fill, or the one that stands for it among fewer colors */
  guint32 count;
  gboolean is_seen;      /* in a cell that no merge covers */
  gboolean texts_differ; /* not all of those cells have the same text */
  const char *text;
  guint8 color;
} Group;

typedef struct
{
  GPtrArray *groups; /* of the filled cells, in the order of their first cells */
  GHashTable *by_fill;
  Group *recent[N_RECENT]; /* saves most cells the look-up */
  Group holes;
} Tally;

static Group *
get_group (Tally *tally, guint32 fill)
{
  Group *group = tally->recent[fill % N_RECENT];

  if (group == NULL || group->fill != fill)
    group = fill == CHEQUER_NO_FILL ? &tally->holes
                                    : g_hash_table_lookup (tally->by_fill, GUINT_TO_POINTER (fill));
  if (group == NULL)
    {
      group = g_new0 (Group, 1);
      group->fill = group->rgb = fill;
      g_ptr_array_add (tally->groups, group);
      g_hash_table_insert (tally->by_fill, GUINT_TO_POINTER (fill), group);
    }
  return tally->recent[fill % N_RECENT] = group;
}

static void
count_fills (Tally *tally, const ChequerSheetView *view)
{
  for (gint64 i = 0; i < (gint64) view->rect.rows * view->rect.columns; i++)
    {
      const ChequerShownCell *cell = &view->cells[i];
      Group *group = get_group (tally, cell->fill);

      group->count++;
      if (cell->is_covered)
        continue;
      group->texts_differ |= group->is_seen && cell->patch->text != group->text;
      group->is_seen = TRUE;
      group->text = cell->patch->text;
    }
}

/* Whether each fill has one text, a text of its own that can be a label. */
static gboolean
texts_match_fills (const GPtrArray *groups)
{
  g_autoptr (GHashTable) texts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < groups->len; i++)
    {
      const Group *group = groups->pdata[i];

      if (group->texts_differ || group->text == NULL ||
          !chequer_label_check (group->text, -1, NULL) ||
          !g_hash_table_add (texts, (gpointer) group->text))
        return FALSE;
    }
  return TRUE;
}

/* The length of an inlet: the run of unfilled cells from @cell at the edge, in steps of @step, in a
 * line of @length. A line that is unfilled from edge to edge is a stripe of the drawing, and counts
 * 0. */
static int
measure_inlet (const ChequerShownCell *cell, gssize step, int length)
{
  int depth = 0;

  while (depth < length && cell[depth * step].fill == CHEQUER_NO_FILL)
    depth++;
  return depth < length ? depth : 0;
}

/* How many cells lie outside the shape that the filled ones make. They are counted as inlets that
 * run in from the edges, along the rows or else the columns. An inlet of one cell could be a square
 * of a chessboard, so it only counts in a corner. */
static gint64
count_outside (const ChequerSheetView *view)
{
  gint64 n_outside[2] = { 0 };

  for (int by_rows = 0; by_rows < 2; by_rows++)
    {
      ChequerRect rect = view->rect;
      int n_lines = by_rows ? rect.rows : rect.columns;
      int length = by_rows ? rect.columns : rect.rows;
      gssize step = by_rows ? 1 : rect.columns;

      for (int line = 0; line < n_lines; line++)
        {
          const ChequerShownCell *first =
              view->cells + (gssize) line * (by_rows ? rect.columns : 1);
          int shortest = line == 0 || line == n_lines - 1 ? 1 : 2;
          int near = measure_inlet (first, step, length);
          int far = measure_inlet (first + (length - 1) * step, -step, length);

          n_outside[by_rows] += (near >= shortest ? near : 0) + (far >= shortest ? far : 0);
        }
    }
  return MAX (n_outside[0], n_outside[1]);
}

/* Fills the unfilled cells that have at least these @borders. Returns how many there were. */
static gint64
whiten (ChequerSheetView *view, ChequerBorders borders)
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

  if (n_blanks == 0 || survey->n_filled == 0 ||
      (n_blanks -= whiten (view, CHEQUER_BORDER_ALL)) == 0)
    return;

  if (survey->colors_differ ? 2 * count_outside (view) > n_blanks : survey->n_colored == 0)
    chequer_reader_advise (reader, CHEQUER_ADVICE_BLANK_AS_WHITE,
                           _ ("Cells with no fill were read as holes"));
  else
    {
      whiten (view, 0);
      chequer_reader_advise (reader, CHEQUER_ADVICE_BLANK_AS_HOLE,
                             _ ("Cells with no fill were read as white"));
    }
}

/* Gives each of @groups the fill that stands for it among at most @n_wanted. */
static void
reduce_fills (GPtrArray *groups, int n_wanted)
{
  g_autofree guint32 *fills = g_new (guint32, groups->len);
  g_autofree guint32 *counts = g_new (guint32, groups->len);
  g_autofree guint32 *reduced = g_new (guint32, groups->len);

  for (guint i = 0; i < groups->len; i++)
    {
      fills[i] = ((Group *) groups->pdata[i])->fill;
      counts[i] = ((Group *) groups->pdata[i])->count;
    }
  chequer_colors_reduce (fills, counts, (int) groups->len, n_wanted, reduced);
  for (guint i = 0; i < groups->len; i++)
    ((Group *) groups->pdata[i])->rgb = reduced[i];
}

/* Gives each group its color. */
static gboolean
make_palette (ChequerReader *reader,
              GPtrArray *filled,
              gboolean has_texts,
              ChequerPalette *palette,
              GError **error)
{
  gboolean has_labels = texts_match_fills (filled);
  int n_wanted = reader->options.color_count;

  if (filled->len == 0)
    return chequer_refuse (error, _ ("The board is empty: none of its cells has a fill"));
  if (n_wanted == 0 && filled->len > CHEQUER_MAX_COLORS)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _ ("The cells have more fills than the limit of %d"), CHEQUER_MAX_COLORS);
      return chequer_error_advise (error, CHEQUER_ADVICE_REDUCE_COLORS);
    }

  if (n_wanted > 0 && (int) filled->len > n_wanted)
    {
      reduce_fills (filled, n_wanted);
      has_labels = FALSE;
    }
  else if (has_texts && !has_labels)
    chequer_reader_advise (reader, CHEQUER_ADVICE_READ_TEXTS,
                           _ ("The texts do not go with the fills and were left out"));

  for (guint i = 0; i < filled->len; i++)
    {
      Group *group = filled->pdata[i];
      g_autofree char *code = g_strdup_printf ("#%06x", group->rgb);
      const char *label = has_labels ? group->text : code;
      int color = chequer_palette_find_exact (palette, label);

      if (color < 0 && (color = chequer_palette_add (palette, label, -1, error)) < 0)
        return FALSE;
      group->color = color;
      palette->colors[color].rgb = group->rgb;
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
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) by_fill = g_hash_table_new (NULL, NULL);
  Tally tally = { groups, by_fill, .holes = { CHEQUER_NO_FILL, .color = CHEQUER_HOLE } };

  if (reader->options.sheet.blank == CHEQUER_SHEET_BLANK_GUESS)
    guess_blanks (reader, view, survey);
  else if (reader->options.sheet.blank == CHEQUER_SHEET_BLANK_WHITE)
    whiten (view, 0);

  count_fills (&tally, view);
  /* One text in all the cells tells none of them apart, so nothing is lost with it. */
  if (!make_palette (reader, groups,
                     survey->n_distinct > 1 ||
                         (survey->n_texts > 0 && survey->n_texts < survey->n_filled),
                     &board->palette, error))
    return NULL;

  for (int row = 0; row < board->rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (board, row);

      for (int column = 0; column < board->columns; column++)
        cells[column] = get_group (&tally, cell++->fill)->color;
      if (!chequer_progress_report (reader->progress, 1, error))
        return NULL;
    }
  return g_steal_pointer (&board);
}
