/* How to tell a bare picture from a drawing of a grid. Both are lossless and have few colors, and
 * a board of large blocks looks just like a smaller board enlarged. */

#include "config.h"

#include "formats/picture/chequer-bare.h"

/* So many rows and columns are looked at where a sample will do. */
#define N_LINES_SURVEYED 61

/* Two colors at random change every second pixel, and the densest charts less often than this. */
#define MAX_CHANGE_RATE 0.45

/* A stray pixel differs by this much in some channel. A smaller difference is dithering. */
#define MIN_STRAY_CONTRAST 48

/* The share of the cells that must show their lines. The rest may be in the color of the lines. */
#define MIN_LINED_SHARE 0.5

gboolean
chequer_bare_may_show_grid (const ChequerBoard *bare)
{
  int across = 0, down = 0;

  for (int i = 0; i < N_LINES_SURVEYED; i++)
    {
      const guint8 *cells = chequer_board_row (bare, i * bare->rows / N_LINES_SURVEYED);

      for (int column = 1; column < bare->columns; column++)
        across += cells[column] != cells[column - 1];
    }
  for (int row = 1; row < bare->rows; row++)
    {
      const guint8 *cells = chequer_board_row (bare, row);
      const guint8 *above = chequer_board_row (bare, row - 1);

      for (int i = 0; i < N_LINES_SURVEYED; i++)
        down += cells[i * bare->columns / N_LINES_SURVEYED] !=
                above[i * bare->columns / N_LINES_SURVEYED];
    }

  return across > 0 && across < MAX_CHANGE_RATE * N_LINES_SURVEYED * bare->columns && down > 0 &&
         down < MAX_CHANGE_RATE * N_LINES_SURVEYED * bare->rows;
}

static gboolean
is_uniform (const ChequerBoard *bare, ChequerRect rect)
{
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int column = rect.column; column < rect.column + rect.columns; column++)
      if (chequer_board_get (bare, row, column) != chequer_board_get (bare, rect.row, rect.column))
        return FALSE;
  return TRUE;
}

/* Whether a pixel stands out from eight neighbors that are all alike. */
static gboolean
is_isolated (const ChequerBoard *bare, int row, int column)
{
  guint8 own = chequer_board_get (bare, row, column);
  guint8 around = chequer_board_get (bare, row - 1, column);
  int contrast = own == CHEQUER_HOLE || around == CHEQUER_HOLE ? MIN_STRAY_CONTRAST : 0;

  if (own == around)
    return FALSE;
  for (int i = 0; i < 9; i++)
    if (i != 4 && chequer_board_get (bare, row - 1 + i / 3, column - 1 + i % 3) != around)
      return FALSE;

  for (int shift = 0; shift < 24 && contrast < MIN_STRAY_CONTRAST; shift += 8)
    contrast = abs ((int) (bare->palette.colors[own].rgb >> shift & 0xff) -
                    (int) (bare->palette.colors[around].rgb >> shift & 0xff));
  return contrast >= MIN_STRAY_CONTRAST;
}

/* The cells of @bare that a part of @grid covers. */
static ChequerRect
get_covered (const ChequerBoard *bare,
             int cell_size,
             const ChequerPictureGrid *grid,
             ChequerRect part)
{
  ChequerPicturePoint start = chequer_picture_grid_map (grid, part.row, part.column);
  ChequerPicturePoint end =
      chequer_picture_grid_map (grid, part.row + part.rows, part.column + part.columns);
  int row = (int) lround (start.y / cell_size);
  int column = (int) lround (start.x / cell_size);

  return chequer_rect_intersect (chequer_board_get_bounds (bare),
                                 (ChequerRect){ row, column, (int) lround (end.y / cell_size) - row,
                                                (int) lround (end.x / cell_size) - column });
}

/* A stray is an isolated pixel, or any spot where the grid is otherwise nothing but uniform
 * blocks: with no lines between them, and no ink of another color on them. */
gboolean
chequer_bare_has_strays (const ChequerBoard *bare, int cell_size, const ChequerPictureGrid *grid)
{
  ChequerRect all =
      get_covered (bare, cell_size, grid, (ChequerRect){ 0, 0, grid->rows, grid->columns });
  gboolean is_block_color[256] = { FALSE };
  gboolean has_ink = FALSE;
  int n_blocks = 0, n_spotted = 0;

  /* Enlarged by a fraction, a block may end a pixel from where it should. */
  int slack = all.rows % grid->rows != 0 || all.columns % grid->columns != 0;

  for (int i = 0; i < grid->rows * grid->columns; i++)
    {
      ChequerRect rect = get_covered (bare, cell_size, grid,
                                      (ChequerRect){ i / grid->columns, i % grid->columns, 1, 1 });

      if (is_uniform (bare, rect))
        {
          is_block_color[chequer_board_get (bare, rect.row, rect.column)] = TRUE;
          n_blocks++;
        }
      n_spotted +=
          !is_uniform (bare, (ChequerRect){ rect.row + slack, rect.column + slack,
                                            rect.rows - 2 * slack, rect.columns - 2 * slack });
    }

  for (int row = all.row + 1; row < all.row + all.rows - 1; row++)
    for (int column = all.column + 1; column < all.column + all.columns - 1; column++)
      {
        if (is_isolated (bare, row, column))
          return TRUE;
        has_ink |= !is_block_color[chequer_board_get (bare, row, column)];
      }
  return n_spotted > 0 && 2 * n_blocks > grid->rows * grid->columns && !has_ink;
}

/* Whether a line runs along the top of @cell, or its left side, within a pixel of where it should:
 * it is of one color, which the pixels a quarter of a cell to either side do not have. */
static gboolean
has_line (const ChequerBoard *bare, ChequerRect cell, gboolean is_top)
{
  const int down = is_top ? MAX (cell.rows / 4, 2) : 0;
  const int right = is_top ? 0 : MAX (cell.columns / 4, 2);

  for (int shift = -1; shift <= 1; shift++)
    {
      ChequerRect line = { cell.row + (is_top ? shift : 1), cell.column + (is_top ? 1 : shift),
                           is_top ? 1 : cell.rows - 2, is_top ? cell.columns - 2 : 1 };
      int row = line.row + line.rows / 4, column = line.column + line.columns / 4;

      if (row >= down && row + down < bare->rows && column >= right &&
          column + right < bare->columns && is_uniform (bare, line) &&
          chequer_board_get (bare, row, column) !=
              chequer_board_get (bare, row - down, column - right) &&
          chequer_board_get (bare, row, column) !=
              chequer_board_get (bare, row + down, column + right))
        return TRUE;
    }
  return FALSE;
}

gboolean
chequer_bare_is_lined (const ChequerBoard *bare, int cell_size, const ChequerPictureGrid *grid)
{
  const int n = N_LINES_SURVEYED;
  int n_lines = 0;

  for (int i = 0; i < n * n; i++)
    {
      ChequerRect cell = get_covered (bare, cell_size, grid,
                                      (ChequerRect){ 1 + i / n * (grid->rows - 1) / n,
                                                     1 + i % n * (grid->columns - 1) / n, 1, 1 });

      if (MIN (cell.rows, cell.columns) > 2)
        n_lines += has_line (bare, cell, TRUE) + has_line (bare, cell, FALSE);
    }
  return n_lines > MIN_LINED_SHARE * 2 * n * n;
}
