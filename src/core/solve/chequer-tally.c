/* Counting the cells is the only pass over the board that repainting needs, so it is tuned: rows
 * are shared among threads, and a stretch that repeats itself is counted by one comparison. */

#include "config.h"

#include "core/solve/chequer-tally.h"

#include "core/chequer-parallel.h"

#include <string.h>

/* Incrementing one counter again and again stalls the processor, so neighboring cells count in
 * different histograms ("lanes"), which are added up at the end. */
#define MIN_LANES 16
#define MAX_LANES CHEQUER_MAX_TILE_SIDE

/* A stretch that is checked for repeating itself has this many cells for each lane. */
#define STRETCH_ROUNDS 32

/* The padding keeps the lanes' counters for one color out of each other's cache sets. */
typedef guint32 Lane[256 + 16];

typedef struct
{
  const ChequerBoard *board;
  ChequerTally *tally;
  GMutex mutex;
} Counting;

static inline void
count_cells (Lane *lanes, int n_lanes, const guint8 *cells, int n_cells)
{
  int column = 0;

  for (; column + n_lanes <= n_cells; column += n_lanes)
    {
#pragma GCC unroll 16
      for (int lane = 0; lane < n_lanes; lane++)
        lanes[lane][cells[column + lane]]++;
    }
  for (int lane = 0; column + lane < n_cells; lane++)
    lanes[lane][cells[column + lane]]++;
}

/* On a board that is nearly right most stretches repeat their first cells, which a comparison
 * shows far sooner than counting would. On any other it fails at once. */
static inline void
count_row (Lane *lanes, int n_lanes, const guint8 *cells, int n_cells)
{
  int stretch = STRETCH_ROUNDS * n_lanes;

  for (; n_cells >= stretch; cells += stretch, n_cells -= stretch)
    {
      if (memcmp (cells, cells + n_lanes, stretch - n_lanes) != 0)
        count_cells (lanes, n_lanes, cells, stretch);
      else
        for (int lane = 0; lane < n_lanes; lane++)
          lanes[lane][cells[lane]] += STRETCH_ROUNDS;
    }
  count_cells (lanes, n_lanes, cells, n_cells);
}

static void
count_share (int share, int n_shares, gpointer user_data)
{
  Counting *counting = user_data;
  const ChequerBoard *board = counting->board;
  ChequerTally *tally = counting->tally;
  int n_lanes = (MIN_LANES + tally->columns - 1) / tally->columns * tally->columns;
  ChequerRect area = tally->area;
  int start = chequer_share_start (area.rows, share, n_shares);
  int end = chequer_share_start (area.rows, share + 1, n_shares);
  Lane lanes[MAX_LANES];

  for (int first = start; first < MIN (start + tally->rows, end); first++)
    {
      int position = first % tally->rows * tally->columns;

      memset (lanes, 0, n_lanes * sizeof (Lane));
      for (int row = first; row < end; row += tally->rows)
        {
          const guint8 *cells = chequer_board_row (board, area.row + row) + area.column;

          /* The constant lets the compiler unroll the common case whole. */
          if (n_lanes == MIN_LANES)
            count_row (lanes, MIN_LANES, cells, area.columns);
          else
            count_row (lanes, n_lanes, cells, area.columns);
        }

      g_mutex_lock (&counting->mutex);
      for (int lane = 0; lane < n_lanes; lane++)
        for (int color = 0; color < 256; color++)
          tally->cells[position + lane % tally->columns][color] += lanes[lane][color];
      g_mutex_unlock (&counting->mutex);
    }
}

int
chequer_tally_find_position (const ChequerTally *tally, int row, int column)
{
  const ChequerRepeat *roles = tally->roles;
  int down = row - tally->area.row;
  int right = column - tally->area.column;

  if (roles != NULL)
    return roles->cells[down % roles->rows * roles->columns + right % roles->columns];
  return down % tally->rows * tally->columns + right % tally->columns;
}

static void
count_locks (ChequerTally *tally, const ChequerBoard *board)
{
  ChequerRect area = tally->area;

  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = chequer_board_find_lock (board, row, area.column);
         column >= 0 && column < area.column + area.columns;
         column = chequer_board_find_lock (board, row, column + 1))
      tally->locked[chequer_tally_find_position (tally, row, column)]
                   [chequer_board_get (board, row, column)]++;
}

static gsize
get_table_size (const ChequerTally *tally)
{
  return sizeof tally->cells[0] * tally->rows * tally->columns;
}

static ChequerTally *
new_empty (ChequerRect area, int rows, int columns)
{
  ChequerTally *tally = g_new (ChequerTally, 1);

  *tally = (ChequerTally){ area, rows, columns };
  tally->cells = g_malloc0 (get_table_size (tally));
  tally->locked = g_malloc0 (get_table_size (tally));
  return tally;
}

ChequerTally *
chequer_tally_new_by_role (const ChequerBoard *board,
                           ChequerRect area,
                           const ChequerRepeat *roles,
                           int n_roles)
{
  ChequerTally *tally = new_empty (area, 1, n_roles);

  tally->roles = roles;
  for (int row = area.row; row < area.row + area.rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);

      for (int column = area.column; column < area.column + area.columns; column++)
        tally->cells[chequer_tally_find_position (tally, row, column)][cells[column]]++;
    }
  count_locks (tally, board);
  return tally;
}

ChequerTally *
chequer_tally_new_for_area (const ChequerBoard *board, ChequerRect area, int rows, int columns)
{
  ChequerTally *tally = new_empty (area, rows, columns);
  Counting counting = { board, tally };

  g_mutex_init (&counting.mutex);
  chequer_parallel_run (chequer_parallel_count_shares ((gsize) area.rows * area.columns),
                        count_share, &counting);
  g_mutex_clear (&counting.mutex);
  count_locks (tally, board);
  return tally;
}

ChequerTally *
chequer_tally_copy (const ChequerTally *tally)
{
  ChequerTally *copy = g_memdup2 (tally, sizeof *tally);

  copy->cells = g_memdup2 (tally->cells, get_table_size (tally));
  copy->locked = g_memdup2 (tally->locked, get_table_size (tally));
  return copy;
}

void
chequer_tally_free (ChequerTally *tally)
{
  g_free (tally->cells);
  g_free (tally->locked);
  g_free (tally);
}

void
chequer_tally_add (ChequerTally *tally, ChequerCell cell, guint8 color, gboolean locked, int amount)
{
  int position;

  if (!chequer_rect_contains (tally->area, cell))
    return;

  position = chequer_tally_find_position (tally, cell.row, cell.column);
  tally->cells[position][color] += amount;
  if (locked)
    tally->locked[position][color] += amount;
}
