/* A board can be written down as a tile and the cells that break it. For a given size the tile
 * with the fewest such cells takes the commonest color at each of its places, so trying every size
 * finds the briefest description. A multiple of the true tile is longer and mends nothing, and on
 * noise no tile beats listing the cells.
 *
 * On a large board the sizes are ranked on a sample, and the best few judged on every cell.
 */

#include "config.h"

#include "core/solve/repeat/chequer-repeat.h"

#include "core/chequer-dice.h"
#include "core/chequer-parallel.h"
#include "core/solve/chequer-tally.h"

#include <math.h>
#include <string.h>

#define MAX_SIDE CHEQUER_MAX_TILE_SIDE

/* About 128 votes for each place of the largest tile. */
#define SAMPLE_SIZE (1 << 17)
#define N_FINALISTS 4

/* One color is a repeat only while no more than one cell in so many breaks it. */
#define PLAIN_TOLERANCE 4

typedef struct
{
  int row;
  int column;
  int color;
} Vote;

typedef struct
{
  ChequerTile tile; /* of colors as the survey numbers them */
  gint64 n_wrong;
  double tile_bits;
  double correction_bits;
} Candidate;

typedef struct
{
  const ChequerBoard *board;
  ChequerProgress *progress;

  /* The colors on the board, numbered from the commonest. */
  int n_colors;
  guint8 colors[CHEQUER_MAX_COLORS];  /* by number */
  guint8 numbers[CHEQUER_MAX_COLORS]; /* by color */
  gint64 totals[CHEQUER_MAX_COLORS];
  gint64 n_cells;

  GArray *sample; /* of Vote; NULL once every cell votes */
  Candidate *candidates;
  int n_candidates;
  int n_started;
  double progress_start;
} Survey;

static void
number_colors (Survey *survey)
{
  const ChequerBoard *board = survey->board;
  g_autoptr (ChequerTally) tally = chequer_tally_new (board, 1, 1);
  guint8 order[CHEQUER_MAX_COLORS];

  chequer_palette_get_order (&board->palette, order);
  for (int i = 0; i < board->palette.n_colors; i++)
    {
      guint8 color = order[i];
      gint64 total = tally->cells[0][color];
      int rank = survey->n_colors;

      if (total == 0)
        continue;
      for (; rank > 0 && survey->totals[rank - 1] < total; rank--)
        {
          survey->totals[rank] = survey->totals[rank - 1];
          survey->colors[rank] = survey->colors[rank - 1];
        }
      survey->totals[rank] = total;
      survey->colors[rank] = color;
      survey->n_colors++;
      survey->n_cells += total;
    }

  for (int rank = 0; rank < survey->n_colors; rank++)
    survey->numbers[survey->colors[rank]] = rank;
}

/* Every cell of a small board. The strides are random, as even ones could miss places of a tile. */
static GArray *
draw_sample (const Survey *survey)
{
  const ChequerBoard *board = survey->board;
  GArray *sample = g_array_new (FALSE, FALSE, sizeof (Vote));
  int longest_stride = (int) MAX (1, 2 * survey->n_cells / SAMPLE_SIZE - 1);
  ChequerDice dice = { 0 };
  int column = 0;

  for (int row = 0; row < board->rows; row++, column -= board->columns)
    {
      const guint8 *cells = chequer_board_row (board, row);

      for (; column < board->columns; column += chequer_dice_between (&dice, 1, longest_stride))
        if (cells[column] != CHEQUER_HOLE)
          g_array_append_vals (sample, &(Vote){ row, column, survey->numbers[cells[column]] }, 1);
    }
  return sample;
}

/* Where in the table of votes each of @n_lines lines counts. */
static int *
fold_lines (int n_lines, int period, int stride)
{
  int *offsets = g_new (int, n_lines);

  for (int i = 0; i < n_lines; i++)
    offsets[i] = i < period ? i * stride : offsets[i - period];
  return offsets;
}

static void
count_sample (const Survey *survey, const ChequerTile *tile, guint32 *votes)
{
  const ChequerBoard *board = survey->board;
  g_autofree int *by_row = fold_lines (board->rows, tile->rows, tile->columns * survey->n_colors);
  g_autofree int *by_column = fold_lines (board->columns, tile->columns, survey->n_colors);
  const Vote *vote = (const Vote *) survey->sample->data;

  for (guint i = survey->sample->len; i > 0; i--, vote++)
    votes[by_row[vote->row] + by_column[vote->column] + vote->color]++;
}

static void
count_every_cell (const Survey *survey, const ChequerTile *tile, guint32 *votes)
{
  g_autoptr (ChequerTally) tally = chequer_tally_new (survey->board, tile->rows, tile->columns);

  for (int place = 0; place < tile->rows * tile->columns; place++)
    for (int i = 0; i < survey->n_colors; i++)
      *votes++ = tally->cells[place][survey->colors[i]];
}

/* Gives each place the commonest of @colors, and credits that color with the cells it keeps. */
static void
elect (const Survey *survey,
       const guint32 *votes,
       const guint8 *colors,
       int n_colors,
       ChequerTile *tile,
       gint64 *kept)
{
  memset (kept, 0, survey->n_colors * sizeof *kept);
  for (int row = 0; row < tile->rows; row++)
    for (int column = 0; column < tile->columns; column++, votes += survey->n_colors)
      {
        guint8 winner = colors[0];

        for (int i = 1; i < n_colors; i++)
          if (votes[colors[i]] > votes[winner])
            winner = colors[i];
        tile->cells[row][column] = winner;
        kept[winner] += votes[winner];
      }
}

static int
compare_by_kept (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const gint64 *kept = user_data;

  return (int) (kept[*(const guint8 *) b] - kept[*(const guint8 *) a]);
}

/* Fills in the tile, of no more colors than a pattern has roles. Returns the cells that it keeps.
 */
static gint64
fill_tile (const Survey *survey, ChequerTile *tile)
{
  g_autofree guint32 *votes =
      g_new0 (guint32, (gsize) tile->rows * tile->columns * survey->n_colors);
  guint8 colors[CHEQUER_MAX_COLORS] = { 0 };
  gint64 kept[CHEQUER_MAX_COLORS];
  gint64 total = 0;

  (survey->sample != NULL ? count_sample : count_every_cell) (survey, tile, votes);
  for (int i = 0; i < survey->n_colors; i++)
    colors[i] = i;
  elect (survey, votes, colors, survey->n_colors, tile, kept);

  if (survey->n_colors > CHEQUER_MAX_ROLES)
    {
      g_qsort_with_data (colors, survey->n_colors, 1, compare_by_kept, kept);
      elect (survey, votes, colors, CHEQUER_MAX_ROLES, tile, kept);
    }

  for (int i = 0; i < survey->n_colors; i++)
    total += kept[i];
  return total;
}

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

/* The tile's size and colors; then how many cells break it, which, and what they are instead. */
static void
judge (const Survey *survey, Candidate *candidate)
{
  gint64 n_cells = survey->sample != NULL ? survey->sample->len : survey->n_cells;
  double area = candidate->tile.rows * candidate->tile.columns;
  double n_wrong;

  candidate->n_wrong = n_cells - fill_tile (survey, &candidate->tile);
  n_wrong = (double) candidate->n_wrong;
  candidate->tile_bits = log2 (area) + area * log2 (survey->n_colors);
  candidate->correction_bits = 2 * log2 (n_wrong + 1) + log2_choose ((double) n_cells, n_wrong) +
                               n_wrong * log2 (MAX (1, survey->n_colors - 1));
}

/* The briefer of listing the cells, and giving each color's count and then their order. */
static double
count_bits_without_tile (const Survey *survey)
{
  double n_cells = (double) survey->n_cells;
  double counted = log2_choose (n_cells + survey->n_colors - 1, n_cells) + log2_factorial (n_cells);

  for (int i = 0; i < survey->n_colors; i++)
    counted -= log2_factorial ((double) survey->totals[i]);
  return MIN (counted, n_cells * log2 (survey->n_colors));
}

static void
judge_share (int share, int n_shares, gpointer user_data)
{
  Survey *survey = user_data;
  int i;

  while ((i = g_atomic_int_add (&survey->n_started, 1)) < survey->n_candidates &&
         chequer_progress_report (survey->progress,
                                  survey->progress_start + 0.5 * i / survey->n_candidates, NULL))
    judge (survey, &survey->candidates[i]);
}

static int
compare_by_bits (gconstpointer a, gconstpointer b, gpointer scale)
{
  const Candidate *one = a;
  const Candidate *other = b;
  double difference = one->tile_bits - other->tile_bits +
                      *(double *) scale * (one->correction_bits - other->correction_bits);

  return (difference > 0) - (difference < 0);
}

/* The briefest first, if there were @scale times as many corrections. */
static void
sort_candidates (Candidate *candidates, int n_candidates, double scale)
{
  g_qsort_with_data (candidates, n_candidates, sizeof *candidates, compare_by_bits, &scale);
}

static void
rank_candidates (Survey *survey, double progress_start)
{
  gsize n_votes = survey->sample != NULL ? survey->sample->len : (gsize) survey->n_cells;

  survey->n_started = 0;
  survey->progress_start = progress_start;
  chequer_parallel_run (chequer_parallel_count_shares (n_votes * survey->n_candidates), judge_share,
                        survey);
  sort_candidates (survey->candidates, survey->n_candidates, 1);
}

static Candidate
find_briefest (Survey *survey)
{
  int rows = MIN (survey->board->rows, MAX_SIDE);
  int columns = MIN (survey->board->columns, MAX_SIDE);
  g_autofree Candidate *candidates = g_new0 (Candidate, (gsize) rows * columns);
  g_autoptr (GArray) sample = draw_sample (survey);

  for (int i = 0; i < rows * columns; i++)
    {
      candidates[i].tile.rows = i / columns + 1;
      candidates[i].tile.columns = i % columns + 1;
    }
  survey->candidates = candidates;
  survey->n_candidates = rows * columns;
  survey->sample = sample;
  rank_candidates (survey, 0);

  survey->sample = NULL;
  if (sample->len < survey->n_cells)
    {
      /* A larger tile that mends too little of the sample may yet pay on the whole board. */
      if (survey->n_candidates > N_FINALISTS)
        sort_candidates (candidates + N_FINALISTS / 2, survey->n_candidates - N_FINALISTS / 2,
                         (double) survey->n_cells / MAX (1, sample->len));
      survey->n_candidates = MIN (survey->n_candidates, N_FINALISTS);
      rank_candidates (survey, 0.5);
    }
  survey->candidates = NULL;
  return candidates[0];
}

static gboolean
is_repeat (const Survey *survey, const Candidate *candidate)
{
  if (candidate->tile.rows * candidate->tile.columns == 1)
    return candidate->n_wrong * PLAIN_TOLERANCE <= survey->n_cells;
  return candidate->tile_bits + candidate->correction_bits <= count_bits_without_tile (survey);
}

gboolean
chequer_find_repeat (const ChequerBoard *board,
                     ChequerTile *pattern,
                     ChequerProgress *progress,
                     GError **error)
{
  Survey survey = { .board = board, .progress = progress };

  *pattern = (ChequerTile){ 0 };
  number_colors (&survey);
  if (survey.n_cells > 0)
    {
      Candidate briefest = find_briefest (&survey);

      if (is_repeat (&survey, &briefest))
        {
          *pattern = briefest.tile;
          chequer_tile_number_roles (pattern);
        }
    }
  return chequer_progress_report (progress, 1, error);
}
