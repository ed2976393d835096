/* Groups the colors of a grid's cells into a board's palette, as a person would.
 *
 * Uneven light is taken to be a smooth field over the board, by which every color is multiplied.
 * It is fitted to the differences in brightness between cells that seem to be one color, and
 * divided out. That shows more cells to be one color, so the two steps take turns. No pattern is
 * assumed anywhere. */

#include "config.h"

#include "formats/picture/chequer-picture-board.h"

#include "formats/chequer-reader.h"
#include "formats/picture/chequer-cell-colors.h"
#include "formats/picture/chequer-clusters.h"
#include "formats/picture/chequer-least-squares.h"
#include "formats/picture/chequer-png.h"

#include <glib/gi18n.h>
#include <math.h>

/* The logarithm of the light is a quadratic in the place on the board, with no constant term. */
#define N_TERMS 5

#define N_ROUNDS 3

/* Distances in CIELAB, for ChequerClusterRule. */
#define SAME_IN_DRAWING 0.4F
#define DIFFERENT_IN_DRAWING 2.F
#define SAME_IN_PHOTO 2.6F
#define DIFFERENT_IN_PHOTO 16.F

/* Added to a brightness before its logarithm is taken, since black is mostly noise. */
#define DARKNESS 0.01

typedef struct
{
  ChequerCell place;
  float terms[N_TERMS];
  float light[3];   /* linear RGB */
  float brightness; /* a logarithm */
  gboolean is_mixed;
} Cell;

typedef struct
{
  Cell *cells; /* all but the holes */
  int n_cells;
  gboolean is_drawing; /* so that colors are exact, and there is no light */
  float exposure;      /* brings a dark photo up to where distances mean what they should */
  double field[N_TERMS];
  ChequerShade *shades;
  ChequerMember *members;
  ChequerClusters clusters;
} Grouping;

static void
grouping_clear (Grouping *grouping)
{
  g_free (grouping->cells);
  g_free (grouping->shades);
  g_free (grouping->members);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grouping, grouping_clear)

static void
collect_cells (Grouping *grouping,
               const ChequerPicture *picture,
               const ChequerPictureGrid *grid,
               const ChequerCellColor *color)
{
  const int area = grid->rows * grid->columns;
  float brightest = 0.2F;
  int n_exact = 0;

  grouping->cells = g_new0 (Cell, area);
  grouping->shades = g_new0 (ChequerShade, area);
  grouping->members = g_new0 (ChequerMember, area);
  for (int i = 0; i < area; i++, color++)
    {
      ChequerCell place = { i / grid->columns, i % grid->columns };
      float x = (float) (2 * place.column + 1) / (float) grid->columns - 1;
      float y = (float) (2 * place.row + 1) / (float) grid->rows - 1;
      Cell cell = { place, { x, y, x * x, x * y, y * y }, .is_mixed = color->is_mixed };

      if (color->is_hole)
        continue;
      for (int channel = 0; channel < 3; channel++)
        {
          cell.light[channel] = chequer_srgb_decode (color->rgb[channel]);
          brightest = MAX (brightest, cell.light[channel]);
        }
      cell.brightness = logf ((cell.light[0] + cell.light[1] + cell.light[2]) / 3 + DARKNESS);
      grouping->cells[grouping->n_cells++] = cell;
      n_exact += color->is_exact;
    }

  grouping->is_drawing = picture->is_lossless && n_exact >= 0.9 * grouping->n_cells;
  grouping->exposure = grouping->is_drawing ? 1 : 1 / brightest;
}

static float
get_light (const Grouping *grouping, const Cell *cell)
{
  double sum = 0;

  for (int i = 0; i < N_TERMS; i++)
    sum += grouping->field[i] * cell->terms[i];
  return expf ((float) sum);
}

static void
cluster (Grouping *grouping, ChequerClusterRule rule)
{
  for (int i = 0; i < grouping->n_cells; i++)
    {
      const Cell *cell = &grouping->cells[i];
      float gain = grouping->exposure / get_light (grouping, cell);

      grouping->shades[i] = chequer_shade_new (
          (float[]){ gain * cell->light[0], gain * cell->light[1], gain * cell->light[2] }, 1);
    }
  chequer_clusters_find (&grouping->clusters, grouping->shades, grouping->n_cells, rule,
                         grouping->members);
}

/* Within each cluster, the field should explain how a cell differs from the cluster's mean. */
static void
fit_light (Grouping *grouping)
{
  double means[CHEQUER_MAX_COLORS][N_TERMS + 1] = { 0 };
  ChequerLeastSquares problem = { N_TERMS };

  for (int i = 0; i < grouping->n_cells; i++)
    for (int term = 0; term <= N_TERMS; term++)
      means[grouping->members[i].cluster][term] +=
          (term < N_TERMS ? grouping->cells[i].terms[term] : grouping->cells[i].brightness) /
          grouping->clusters.centers[grouping->members[i].cluster].weight;

  for (int i = 0; i < grouping->n_cells; i++)
    {
      const double *mean = means[grouping->members[i].cluster];
      double factors[N_TERMS];

      /* Bright colors show the light best: on dark ones, reflections count for more. */
      for (int term = 0; term < N_TERMS; term++)
        factors[term] = grouping->cells[i].terms[term] - mean[term];
      chequer_least_squares_add (&problem, factors, grouping->cells[i].brightness - mean[N_TERMS],
                                 exp (mean[N_TERMS]) * grouping->exposure);
    }

  /* Where little is known, the light is even. */
  for (int term = 0; term < N_TERMS; term++)
    problem.sums[term][term] += 0.2;
  chequer_least_squares_solve (problem, grouping->field);
}

static void
group (Grouping *grouping, int color_count)
{
  ChequerClusterRule rule = { 0, SAME_IN_PHOTO, DIFFERENT_IN_PHOTO };

  if (grouping->is_drawing)
    rule = (ChequerClusterRule){ 0, SAME_IN_DRAWING, DIFFERENT_IN_DRAWING };
  for (int round = 0; round < N_ROUNDS && !grouping->is_drawing; round++)
    {
      cluster (grouping, rule);
      fit_light (grouping);
    }

  /* Where hardly any color comes twice, as on a card of swatches, the few that are close are no
   * sign of uneven light, but colors of their own. */
  if (grouping->n_cells >= 16 && grouping->clusters.n_clusters > 0.6 * grouping->n_cells)
    {
      memset (grouping->field, 0, sizeof grouping->field);
      rule = (ChequerClusterRule){ 0, SAME_IN_PHOTO / 2, SAME_IN_PHOTO };
    }

  rule.n_wanted = color_count;
  cluster (grouping, rule);
}

static gboolean
is_doubtful (const Grouping *grouping, int index)
{
  const ChequerClusters *clusters = &grouping->clusters;
  const ChequerShade *shade = &grouping->shades[index];
  const ChequerShade *own = &clusters->centers[grouping->members[index].cluster];
  float distance = chequer_shade_distance (shade, own);

  for (const ChequerShade *other = clusters->centers;
       other < clusters->centers + clusters->n_clusters; other++)
    if (other != own && chequer_shade_distance (shade, other) < 1.6 * distance)
      return TRUE;
  return grouping->cells[index].is_mixed || grouping->members[index].is_unsure;
}

/* A color's label is the mean of its cells, as in the light at the middle of the board. */
static void
add_colors (const Grouping *grouping, ChequerPalette *palette)
{
  double means[CHEQUER_MAX_COLORS][3] = { 0 };
  guint32 rgbs[CHEQUER_MAX_COLORS] = { 0 };

  for (int i = 0; i < grouping->n_cells; i++)
    {
      const Cell *cell = &grouping->cells[i];
      int color = grouping->members[i].cluster;
      float divisor = get_light (grouping, cell) * grouping->clusters.centers[color].weight;

      for (int channel = 0; channel < 3; channel++)
        means[color][channel] += cell->light[channel] / divisor;
    }

  for (int color = 0; color < grouping->clusters.n_clusters; color++)
    {
      char label[sizeof "#rrggbb"];
      guint32 rgb = 0;

      for (int channel = 0; channel < 3; channel++)
        rgb = rgb << 8 | lroundf (chequer_srgb_encode ((float) MIN (means[color][channel], 1)));
      rgbs[color] = chequer_png_find_free_rgb (rgb, rgbs, color);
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
  g_autofree ChequerCellColor *colors = NULL;
  g_auto (Grouping) grouping = { 0 };
  ChequerBoard *board;

  if (!check_grid (picture, grid, error))
    return NULL;
  colors = chequer_cell_colors_take (picture, grid, progress, error);
  if (colors == NULL)
    return NULL;

  collect_cells (&grouping, picture, grid, colors);
  if (grouping.n_cells == 0)
    {
      chequer_set_empty_error (error);
      return NULL;
    }
  group (&grouping, color_count);

  board = chequer_board_new (grid->rows, grid->columns);
  add_colors (&grouping, &board->palette);
  for (int row = 0; row < board->rows; row++)
    memset (chequer_board_edit_row (board, row), CHEQUER_HOLE, board->columns);

  *doubtful = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  for (int i = 0; i < grouping.n_cells; i++)
    {
      ChequerCell place = grouping.cells[i].place;

      chequer_board_set (board, place.row, place.column, grouping.members[i].cluster);
      if (is_doubtful (&grouping, i))
        g_array_append_val (*doubtful, place);
    }
  return board;
}
