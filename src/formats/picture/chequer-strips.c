/* Decides where a grid ends. A strip of cells is tried on each of its four sides in turn, and is
 * kept if it fits the cells so far. The sides between the cells of a strip are its dividers. They
 * are what tells it from a frame or a margin, which have none. */

#include "config.h"

#include "formats/picture/chequer-strips.h"

/* A strip needs these shares of the rate at which the grid shows its sides: of its dividers, and of
 * all its sides. Lower ones let in frames, and higher ones lose rows in a shadow. */
#define MIN_DIVIDER_SHARE 0.4
#define MIN_SIDE_SHARE 0.55

/* How much more flawed than the grid a strip may be: with no dividers, and in addition if it has
 * them all. Pieces may well stand on cells that are plain to see. */
#define MAX_EXTRA_FLAW 0.1
#define FLAW_FOR_DIVIDERS 0.5

/* A strip that fails with this fit leaves the rim in doubt. */
#define UNSURE_FIT 0.7

/* No more strips of one plain color are crossed in search of further cells. */
#define MAX_PLAIN_STRIPS 12

/* A color is taken to hide lines if this share of a strip's dividers is blank in it, and this share
 * of the whole grid's sides. Lower ones would let in a margin that has the color of some cells. */
#define MIN_BLANK_IN_STRIP 0.3
#define MIN_BLANK_IN_GRID 0.06

/* In RGB: how far apart two means of one color may be, and the brightest channel of a color in
 * which a chart's lines cannot be seen. */
#define SAME_COLOR 36
#define MAX_INK 60

/* How much of a strip's width the border of the picture may cut off, for it to be judged. */
#define MAX_CUT_OFF 0.5

/* In trimming, a strip that need not show its dividers is worth the long ones that it has, up to so
 * many, less a cost. Any shape in it has two, and so has the grid's outline, whereas one may be the
 * edge of something else. */
#define MAX_COUNTED_DIVIDERS 3
#define STRIP_COST 1.6

/* A row or column of cells, at one end of the grid or within it. */
typedef struct
{
  ChequerSideCount all;
  ChequerSideCount dividers;
  int n_long_dividers; /* with the two sides at its ends */
} Strip;

/* @cell is number @index of the @length in a strip across @axis. */
static void
add_to_strip (Strip *strip, const ChequerCellEvidence *cell, int axis, int index, int length)
{
  chequer_sides_add_cell (&strip->all, cell);
  for (int end = 0; end < 2; end++)
    {
      const gboolean is_outermost = index == (end ? length - 1 : 0);

      if (!is_outermost)
        chequer_sides_add_side (&strip->dividers, cell, !axis, end);
      if (end || is_outermost)
        strip->n_long_dividers += cell->sides[!axis][end].edge.is_long;
    }
}

static gboolean
is_same_color (ChequerPixel a, ChequerPixel b)
{
  return chequer_pixel_squared_distance (a, b) < SAME_COLOR * SAME_COLOR;
}

/* Whether the grid has a cell of @color with another color both beside it and above or below it.
 * That shows the color to be one of the cells, and not only that of a frame. */
static gboolean
has_cell_of_color (const ChequerGrowth *growth, ChequerPixel color)
{
  for (guint i = 0; i < growth->cells->len; i++)
    {
      const ChequerCellEvidence *cell = &g_array_index (growth->cells, ChequerCellEvidence, i);

      if (is_same_color (cell->color, color) &&
          (cell->sides[0][0].is_step || cell->sides[0][1].is_step) &&
          (cell->sides[1][0].is_step || cell->sides[1][1].is_step))
        return TRUE;
    }
  return FALSE;
}

static double
get_extra_flaw (const ChequerGrowth *growth, const Strip *strip)
{
  return chequer_sides_get_flaw (&strip->all) - chequer_sides_get_flaw (&growth->tally);
}

/* The rate at which @strip should show its sides if it belongs to the grid. It is 0 where like
 * cells merge: in a grid with no lines, and in a plain strip whose color hides them, as white tiles
 * hide white grout and a black row hides the lines of a chart. */
static double
get_expected_rate (const ChequerGrowth *growth, const Strip *strip)
{
  const ChequerSideCount *grid = &growth->tally, *dividers = &strip->dividers;
  const ChequerPixel color = dividers->blank_colors / (float) MAX (dividers->n_blank, 1);
  const gboolean is_plain = dividers->n_blank > MIN_BLANK_IN_STRIP * dividers->n_sides &&
                            get_extra_flaw (growth, strip) < MAX_EXTRA_FLAW;
  const gboolean is_blank_elsewhere =
      grid->n_blank > MIN_BLANK_IN_GRID * grid->n_sides &&
      is_same_color (color, grid->blank_colors / (float) grid->n_blank);
  const gboolean is_ink = MAX (color[0], MAX (color[1], color[2])) < MAX_INK;

  if (!chequer_sides_is_dense (grid) ||
      (is_plain && (is_blank_elsewhere || (is_ink && has_cell_of_color (growth, color)))))
    return 0;
  return chequer_sides_get_rate (grid);
}

/* How well @strip fits the grid, where 1 is just enough. It is the lowest of three ratios: of its
 * dividers and of all its sides to those that are @expected, and of the flaw that it may have to
 * the flaw that it has. */
static double
get_fit (const ChequerGrowth *growth, const Strip *strip, double expected)
{
  const double dividers = (chequer_sides_get_rate (&strip->dividers) + G_MINFLOAT) / expected;
  const double sides = (chequer_sides_get_rate (&strip->all) + G_MINFLOAT) / expected;
  const double allowed =
      MAX_EXTRA_FLAW +
      FLAW_FOR_DIVIDERS * (expected > 0 ? dividers : chequer_sides_get_rate (&strip->dividers));

  return fmin (fmin (dividers / MIN_DIVIDER_SHARE, sides / MIN_SIDE_SHARE),
               allowed / fmax (get_extra_flaw (growth, strip), G_MINFLOAT));
}

/* Whether enough of the last strip of @extent is in the picture to tell if the grid goes on. */
static gboolean
has_begun_in_picture (const ChequerGrowth *growth, ChequerExtent extent, int axis, int end)
{
  double place[2];

  place[axis] = end ? extent.end[axis] - 1 - MAX_CUT_OFF : extent.first[axis] + MAX_CUT_OFF;
  place[!axis] = (extent.first[!axis] + extent.end[!axis] - 1) / 2.;
  return chequer_picture_has_cell (growth->picture, &growth->fit.to_picture, place[0], place[1]);
}

static gboolean
try_strip (ChequerGrowth *growth, int axis, int end)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (ChequerCellEvidence));
  ChequerExtent larger = growth->extent;
  int at[2], neighbor[2];
  Strip strip = { 0 };
  double expected, fit;
  gboolean is_inside;

  at[axis] = end ? larger.end[axis]++ : --larger.first[axis];
  neighbor[axis] = at[axis] + (end ? -1 : 1);
  growth->is_unsure[axis][end] = FALSE;
  if (!has_begun_in_picture (growth, larger, axis, end))
    return FALSE;

  for (int i = larger.first[!axis]; i < larger.end[!axis]; i++)
    {
      at[!axis] = neighbor[!axis] = i;
      if (!chequer_growth_measures (growth, at))
        continue;
      chequer_growth_measure_cell (growth, at, neighbor, cells);
      add_to_strip (&strip, &g_array_index (cells, ChequerCellEvidence, cells->len - 1), axis,
                    i - larger.first[!axis], chequer_extent_count (larger, !axis));
    }

  expected = get_expected_rate (growth, &strip);
  fit = get_fit (growth, &strip, expected);
  is_inside = chequer_growth_is_in_picture (growth, larger);
  if (fit < 1 || !is_inside || (expected == 0 && growth->n_plain[axis][end] >= MAX_PLAIN_STRIPS))
    {
      growth->is_unsure[axis][end] = expected > 0 && fit > (is_inside ? UNSURE_FIT : 1);
      return FALSE;
    }

  growth->extent = larger;
  growth->n_plain[axis][end] = strip.n_long_dividers > 0 ? 0 : growth->n_plain[axis][end] + 1;
  chequer_growth_keep_cells (growth, cells);
  return TRUE;
}

void
chequer_strips_add (ChequerGrowth *growth, int max_side)
{
  int failed_at[2][2] = { 0 };
  gboolean has_grown = TRUE;

  while (has_grown && !chequer_progress_is_cancelled (growth->progress))
    {
      has_grown = FALSE;
      for (int side = 0; side < 4; side++)
        {
          int axis = side % 2, end = side / 2;
          int length = chequer_extent_count (growth->extent, !axis);

          if (chequer_extent_count (growth->extent, axis) >= max_side ||
              length == failed_at[axis][end])
            continue;
          if (try_strip (growth, axis, end))
            has_grown = TRUE;
          else
            failed_at[axis][end] = length;
        }
    }
}

/* A strip may be kept by chance while it is short. Now that all are long, this leaves the run of
 * them that is worth most, by Kadane's algorithm. */
static ChequerExtent
trim (const ChequerGrowth *growth, ChequerExtent extent, int axis)
{
  ChequerExtent best = extent;
  int first = extent.first[axis], at[2];
  double sum = 0, most = 0;

  for (at[axis] = first; at[axis] < extent.end[axis]; at[axis]++)
    {
      Strip strip = { 0 };
      double expected;

      for (int i = 0; i < chequer_extent_count (extent, !axis); i++)
        {
          at[!axis] = extent.first[!axis] + i;
          if (chequer_growth_measures (growth, at))
            add_to_strip (&strip, chequer_growth_get_cell (growth, at), axis, i,
                          chequer_extent_count (extent, !axis));
        }

      expected = get_expected_rate (growth, &strip);
      if (expected > 0)
        sum = get_fit (growth, &strip, expected) >= 1 ? sum + 1 : 0;
      else
        sum = MAX (0, sum + MIN (strip.n_long_dividers, MAX_COUNTED_DIVIDERS) - STRIP_COST);

      if (sum == 0)
        first = at[axis] + 1;
      if (sum > most)
        {
          most = sum;
          best.first[axis] = first;
          best.end[axis] = at[axis] + 1;
        }
    }
  return best;
}

ChequerExtent
chequer_strips_trim (const ChequerGrowth *growth)
{
  return trim (growth, trim (growth, growth->extent, 0), 1);
}
