/* Tells a border from mistakes near the edge. A line belongs to a border if it is of one color
 * where the tile is not, or if far more of its cells break the tile than in a typical line. */

#include "config.h"

#include "core/solve/repeat/chequer-border.h"

#include <math.h>
#include <string.h>

/* A shorter line is of one color by chance too often. */
#define MIN_LINE_LENGTH 4
#define MAX_LINE_PERIOD 8

/* In a line of several colors, this share of the cells may be wrong, beyond the typical number,
 * and they are still mistakes. */
#define MISTAKE_SHARE 0.25

/* Up to this many wrong cells along one side are mistakes, and never a border. */
#define MAX_MISTAKES 2

/* Overheads in the description's length: for each side that has a border, on top of its depth, and
 * for each line of a border, on top of its colors. */
#define SIDE_BITS 4
#define LINE_BITS 2

static gboolean
line_repeats (
    const ChequerRepeatSurvey *survey, ChequerRect area, ChequerAxis axis, int line, int period)
{
  ChequerLineRange along = chequer_rect_get_lines (area, !axis);
  guint8 colors[MAX_LINE_PERIOD];

  memset (colors, CHEQUER_HOLE, sizeof colors);
  for (int i = along.start; i < along.end; i++)
    {
      guint8 color = axis == CHEQUER_AXIS_ROW ? chequer_board_get (survey->board, line, i)
                                              : chequer_board_get (survey->board, i, line);

      if (colors[i % period] == CHEQUER_HOLE)
        colors[i % period] = color;
      else if (color != colors[i % period] && color != CHEQUER_HOLE)
        return FALSE;
    }
  return along.end - along.start >= MIN_LINE_LENGTH * period;
}

ChequerLinePeriods
chequer_border_measure_lines (const ChequerRepeatSurvey *survey, ChequerRect area)
{
  ChequerLinePeriods lines;

  for (int axis = 0; axis < 2; axis++)
    {
      ChequerLineRange span = chequer_rect_get_lines (survey->bounds, axis);

      lines.periods[axis] = g_malloc0 (span.end);
      for (int line = span.start; line < span.end; line++)
        for (int period = 1; period <= MAX_LINE_PERIOD && lines.periods[axis][line] == 0; period++)
          if (line_repeats (survey, area, axis, line, period))
            lines.periods[axis][line] = period;
    }
  return lines;
}

void
chequer_line_periods_clear (ChequerLinePeriods *lines)
{
  g_free (lines->periods[CHEQUER_AXIS_ROW]);
  g_free (lines->periods[CHEQUER_AXIS_COLUMN]);
}

static ChequerRect
join_spans (const ChequerLineRange spans[2])
{
  return (ChequerRect){ spans[0].start, spans[1].start, spans[0].end - spans[0].start,
                        spans[1].end - spans[1].start };
}

ChequerRect
chequer_border_peel (const ChequerRepeatSurvey *survey)
{
  ChequerLineRange spans[2] = { chequer_rect_get_lines (survey->bounds, CHEQUER_AXIS_ROW),
                                chequer_rect_get_lines (survey->bounds, CHEQUER_AXIS_COLUMN) };

  /* Rows and columns are peeled in turns until neither gives way. In nested frames, a row of the
   * inner frame is plain only once the columns of the outer one are gone. */
  for (int axis = 0, n_idle = 0; n_idle < 2; axis = !axis)
    {
      ChequerRect area = join_spans (spans);
      ChequerLineRange span = spans[axis];

      while (span.start < span.end && line_repeats (survey, area, axis, span.start, 1))
        span.start++;
      while (span.start < span.end && line_repeats (survey, area, axis, span.end - 1, 1))
        span.end--;
      if (span.start == span.end)
        span = spans[axis];
      n_idle = span.end - span.start < spans[axis].end - spans[axis].start ? 0 : n_idle + 1;
      spans[axis] = span;
    }
  return join_spans (spans);
}

/* For each line of the bounds, the cells that break the tile where it crosses the fit's area.
 * Returns how many of the area's rows are in the sample. */
static int
count_wrong (const ChequerRepeatSurvey *survey, const ChequerFit *fit, int *by_row, int *by_column)
{
  ChequerRect bounds = survey->bounds;
  int left = fit->area.column - bounds.column;
  g_autofree guint8 *wrong = g_malloc0 (bounds.columns);
  int n_rows = 0;

  for (int row = bounds.row; row < bounds.row + bounds.rows; row++)
    {
      const guint8 *cells = chequer_board_row (survey->board, row) + bounds.column;
      int n_wrong = 0;

      if (survey->skipped[row])
        continue;
      chequer_repeat_fill_row (&fit->tile, row - bounds.row, 0, bounds.columns, wrong);
      for (int i = 0; i < bounds.columns; i++)
        wrong[i] = (cells[i] != wrong[i]) & (cells[i] != CHEQUER_HOLE);
      for (int i = left; i < left + fit->area.columns; i++)
        n_wrong += wrong[i];
      by_row[row] = n_wrong;

      if (row < fit->area.row || row >= fit->area.row + fit->area.rows)
        continue;
      for (int i = 0; i < bounds.columns; i++)
        by_column[bounds.column + i] += wrong[i];
      n_rows++;
    }
  return n_rows;
}

/* The depth of the border on one side, going inwards from line @first by @step. Each line scores
 * its wrong cells, less the @tolerated number unless it is of one color. The depth with the highest
 * total wins. */
static int
find_depth (
    const int *n_wrong, const guint8 *periods, int first, int step, int n_lines, double tolerated)
{
  double most = MAX_MISTAKES;
  double total = 0;
  int depth = 0;

  for (int i = 0, line = first; i < n_lines; i++, line += step)
    {
      total += n_wrong[line] - (periods[line] == 1 ? 0 : tolerated);
      if (total > most)
        {
          most = total;
          depth = i + 1;
        }
    }
  return depth;
}

ChequerRect
chequer_border_trim (const ChequerRepeatSurvey *survey,
                     const ChequerLinePeriods *lines,
                     const ChequerFit *fit)
{
  g_autofree int *by_row = g_new0 (int, survey->board->rows);
  g_autofree int *by_column = g_new0 (int, survey->board->columns);
  int lengths[2] = { fit->area.columns, count_wrong (survey, fit, by_row, by_column) };
  double share = MISTAKE_SHARE + (double) fit->n_wrong / (double) MAX (1, fit->n_cells);
  ChequerLineRange spans[2];

  for (int axis = 0; axis < 2; axis++)
    {
      ChequerLineRange *span = &spans[axis];
      ChequerLineRange inner = chequer_rect_get_lines (fit->area, axis);
      int middle = (inner.start + inner.end) / 2; /* which neither side's border passes */
      const int *n_wrong = axis == CHEQUER_AXIS_ROW ? by_row : by_column;

      *span = chequer_rect_get_lines (survey->bounds, axis);
      if (lengths[axis] < MIN_LINE_LENGTH)
        continue;
      span->start += find_depth (n_wrong, lines->periods[axis], span->start, 1,
                                 middle - span->start, share * lengths[axis]);
      span->end -= find_depth (n_wrong, lines->periods[axis], span->end - 1, -1,
                               span->end - 1 - middle, share * lengths[axis]);
    }
  return join_spans (spans);
}

double
chequer_border_count_bits (const ChequerRepeatSurvey *survey,
                           const ChequerLinePeriods *lines,
                           ChequerRect area)
{
  double color_bits = log2 (survey->n_colors);
  double n_patterned = 0; /* the cells of lines that are not plain */
  double bits = 0;
  int n_rows = 0;

  for (int row = area.row; row < area.row + area.rows; row++)
    n_rows += !survey->skipped[row];

  for (int axis = 0; axis < 2; axis++)
    {
      ChequerLineRange outer = chequer_rect_get_lines (survey->bounds, axis);
      ChequerLineRange inner = chequer_rect_get_lines (area, axis);
      int n_sides = (inner.start > outer.start) + (inner.end < outer.end);

      bits += n_sides * (SIDE_BITS + log2 (outer.end - outer.start));
      for (int line = outer.start; line < outer.end; line++)
        {
          int period = lines->periods[axis][line];
          int length = axis == CHEQUER_AXIS_ROW ? survey->bounds.columns : n_rows;

          if ((line >= inner.start && line < inner.end) ||
              (axis == CHEQUER_AXIS_ROW && survey->skipped[line]))
            continue;
          bits += LINE_BITS + (period > 0 ? period : length) * color_bits;
          n_patterned += period == 1 ? 0 : length;
        }
    }
  return n_patterned > (double) n_rows * area.columns ? INFINITY : bits;
}
