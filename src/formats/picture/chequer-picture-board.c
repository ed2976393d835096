/* Makes a board of the cells of a grid: checks the grid, has the cells grouped, and gives each
 * group a color of the palette. */

#include "config.h"

#include "formats/picture/chequer-picture-board.h"

#include "formats/chequer-reader.h"
#include "formats/picture/chequer-grouping.h"
#include "formats/picture/chequer-png.h"

#include <glib/gi18n.h>
#include <math.h>

static void
add_colors (const ChequerGrouping *grouping, ChequerPalette *palette)
{
  guint32 rgbs[CHEQUER_MAX_COLORS] = { 0 };

  for (int color = 0; color < grouping->clusters->n_clusters; color++)
    {
      char label[sizeof "#rrggbb"];

      rgbs[color] =
          chequer_png_find_free_rgb (chequer_pixel_to_rgb (grouping->colors[color]), rgbs, color);
      g_snprintf (label, sizeof label, "#%06x", rgbs[color]);
      chequer_palette_add (palette, label, -1, NULL);
    }
}

static gboolean
check_grid (const ChequerPicture *picture, const ChequerPictureGrid *grid, GError **error)
{
  gint64 n_cells = (gint64) grid->rows * grid->columns;

  if (!chequer_picture_grid_is_convex (grid))
    return chequer_refuse (
        error,
        _ ("The corners must go round the grid: top left, top right, bottom right, bottom left"));
  if (!chequer_board_check_size (grid->rows, grid->columns, error))
    return FALSE;
  if (n_cells > MIN (CHEQUER_MAX_GRID_CELLS, (gint64) picture->width * picture->height))
    return chequer_refuse (
        error,
        _ ("A grid of %d × %d has more cells than the picture has pixels, or than the limit of 1,048,576"),
        grid->rows, grid->columns);

  for (int corner = 0; corner < 4; corner++)
    {
      ChequerPicturePoint middle = chequer_picture_grid_map (
          grid, corner / 2 ? grid->rows - 0.5 : 0.5, corner % 2 ? grid->columns - 0.5 : 0.5);

      if (middle.x < 0 || middle.y < 0 || middle.x > picture->width || middle.y > picture->height)
        return chequer_refuse (error,
                               _ ("Some cells lie outside the picture, which has %d × %d pixels"),
                               picture->width, picture->height);
    }
  return TRUE;
}

ChequerBoard *
chequer_picture_read_board (const ChequerPicture *picture,
                            const ChequerPictureGrid *grid,
                            int color_count,
                            GArray **doubtful,
                            ChequerProgress *progress,
                            GError **error)
{
  g_auto (ChequerGrouping) grouping = { 0 };
  ChequerBoard *board;

  if (!check_grid (picture, grid, error) ||
      !chequer_grouping_find (&grouping, picture, grid, color_count, progress, error))
    return NULL;

  board = chequer_board_new (grid->rows, grid->columns);
  add_colors (&grouping, &board->palette);
  *doubtful = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  for (int i = 0; i < grid->rows * grid->columns; i++)
    {
      const ChequerCell place = { i / grid->columns, i % grid->columns };
      const ChequerMember *member = &grouping.clusters->members[i];

      chequer_board_set (board, place.row, place.column,
                         grouping.cells[i].is_hole ? CHEQUER_HOLE : member->cluster);
      if (!grouping.cells[i].is_hole && member->is_unsure)
        g_array_append_val (*doubtful, place);
    }
  return board;
}
