/* Finds the repeat by minimum description length. A chart can be written down as a tile, a border
 * and the cells that break the tile; the tile and border that take the fewest bits win. A multiple
 * of the true tile is longer and mends nothing, and on noise no tile beats listing the cells.
 *
 * A tile may itself be written as a smaller one and the places where it differs. So a long repeat
 * that is sparse, or that nearly repeats sooner, pays once for what would otherwise be the same
 * mistake in every copy.
 *
 * Only the likeliest sizes are tried (chequer-periods.c), on a sample of a large board's rows. A
 * border blurs them, so the search is repeated inside the one that it finds. */

#include "config.h"

#include "core/solve/repeat/chequer-repeat.h"

#include "core/chequer-dice.h"
#include "core/chequer-parallel.h"
#include "core/solve/repeat/chequer-border.h"
#include "core/solve/repeat/chequer-periods.h"

#include <math.h>
#include <string.h>

/* The sample is about so many cells, but has a few rows for each row of the longest tile. */
#define SAMPLE_SIZE (1 << 20)
#define MIN_SAMPLE_ROWS (4 * CHEQUER_MAX_PERIOD)

/* As many periods of each axis are tried as visit about so many cells, within these limits. */
#define CELLS_TO_VISIT (1 << 24)
#define MIN_PERIODS 4
#define MAX_PERIODS 16

#define N_GUESSES 4

/* The price of writing a tile by its differences: more than is saved where two or three mistakes
 * line up by chance. */
#define DIFFERENCES_BITS 20

/* One color is a repeat only while no more than one cell in so many breaks it. */
#define PLAIN_TOLERANCE 4

typedef struct
{
  ChequerFit fit;
  double tile_bits;
  double border_bits;
} Candidate;

/* One try of the likeliest sizes, from a guess at the area. */
typedef struct
{
  const ChequerRepeatSurvey *survey;
  ChequerProgress *progress;
  int number;
  ChequerRect guess;
  const ChequerFit *base; /* if only multiples of its tile are tried */
  ChequerLinePeriods lines;
  Candidate *candidates; /* a tile comes after those that divide it */
  int n_candidates;
} Pass;

static double
log2_factorial (double n)
{
  int sign;

  return lgamma_r (n + 1, &sign) / G_LN2;
}

static double
log2_choose (double n, double k)
{
  return log2_factorial (n) - log2_factorial (k) - log2_factorial (n - k);
}

/* The bits that describe the mistakes: how many cells are wrong, which ones, and their colors. */
static double
count_correction_bits (const ChequerRepeatSurvey *survey, gint64 n_cells, gint64 n_wrong)
{
  return 2 * log2 ((double) n_wrong + 1) + log2_choose ((double) n_cells, (double) n_wrong) +
         (double) n_wrong * log2 (MAX (1, survey->n_colors - 1));
}

static double
count_bits (const ChequerRepeatSurvey *survey, const Candidate *candidate)
{
  return candidate->tile_bits + candidate->border_bits +
         count_correction_bits (survey, candidate->fit.n_cells, candidate->fit.n_wrong);
}

/* The shorter of listing the cells, and giving each color's count and then their order. */
static double
count_bits_without_tile (const ChequerRepeatSurvey *survey, double n_cells)
{
  double counted = log2_choose (n_cells + survey->n_colors - 1, n_cells) + log2_factorial (n_cells);

  for (int i = 0; i < survey->n_colors; i++)
    counted -= log2_factorial ((double) survey->counts[survey->colors[i]]);
  return MIN (counted, n_cells * log2 (survey->n_colors));
}

/* Fits a tile of the candidate's size to the guess, and again inside the border that it shows. */
static void
fit_candidate (const Pass *pass, Candidate *candidate)
{
  const ChequerRepeatSurvey *survey = pass->survey;
  int rows = candidate->fit.tile.rows;
  int columns = candidate->fit.tile.columns;
  Candidate trimmed = *candidate;
  ChequerRect area;

  candidate->fit = chequer_survey_fit (survey, pass->guess, rows, columns);
  candidate->border_bits = chequer_border_count_bits (survey, &pass->lines, pass->guess);
  area = chequer_border_trim (survey, &pass->lines, &candidate->fit);
  if (chequer_rect_equal (area, pass->guess))
    return;

  /* A border must both look like one and shorten the description. */
  if (!chequer_rect_equal (pass->guess, survey->bounds))
    candidate->border_bits = INFINITY;
  trimmed.fit = chequer_survey_fit (survey, area, rows, columns);
  trimmed.border_bits = chequer_border_count_bits (survey, &pass->lines, area);
  if (count_bits (survey, &trimmed) < count_bits (survey, candidate))
    {
      g_free (candidate->fit.tile.cells);
      *candidate = trimmed;
    }
  else
    g_free (trimmed.fit.tile.cells);
}

static void
fit_share (int index, int n_candidates, gpointer user_data)
{
  Pass *pass = user_data;
  double fraction = (pass->number + (double) index / n_candidates) / (N_GUESSES + 1);

  if (chequer_progress_report (pass->progress, fraction, NULL))
    fit_candidate (pass, &pass->candidates[index]);
}

static int
count_differences (const ChequerRepeat *tile, const ChequerRepeat *smaller)
{
  guint8 laid[CHEQUER_MAX_PERIOD];
  int count = 0;

  for (int row = 0; row < tile->rows; row++)
    {
      chequer_repeat_fill_row (smaller, row, 0, tile->columns, laid);
      for (int i = 0; i < tile->columns; i++)
        count += tile->cells[row * tile->columns + i] != laid[i];
    }
  return count;
}

/* The bits that describe the candidate's tile: its size, and then the shorter of its colors and its
 * differences from a smaller tile that divides it. */
static double
count_tile_bits (const Pass *pass, const Candidate *candidate)
{
  const ChequerRepeat *tile = &candidate->fit.tile;
  int n_places = tile->rows * tile->columns;
  double bits = n_places * log2 (pass->survey->n_colors);

  /* A tile that is seen less than twice must be listed in full, and be small. Otherwise any picture
   * with a blank margin would pass for a tile and the start of its next copy. */
  if (candidate->fit.n_cells < 2 * (gint64) n_places)
    return MAX (tile->rows, tile->columns) > CHEQUER_MAX_TILE_SIDE ? INFINITY
                                                                   : log2 (n_places) + bits;

  for (const Candidate *other = pass->candidates; other < candidate; other++)
    if (tile->rows % other->fit.tile.rows == 0 && tile->columns % other->fit.tile.columns == 0)
      bits = fmin (bits, other->tile_bits + DIFFERENCES_BITS +
                             count_correction_bits (pass->survey, n_places,
                                                    count_differences (tile, &other->fit.tile)));
  return log2 (n_places) + bits;
}

static void
list_candidates (Pass *pass, double n_cells)
{
  double n_places = MIN (n_cells, CHEQUER_MAX_PERIOD * CHEQUER_MAX_PERIOD) / 4;
  int n_wanted = (int) sqrt (CELLS_TO_VISIT / (n_cells + n_places * pass->survey->n_colors));
  int periods[2][CHEQUER_MAX_PERIOD];
  int n_periods[2];

  for (int axis = 0; axis < 2; axis++)
    if (pass->base != NULL)
      n_periods[axis] = chequer_list_multiples (pass->survey, pass->base, axis, periods[axis]);
    else
      n_periods[axis] = chequer_list_periods (pass->survey, pass->guess, axis,
                                              CLAMP (n_wanted, MIN_PERIODS, MAX_PERIODS),
                                              pass->progress, periods[axis]);

  pass->n_candidates = n_periods[0] * n_periods[1];
  pass->candidates = g_new0 (Candidate, pass->n_candidates);
  for (int i = 0; i < pass->n_candidates; i++)
    pass->candidates[i].fit.tile =
        (ChequerRepeat){ periods[0][i / n_periods[1]], periods[1][i % n_periods[1]] };
}

/* Replaces @best with any candidate that is shorter. */
static void
run_pass (Pass pass, Candidate *best)
{
  gsize n_cells = MIN ((gsize) pass.guess.rows * pass.guess.columns, SAMPLE_SIZE);

  pass.lines = chequer_border_measure_lines (pass.survey, pass.guess);
  list_candidates (&pass, (double) n_cells);
  chequer_parallel_run_on (chequer_parallel_count_shares (n_cells * pass.n_candidates),
                           pass.n_candidates, fit_share, &pass);

  for (int i = 0; i < pass.n_candidates && !chequer_progress_is_cancelled (pass.progress); i++)
    {
      Candidate *candidate = &pass.candidates[i];
      const ChequerRepeat *tile = &candidate->fit.tile;

      candidate->tile_bits = count_tile_bits (&pass, candidate);
      if (count_bits (pass.survey, candidate) < count_bits (pass.survey, best))
        {
          g_free (best->fit.tile.cells);
          *best = *candidate;
          best->fit.tile.cells = g_memdup2 (tile->cells, (gsize) tile->rows * tile->columns);
        }
    }

  for (int i = 0; i < pass.n_candidates; i++)
    g_free (pass.candidates[i].fit.tile.cells);
  g_free (pass.candidates);
  chequer_line_periods_clear (&pass.lines);
}

/* Tries the whole bounds, then what is inside their plain lines, then the best area so far, and
 * at last the multiples of the best tile. */
static Candidate
find_shortest (const ChequerRepeatSurvey *survey, ChequerProgress *progress)
{
  Candidate best = { { { 1, 1 }, survey->bounds }, .tile_bits = INFINITY };
  ChequerRect guesses[N_GUESSES] = { survey->bounds, chequer_border_peel (survey) };

  for (int i = 0; i < N_GUESSES; i++)
    {
      gboolean is_new = TRUE;

      if (i >= 2)
        guesses[i] = best.fit.area;
      for (int earlier = 0; earlier < i; earlier++)
        is_new &= !chequer_rect_equal (guesses[i], guesses[earlier]);
      if (is_new)
        run_pass ((Pass){ survey, progress, i, guesses[i] }, &best);
    }
  if (best.fit.n_wrong > 0)
    run_pass ((Pass){ survey, progress, N_GUESSES, best.fit.area, &best.fit }, &best);
  return best;
}

/* Chooses the rows of a large board that are looked at. It does so at random, since every nth row
 * could miss some rows of a tile altogether. Returns whether any is skipped. */
static gboolean
draw_sample (ChequerRepeatSurvey *survey)
{
  ChequerRect bounds = survey->bounds;
  int n_wanted = MAX (SAMPLE_SIZE / bounds.columns, MIN_SAMPLE_ROWS);
  ChequerDice dice = { 0 };

  for (int row = bounds.row; row < bounds.row + bounds.rows; row++)
    survey->skipped[row] = chequer_dice_below (&dice, bounds.rows) >= n_wanted;
  return bounds.rows > n_wanted;
}

/* The sample may have missed rows of the border, so the winner is fitted again to all rows. */
static void
drop_sample (ChequerRepeatSurvey *survey, Candidate *best)
{
  g_auto (ChequerLinePeriods) lines = chequer_border_measure_lines (survey, best->fit.area);
  Candidate all = *best;

  memset (survey->skipped, FALSE, survey->board->rows);
  fit_candidate (&(Pass){ survey, .guess = best->fit.area, .lines = lines }, &all);
  best->fit.area = all.fit.area;
  g_free (all.fit.tile.cells);
}

/* Fits the winner's tile for good, in no more colors than a pattern has roles. FALSE if it is no
 * repeat after all. */
static gboolean
settle (ChequerRepeatSurvey *survey, Candidate *best)
{
  ChequerFit *fit = &best->fit;
  double bits_without_tile;

  chequer_survey_count_colors (survey, fit->area);
  *fit = chequer_survey_fit (survey, fit->area, fit->tile.rows, fit->tile.columns);
  bits_without_tile = count_bits_without_tile (survey, (double) fit->n_cells);
  if (survey->n_colors > CHEQUER_MAX_ROLES)
    {
      ChequerRepeatSurvey limited = *survey;

      chequer_survey_limit_colors (&limited, &fit->tile, CHEQUER_MAX_ROLES);
      g_free (fit->tile.cells);
      *fit = chequer_survey_fit (&limited, fit->area, fit->tile.rows, fit->tile.columns);
    }

  if (fit->tile.rows * fit->tile.columns == 1)
    return fit->n_wrong * PLAIN_TOLERANCE <= fit->n_cells;
  return best->tile_bits + count_correction_bits (survey, fit->n_cells, fit->n_wrong) <=
         bits_without_tile;
}

/* The tile as seen from the area's corner, with its colors numbered in order of appearance. */
static ChequerRepeat
number_roles (const ChequerRepeatSurvey *survey, const ChequerFit *fit)
{
  ChequerRepeat roles = fit->tile;
  int numbers[256] = { 0 };
  int n_roles = 0;

  roles.cells = g_malloc0 ((gsize) roles.rows * roles.columns);
  for (int row = 0; row < roles.rows; row++)
    chequer_repeat_fill_row (&fit->tile, fit->area.row - survey->bounds.row + row,
                             fit->area.column - survey->bounds.column, roles.columns,
                             roles.cells + (gsize) row * roles.columns);
  for (int i = 0; i < roles.rows * roles.columns; i++)
    {
      if (numbers[roles.cells[i]] == 0)
        numbers[roles.cells[i]] = ++n_roles;
      roles.cells[i] = numbers[roles.cells[i]] - 1;
    }
  return roles;
}

gboolean
chequer_find_repeat_in_area (const ChequerBoard *board,
                             ChequerRect *area,
                             ChequerRepeat *roles,
                             ChequerProgress *progress,
                             GError **error)
{
  g_autofree guint8 *skipped = g_malloc0 (board->rows);
  ChequerRepeatSurvey survey = { board, *area, skipped };
  gboolean sampled = draw_sample (&survey);
  Candidate best;

  *roles = (ChequerRepeat){ 0 };
  chequer_survey_count_colors (&survey, *area);
  if (survey.n_colors == 0)
    return TRUE;

  best = find_shortest (&survey, progress);
  g_clear_pointer (&best.fit.tile.cells, g_free);
  if (!chequer_progress_report (progress, 1, error))
    return FALSE;
  if (sampled)
    drop_sample (&survey, &best);
  if (settle (&survey, &best))
    {
      *roles = number_roles (&survey, &best.fit);
      *area = best.fit.area;
    }
  g_free (best.fit.tile.cells);
  return TRUE;
}
