/* A board can be written down as a tile and the cells that break it. For a given size the tile
 * with the fewest such cells takes the commonest color at each of its places, so trying every size
 * finds the briefest description. A multiple of the true tile is longer and mends nothing, and on
 * noise no tile beats listing the cells.
 *
 * On a large board the sizes are ranked on a sample, and the best few judged on every cell.
 */

#include "config.h"

#include "core/search/chequer-repeat.h"

#include "core/chequer-parallel.h"
#include "core/search/chequer-dice.h"

#include <math.h>
#include <string.h>

#define MAX_SIDE CHEQUER_MAX_TILE_SIDE

/* About 128 votes for each place of the largest tile. */
#define SAMPLE_SIZE (1 << 17)
#define N_FINALISTS 3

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
  double bits;
} Candidate;

typedef struct
{
  const ChequerBoard *board;
  ChequerProgress *progress;

  /* The colors on the board, numbered from the commonest. Holes get n_colors. */
  int n_colors;
  guint8 numbers[256];
  gint64 totals[256];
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
  guint32 counts[4][256] = { 0 }; /* four, so that a run of one color does not stall */
  guint8 order[CHEQUER_MAX_COLORS];
  guint8 ranked[CHEQUER_MAX_COLORS];

  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);

      for (int column = 0; column < board->columns; column++)
        counts[column & 3][cells[column]]++;
    }

  chequer_palette_get_order (&board->palette, order);
  for (int i = 0; i < board->palette.n_colors; i++)
    {
      guint8 color = order[i];
      gint64 total = counts[0][color] + counts[1][color] + counts[2][color] + counts[3][color];
      int rank = survey->n_colors;

      if (total == 0)
        continue;
      for (; rank > 0 && survey->totals[rank - 1] < total; rank--)
        {
          survey->totals[rank] = survey->totals[rank - 1];
          ranked[rank] = ranked[rank - 1];
        }
      survey->totals[rank] = total;
      ranked[rank] = color;
      survey->n_colors++;
      survey->n_cells += total;
    }

  memset (survey->numbers, survey->n_colors, sizeof survey->numbers);
  for (int rank = 0; rank < survey->n_colors; rank++)
    survey->numbers[ranked[rank]] = rank;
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

/* For each place of the tile, a count for each color and one for holes. */
static guint32 *
count_votes (const Survey *survey, const ChequerTile *tile)
{
  const ChequerBoard *board = survey->board;
  int stride = survey->n_colors + 1;
  guint32 *votes = g_new0 (guint32, (gsize) tile->rows * tile->columns * stride);
  g_autofree int *by_row = fold_lines (board->rows, tile->rows, tile->columns * stride);
  g_autofree int *by_column = fold_lines (board->columns, tile->columns, stride);

  if (survey->sample != NULL)
    {
      const Vote *vote = (const Vote *) survey->sample->data;

      for (const Vote *end = vote + survey->sample->len; vote < end; vote++)
        votes[by_row[vote->row] + by_column[vote->column] + vote->color]++;
      return votes;
    }

  for (int row = 0; row < board->rows && !chequer_progress_is_cancelled (survey->progress); row++)
    {
      const guint8 *cells = chequer_board_row (board, row);
      guint32 *row_votes = votes + by_row[row];

      for (int column = 0, end = board->columns; column < end; column++)
        row_votes[by_column[column] + survey->numbers[cells[column]]]++;
    }
  return votes;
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
    for (int column = 0; column < tile->columns; column++, votes += survey->n_colors + 1)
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
  g_autofree guint32 *votes = count_votes (survey, tile);
  guint8 colors[CHEQUER_MAX_COLORS] = { 0 };
  gint64 kept[CHEQUER_MAX_COLORS];
  gint64 total = 0;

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
  candidate->bits = log2 (area) + area * log2 (survey->n_colors) + log2 (n_wrong + 1) +
                    log2_choose ((double) n_cells, n_wrong) +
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
compare_by_bits (gconstpointer a, gconstpointer b, gpointer user_data)
{
  double difference = ((const Candidate *) a)->bits - ((const Candidate *) b)->bits;

  return (difference > 0) - (difference < 0);
}

static void
rank_candidates (Survey *survey, double progress_start)
{
  gsize n_votes = survey->sample != NULL ? survey->sample->len : (gsize) survey->n_cells;

  survey->n_started = 0;
  survey->progress_start = progress_start;
  chequer_parallel_run (chequer_parallel_count_shares (n_votes * survey->n_candidates), judge_share,
                        survey);
  g_qsort_with_data (survey->candidates, survey->n_candidates, sizeof (Candidate), compare_by_bits,
                     NULL);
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
  return candidate->bits <= count_bits_without_tile (survey);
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
