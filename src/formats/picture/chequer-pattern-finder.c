/* Seeks a pattern in a picture, from coarse to fine.
 *
 * A blurred stencil of the pattern slides over the picture at every size and angle. The best poses
 * are fitted with ever finer stencils, and fewer are kept each time. This needs no visible grid,
 * so it finds stitches and fused beads. A pattern that blurs to nothing, such as a chessboard, is
 * found by sliding it over the cells of the grid that the picture shows by itself. */

#include "config.h"

#include "formats/picture/chequer-pattern-finder.h"

#include "formats/picture/chequer-outline.h"
#include "formats/picture/chequer-stencil.h"

/* The first stencil. With few points it is cheap, and forgives perspective. */
#define COARSE_POINTS 80

/* The sizes tried, as the square root of the pattern's share of the picture, and their ratio. */
#define MIN_SIZE 0.17
#define SIZE_RATIO 1.15

/* Within a quarter turn; the pattern's own eight turns supply the rest. */
#define N_ANGLES 9

/* Poses that are fitted with the first stencil, and with the last. */
#define MAX_POSES 400
#define MIN_POSES 4

#define MAX_SLIDING_POINTS 400
#define MAX_POINTS 1500
#define MAX_FINEST_POINTS 8000
#define FINEST_STEP 0.25

/* How far given corners may be off, in cells. */
#define CORNER_REACH 0.5

/* Work is mostly photographed upright, so a turned pose has to fit better to win. */
#define TURNED_WEIGHT 0.93F

/* Of the grids that a picture may show, so many are tried. */
#define MAX_GRIDS 3

typedef struct
{
  const ChequerPicture *picture;
  const ChequerBoard *pattern;
  ChequerProgress *progress;
} Search;

/* Where the pattern's point @p lies once the pattern is turned, from its new top left corner. */
static ChequerPicturePoint
turn_point (const ChequerBoard *pattern, ChequerTurn turn, ChequerPicturePoint p)
{
  ChequerRect size =
      chequer_placement_new (pattern->rows, pattern->columns, turn, (ChequerCell){ 0 }).rect;

  if (turn & CHEQUER_TURN_TRANSPOSE)
    p = (ChequerPicturePoint){ p.y, p.x };
  return (ChequerPicturePoint){ turn & CHEQUER_TURN_MIRROR_COLUMNS ? size.columns - p.x : p.x,
                                turn & CHEQUER_TURN_MIRROR_ROWS ? size.rows - p.y : p.y };
}

/* The turned pattern with its top left corner on @x, @y of a plane that @to_picture maps. */
static ChequerPose
make_pose (const ChequerBoard *pattern,
           const ChequerHomography *to_picture,
           ChequerTurn turn,
           double x,
           double y)
{
  ChequerPose pose = { 0, { .rows = pattern->rows, .columns = pattern->columns }, turn != 0 };

  for (int k = 0; k < 4; k++)
    {
      ChequerPicturePoint p =
          turn_point (pattern, turn,
                      (ChequerPicturePoint){ k == 1 || k == 2 ? pattern->columns : 0,
                                             k >= 2 ? pattern->rows : 0 });

      pose.grid.corners[k] = chequer_homography_map (to_picture, x + p.x, y + p.y);
    }
  return pose;
}

/* Slides the stencil, in each turn, over a plane whose units are cells, and adds the best pose of
 * each turn. The plane is sampled every @spacing cells, and @part counts those samples. */
static void
slide (const Search *search,
       const ChequerStencil *stencil,
       const ChequerHomography *to_picture,
       ChequerRect part,
       double spacing,
       GArray *poses)
{
  const ChequerPicture *picture = search->picture;
  const ChequerBoard *pattern = search->pattern;
  g_autofree ChequerPixel *pixels = g_new0 (ChequerPixel, (gsize) part.rows * part.columns);
  g_autofree guint8 *is_inside = g_malloc0_n (part.rows, part.columns);
  g_autofree int *offsets = g_new0 (int, stencil->points->len);
  const ChequerPictureLevel *level;
  double size[2];

  chequer_homography_measure_cell (to_picture, 0, 0, size);
  level = chequer_picture_get_level (picture, stencil->step * sqrt (size[0] * size[1]), 1);
  for (int row = 0, i = 0; row < part.rows; row++)
    for (int column = 0; column < part.columns; column++, i++)
      {
        ChequerPicturePoint p = chequer_homography_map (
            to_picture, (part.column + column + 0.5) * spacing, (part.row + row + 0.5) * spacing);

        is_inside[i] = p.x >= 0 && p.y >= 0 && p.x <= picture->width && p.y <= picture->height;
        if (is_inside[i])
          pixels[i] = chequer_stencil_prepare (chequer_pixel_interpolate (
              level, (float) (p.x / level->scale), (float) (p.y / level->scale)));
      }

  for (int turn = 0; turn < CHEQUER_N_TURNS; turn++)
    {
      ChequerPose best = { 0 };
      int right = 0, bottom = 0;

      for (guint i = 0; i < stencil->points->len; i++)
        {
          ChequerPicturePoint p =
              turn_point (pattern, turn, g_array_index (stencil->points, ChequerPicturePoint, i));
          int x = MAX ((int) (p.x / spacing), 0), y = MAX ((int) (p.y / spacing), 0);

          offsets[i] = y * part.columns + x;
          right = MAX (right, x);
          bottom = MAX (bottom, y);
        }

      for (int row = 0;
           row + bottom < part.rows && !chequer_progress_is_cancelled (search->progress); row++)
        for (int column = 0; column + right < part.columns; column++)
          {
            const int at = row * part.columns + column, below = at + bottom * part.columns;
            float score;

            if (!is_inside[at] || !is_inside[at + right] || !is_inside[below] ||
                !is_inside[below + right])
              continue;
            score = chequer_stencil_score (stencil, pixels + at, offsets);
            if (score <= best.score)
              continue;
            best = make_pose (pattern, to_picture, turn, (part.column + column) * spacing,
                              (part.row + row) * spacing);
            best.score = score;
          }
      best.score *= best.is_turned ? TURNED_WEIGHT : 1;
      if (best.score > 0)
        g_array_append_val (poses, best);
    }
}

static void
slide_everywhere (const Search *search, const ChequerStencil *stencil, GArray *poses)
{
  const double width = search->picture->width, height = search->picture->height;
  const double filling = sqrt (width * height / (double) chequer_board_get_area (search->pattern));
  const double spacing = stencil->step / 2;

  for (int shrink = 0; pow (SIZE_RATIO, -shrink) >= MIN_SIZE; shrink++)
    for (int i = 0; i < N_ANGLES && !chequer_progress_is_cancelled (search->progress); i++)
      {
        const double pitch = filling * pow (SIZE_RATIO, -shrink);
        const double angle = G_PI_2 * ((i + 0.5) / N_ANGLES - 0.5);
        const double c = cos (angle), s = sin (angle);
        const int half_x = (int) ((c * width + fabs (s) * height) / (2 * pitch * spacing)) + 1;
        const int half_y = (int) ((c * height + fabs (s) * width) / (2 * pitch * spacing)) + 1;
        const ChequerHomography to_picture = { { { pitch * c, -pitch * s, width / 2 },
                                                 { pitch * s, pitch * c, height / 2 },
                                                 { 0, 0, 1 } } };

        slide (search, stencil, &to_picture,
               (ChequerRect){ -half_y, -half_x, 2 * half_y, 2 * half_x }, spacing, poses);
      }
}

/* The grid that was found may be a part of the work, or take in more than it. It is extended by
 * as much as the pattern needs, and the picture has room for. */
static void
slide_on_grid (const Search *search, const ChequerPictureGrid *grid, GArray *poses)
{
  g_autoptr (ChequerStencil) stencil = chequer_stencil_new (search->pattern, 1, MAX_SLIDING_POINTS);
  const ChequerHomography to_picture = chequer_picture_grid_get_homography (grid);
  const ChequerPicturePoint *p = grid->corners;
  const double pitch = hypot (p[1].x - p[0].x, p[1].y - p[0].y) / grid->columns;
  const int side = (int) fmin (MAX (search->pattern->rows, search->pattern->columns),
                               hypot (search->picture->width, search->picture->height) / pitch);
  const int down = MAX (side - grid->rows, 0) + 2, across = MAX (side - grid->columns, 0) + 2;

  slide (search, stencil, &to_picture,
         (ChequerRect){ -down, -across, grid->rows + 2 * down, grid->columns + 2 * across }, 1,
         poses);
}

static gboolean
is_same_pose (const ChequerPose *a, const ChequerPose *b, double step)
{
  const ChequerPicturePoint *p = a->grid.corners, *q = b->grid.corners;
  const double pitch = hypot (p[1].x - p[0].x, p[1].y - p[0].y) / a->grid.columns;

  for (int k = 0; k < 4; k++)
    if (hypot (p[k].x - q[k].x, p[k].y - q[k].y) > step * pitch)
      return FALSE;
  return TRUE;
}

/* Leaves the best @n_kept poses that differ by more than @step cells. The best upright one stays in
 * any case, since a pattern that is nearly symmetric fits about as well turned. */
static void
keep_best (GArray *poses, guint n_kept, double step)
{
  ChequerPose *pose = (ChequerPose *) poses->data;
  gboolean has_upright = FALSE;
  guint n = 0;

  g_array_sort (poses, chequer_compare_scores);
  for (guint i = 0; i < poses->len; i++)
    {
      gboolean is_kept = n < n_kept || (!has_upright && !pose[i].is_turned);

      for (guint j = 0; j < n && is_kept; j++)
        is_kept = !is_same_pose (&pose[i], &pose[j], step);
      has_upright |= is_kept && !pose[i].is_turned;
      if (is_kept)
        pose[n++] = pose[i];
    }
  g_array_set_size (poses, n);
}

static void
fit_poses (const Search *search, GArray *poses, double step, double reach, guint n_kept)
{
  g_autoptr (ChequerStencil) stencil = chequer_stencil_new (
      search->pattern, step, step > FINEST_STEP ? MAX_POINTS : MAX_FINEST_POINTS);

  for (guint i = 0; i < poses->len && !chequer_progress_is_cancelled (search->progress); i++)
    {
      ChequerPose *pose = &g_array_index (poses, ChequerPose, i);

      pose->score = chequer_stencil_fit (stencil, search->picture, &pose->grid, reach) *
                    (pose->is_turned ? TURNED_WEIGHT : 1);
    }
  keep_best (poses, n_kept, step);
}

/* For @poses that lie on a grid already. The best two are fitted. But on a chart a fit is drawn
 * aside, to where the lines add to its score, so the very best also stays as it was, and comes
 * first. */
static void
settle_poses (const Search *search, GArray *poses)
{
  ChequerPose unmoved;

  /* With no reach, they are only scored. */
  fit_poses (search, poses, FINEST_STEP, 0, 2);
  if (poses->len == 0)
    return;

  unmoved = g_array_index (poses, ChequerPose, 0);
  fit_poses (search, poses, FINEST_STEP, CORNER_REACH, 2);
  unmoved.score = g_array_index (poses, ChequerPose, 0).score;
  g_array_prepend_val (poses, unmoved);
}

GArray *
chequer_pattern_find_anywhere (const ChequerPicture *picture,
                               const ChequerBoard *pattern,
                               ChequerProgress *progress)
{
  const Search search = { picture, pattern, progress };
  double step = MAX (sqrt ((double) chequer_board_get_area (pattern) / COARSE_POINTS), 0.5);
  g_autoptr (ChequerStencil) stencil = chequer_stencil_new (pattern, step, MAX_POINTS);
  GArray *poses = g_array_new (FALSE, FALSE, sizeof (ChequerPose));
  guint n_kept = MAX_POSES;

  slide_everywhere (&search, stencil, poses);
  keep_best (poses, n_kept, step);
  while (step > 0.5)
    {
      n_kept = MAX (n_kept / 4, 3 * MIN_POSES);
      fit_poses (&search, poses, step, 2 * step, n_kept);
      step /= 2;
    }
  fit_poses (&search, poses, 0.5, 1, MIN_POSES);
  fit_poses (&search, poses, FINEST_STEP, 1, MIN_POSES);
  return poses;
}

GArray *
chequer_pattern_find_on_grids (const ChequerPicture *picture,
                               const ChequerBoard *pattern,
                               const GArray *grids,
                               ChequerProgress *progress)
{
  const Search search = { picture, pattern, progress };
  GArray *poses = g_array_new (FALSE, FALSE, sizeof (ChequerPose));

  for (guint i = 0; i < MIN (grids->len, MAX_GRIDS); i++)
    slide_on_grid (&search, &g_array_index (grids, ChequerPictureGrid, i), poses);
  keep_best (poses, MIN_POSES, 0.5);
  settle_poses (&search, poses);
  return poses;
}

GArray *
chequer_pattern_fit_corners (const ChequerPicture *picture,
                             const ChequerBoard *pattern,
                             const ChequerPicturePoint corners[4])
{
  const Search search = { picture, pattern };
  GArray *poses = g_array_new (FALSE, FALSE, sizeof (ChequerPose));
  ChequerHomography to_picture[2];

  for (int is_transposed = 0; is_transposed < 2; is_transposed++)
    {
      ChequerPictureGrid outline = { .rows = is_transposed ? pattern->columns : pattern->rows,
                                     .columns = is_transposed ? pattern->rows : pattern->columns };

      memcpy (outline.corners, corners, sizeof outline.corners);
      chequer_outline_snap (picture, &outline, NULL);
      to_picture[is_transposed] = chequer_picture_grid_get_homography (&outline);
    }
  for (int turn = 0; turn < CHEQUER_N_TURNS; turn++)
    {
      const ChequerPose pose =
          make_pose (pattern, &to_picture[(turn & CHEQUER_TURN_TRANSPOSE) != 0], turn, 0, 0);

      g_array_append_vals (poses, &pose, 1);
    }

  settle_poses (&search, poses);
  return poses;
}

void
chequer_pattern_refit (const ChequerPicture *picture,
                       const ChequerBoard *pattern,
                       ChequerPictureGrid *grid)
{
  g_autoptr (ChequerStencil) stencil =
      chequer_stencil_new (pattern, FINEST_STEP, MAX_FINEST_POINTS);

  chequer_stencil_fit (stencil, picture, grid, 1);
}
