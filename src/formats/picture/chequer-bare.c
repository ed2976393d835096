/* Bare pictures, and how to tell one from a drawing of a grid. Both are lossless and have few
 * colors, and a board of large blocks looks just like a smaller board enlarged. */

#include "config.h"

#include "formats/picture/chequer-bare.h"

#include "formats/picture/chequer-clusters.h"
#include "formats/picture/chequer-squares.h"

#include <glib/gi18n.h>
#include <math.h>

/* Of the rows, and of the columns, for chequer_bare_may_show_grid(). */
#define N_LINES_SURVEYED 61

/* In one channel. A smaller difference is dithering. */
#define MIN_STRAY_CONTRAST 48

/* A line of the grid may close the last row and column of a chart. */
static gboolean
is_whole_cells (int pixels, int cell_size)
{
  return pixels >= cell_size && pixels % cell_size <= (cell_size >= CHEQUER_MIN_SQUARE ? 1 : 0);
}

gboolean
chequer_bare_check_division (int width, int height, int cell_size, GError **error)
{
  if (!is_whole_cells (width, cell_size) || !is_whole_cells (height, cell_size))
    return chequer_refuse (error,
                           _ ("A picture of %d × %d pixels does not divide into cells of %d × %d"),
                           width, height, cell_size, cell_size);
  return chequer_board_check_size (height / cell_size, width / cell_size, error);
}

/* The middle pixel of each square of @step. */
static ChequerBoard *
take_pixels (const ChequerPictureLevel *level, int step)
{
  g_autoptr (ChequerBoard) board = chequer_board_new (level->height / step, level->width / step);
  g_autoptr (GHashTable) colors = g_hash_table_new (NULL, NULL); /* from RGB to index + 1 */

  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *p = level->pixels + 4 * ((gsize) (row * step + step / 2) * level->width);
      guint8 *cells = chequer_board_edit_row (board, row);

      p += (gsize) 4 * (step / 2);
      for (int column = 0; column < board->columns; column++, p += (gsize) 4 * step)
        {
          guint rgb = p[0] << 16 | p[1] << 8 | p[2];
          int color = GPOINTER_TO_INT (g_hash_table_lookup (colors, GUINT_TO_POINTER (rgb))) - 1;

          if (color < 0 && p[3] != 0)
            {
              g_autofree char *label = g_strdup_printf ("#%06x", rgb);

              color = chequer_palette_add (&board->palette, label, -1, NULL);
              if (color < 0)
                return NULL;
              g_hash_table_insert (colors, GUINT_TO_POINTER (rgb), GINT_TO_POINTER (color + 1));
            }
          cells[column] = p[3] != 0 ? color : CHEQUER_HOLE;
        }
    }
  return board->palette.n_colors > 0 ? g_steal_pointer (&board) : NULL;
}

ChequerBoard *
chequer_bare_from_picture (ChequerReader *reader, const ChequerPicture *picture)
{
  int cell_size = MAX (reader->options.cell_size, 1);
  g_autoptr (ChequerBoard) board = NULL;

  if (picture->is_lossless && picture->levels[0].scale == 1 &&
      chequer_bare_check_division (picture->width, picture->height, cell_size, NULL))
    board = take_pixels (picture->levels, cell_size);
  if (board == NULL)
    return NULL;

  if (reader->options.cell_size <= 0 &&
      board->palette.n_colors + chequer_board_has_holes (board) > 1)
    cell_size = chequer_squares_find (board);
  reader->reading->cell_size = cell_size;
  return cell_size > MAX (reader->options.cell_size, 1) ? take_pixels (picture->levels, cell_size)
                                                        : g_steal_pointer (&board);
}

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

  /* Two colors at random change every second pixel, and the densest charts less often. */
  return across > 0 && across < 0.45 * N_LINES_SURVEYED * bare->columns && down > 0 &&
         down < 0.45 * N_LINES_SURVEYED * bare->rows;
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

void
chequer_bare_reduce_colors (ChequerBoard *bare, int n_wanted)
{
  g_autofree ChequerPalette *old = g_memdup2 (&bare->palette, sizeof bare->palette);
  guint32 rgbs[CHEQUER_MAX_COLORS], reduced[CHEQUER_MAX_COLORS], counts[256];
  guint8 new_colors[256];

  for (int i = 0; i < old->n_colors; i++)
    rgbs[i] = old->colors[i].rgb;
  chequer_board_count_cells (bare, counts);
  chequer_colors_reduce (rgbs, counts, old->n_colors, n_wanted, reduced);

  memset (new_colors, CHEQUER_HOLE, sizeof new_colors);
  bare->palette.n_colors = 0;
  for (int i = 0; i < old->n_colors; i++)
    if (reduced[i] == rgbs[i])
      {
        for (int other = 0; other < old->n_colors; other++)
          if (reduced[other] == rgbs[i])
            new_colors[other] = bare->palette.n_colors;
        bare->palette.colors[bare->palette.n_colors++] = old->colors[i];
      }

  for (int row = 0; row < bare->rows; row++)
    {
      guint8 *cells = chequer_board_edit_row (bare, row);

      for (int column = 0; column < bare->columns; column++)
        cells[column] = new_colors[cells[column]];
    }
}
