/* Makes a board of the cells of a grid: checks the grid, has the cells grouped, and gives each
 * group a color of the palette. */

#include "config.h"

#include "formats/picture/chequer-picture-board.h"

#include "core/chequer-rgb.h"
#include "formats/chequer-reader.h"
#include "formats/picture/chequer-grouping.h"
#include "formats/picture/chequer-look.h"
#include "formats/picture/chequer-png.h"

#include <glib/gi18n.h>

#define MINIATURE_AREA (CHEQUER_MINIATURE_SIDE * CHEQUER_MINIATURE_SIDE)

/* A miniature shows this share of its cell's width. More would show the lines. */
#define MINIATURE_SPAN 0.8

/* Distances in CIELAB. Two looks get display colors that are at least MIN_DISTANCE apart. A look
 * whose mean is within MAX_PLAIN_DISTANCE of its ground is plain, and has the first claim to that
 * color. */
#define MIN_DISTANCE 11
#define MAX_PLAIN_DISTANCE 3

/* The share of another color that is mixed in to part them. */
#define TINT 0.45

/* The cell that is nearest to the center of @cluster. */
static int
find_typical_cell (const ChequerGrouping *grouping, int n_cells, int cluster)
{
  const ChequerMember *members = grouping->clusters->members;
  int best = -1;

  for (int i = 0; i < n_cells; i++)
    if (members[i].cluster == cluster && !grouping->cells[i].is_hole &&
        (best < 0 || members[i].distance < members[best].distance))
      best = i;
  return best;
}

static int
find_nearest_ink (const ChequerPixel *inks, int n_inks, ChequerPixel pixel)
{
  int nearest = 0;

  for (int ink = 1; ink < n_inks; ink++)
    if (chequer_pixel_squared_distance (inks[ink], pixel) <
        chequer_pixel_squared_distance (inks[nearest], pixel))
      nearest = ink;
  return nearest;
}

/* The first ink is the @ground. Each of the others is the pixel that those before it fit worst. */
static void
quantize (ChequerMiniature *miniature,
          const ChequerPixel pixels[MINIATURE_AREA],
          ChequerPixel ground)
{
  ChequerPixel inks[CHEQUER_MINIATURE_INKS] = { ground };

  for (int n_inks = 1; n_inks < CHEQUER_MINIATURE_INKS; n_inks++)
    {
      float worst = -1;

      for (int i = 0; i < MINIATURE_AREA; i++)
        {
          float miss = chequer_pixel_squared_distance (
              inks[find_nearest_ink (inks, n_inks, pixels[i])], pixels[i]);

          if (miss > worst)
            inks[n_inks] = pixels[i];
          worst = MAX (worst, miss);
        }
    }
  for (int i = 0; i < MINIATURE_AREA; i++)
    {
      int ink = find_nearest_ink (inks, CHEQUER_MINIATURE_INKS, pixels[i]);

      chequer_miniature_set_pixel (miniature, i, ink, chequer_pixel_to_rgb (inks[ink]));
    }
}

/* Fills @miniature with a picture of @cell, and returns the cell's mean color. */
static guint32
take_miniature (ChequerMiniature *miniature,
                const ChequerGrouping *grouping,
                const ChequerPicture *picture,
                const ChequerPictureGrid *grid,
                int cell)
{
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  const int side = CHEQUER_MINIATURE_SIDE;
  ChequerPixel pixels[MINIATURE_AREA], mean = { 0 };

  chequer_sample_cell (
      picture, &to_picture, grouping->places[cell],
      (ChequerSampling){ { side, side }, { MINIATURE_SPAN, MINIATURE_SPAN }, side }, pixels);
  for (int i = 0; i < MINIATURE_AREA; i++)
    mean += pixels[i] / MINIATURE_AREA;

  quantize (miniature, pixels, grouping->cells[cell].pixel);
  return chequer_pixel_to_rgb (mean);
}

static gboolean
is_near (guint32 a, guint32 b, float distance)
{
  return chequer_pixel_squared_distance (chequer_lab_from_pixel (chequer_pixel_from_rgb (a)),
                                         chequer_lab_from_pixel (chequer_pixel_from_rgb (b))) <
         distance * distance;
}

/* @rgb, or else that mixed with another color, so that it stands out from the @taken. Black and
 * white come first, since they keep the name of its hue true. */
static guint32
find_distinct_rgb (guint32 rgb, const guint32 *taken, int n_taken)
{
  for (int attempt = 0; attempt < CHEQUER_MAX_COLORS; attempt++)
    {
      const guint32 first[] = { rgb, 0x000000, 0xffffff };
      guint32 tinted = chequer_rgb_mix (
          rgb, attempt < 3 ? first[attempt] : chequer_rgb_get_default (attempt - 1), TINT);
      int i = 0;

      while (i < n_taken && !is_near (tinted, taken[i], MIN_DISTANCE))
        i++;
      if (i == n_taken)
        return tinted;
    }
  return rgb;
}

/* A color's label is its display color: that of its ground, or the mean of its print or symbol. */
static void
add_colors (ChequerPalette *palette,
            const ChequerGrouping *grouping,
            const ChequerPicture *picture,
            const ChequerPictureGrid *grid)
{
  const int n_colors = grouping->clusters->n_clusters;
  g_autofree ChequerColor *colors = g_new0 (ChequerColor, n_colors);
  gboolean is_marked[CHEQUER_MAX_COLORS] = { FALSE };
  guint32 taken[CHEQUER_MAX_COLORS] = { 0 };
  int n_taken = 0;

  for (int i = 0; i < n_colors; i++)
    {
      guint32 mean = colors[i].rgb = chequer_pixel_to_rgb (grouping->colors[i]);

      if (grouping->has_look[i])
        mean = take_miniature (&colors[i].miniature, grouping, picture, grid,
                               find_typical_cell (grouping, grid->rows * grid->columns, i));
      is_marked[i] = !is_near (mean, colors[i].rgb, MAX_PLAIN_DISTANCE);
      colors[i].rgb = is_marked[i] ? mean : colors[i].rgb;
    }

  /* The plain colors choose first. */
  for (int i = 0; i < 2 * n_colors; i++)
    if (is_marked[i % n_colors] == (i >= n_colors))
      {
        guint32 *rgb = &colors[i % n_colors].rgb;

        if (grouping->has_look[i % n_colors])
          *rgb = find_distinct_rgb (*rgb, taken, n_taken);
        *rgb = chequer_png_find_free_rgb (*rgb, taken, n_taken);
        taken[n_taken++] = *rgb;
      }

  for (int i = 0; i < n_colors; i++)
    {
      g_autofree char *label = g_strdup_printf ("#%06x", colors[i].rgb);

      chequer_palette_add (palette, label, -1, NULL);
      palette->colors[i].miniature = colors[i].miniature;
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
  add_colors (&board->palette, &grouping, picture, grid);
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
