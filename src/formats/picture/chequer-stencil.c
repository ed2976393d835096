/* Scores how well a pattern fits a place in a picture, without knowing what its colors look like.
 *
 * The score is that of an analysis of variance: the share of the picture's variance that is
 * explained by which group of the pattern a point belongs to. It is 1 where cells that should be
 * alike are alike, and unlike the others. */

#include "config.h"

#include "formats/picture/chequer-stencil.h"

#include "core/chequer-dice.h"

/* Blocks are one group if their mean colors are within this many standard deviations. */
#define GROUP_RADIUS 0.6F

/* Added to the variance of each point, so that faint shading on a blank wall is no good fit. */
#define NOISE_VARIANCE 60.F

/* A fit ends when its moves are this share of the stencil's step, or after so many rounds. */
#define FINEST_MOVE 0.1
#define MAX_ROUNDS 24

typedef struct
{
  ChequerPicturePoint place;
  ChequerPixel color;
  int group;
} Block;

/* A hole shows the table or the pegboard, of which only a pale color can be guessed. Its alpha
 * keeps it apart from every real color. */
static ChequerPixel
get_color (const ChequerBoard *pattern, double x, double y)
{
  guint8 color = chequer_board_get (pattern, CLAMP ((int) y, 0, pattern->rows - 1),
                                    CLAMP ((int) x, 0, pattern->columns - 1));

  return color != CHEQUER_HOLE ? chequer_pixel_from_rgb (pattern->palette.colors[color].rgb)
                               : (ChequerPixel){ 0xc0, 0xc0, 0xc0, 0 };
}

static Block
make_block (const ChequerBoard *pattern, double x, double y, double side)
{
  const int n = side == 1 ? 1 : (int) CLAMP (ceil (side), 2, 12);
  Block block = { { x, y } };

  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      block.color +=
          get_color (pattern, x + side * ((i + 0.5) / n - 0.5), y + side * ((j + 0.5) / n - 0.5)) /
          (float) (n * n);
  return block;
}

/* A random sample of about @n_wanted of the blocks, or all of them. */
static GArray *
choose_blocks (const ChequerBoard *pattern, double side, int n_wanted)
{
  const int rows = MAX ((int) (pattern->rows / side + 0.5), 1);
  const int columns = MAX ((int) (pattern->columns / side + 0.5), 1);
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  ChequerDice dice = { 0 };

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      if (chequer_dice_below (&dice, rows * columns) < n_wanted)
        {
          Block block = make_block (pattern, (column + 0.5) * side, (row + 0.5) * side, side);

          g_array_append_val (blocks, block);
        }
  return blocks;
}

/* Each block joins the first group whose first block is near it in color. Returns how many groups
 * there are. */
static int
group_blocks (GArray *blocks, float radius)
{
  g_autoptr (GArray) colors = g_array_new (FALSE, FALSE, sizeof (ChequerPixel));
  Block *block = (Block *) blocks->data;
  ChequerPixel mean = { 0 };
  float variance = 0;

  for (guint i = 0; i < blocks->len; i++)
    mean += block[i].color / (float) blocks->len;
  for (guint i = 0; i < blocks->len; i++)
    variance += chequer_pixel_squared_distance (block[i].color, mean) / (float) blocks->len;

  for (guint i = 0; i < blocks->len; i++, block++)
    {
      while (block->group < (int) colors->len &&
             chequer_pixel_squared_distance (block->color,
                                             g_array_index (colors, ChequerPixel, block->group)) >
                 radius * radius * variance)
        block->group++;
      if (block->group == (int) colors->len)
        g_array_append_val (colors, block->color);
    }
  return (int) colors->len;
}

ChequerStencil *
chequer_stencil_new (const ChequerBoard *pattern, double step, int max_points)
{
  const int n_parts = step < 0.5 ? (int) lround (1 / step) : 1;
  g_autoptr (GArray) blocks =
      choose_blocks (pattern, n_parts > 1 ? 1 : step, max_points / (n_parts * n_parts));
  const int n_groups = group_blocks (blocks, n_parts > 1 ? 0 : GROUP_RADIUS);
  ChequerStencil *stencil = g_new0 (ChequerStencil, 1);

  *stencil = (ChequerStencil){ g_array_new (FALSE, FALSE, sizeof (ChequerPicturePoint)),
                               g_array_new (FALSE, FALSE, sizeof (int)), step };
  for (int group = 0; group < n_groups; group++)
    for (int part = 0; part < n_parts * n_parts; part++)
      {
        const int row = part / n_parts, column = part % n_parts;

        for (guint i = 0; i < blocks->len; i++)
          {
            Block block = g_array_index (blocks, Block, i);

            block.place.x += (column + 1.) / (n_parts + 1) - 0.5;
            block.place.y += (row + 1.) / (n_parts + 1) - 0.5;
            if (block.group == group)
              g_array_append_val (stencil->points, block.place);
          }
        g_array_append_val (stencil->ends, stencil->points->len);
      }
  return stencil;
}

void
chequer_stencil_free (ChequerStencil *stencil)
{
  g_array_unref (stencil->points);
  g_array_unref (stencil->ends);
  g_free (stencil);
}

static inline float
add_channels (ChequerPixel pixel)
{
  return pixel[0] + pixel[1] + pixel[2];
}

float
chequer_stencil_score (const ChequerStencil *stencil,
                       const ChequerPixel *pixels,
                       const int *offsets)
{
  const float n = (float) stencil->points->len;
  ChequerPixel all = { 0 }, squares = { 0 };
  float total, within;

  for (int group = 0, i = 0; group < (int) stencil->ends->len; group++)
    {
      const int first = i, end = g_array_index (stencil->ends, int, group);
      ChequerPixel sum = { 0 };

      for (; i < end; i++)
        sum += pixels[offsets != NULL ? offsets[i] : i];
      all += sum;
      squares += sum * sum / (float) (end - first);
    }

  /* Dividing by the degrees of freedom keeps many small groups from fitting by chance. */
  total = (all[3] - add_channels (all * all) / n) / n;
  within = (all[3] - add_channels (squares)) / MAX (n - (float) stencil->ends->len, 1);
  return MAX (total - within, 0) / (MAX (total, 0) + NOISE_VARIANCE);
}

static float
score_grid (const ChequerStencil *stencil,
            const ChequerPictureLevel *level,
            const ChequerPictureGrid *grid)
{
  const ChequerHomography map = chequer_picture_grid_get_homography (grid);
  const float to_level = 1 / (float) level->scale;
  g_autofree ChequerPixel *pixels = g_new (ChequerPixel, stencil->points->len);

  for (guint i = 0; i < stencil->points->len; i++)
    {
      ChequerPicturePoint p = g_array_index (stencil->points, ChequerPicturePoint, i);

      p = chequer_homography_map (&map, p.x, p.y);
      pixels[i] = chequer_stencil_prepare (
          chequer_pixel_interpolate (level, (float) p.x * to_level, (float) p.y * to_level));
    }
  return chequer_stencil_score (stencil, pixels, NULL);
}

/* A compass search. Each move takes some of the corners along one of the grid's axes: all of them,
 * those of one side, or opposite ones against each other. */
float
chequer_stencil_fit (const ChequerStencil *stencil,
                     const ChequerPicture *picture,
                     ChequerPictureGrid *grid,
                     double reach)
{
  static const int shapes[][4] = {
    { 1, 1, 1, 1 }, { 0, 1, 1, 0 }, { 1, 0, 0, 1 },
    { 1, 1, 0, 0 }, { 0, 0, 1, 1 }, { 1, -1, 1, -1 },
  };
  const ChequerHomography start = chequer_picture_grid_get_homography (grid);
  const ChequerPictureLevel *level;
  double shifts[4][2] = { 0 }, move = stencil->step / 2, size[2];
  float best;

  chequer_homography_measure_cell (&start, grid->columns / 2., grid->rows / 2., size);
  level = chequer_picture_get_level (picture, stencil->step * sqrt (size[0] * size[1]), 1);
  best = score_grid (stencil, level, grid);

  for (int round = 0; round < MAX_ROUNDS && move > FINEST_MOVE * stencil->step; round++)
    {
      int n_moves = 0;

      for (int i = 0; i < 4 * (int) G_N_ELEMENTS (shapes); i++)
        {
          ChequerPictureGrid trial = *grid;
          const int axis = i / 2 % 2, *shape = shapes[i / 4];
          double moved[4][2], farthest = 0;
          float score;

          memcpy (moved, shifts, sizeof moved);
          for (int k = 0; k < 4; k++)
            {
              moved[k][axis] += shape[k] * (i % 2 ? -move : move);
              farthest = MAX (farthest, fabs (moved[k][axis]));
              trial.corners[k] = chequer_homography_map (
                  &start, (k == 1 || k == 2 ? grid->columns : 0) + moved[k][0],
                  (k >= 2 ? grid->rows : 0) + moved[k][1]);
            }
          if (farthest > reach || !chequer_picture_grid_is_convex (&trial))
            continue;

          score = score_grid (stencil, level, &trial);
          if (score <= best)
            continue;
          best = score;
          *grid = trial;
          memcpy (shifts, moved, sizeof shifts);
          n_moves++;
          i |= 1; /* The opposite move would only lead back. */
        }
      if (n_moves <= 1)
        move /= 2;
    }
  return best;
}
