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
#include "core/chequer-reshape.h"
#include "core/solve/chequer-assignment.h"
#include "core/solve/chequer-simd.h"

#include <string.h>

/* For each turn: how many cells may be counted in judging places, and compared in sampling them. */
#define JUDGING_WORK (1 << 25)
#define SAMPLING_WORK (1 << 30)

#define MIN_JUDGED_PLACES 8
#define MIN_PROBES 256
#define MAX_PROBES 4096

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
  ChequerMatch labels;       /* the pairing by label, and whether it holds */
  const ChequerBoard *cells; /* the area, cut out */
  ChequerProgress *progress;
  guint32 counts[256][256]; /* by the pattern's color, and then the board's */
  ChequerAssignment problem;
} Search;

static ChequerBoard *
turn_pattern (const ChequerBoard *pattern, ChequerTurn turn)
{
  ChequerBoard *turned = chequer_board_copy (pattern);

  /* A quarter turn to the left is a transposition with the rows mirrored. */
  if (turn & CHEQUER_TURN_TRANSPOSE)
    {
      chequer_board_rotate (turned, FALSE, NULL, NULL);
      turn ^= CHEQUER_TURN_MIRROR_ROWS;
    }
  if (turn & CHEQUER_TURN_MIRROR_ROWS)
    chequer_board_mirror (turned, CHEQUER_AXIS_ROW);
  if (turn & CHEQUER_TURN_MIRROR_COLUMNS)
    chequer_board_mirror (turned, CHEQUER_AXIS_COLUMN);
  return turned;
}

/* Makes the codes that sampling compares. With @by_edges a cell's code says whether it differs from
 * its right and lower neighbors. Otherwise it is its color, translated through any @partners. */
static ChequerBoard *
encode (const ChequerBoard *board, const guint8 *partners, gboolean by_edges)
{
  ChequerBoard *codes = chequer_board_new (board->rows, board->columns);

  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);
      const guint8 *below = chequer_board_row (board, MIN (row + 1, board->rows - 1));
      guint8 *encoded = chequer_board_edit_row (codes, row);

      for (int i = 0; i < board->columns; i++)
        {
          guint8 right = cells[MIN (i + 1, board->columns - 1)], code = cells[i];

          if (code != CHEQUER_HOLE && by_edges)
            code = (right != code && right != CHEQUER_HOLE) +
                   2 * (below[i] != code && below[i] != CHEQUER_HOLE);
          else if (code != CHEQUER_HOLE && partners != NULL)
            code = partners[code];
          encoded[i] = code;
        }
    }
  return codes;
}

/* About @n_wanted cells, with equally many of each code. A sample in proportion would hold little
 * but the background of a sparse motif. */
static GArray *
choose_probes (const ChequerBoard *codes, int n_wanted)
{
  GArray *probes = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  ChequerDice dice = { 0 };
  guint32 counts[256];
  int n_codes = 0;

  chequer_board_count_cells (codes, counts);
  for (int code = 0; code < 256; code++)
    n_codes += counts[code] > 0;

  for (int row = 0; row < codes->rows; row++)
    for (int column = 0; column < codes->columns; column++)
      {
        guint8 code = chequer_board_get (codes, row, column);

        if (code != CHEQUER_HOLE &&
            chequer_dice_below (&dice, (int) counts[code]) <= n_wanted / n_codes)
          g_array_append_vals (probes, &(ChequerCell){ row, column }, 1);
      }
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

/* Lays @narrow on @wide, @down rows below its top, and at each of the first @n_places columns.
 * Counts in @hits how many probes agree there, and returns how many lie on @wide at all. */
CHEQUER_ALSO_FOR_AVX2 static int
count_hits (const ChequerBoard *narrow,
            const ChequerBoard *wide,
            const GArray *probes,
            int down,
            int n_places,
            guint16 *restrict hits)
{
  int n_laid = 0;

  memset (hits, 0, n_places * sizeof *hits);
  for (guint k = 0; k < probes->len; k++)
    {
      ChequerCell probe = g_array_index (probes, ChequerCell, k);
      guint8 code = chequer_board_get (narrow, probe.row, probe.column);
      const guint8 *cells;

      if (probe.row + down < 0 || probe.row + down >= wide->rows)
        continue;

      cells = chequer_board_row (wide, probe.row + down) + probe.column;
      for (int i = 0; i < n_places; i++)
        hits[i] += cells[i] == code;
      n_laid++;
    }
  return n_laid;
}

/* The best @n_kept of the places in @range. The narrower board slides along the wider one. */
static GArray *
sample_places (const Search *search, const ChequerBoard *pattern, ChequerRect range, guint n_kept)
{
  const gboolean by_edges = !search->labels.is_by_label;
  const int sign = pattern->columns <= search->cells->columns ? 1 : -1;
  g_autoptr (ChequerBoard) ours = encode (search->cells, NULL, by_edges);
  g_autoptr (ChequerBoard) theirs = encode (pattern, search->labels.partners, by_edges);
  const ChequerBoard *narrow = sign > 0 ? theirs : ours, *wide = sign > 0 ? ours : theirs;
  g_autoptr (GArray) probes = choose_probes (
      narrow, CLAMP (SAMPLING_WORK / range.rows / range.columns, MIN_PROBES, MAX_PROBES));
  g_autofree guint16 *hits = g_new (guint16, range.columns);
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));
  float to_beat = -1;

  for (int row = range.row;
       row < range.row + range.rows && !chequer_progress_is_cancelled (search->progress); row++)
    {
      int n_laid = count_hits (narrow, wide, probes, sign * row, range.columns, hits);

      for (int i = 0; i < range.columns; i++)
        {
          Place place = { { row, sign * i }, (float) hits[i] / (float) MAX (n_laid, 1) };

          if (place.score > to_beat)
            g_array_append_val (places, place);
        }
      if (places->len > 2 * n_kept)
        to_beat = keep_best (places, n_kept);
    }
  keep_best (places, n_kept);
  return places;
}

/* Fills in the counts for the pattern at @at, and returns how many cells have a color in both. */
static gint64
count_colors (Search *search, const ChequerBoard *pattern, ChequerCell at)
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
      const guint8 *ours = chequer_board_row (search->cells, row) + shared.column;
      const guint8 *theirs =
          chequer_board_row (pattern, row - at.row) + (shared.column - at.column);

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
judge_place (
    Search *search, const ChequerBoard *pattern, ChequerTurn turn, ChequerCell at, Verdict *best)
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
  g_autoptr (ChequerBoard) pattern = turn_pattern (board->pattern, turn);
  const ChequerRect size = chequer_board_get_bounds (pattern);
  const ChequerRect range =
      chequer_rect_is_empty (fixed)
          ? get_range (area, size)
          : (ChequerRect){ fixed.row - area.row, fixed.column - area.column, 1, 1 };
  const gint64 n_places = (gint64) range.rows * range.columns;
  const int n_judged =
      (int) MAX (JUDGING_WORK / get_judging_work (board, area, size), MIN_JUDGED_PLACES);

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
  g_autoptr (ChequerBoard) cells = chequer_board_copy (board);
  g_autofree Search *search = g_new0 (Search, 1);
  Verdict upright, best;

  chequer_board_crop (cells, area);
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
