#include "config.h"

#include "core/solve/repeat/chequer-survey.h"

#include <string.h>

void
chequer_survey_count_colors (ChequerRepeatSurvey *survey, ChequerRect area)
{
  const ChequerPalette *palette = &survey->board->palette;

  chequer_board_count_area (survey->board, area, survey->counts);
  chequer_palette_get_order (palette, survey->colors);
  survey->n_colors =
      chequer_colors_sort_by_count (survey->colors, palette->n_colors, survey->counts);
}

void
chequer_survey_limit_colors (ChequerRepeatSurvey *survey, const ChequerRepeat *tile, int n_colors)
{
  guint32 n_places[256] = { 0 };

  for (int i = 0; i < tile->rows * tile->columns; i++)
    n_places[tile->cells[i]]++;
  chequer_colors_sort_by_count (survey->colors, survey->n_colors, n_places);
  survey->n_colors = n_colors;
}

/* One row of the tile at a time, so that the table of votes stays small. */
ChequerFit
chequer_survey_fit (const ChequerRepeatSurvey *survey, ChequerRect area, int rows, int columns)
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
      guint8 *winners = fit.tile.cells + (gsize) ((first - survey->bounds.row) % rows) * columns;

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
            {
              guint8 color = survey->colors[i];

              /* On a tile that does not fit, a branch here would be mispredicted half of the time.
               */
              winner ^= (winner ^ color) & -(by_color[color] > by_color[winner]);
            }
          winners[place] = winner;
          fit.n_cells -= by_color[-1];
          fit.n_wrong -= by_color[winner];
        }
    }
  fit.n_wrong += fit.n_cells;
  return fit;
}
