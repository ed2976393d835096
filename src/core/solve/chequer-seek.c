/* Finds where a pattern lies on a board, and which of its colors is which of the board's.
 *
 * A place is judged exactly by counting, for each color of the pattern, the board's colors under
 * it. Unless colors go by label, the best pairing for those counts is an assignment problem.
 *
 * Every place is judged while that is affordable. Beyond that, a sample of the cells is compared
 * at every place, and only the best places are judged. Where the pairing is still unknown, the
 * sample compares edges (whether a cell differs from its neighbors), which no pairing changes. */

#include "config.h"

#include "core/solve/chequer-seek.h"

#include "core/chequer-dice.h"
#include "core/solve/chequer-assignment.h"

#include <string.h>

/* For each turn: how many cells may be counted in judging places, and compared in sampling them. */
#define JUDGING_WORK (1 << 25)
#define SAMPLING_WORK (1 << 30)

#define MIN_JUDGED_PLACES 8
#define MIN_PROBES 256
#define MAX_PROBES 4096

/* Neighboring places are sampled at once, one in each lane. */
#define N_LANES 16
typedef guint8 Lanes __attribute__ ((vector_size (N_LANES)));

/* Cells row by row, with room to read whole lanes past the last one. */
typedef struct
{
  int rows;
  int columns;
  guint8 cells[];
} Plane;

typedef struct
{
  ChequerCell at; /* the pattern's top left cell, from that of the goal's area */
  float score;
} Place;

typedef struct
{
  ChequerMatch fit;
  gint64 n_agreeing;
  gint64 cost;
} Verdict;

typedef struct
{
  const ChequerBoard *board;
  ChequerRect area;
  ChequerMatch labels; /* the pairing by label, and whether it holds */
  Plane *cells;        /* of the area */
  ChequerProgress *progress;
  guint32 counts[256][256]; /* by the pattern's color, and then the board's */
  ChequerAssignment problem;
} Search;

static Plane *
plane_new (int rows, int columns)
{
  Plane *plane = g_malloc0 (sizeof (Plane) + (gsize) rows * columns + N_LANES);

  plane->rows = rows;
  plane->columns = columns;
  return plane;
}

static guint8 *
get_row (const Plane *plane, int row)
{
  return (guint8 *) plane->cells + (gsize) row * plane->columns;
}

static Plane *
turn_pattern (const ChequerBoard *pattern, ChequerPlacement turned)
{
  Plane *plane = plane_new (turned.rect.rows, turned.rect.columns);

  for (int row = 0; row < plane->rows; row++)
    for (int column = 0; column < plane->columns; column++)
      {
        ChequerCell own = chequer_placement_find (turned, (ChequerCell){ row, column });

        get_row (plane, row)[column] = chequer_board_get (pattern, own.row, own.column);
      }
  return plane;
}

/* Makes the codes that sampling compares. With @by_edges a cell's code says whether it differs from
 * its right and lower neighbors. Otherwise it is its color, translated through any @partners. */
static Plane *
encode (const Plane *plane, const guint8 *partners, gboolean by_edges)
{
  Plane *codes = plane_new (plane->rows, plane->columns);

  for (int row = 0; row < plane->rows; row++)
    {
      const guint8 *cells = get_row (plane, row);
      const guint8 *below = get_row (plane, MIN (row + 1, plane->rows - 1));

      for (int i = 0; i < plane->columns; i++)
        {
          guint8 right = cells[MIN (i + 1, plane->columns - 1)], code = cells[i];

          if (code != CHEQUER_HOLE && by_edges)
            code = (right != code && right != CHEQUER_HOLE) +
                   2 * (below[i] != code && below[i] != CHEQUER_HOLE);
          else if (code != CHEQUER_HOLE && partners != NULL)
            code = partners[code];
          get_row (codes, row)[i] = code;
        }
    }
  return codes;
}

/* About @n_wanted cells, as many of each code as of any other: a sample in proportion would hold
 * little but the ground of a sparse motif. */
static GArray *
choose_probes (const Plane *codes, int n_wanted)
{
  GArray *probes = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  ChequerDice dice = { 0 };
  int counts[256] = { 0 }, n_codes = 0;

  for (int i = 0; i < codes->rows * codes->columns; i++)
    n_codes += counts[codes->cells[i]]++ == 0;
  for (int i = 0; i < codes->rows * codes->columns; i++)
    if (codes->cells[i] != CHEQUER_HOLE &&
        chequer_dice_below (&dice, counts[codes->cells[i]]) <= n_wanted / n_codes)
      g_array_append_vals (probes, &(ChequerCell){ i / codes->columns, i % codes->columns }, 1);
  return probes;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  float difference = ((const Place *) b)->score - ((const Place *) a)->score;

  return (difference > 0) - (difference < 0);
}

/* Cuts @places down to the best @n_kept, and returns the score that a further one has to beat. */
static float
keep_best (GArray *places, guint n_kept)
{
  g_array_sort (places, compare_places);
  g_array_set_size (places, MIN (places->len, n_kept));
  return places->len > 0 ? g_array_index (places, Place, places->len - 1).score : -1;
}

/* Adds to @hits how many probes agree at each of N_LANES places. A probe is an offset from @cells,
 * and the code that is wanted there. */
static void
count_hits (
    const guint8 *cells, const int *offsets, const Lanes *codes, int n_probes, int hits[N_LANES])
{
  for (int first = 0; first < n_probes; first += G_MAXUINT8)
    {
      Lanes sum = { 0 }, seen;

      for (int i = first; i < MIN (first + G_MAXUINT8, n_probes); i++)
        {
          memcpy (&seen, cells + offsets[i], sizeof seen);
          sum -= (Lanes) (seen == codes[i]);
        }
      for (int lane = 0; lane < N_LANES; lane++)
        hits[lane] += sum[lane];
    }
}

/* The best @n_kept of the places in @range. The narrower plane slides along the wider one. */
static GArray *
sample_places (const Search *search, const Plane *pattern, ChequerRect range, guint n_kept)
{
  const gboolean by_edges = !search->labels.is_by_label;
  const int sign = pattern->columns <= search->cells->columns ? 1 : -1;
  g_autofree Plane *ours = encode (search->cells, NULL, by_edges);
  g_autofree Plane *theirs = encode (pattern, search->labels.partners, by_edges);
  const Plane *narrow = sign > 0 ? theirs : ours, *wide = sign > 0 ? ours : theirs;
  g_autoptr (GArray) probes = choose_probes (
      narrow, CLAMP (SAMPLING_WORK / range.rows / range.columns, MIN_PROBES, MAX_PROBES));
  g_autofree int *offsets = g_new0 (int, probes->len + 1);
  g_autofree Lanes *codes = g_new0 (Lanes, probes->len + 1);
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));
  float to_beat = -1;

  for (int row = range.row;
       row < range.row + range.rows && !chequer_progress_is_cancelled (search->progress); row++)
    {
      int n_probes = 0;

      for (guint i = 0; i < probes->len; i++)
        {
          ChequerCell probe = g_array_index (probes, ChequerCell, i);
          int under = probe.row + sign * row;

          offsets[n_probes] = under * wide->columns + probe.column;
          codes[n_probes] = (Lanes){ 0 } + get_row (narrow, probe.row)[probe.column];
          n_probes += under >= 0 && under < wide->rows;
        }

      for (int first = 0; first < range.columns; first += N_LANES)
        {
          int hits[N_LANES] = { 0 };

          count_hits (wide->cells + first, offsets, codes, n_probes, hits);
          for (int i = 0; i < MIN (N_LANES, range.columns - first); i++)
            {
              Place place = { { row, sign * (first + i) },
                              .score = (float) hits[i] / (float) MAX (n_probes, 1) };

              if (place.score > to_beat)
                g_array_append_val (places, place);
            }
          if (places->len > 2 * n_kept)
            to_beat = keep_best (places, n_kept);
        }
    }
  keep_best (places, n_kept);
  return places;
}

/* Fills in the counts for the pattern at @at, and returns how many cells have a color in both. */
static gint64
count_colors (Search *search, const Plane *pattern, ChequerCell at)
{
  const int n_theirs = search->board->pattern->palette.n_colors;
  const int n_ours = search->board->palette.n_colors;
  ChequerRect shared =
      chequer_rect_intersect ((ChequerRect){ at.row, at.column, pattern->rows, pattern->columns },
                              (ChequerRect){ 0, 0, search->cells->rows, search->cells->columns });
  gint64 n_compared = 0;

  for (int color = 0; color < n_theirs; color++)
    memset (search->counts[color], 0, MAX (n_ours, n_theirs) * sizeof (guint32));
  for (int row = shared.row; row < shared.row + shared.rows; row++)
    {
      const guint8 *ours = get_row (search->cells, row) + shared.column;
      const guint8 *theirs = get_row (pattern, row - at.row) + (shared.column - at.column);

      for (int i = 0; i < shared.columns; i++)
        search->counts[theirs[i]][ours[i]]++;
    }

  for (int color = 0; color < n_theirs; color++)
    for (int other = 0; other < n_ours; other++)
      n_compared += search->counts[color][other];
  return n_compared;
}

/* Pairs the colors so that the most cells agree, unless that cannot reach @n_needed. A pair that no
 * cell speaks for would be arbitrary, and is not made. */
static gboolean
pair_freely (Search *search, gint64 n_needed, guint8 *partners)
{
  ChequerAssignment *problem = &search->problem;
  int choices[CHEQUER_MAX_COLORS] = { 0 };
  gint64 ceiling = 0;

  for (int color = 0; color < problem->n_roles; color++)
    {
      gint64 most = 0;

      for (int other = 0; other < problem->n_choices; other++)
        {
          problem->gains[color][other] = search->counts[color][other];
          most = MAX (most, problem->gains[color][other]);
        }
      ceiling += most;
    }
  if (ceiling < n_needed)
    return FALSE;

  chequer_assignment_solve (problem, choices);
  for (int color = 0; color < problem->n_roles; color++)
    partners[color] = problem->gains[color][choices[color]] > 0 ? choices[color] : CHEQUER_HOLE;
  return TRUE;
}

static int
get_distance_from_corner (const Verdict *verdict)
{
  return ABS (verdict->fit.placement.rect.row) + ABS (verdict->fit.placement.rect.column);
}

/* Makes the place the @best one if more cells agree there. Ties go to the lower cost, and then to
 * the place nearest to the board's own corner. */
static void
judge_place (Search *search, const Plane *pattern, ChequerTurn turn, ChequerCell at, Verdict *best)
{
  Verdict here = { search->labels, .cost = count_colors (search, pattern, at) };

  if (!here.fit.is_by_label && !pair_freely (search, best->n_agreeing, here.fit.partners))
    return;

  for (int color = 0; color < search->problem.n_roles; color++)
    if (here.fit.partners[color] != CHEQUER_HOLE)
      here.n_agreeing += search->counts[color][here.fit.partners[color]];
  here.cost -= here.n_agreeing;
  here.fit.placement =
      (ChequerPlacement){ { search->area.row + at.row, search->area.column + at.column,
                            pattern->rows, pattern->columns },
                          turn };

  if (here.n_agreeing != best->n_agreeing ? here.n_agreeing > best->n_agreeing
      : here.cost != best->cost
          ? here.cost < best->cost
          : get_distance_from_corner (&here) < get_distance_from_corner (best))
    *best = here;
}

/* The places of a pattern of @size at which, along each side, the shorter lies within the longer.
 */
static ChequerRect
get_range (ChequerRect area, ChequerRect size)
{
  return chequer_rect_spanning (
      (ChequerCell){ 0, 0 }, (ChequerCell){ area.rows - size.rows, area.columns - size.columns });
}

static double
get_judging_work (const ChequerBoard *board, ChequerRect area, ChequerRect size)
{
  const int n_colors = MAX (board->palette.n_colors, board->pattern->palette.n_colors);

  return (double) MIN (area.rows, size.rows) * MIN (area.columns, size.columns) +
         8. * n_colors * n_colors;
}

static Verdict
find_place (Search *search, ChequerTurn turn)
{
  const ChequerBoard *board = search->board;
  const ChequerRect fixed = board->pattern_placement.rect, area = search->area;
  const ChequerPlacement turned = chequer_placement_new (
      board->pattern->rows, board->pattern->columns, turn, (ChequerCell){ 0, 0 });
  const ChequerRect range =
      chequer_rect_is_empty (fixed)
          ? get_range (area, turned.rect)
          : (ChequerRect){ fixed.row - area.row, fixed.column - area.column, 1, 1 };
  const gint64 n_places = (gint64) range.rows * range.columns;
  const int n_judged =
      (int) MAX (JUDGING_WORK / get_judging_work (board, area, turned.rect), MIN_JUDGED_PLACES);
  g_autofree Plane *pattern = turn_pattern (board->pattern, turned);
  g_autoptr (GArray) sampled =
      n_places > n_judged ? sample_places (search, pattern, range, n_judged) : NULL;
  Verdict best = { .n_agreeing = -1 };

  for (int i = 0; i < MIN (n_places, n_judged) && !chequer_progress_is_cancelled (search->progress);
       i++)
    judge_place (search, pattern, turn,
                 sampled != NULL ? g_array_index (sampled, Place, i).at
                                 : (ChequerCell){ range.row + i / range.columns,
                                                  range.column + i % range.columns },
                 &best);
  return best;
}

/* Colors go by label if most of the area's cells have a label that the pattern has too. */
static ChequerMatch
pair_by_label (const Search *search)
{
  const ChequerPalette *ours = &search->board->palette, *theirs = &search->board->pattern->palette;
  const gboolean case_sensitive =
      chequer_palette_is_case_sensitive (ours) || chequer_palette_is_case_sensitive (theirs);
  const gint64 n_cells = (gint64) search->area.rows * search->area.columns;
  guint32 counts[256];
  gint64 n_shared = 0;
  ChequerMatch fit = { 0 };

  chequer_board_count_area (search->board, search->area, counts);
  for (int color = 0; color < theirs->n_colors; color++)
    {
      int partner = chequer_palette_find (ours, theirs->colors[color].label, case_sensitive);

      fit.partners[color] = partner >= 0 ? partner : CHEQUER_HOLE;
      n_shared += partner >= 0 ? counts[partner] : 0;
    }
  fit.is_by_label =
      2 * n_shared > n_cells - counts[CHEQUER_HOLE] || n_cells == counts[CHEQUER_HOLE];
  return fit;
}

gboolean
chequer_match_seek (const ChequerBoard *board,
                    ChequerMatch *fit,
                    ChequerProgress *progress,
                    GError **error)
{
  const ChequerRect area = chequer_board_get_goal_area (board);
  const gboolean is_fixed = !chequer_rect_is_empty (board->pattern_placement.rect);
  g_autofree Plane *cells = plane_new (area.rows, area.columns);
  g_autofree Search *search = g_new0 (Search, 1);
  Verdict upright, best;

  for (int row = 0; row < area.rows; row++)
    memcpy (get_row (cells, row), chequer_board_row (board, area.row + row) + area.column,
            area.columns);
  search->board = board;
  search->area = area;
  search->cells = cells;
  search->progress = progress;
  search->labels = pair_by_label (search);
  search->problem.n_roles = board->pattern->palette.n_colors;
  search->problem.n_choices = MAX (board->palette.n_colors, search->problem.n_roles);

  best = upright = find_place (search, is_fixed ? board->pattern_placement.turn : 0);
  for (int turn = 1; turn < CHEQUER_N_TURNS && !is_fixed && upright.cost > 0 &&
                     chequer_progress_report (progress, (double) turn / CHEQUER_N_TURNS, NULL);
       turn++)
    {
      Verdict turned = find_place (search, turn);

      /* A turn must not get its lower cost by laying less of the pattern on the board. */
      if (2 * turned.cost <= upright.cost && turned.n_agreeing > best.n_agreeing)
        best = turned;
    }

  *fit = best.fit;
  return chequer_progress_report (progress, 1, error);
}

double
chequer_match_estimate_work (const ChequerBoard *board)
{
  const ChequerRect area = chequer_board_get_goal_area (board);
  const ChequerRect size = chequer_board_get_bounds (board->pattern);
  double work = (double) area.rows * area.columns + (double) size.rows * size.columns;

  for (int i = 0; i < 2 && chequer_rect_is_empty (board->pattern_placement.rect); i++)
    {
      ChequerRect turned = i > 0 ? (ChequerRect){ 0, 0, size.columns, size.rows } : size;
      ChequerRect range = get_range (area, turned);

      work += CHEQUER_N_TURNS / 2. * range.rows * range.columns *
              get_judging_work (board, area, turned);
    }
  return work;
}
