/* Measures the relief of cells, and compares it with the template that many of them make. */

#include "config.h"

#include "formats/picture/chequer-relief.h"

#define SIDE CHEQUER_RELIEF_SIDE

/* The level of the picture on which a cell has between this and twice as many pixels. A finer one
 * would let thin lines slip between the samples. */
#define CELL_PIXELS 6

/* Brightness counts for less than edges, since a hole is light in a dark bead and dark in a light
 * one. This is its share of a relief's squared length. */
#define BRIGHTNESS_SHARE 0.33F

/* Changes of RGB well below this are lost in it, such as the bands of a smooth gradient. */
#define FAINT_CHANGE 6

/* What a flat cell varies by, squared, so that its noise is not blown up to a texture. */
#define BRIGHTNESS_NOISE 2.F
#define CHANGE_NOISE 0.2F

/* A template that matches itself this well, half a cell further on, begins to lose merit. Plain
 * lines reach about a half, since they stay the same along their length. */
#define MAX_SELF_LIKENESS 0.7

/* Edges that run along such a shift match in any case. They count for this much, so that the bold
 * edges of stripes do not drown the faint seams within them. */
#define PARALLEL_WEIGHT 0.2F

/* One straight edge, such as a rim, matches half of a lined template. So a match loses this much
 * of what its two directions differ by. */
#define LOPSIDED_PENALTY 0.5

/* The steps of color are measured along so many lines through a cell. */
#define N_STEP_LINES 3

/* A texture is taken to be at least this coherent, so that chance does not pass for a faint one. */
#define MIN_COHERENCE 0.42

ChequerPixel
chequer_relief_measure_point (const ChequerPixel upper[2], const ChequerPixel lower[2])
{
  ChequerPixel sum = upper[0] + upper[1] + lower[0] + lower[1];

  return (ChequerPixel){
    (sum[0] + sum[1] + sum[2]) / 12,
    sqrtf (sqrtf (FAINT_CHANGE * FAINT_CHANGE +
                  chequer_pixel_squared_distance (upper[0] + lower[0], upper[1] + lower[1]))),
    sqrtf (sqrtf (FAINT_CHANGE * FAINT_CHANGE +
                  chequer_pixel_squared_distance (upper[0] + upper[1], lower[0] + lower[1]))),
  };
}

/* For each channel, the dot product of @a with @b moved right and down, wrapping around. */
static ChequerPixel
correlate (const ChequerRelief *a, const ChequerRelief *b, guint right, guint down)
{
  ChequerPixel sum = { 0 };

  for (guint y = 0; y < SIDE; y++)
    for (guint x = 0; x < SIDE; x++)
      sum += a->points[y][x] * b->points[(y - down) % SIDE][(x - right) % SIDE];
  return sum;
}

static double
get_likeness (const ChequerRelief *a, const ChequerRelief *b, int right, int down)
{
  ChequerPixel products = correlate (a, b, right, down);

  return fabsf (products[0]) + products[1] + products[2];
}

void
chequer_relief_take (ChequerRelief *relief,
                     const ChequerPicture *picture,
                     const ChequerHomography *to_picture,
                     double x,
                     double y)
{
  ChequerPixel samples[SIDE + 1][SIDE + 1], *points = relief->points[0];
  ChequerPixel mean = { 0 }, squares, scales;

  chequer_sample_cell (picture, to_picture, (ChequerPicturePoint){ x, y },
                       (ChequerSampling){ { SIDE + 1, SIDE + 1 }, { 1, 1 }, CELL_PIXELS },
                       (ChequerPixel *) samples);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      points[i] = chequer_relief_measure_point (&samples[i / SIDE][i % SIDE],
                                                &samples[i / SIDE + 1][i % SIDE]);
      mean += points[i] / (SIDE * SIDE);
    }
  for (int i = 0; i < SIDE * SIDE; i++)
    points[i] -= mean;

  relief->color = (ChequerPixel){ 0 };
  for (int i = 0; i < 9; i++)
    relief->color += samples[(1 + i / 3) * SIDE / 4][(1 + i % 3) * SIDE / 4] / 9;

  squares = correlate (relief, relief, 0, 0);
  scales[0] = sqrtf (BRIGHTNESS_SHARE / (squares[0] + SIDE * SIDE * BRIGHTNESS_NOISE));
  scales[1] = scales[2] = scales[3] =
      sqrtf ((1 - BRIGHTNESS_SHARE) / (squares[1] + squares[2] + SIDE * SIDE * CHANGE_NOISE));
  for (int i = 0; i < SIDE * SIDE; i++)
    points[i] *= scales;
}

void
chequer_measure_color_steps (const ChequerPicture *picture,
                             const ChequerHomography *to_picture,
                             ChequerPicturePoint place,
                             int axis,
                             float steps[SIDE])
{
  const ChequerSampling three_cells = {
    { 3 * SIDE, N_STEP_LINES }, { 3 - 1. / SIDE, 1 - 1. / N_STEP_LINES }, SIDE / 2., axis
  };
  ChequerPixel colors[3 * SIDE * N_STEP_LINES], profile[3 * SIDE] = { 0 };

  chequer_sample_cell (picture, to_picture, place, three_cells, colors);
  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    profile[i % G_N_ELEMENTS (profile)] += colors[i] / (SIDE * N_STEP_LINES);

  for (int phase = 0; phase < SIDE; phase++)
    {
      ChequerPixel step = { 0 };

      for (int i = phase; i < phase + SIDE; i++)
        step += profile[i + SIDE] - profile[i];
      steps[phase] = chequer_pixel_dot (step, step);
    }
}

void
chequer_template_add (ChequerTemplate *template, const ChequerRelief *relief)
{
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      template->sum.points[y][x] += relief->points[y][x];
  template->squares += get_likeness (relief, relief, 0, 0);
  template->n_cells++;
}

/* The root of the mean dot product of two different cells. */
double
chequer_template_get_coherence (const ChequerTemplate *template)
{
  const double n = template->n_cells;

  return sqrt (MAX (get_likeness (&template->sum, &template->sum, 0, 0) - template->squares, 0) /
               MAX (n * (n - 1), 1));
}

double
chequer_template_get_merit (const ChequerTemplate *template)
{
  const ChequerRelief *sum = &template->sum;
  const ChequerPixel own = correlate (sum, sum, 0, 0);
  double most = MAX_SELF_LIKENESS;

  /* Along the axes only edges count, or four squares of a chessboard would pass for one cell. On
   * the diagonal it is the brightness that tells a bead's hole from the gap between four beads. */
  for (int half = 1; half < 4; half++)
    {
      const ChequerPixel weights = { half == 3, half % 2 ? 1 : PARALLEL_WEIGHT,
                                     half / 2 ? 1 : PARALLEL_WEIGHT };

      most =
          fmax (most, chequer_pixel_dot (
                          correlate (sum, sum, half % 2 * SIDE / 2, half / 2 * SIDE / 2), weights) /
                          (chequer_pixel_dot (own, weights) + G_MINFLOAT));
    }
  return chequer_template_get_coherence (template) * (1 - most) / (1 - MAX_SELF_LIKENESS);
}

double complex
chequer_template_find_line (const ChequerTemplate *template, int axis)
{
  double complex pull = 0;

  for (int across = 0; across < SIDE; across++)
    {
      float least = INFINITY;

      for (int along = 0; along < SIDE; along++)
        least = MIN (least,
                     template->sum.points[axis ? across : along][axis ? along : across][1 + axis]);
      pull += least * cexp (2 * G_PI * I * (across + 0.5) / SIDE);
    }
  return pull / template->n_cells;
}

double
chequer_template_match (const ChequerTemplate *template,
                        const ChequerRelief *relief,
                        double shift[2])
{
  const ChequerPixel products = correlate (relief, &template->sum, 0, 0);
  const ChequerPixel squares = correlate (&template->sum, &template->sum, 0, 0) + G_MINFLOAT;
  const double middle = fabsf (products[0]) + products[1] + products[2];
  const double lopsided =
      fabsf (products[1] / squares[1] - products[2] / squares[2]) * MIN (squares[1], squares[2]);
  const double coherence = chequer_template_get_coherence (template);

  /* The top of the parabola through three likenesses, or else the better end. */
  for (int axis = 0; axis < 2; axis++)
    {
      double before = get_likeness (relief, &template->sum, -!axis, -axis);
      double after = get_likeness (relief, &template->sum, !axis, axis);

      shift[axis] = (after - before) / SIDE /
                    (MAX (2 * (2 * middle - before - after), fabs (after - before)) + G_MINFLOAT);
    }
  return (middle - LOPSIDED_PENALTY * lopsided) /
         (template->n_cells * coherence * MAX (coherence, MIN_COHERENCE) + G_MINFLOAT);
}
