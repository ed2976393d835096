#include "config.h"

#include "core/solve/repeat/chequer-survey.h"

#include <string.h>

static int
compare_by_count (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const gint64 *counts = user_data;

  return (int) (counts[*(const guint8 *) b] - counts[*(const guint8 *) a]);
}

void
chequer_survey_count_colors (ChequerSurvey *survey, ChequerRect area)
{
  const ChequerPalette *palette = &survey->board->palette;

  memset (survey->counts, 0, sizeof survey->counts);
  for (int row = area.row; row < area.row + area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (survey->board, row) + area.column;

      for (int i = 0; i < area.columns; i++)
        survey->counts[cells[i]]++;
    }

  chequer_palette_get_order (palette, survey->colors);
  g_qsort_with_data (survey->colors, palette->n_colors, 1, compare_by_count, survey->counts);
  survey->n_colors = palette->n_colors;
  while (survey->n_colors > 0 && survey->counts[survey->colors[survey->n_colors - 1]] == 0)
    survey->n_colors--;
}

void
chequer_survey_limit_colors (ChequerSurvey *survey, const ChequerRepeat *tile, int n_colors)
{
  gint64 n_places[256] = { 0 };

  for (int i = 0; i < tile->rows * tile->columns; i++)
    n_places[tile->cells[i]]++;
  g_qsort_with_data (survey->colors, survey->n_colors, 1, compare_by_count, n_places);
  survey->n_colors = n_colors;
}

/* One row of the tile at a time, so that the table of votes stays small. */
ChequerFit
chequer_survey_fit (const ChequerSurvey *survey, ChequerRect area, int rows, int columns)
{
  ChequerFit fit = { { rows, columns, g_malloc ((gsize) rows * columns) }, area };
  int n_colors = survey->board->palette.n_colors;
  gsize n_slots = n_colors + 1; /* CHEQUER_HOLE + 1 wraps around to slot 0 */
  g_autofree guint32 *votes = g_new (guint32, columns * n_slots);
  g_autofree int *places = g_new (int, area.columns);

  for (int i = 0, place = (area.column - survey->bounds.column) % columns; i < area.columns; i++)
    {
      places[i] = place * (int) n_slots;
      place = place + 1 < columns ? place + 1 : 0;
    }

  for (int first = area.row; first < area.row + rows; first++)
    {
      guint8 *winners = chequer_survey_get_tile_row (survey, &fit.tile, first);

      memset (votes, 0, columns * n_slots * sizeof *votes);
      for (int row = first; row < area.row + area.rows; row += rows)
        if (!survey->skipped[row])
          {
            const guint8 *cells = chequer_board_row (survey->board, row) + area.column;

            for (int i = 0; i < area.columns; i++)
              votes[places[i] + (guint8) (cells[i] + 1)]++;
            fit.n_cells += area.columns;
          }

      for (int place = 0; place < columns; place++)
        {
          const guint32 *by_color = votes + place * n_slots + 1;
          guint8 winner = survey->colors[0];

          for (int i = 1; i < survey->n_colors; i++)
            if (by_color[survey->colors[i]] > by_color[winner])
              winner = survey->colors[i];
          winners[place] = winner;
          fit.n_cells -= by_color[-1];
          fit.n_wrong -= by_color[winner];
        }
    }
  fit.n_wrong += fit.n_cells;
  return fit;
}

void
chequer_lay_tile_row (const ChequerRepeat *tile, int row, int column, int n_cells, guint8 *cells)
{
  const guint8 *period = tile->cells + (gsize) (row % tile->rows) * tile->columns;
  int filled = MIN (n_cells, tile->columns);
  int start = column % tile->columns;
  int n_first = MIN (filled, tile->columns - start);

  memcpy (cells, period + start, n_first);
  memcpy (cells + n_first, period, filled - n_first);
  for (; filled < n_cells; filled *= 2)
    memcpy (cells + filled, cells, MIN (filled, n_cells - filled));
}
