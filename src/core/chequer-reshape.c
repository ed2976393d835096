/* Most of these edits are one operation: a new board whose every row and column names the old one
 * that it comes from. */

#include "config.h"

#include "core/chequer-reshape.h"

#include "core/chequer-dice.h"

#include <string.h>

#define NEW_LINE (-1)

/* Rotating reads this many rows side by side, which is few enough for them to stay in the cache. */
#define STRIP_WIDTH 64

/* For each line of the new board, the line of the old one that it comes from. */
typedef struct
{
  int length;
  int *sources;
  gboolean is_reversed;
} LineMap;

static void
line_map_clear (LineMap *map)
{
  g_free (map->sources);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LineMap, line_map_clear)

static LineMap
map_run (int length, int first, int direction)
{
  LineMap map = { length, g_new0 (int, length), direction < 0 };

  for (int i = 0; i < length; i++)
    map.sources[i] = first + i * direction;
  return map;
}

static LineMap
map_in_order (int length, gboolean reversed)
{
  return reversed ? map_run (length, length - 1, -1) : map_run (length, 0, 1);
}

static LineMap
map_splice (int length, int position, int n_removed, int n_added)
{
  LineMap map = map_run (length - n_removed + n_added, 0, 1);

  for (int i = position; i < map.length; i++)
    map.sources[i] = i < position + n_added ? NEW_LINE : i - n_added + n_removed;
  return map;
}

/* How many of the first new lines come from consecutive old ones, and so can be copied at once. */
static int
count_leading_run (const LineMap *map)
{
  int length = 0;

  while (length < map->length && map->sources[0] != NEW_LINE &&
         map->sources[length] == map->sources[0] + length)
    length++;
  return length;
}

static ChequerGrid *
map_grid (const ChequerGrid *old, const LineMap *rows, const LineMap *columns, guint8 fill)
{
  ChequerGrid *grid = chequer_grid_new (rows->length, columns->length);
  const int *sources = columns->sources;
  int n_columns = columns->length;
  int run = count_leading_run (columns);

  for (int row = 0; row < rows->length; row++)
    {
      guint8 *cells = chequer_grid_edit_row (grid, row);
      const guint8 *source;

      if (rows->sources[row] == NEW_LINE)
        {
          memset (cells, fill, n_columns);
          continue;
        }

      source = chequer_grid_row (old, rows->sources[row]);
      if (run > 0)
        memcpy (cells, source + sources[0], run);
      for (int column = run; column < n_columns; column++)
        cells[column] = sources[column] != NEW_LINE ? source[sources[column]] : fill;
    }
  return grid;
}

static void
take_grids (ChequerBoard *board, int rows, int columns, ChequerGrid *cells, ChequerGrid *locks)
{
  if (rows != board->rows || columns != board->columns)
    board->puzzle = (ChequerPuzzle){ 0 };
  chequer_grid_free (board->cells);
  chequer_grid_free (board->locks);
  board->rows = rows;
  board->columns = columns;
  board->cells = cells;
  board->locks = locks;
}

/* Replaces a range of old lines with the shortest range of new lines that holds all those that are
 * left of them. */
static void
map_range (const LineMap *map, int *start, int *length)
{
  int first = -1;
  int last = -2;

  for (int i = 0; i < map->length; i++)
    if (map->sources[i] >= *start && map->sources[i] < *start + *length)
      {
        first = first < 0 ? i : first;
        last = i;
      }
  *start = first;
  *length = last - first + 1;
}

/* Moves one side of a placement along with its lines. FALSE if none of them is left, or if lines
 * were put between them or taken from among them. */
static gboolean
map_side (const LineMap *map, int *start, int length)
{
  gboolean is_found = FALSE;
  int new_start = 0;

  for (int i = 0; i < map->length; i++)
    {
      int index = map->sources[i] - *start;
      int here = i - (map->is_reversed ? length - 1 - index : index);

      if (map->sources[i] == NEW_LINE || index < 0 || index >= length)
        continue;
      if (is_found && here != new_start)
        return FALSE;
      new_start = here;
      is_found = TRUE;
    }
  *start = new_start;
  return is_found;
}

static gboolean
map_placement (ChequerPlacement *placement, const LineMap *rows, const LineMap *columns)
{
  placement->turn ^= (rows->is_reversed ? CHEQUER_TURN_MIRROR_ROWS : 0) |
                     (columns->is_reversed ? CHEQUER_TURN_MIRROR_COLUMNS : 0);
  return map_side (rows, &placement->rect.row, placement->rect.rows) &&
         map_side (columns, &placement->rect.column, placement->rect.columns);
}

static void
map_board (ChequerBoard *board, const LineMap *rows, const LineMap *columns, guint8 color)
{
  ChequerRect area = board->goal.area;

  take_grids (board, rows->length, columns->length, map_grid (board->cells, rows, columns, color),
              board->locks != NULL ? map_grid (board->locks, rows, columns, 0) : NULL);

  map_range (rows, &area.row, &area.rows);
  map_range (columns, &area.column, &area.columns);
  if (chequer_rect_is_empty (area) || chequer_rect_equal (area, chequer_board_get_bounds (board)))
    area = (ChequerRect){ 0 };
  board->goal.area = area;

  if (!map_placement (&board->pattern_placement, rows, columns))
    board->pattern_placement = (ChequerPlacement){ 0 };
  if (board->photo != NULL && !map_placement (&board->photo->placement, rows, columns))
    g_clear_pointer (&board->photo, chequer_photo_free);
}

gboolean
chequer_board_resize (ChequerBoard *board, int rows, int columns, guint8 color, GError **error)
{
  g_auto (LineMap) row_map = { 0 };
  g_auto (LineMap) column_map = { 0 };

  if (!chequer_board_check_size (rows, columns, error))
    return FALSE;

  row_map = map_splice (board->rows, board->rows, 0, rows - board->rows);
  column_map = map_splice (board->columns, board->columns, 0, columns - board->columns);
  map_board (board, &row_map, &column_map, color);
  return TRUE;
}

gboolean
chequer_board_splice (ChequerBoard *board,
                      ChequerAxis axis,
                      int position,
                      int n_removed,
                      int n_added,
                      guint8 color,
                      GError **error)
{
  gboolean rows = axis == CHEQUER_AXIS_ROW;
  int growth = n_added - n_removed;
  g_auto (LineMap) spliced = { 0 };
  g_auto (LineMap) across = { 0 };

  if (!chequer_board_check_size (board->rows + (rows ? growth : 0),
                                 board->columns + (rows ? 0 : growth), error))
    return FALSE;

  spliced = map_splice (rows ? board->rows : board->columns, position, n_removed, n_added);
  across = map_in_order (rows ? board->columns : board->rows, FALSE);
  map_board (board, rows ? &spliced : &across, rows ? &across : &spliced, color);
  return TRUE;
}

void
chequer_board_crop (ChequerBoard *board, ChequerRect rect)
{
  g_auto (LineMap) rows = map_run (rect.rows, rect.row, 1);
  g_auto (LineMap) columns = map_run (rect.columns, rect.column, 1);

  map_board (board, &rows, &columns, 0);
}

void
chequer_board_mirror (ChequerBoard *board, ChequerAxis axis)
{
  g_auto (LineMap) rows = map_in_order (board->rows, axis == CHEQUER_AXIS_ROW);
  g_auto (LineMap) columns = map_in_order (board->columns, axis == CHEQUER_AXIS_COLUMN);

  map_board (board, &rows, &columns, 0);
}

/* A rotated copy of @old, which has the size of @board. It is incomplete if the work is cancelled.
 */
static ChequerGrid *
rotate_grid (const ChequerGrid *old,
             const ChequerBoard *board,
             gboolean clockwise,
             ChequerProgress *progress)
{
  ChequerGrid *grid = chequer_grid_new (board->columns, board->rows);

  for (int left = 0;
       left < board->rows && chequer_progress_report (progress, (double) left / board->rows, NULL);
       left += STRIP_WIDTH)
    {
      const guint8 *sources[STRIP_WIDTH] = { 0 };
      int width = MIN (STRIP_WIDTH, board->rows - left);

      for (int i = 0; i < width; i++)
        sources[i] = chequer_grid_row (old, clockwise ? board->rows - 1 - left - i : left + i);
      for (int row = 0; row < board->columns; row++)
        {
          guint8 *cells = chequer_grid_edit_row (grid, row) + left;
          int old_column = clockwise ? row : board->columns - 1 - row;

          for (int i = 0; i < width; i++)
            cells[i] = sources[i][old_column];
        }
    }
  return grid;
}

/* @board has been rotated already. */
static ChequerRect
rotate_rect (ChequerRect rect, const ChequerBoard *board, gboolean clockwise)
{
  return (ChequerRect){ clockwise ? rect.column : board->rows - rect.column - rect.columns,
                        clockwise ? board->columns - rect.row - rect.rows : rect.row, rect.columns,
                        rect.rows };
}

static void
rotate_placement (ChequerPlacement *placement, const ChequerBoard *board, gboolean clockwise)
{
  if (!chequer_rect_is_empty (placement->rect))
    *placement = (ChequerPlacement){ rotate_rect (placement->rect, board, clockwise),
                                     chequer_turn_rotate (placement->turn, clockwise) };
}

gboolean
chequer_board_rotate (ChequerBoard *board,
                      gboolean clockwise,
                      ChequerProgress *progress,
                      GError **error)
{
  ChequerRect area = board->goal.area;
  g_autoptr (ChequerGrid) cells = rotate_grid (board->cells, board, clockwise, progress);
  g_autoptr (ChequerGrid) locks =
      board->locks != NULL ? rotate_grid (board->locks, board, clockwise, progress) : NULL;

  if (!chequer_progress_report (progress, 1, error))
    return FALSE;

  take_grids (board, board->columns, board->rows, g_steal_pointer (&cells),
              g_steal_pointer (&locks));
  if (!chequer_rect_is_empty (area))
    board->goal.area = rotate_rect (area, board, clockwise);
  rotate_placement (&board->pattern_placement, board, clockwise);
  if (board->photo != NULL)
    rotate_placement (&board->photo->placement, board, clockwise);
  return TRUE;
}

static void
swap_in_grid (ChequerGrid *grid, int length, ChequerSwap swap)
{
  gboolean rows = swap.axis == CHEQUER_AXIS_ROW;

  for (int i = 0; i < length; i++)
    {
      guint8 *a = chequer_grid_edit_row (grid, rows ? swap.a : i) + (rows ? i : swap.a);
      guint8 *b = chequer_grid_edit_row (grid, rows ? swap.b : i) + (rows ? i : swap.b);
      guint8 held = *a;

      *a = *b;
      *b = held;
    }
}

void
chequer_board_swap (ChequerBoard *board, ChequerSwap swap)
{
  int length = swap.axis == CHEQUER_AXIS_ROW ? board->columns : board->rows;

  swap_in_grid (board->cells, length, swap);
  if (board->locks != NULL)
    swap_in_grid (board->locks, length, swap);
}

static gboolean
is_loose (const ChequerBoard *board, int row, int column)
{
  return chequer_board_get (board, row, column) != CHEQUER_HOLE &&
         !chequer_board_is_locked (board, row, column);
}

gboolean
chequer_board_shuffle (ChequerBoard *board, guint64 seed, ChequerProgress *progress, GError **error)
{
  ChequerRect area = chequer_board_get_goal_area (board);
  g_autofree guint8 *deck = g_malloc0_n (area.rows, area.columns);
  ChequerDice dice = { seed };
  int count = 0;

  /* Fisher and Yates's shuffle, made while the pieces are picked up. */
  for (int row = area.row; row < area.row + area.rows; row++)
    {
      if (!chequer_progress_report (progress, (double) (row - area.row) / area.rows, error))
        return FALSE;
      for (int column = area.column; column < area.column + area.columns; column++)
        if (is_loose (board, row, column))
          {
            int place = chequer_dice_below (&dice, count + 1);

            deck[count++] = deck[place];
            deck[place] = chequer_board_get (board, row, column);
          }
    }

  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      if (is_loose (board, row, column))
        chequer_board_set (board, row, column, deck[--count]);
  return TRUE;
}
