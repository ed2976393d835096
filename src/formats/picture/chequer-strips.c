/* Decides where a grid ends. A strip of cells is tried on each of its four sides in turn, and kept
 * if it looks like the cells so far. */

#include "config.h"

#include "formats/picture/chequer-strips.h"

/* The most strips of one plain color that are crossed in search of more. */
#define MAX_PLAIN_STRIPS 12

/* By how much a strip without dividers may be more flawed than the grid. */
#define MAX_EXTRA_FLAW 0.1

/* The brightest channel of a color in which a chart's lines cannot be seen. */
#define MAX_INK 60

/* Of a strip that the border of the picture cuts, in cells. */
#define MAX_CUT_OFF 0.5

/* Where cells show their sides, a strip needs these shares of the grid's usual rate: of the sides
 * between its cells, and of all its sides. Lower ones let in frames, and higher ones lose rows in a
 * shadow. A long strip with the third share of dividers is taken whatever lies on its cells. */
#define MIN_DIVIDER_RATE 0.4
#define MIN_SIDE_RATE 0.55
#define SURE_DIVIDER_RATE 0.8

/* So much more flaw than the grid has does not lower a strip's likeness. */
#define FREE_FLAW 0.2

/* A strip that fails with this likeness leaves the rim in doubt. */
#define UNSURE_LIKENESS 0.7

/* A strip is inked if this share of its dividers is blank, in a grid of which at most this share of
 * the sides are steps, so that the others are lines. */
#define MIN_INKED_BLANK 0.6
#define MAX_LINED_STEPS 0.8

/* Where cells merge, a margin begins with an edge all along, and has hardly any after it. */
#define MIN_MARGIN_EDGE 0.85
#define MAX_MARGIN_RATE 0.1

/* The flaw that a strip may add if all its dividers show. */
#define FLAW_FOR_DIVIDERS 0.3

/* In trimming, a strip is worth its long dividers, up to so many, less this cost. So two of them
 * speak for it, and one speaks against it. */
#define MAX_COUNTED_DIVIDERS 3
#define STRIP_COST 1.6

/* A row or column of cells, at one end of the grid or within it. */
typedef struct
{
  ChequerSideCount all;
  ChequerSideCount dividers; /* the sides between its own cells */
  ChequerSideCount sides[2]; /* those along it */
  int n_long_dividers;       /* with the two at its ends */
} Strip;

/* @cell is number @index of the @length in a strip across @axis. */
static void
add_to_strip (Strip *strip, const ChequerCellEvidence *cell, int axis, int index, int length)
{
  chequer_sides_add_cell (&strip->all, cell);
  for (int end = 0; end < 2; end++)
    {
      gboolean is_outermost = index == (end ? length - 1 : 0);

      chequer_sides_add_side (&strip->sides[end], cell, axis, end);
      if (!is_outermost)
        chequer_sides_add_side (&strip->dividers, cell, !axis, end);
      if (end || is_outermost)
        strip->n_long_dividers += cell->sides[!axis][end].edge.is_long;
    }
}

static double
get_extra_flaw (const ChequerGrowth *growth, const Strip *strip)
{
  return chequer_sides_get_flaw (&strip->all) - chequer_sides_get_flaw (&growth->tally);
}

/* Whether the strip must show its cells, which is what tells it from a frame or a margin. */
static gboolean
needs_dividers (const ChequerGrowth *growth, const Strip *strip)
{
  return chequer_sides_is_dense (&growth->tally) &&
         !(chequer_sides_excuses (&growth->tally, &strip->dividers) &&
           get_extra_flaw (growth, strip) < MAX_EXTRA_FLAW);
}

/* Whether the grid has a cell of @color with another color both beside it and above or below it.
 * That shows the color to be one of the cells, and not only that of a frame. */
static gboolean
has_cell_of_color (const ChequerGrowth *growth, ChequerPixel color)
{
  for (guint i = 0; i < growth->cells->len; i++)
    {
      const ChequerCellEvidence *cell = &g_array_index (growth->cells, ChequerCellEvidence, i);

      if (chequer_pixel_squared_distance (cell->color, color) < MAX_INK * MAX_INK / 4. &&
          (cell->sides[0][0].is_step || cell->sides[0][1].is_step) &&
          (cell->sides[1][0].is_step || cell->sides[1][1].is_step))
        return TRUE;
    }
  return FALSE;
}

/* In a chart with black cells, a row of them hides its lines. */
static gboolean
is_inked (const ChequerGrowth *growth, const Strip *strip)
{
  const ChequerSideCount *dividers = &strip->dividers;
  ChequerPixel color = dividers->blank_colors / (float) MAX (dividers->n_blank, 1);

  return chequer_sides_is_dense (&growth->tally) &&
         growth->tally.n_steps < MAX_LINED_STEPS * growth->tally.n_seen &&
         dividers->n_blank > MIN_INKED_BLANK * dividers->n_sides &&
         MAX (color[0], MAX (color[1], color[2])) < MAX_INK &&
         get_extra_flaw (growth, strip) < MAX_EXTRA_FLAW && has_cell_of_color (growth, color);
}

/* How much such a strip looks like the grid so far: 1 is just enough. */
static double
get_likeness (const ChequerGrowth *growth, const Strip *strip)
{
  double usual = chequer_sides_get_rate (&growth->tally) + G_MINFLOAT;
  double dividers = chequer_sides_get_rate (&strip->dividers) / usual;
  double all = chequer_sides_get_rate (&strip->all) / usual;

  if (dividers > SURE_DIVIDER_RATE && strip->dividers.n_sides > 2 * CHEQUER_TRIAL_SIDE)
    return 1;
  return MIN (dividers / MIN_DIVIDER_RATE, all / MIN_SIDE_RATE) *
         MIN (1, 1 + FREE_FLAW - get_extra_flaw (growth, strip));
}

/* Where cells merge, a strip need only have no edges in the wrong places, and be no margin. */
static gboolean
may_cross (const ChequerGrowth *growth, const Strip *strip, int axis, int end)
{
  const ChequerSideCount *inner = &strip->sides[!end], *outer = &strip->sides[end];
  int n_plain = end ? growth->extent.end[axis] - growth->shown.end[axis]
                    : growth->shown.first[axis] - growth->extent.first[axis];
  gboolean is_margin = inner->n_seen > MIN_MARGIN_EDGE * inner->n_sides &&
                       strip->dividers.weight + outer->weight < MAX_MARGIN_RATE * outer->n_sides;

  return n_plain < MAX_PLAIN_STRIPS && (!is_margin || is_inked (growth, strip)) &&
         get_extra_flaw (growth, strip) <
             MAX_EXTRA_FLAW + FLAW_FOR_DIVIDERS * chequer_sides_get_rate (&strip->dividers);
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
  double likeness;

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

  likeness = needs_dividers (growth, &strip) && !is_inked (growth, &strip)
                 ? get_likeness (growth, &strip)
                 : may_cross (growth, &strip, axis, end);
  growth->is_unsure[axis][end] = likeness > UNSURE_LIKENESS;
  if (!chequer_growth_is_in_picture (growth, larger))
    {
      growth->is_unsure[axis][end] = likeness >= 1 && needs_dividers (growth, &strip);
      return FALSE;
    }
  if (!(likeness >= 1))
    return FALSE;

  growth->extent = larger;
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
 * them that is worth most. Where cells merge, a strip counts by its dividers: any shape in it has
 * two, and so has the grid's outline, whereas one may be the edge of something else. */
static ChequerExtent
trim (const ChequerGrowth *growth, ChequerExtent extent, int axis)
{
  ChequerExtent best = extent;
  int first = extent.first[axis], at[2];
  double sum = 0, most = 0;

  for (at[axis] = first; at[axis] < extent.end[axis]; at[axis]++)
    {
      Strip strip = { 0 };

      for (int i = 0; i < chequer_extent_count (extent, !axis); i++)
        {
          at[!axis] = extent.first[!axis] + i;
          if (chequer_growth_measures (growth, at))
            add_to_strip (&strip, chequer_growth_get_cell (growth, at), axis, i,
                          chequer_extent_count (extent, !axis));
        }

      /* Inked strips count where they begin or end on a line, which a dark margin does not. */
      if (is_inked (growth, &strip))
        sum += chequer_sides_get_rate (&strip.sides[sum > 0]) > 0.5;
      else if (needs_dividers (growth, &strip))
        sum = get_likeness (growth, &strip) >= 1 ? sum + 1 : 0;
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
