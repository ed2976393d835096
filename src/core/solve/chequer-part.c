/* Finds the part of a given size that is cheapest to repaint into a chessboard, by a sliding
 * window. Every position is tried with its best two colors, so the best of them is the minimum.
 *
 * A band as tall as the part moves down the board, holding counts for each of its columns, and the
 * part slides along the band. Each step adds one line and drops one, whatever the part's size.
 */

#include "config.h"

#include "core/solve/chequer-part.h"

#include "core/chequer-error.h"
#include "core/chequer-parallel.h"
#include "core/solve/chequer-plan-builder.h"
#include "core/solve/chequer-repaint.h"
#include "core/solve/chequer-simd.h"
#include "core/solve/mix/chequer-mix.h"

#include <string.h>

/* A band with more counts than this takes so much memory that only one thread has one. */
#define MAX_SHARED_BAND (1 << 22)

typedef struct
{
  gint32 kept;
  ChequerCell corner;
} Position;

typedef struct
{
  const ChequerBoard *board;
  ChequerProgress *progress;
  guint8 colors[CHEQUER_MAX_COLORS];
  int n_colors;
  const guint8 *alternating; /* the first two colors in turn, for a row and one cell more */
  int n_lanes;               /* the counts for one kind of square in a column */
  guint8 lanes[256];         /* each color's place among them; n_colors for one of no use */
  Position best[CHEQUER_MAX_THREADS];
} Scan;

/* With two colors, a column needs only the cells kept by each of the two chessboards. */

static void
lower_band_of_two (const Scan *scan, gint32 *restrict band, int entering, int leaving)
{
  const guint8 *new_cells = chequer_board_row (scan->board, entering);
  const guint8 *old_cells = chequer_board_row (scan->board, MAX (leaving, 0));
  gint8 leaves = leaving >= 0 ? 1 : 0;
  int columns = scan->board->columns;

  for (int phase = 0; phase < 2; phase++, band += columns)
    {
      const guint8 *new_wanted = scan->alternating + (entering + phase) % 2;
      const guint8 *old_wanted = scan->alternating + (leaving + phase + 2) % 2;

      for (int i = 0; i < columns; i++)
        band[i] +=
            (gint8) ((new_cells[i] == new_wanted[i]) - ((old_cells[i] == old_wanted[i]) & leaves));
    }
}

static void
slide_with_two (const Scan *scan, const gint32 *band, int top, Position *best)
{
  const gint32 *other_band = band + scan->board->columns;
  int width = scan->board->goal.part_columns;
  gint32 most = best->kept;
  gint32 kept = 0;
  gint32 other_kept = 0;

  for (int column = 0; column < width - 1; column++)
    {
      kept += band[column];
      other_kept += other_band[column];
    }
  for (int left = 0, end = scan->board->columns - width; left <= end; left++)
    {
      kept += band[left + width - 1];
      other_kept += other_band[left + width - 1];
      if (G_UNLIKELY (kept > most || other_kept > most))
        {
          most = MAX (kept, other_kept);
          *best = (Position){ most, { top, left } };
        }
      kept -= band[left];
      other_kept -= other_band[left];
    }
}

/* With more, a column counts each color on each kind of square. */

static void
add_row_of_many (const Scan *scan, gint32 *band, int row, int sign)
{
  const guint8 *cells = chequer_board_row (scan->board, row);

  for (int i = 0; i < scan->board->columns; i++)
    {
      int lane = scan->lanes[cells[i]];

      if (lane < scan->n_colors)
        band[(2 * i + (row + i) % 2) * scan->n_lanes + lane] += sign;
    }
}

static void
lower_band_of_many (const Scan *scan, gint32 *band, int entering, int leaving)
{
  add_row_of_many (scan, band, entering, 1);
  if (leaving >= 0)
    add_row_of_many (scan, band, leaving, -1);
}

static gint32
count_most_kept (const gint32 *even, const gint32 *odd, int n_colors)
{
  gint32 most_even = even[0];
  gint32 most_odd = odd[0];
  gint32 kept = 0;

  for (int i = 1; i < n_colors; i++)
    {
      kept = MAX (kept, MAX (most_even + odd[i], most_odd + even[i]));
      most_even = MAX (most_even, even[i]);
      most_odd = MAX (most_odd, odd[i]);
    }
  return kept;
}

/* Adds a column's counts for one kind of square, takes another's off, and returns the largest. */
static inline gint32
slide_counts (gint32 *restrict counts, const gint32 *entering, const gint32 *leaving, int n_lanes)
{
  gint32 largest = 0;

  for (int i = 0; i < chequer_pad_to_lanes (n_lanes); i++)
    {
      counts[i] += entering[i] - leaving[i];
      largest = MAX (largest, counts[i]);
    }
  return largest;
}

CHEQUER_ALSO_FOR_AVX2 static void
slide_with_many (const Scan *scan, const gint32 *band, int top, Position *best)
{
  static const gint32 nothing[2 * 256];
  gint32 counts[2 * 256];
  int n_lanes = scan->n_lanes;
  gsize stride = 2 * (gsize) n_lanes;

  memset (counts, 0, stride * sizeof *counts);
  for (int column = 0; column < scan->board->columns; column++)
    {
      int left = column - scan->board->goal.part_columns + 1;
      const gint32 *entering = band + column * stride;
      const gint32 *leaving = left > 0 ? band + (left - 1) * stride : nothing;
      gint32 at_most =
          slide_counts (counts, entering, leaving, n_lanes) +
          slide_counts (counts + n_lanes, entering + n_lanes, leaving + n_lanes, n_lanes);

      /* The two largest counts may be of one color, so their sum is only a bound. */
      gint32 kept = left >= 0 && at_most > best->kept
                        ? count_most_kept (counts, counts + n_lanes, scan->n_colors)
                        : -1;

      if (kept > best->kept)
        *best = (Position){ kept, { top, left } };
    }
}

static void
scan_share (int share, int n_shares, gpointer user_data)
{
  Scan *scan = user_data;
  gboolean two = scan->n_colors == 2;
  int n_tops = scan->board->rows - scan->board->goal.part_rows + 1;
  int start = chequer_share_start (n_tops, share, n_shares);
  int end = chequer_share_start (n_tops, share + 1, n_shares) + scan->board->goal.part_rows - 1;
  g_autofree gint32 *band = g_new0 (gint32, (gsize) scan->board->columns * 2 * scan->n_lanes);
  Position best = { .kept = -1 };

  for (int row = start; row < end && !chequer_progress_is_cancelled (scan->progress); row++)
    {
      int top = row - scan->board->goal.part_rows + 1;

      (two ? lower_band_of_two : lower_band_of_many) (scan, band, row, top > start ? top - 1 : -1);
      if (top >= start)
        (two ? slide_with_two : slide_with_many) (scan, band, top, &best);
      if (share == 0)
        chequer_progress_report (scan->progress, (double) row / end, NULL);
    }
  scan->best[share] = best;
}

static void
choose_colors (Scan *scan, const ChequerPlan *plan)
{
  scan->n_colors = chequer_mix_list_colors (plan, scan->board, scan->colors);
  scan->n_lanes = scan->n_colors == 2 ? 1 : chequer_pad_to_lanes (scan->n_colors);
  memset (scan->lanes, scan->n_colors, sizeof scan->lanes);
  for (int i = 0; i < scan->n_colors; i++)
    scan->lanes[scan->colors[i]] = i;
}

ChequerPlan *
chequer_solve_part (const ChequerBoard *board, const ChequerSearch *search, GError **error)
{
  g_autoptr (ChequerPlan) plan = chequer_plan_new (board, &board->goal);
  g_autofree guint8 *alternating = g_malloc (board->columns + 1);
  Scan scan = { .board = board, .progress = search->progress };
  int n_shares = chequer_parallel_count_shares (chequer_board_get_area (board));

  gsize n_counts;

  choose_colors (&scan, plan);
  n_counts = (gsize) board->columns * 2 * scan.n_lanes;
  if (!chequer_check_memory (n_counts * sizeof (gint32), error))
    return NULL;

  for (int i = 0; i <= board->columns; i++)
    alternating[i] = scan.colors[i % 2];
  scan.alternating = alternating;

  n_shares =
      MIN (n_shares, n_counts > MAX_SHARED_BAND ? 1 : board->rows - board->goal.part_rows + 1);
  chequer_parallel_run (n_shares, scan_share, &scan);
  if (!chequer_progress_report (search->progress, 1, error))
    return NULL;

  for (int i = 1; i < n_shares; i++)
    if (scan.best[i].kept > scan.best[0].kept)
      scan.best[0] = scan.best[i];
  plan->area = (ChequerRect){ scan.best[0].corner.row, scan.best[0].corner.column,
                              board->goal.part_rows, board->goal.part_columns };
  chequer_repaint_area (plan, board);
  return g_steal_pointer (&plan);
}
