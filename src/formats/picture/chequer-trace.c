/* Finds the straight edges that cross a supposed cell. Four parallel lines of pixels are taken
 * through it. An edge is a place where the middle two change color together, and by clearly more
 * than the noise or grain of this very cell. */

#include "config.h"

#include "formats/picture/chequer-trace.h"

#define N_LINES 4

/* A trace reaches this far beyond the cell on either side, in cells. */
#define OVERHANG 0.3

/* Steps to a cell. A step is about a pixel, on a level of the picture that is chosen to suit. */
#define MIN_STEPS 6
#define USUAL_STEPS 13
#define MAX_STEPS 28

/* An edge changes RGB by this much in a step, and by so many times the noise more. */
#define MIN_STRENGTH 4.F
#define MIN_STRENGTH_TO_NOISE 2.5F

/* The two middle lines lie this far from the middle, in cells, so that a thin symbol there does not
 * meet both. */
#define MIDDLE_OFFSET 0.11

/* The two outer lines lie within the cell's sides by this share of the cell, or by so many pixels
 * if that is more, to be clear of the blur. They lie no deeper than MAX_RIM_DEPTH. */
#define RIM_DEPTH 0.12
#define RIM_PIXELS 1.6
#define MAX_RIM_DEPTH 0.28

/* Between the three colors that are taken from each of those two, in cells. */
#define RIM_SPACING 0.2

/* Added to a change before it is inverted, so that one flat stretch does not hide all noise. */
#define LEAST_CHANGE 2

typedef struct
{
  ChequerPixel changes[N_LINES][CHEQUER_MAX_TRACE_STEPS]; /* from the step before */
  float sizes[N_LINES][CHEQUER_MAX_TRACE_STEPS];
} Lines;

static float
get_first_place (const ChequerTrace *trace)
{
  return 0.5F - trace->step * (float) (trace->n_steps - 1) / 2;
}

static int
get_step (const ChequerTrace *trace, double place)
{
  int step = (int) ((place - get_first_place (trace)) / trace->step + 0.5);

  return CLAMP (step, 0, trace->n_steps - 1);
}

/* Whether an outer line has the edge that the middle ones have at @step, give or take a step. */
static gboolean
continues (const Lines *lines, int line, int step, float strength)
{
  for (int i = step - 1; i <= step + 1; i++)
    if (chequer_pixel_dot (lines->changes[line][i], lines->changes[0][step]) >
        0.5F * strength * lines->sizes[0][step])
      return TRUE;
  return FALSE;
}

static void
find_edges (ChequerTrace *trace, const Lines *lines)
{
  float strengths[CHEQUER_MAX_TRACE_STEPS] = { 0 };
  float inverses = 0, least;

  for (int i = 1; i < trace->n_steps; i++)
    {
      if (chequer_pixel_dot (lines->changes[0][i], lines->changes[1][i]) > 0)
        strengths[i] = MIN (lines->sizes[0][i], lines->sizes[1][i]);
      for (int line = 0; line < N_LINES; line++)
        inverses += 1 / (lines->sizes[line][i] + LEAST_CHANGE);
    }

  /* The noise is the harmonic mean of all changes, which the edges themselves hardly raise. */
  least = MIN_STRENGTH + MIN_STRENGTH_TO_NOISE *
                             ((float) (N_LINES * (trace->n_steps - 1)) / inverses - LEAST_CHANGE);

  trace->n_edges = 0;
  for (int i = 2; i < trace->n_steps - 1; i++)
    {
      const ChequerPixel *changes = lines->changes[0];

      /* A change the other way is the far side of a thin line, and an edge of its own. */
      float before = chequer_pixel_dot (changes[i - 1], changes[i]) > 0 ? strengths[i - 1] : 0;
      float after = chequer_pixel_dot (changes[i + 1], changes[i]) > 0 ? strengths[i + 1] : 0;
      float middle;

      if (strengths[i] < least || strengths[i] < before || strengths[i] <= after)
        continue;
      middle = (float) i - 0.5F + (after - before) / (before + strengths[i] + after);
      trace->edges[trace->n_edges++] =
          (ChequerEdge){ get_first_place (trace) + middle * trace->step, strengths[i],
                         continues (lines, 2, i, strengths[i]) &&
                             continues (lines, 3, i, strengths[i]) };
    }
}

void
chequer_trace_cell (const ChequerPicture *picture,
                    const ChequerHomography *homography,
                    double x,
                    double y,
                    const double insets[2],
                    ChequerTrace traces[2])
{
  const ChequerPictureLevel *level;
  double size[2];

  chequer_homography_measure_cell (homography, x, y, size);
  level = chequer_picture_get_level (picture, sqrt (size[0] * size[1]), USUAL_STEPS);

  for (int axis = 0; axis < 2; axis++)
    {
      ChequerTrace *trace = &traces[axis];
      double steps = size[axis] / level->scale;
      double rim = MIN (insets[!axis] + MAX (RIM_DEPTH, RIM_PIXELS * level->scale / size[!axis]),
                        MAX_RIM_DEPTH);

      /* The middle two come first. The others pass outside most symbols. */
      const double line_places[N_LINES] = { 0.5 - MIDDLE_OFFSET, 0.5 + MIDDLE_OFFSET, rim,
                                            1 - rim };
      Lines lines = { 0 };

      steps = steps > MIN_STEPS ? MIN (steps, MAX_STEPS) : MIN_STEPS;
      trace->size = (float) size[axis];
      trace->step = (float) (1 / steps);
      trace->n_steps = (int) (steps * (1 + 2 * OVERHANG)) + 3;

      for (int line = 0; line < N_LINES; line++)
        {
          ChequerPixel colors[CHEQUER_MAX_TRACE_STEPS] = { 0 }, previous = { 0 };
          const double beside = line_places[line], first = get_first_place (trace);

          chequer_pixel_sample_line (
              level,
              chequer_homography_map (homography, x + (axis ? beside : first),
                                      y + (axis ? first : beside)),
              chequer_homography_map (homography, x + (axis ? beside : 1 - first),
                                      y + (axis ? 1 - first : beside)),
              colors, trace->n_steps);
          for (int i = 0; i < trace->n_steps; i++)
            {
              const ChequerPixel color = colors[i];

              lines.changes[line][i] = color - previous;
              lines.sizes[line][i] = sqrtf (chequer_pixel_squared_distance (color, previous));
              trace->colors[i] = line > 0 ? trace->colors[i] + color / N_LINES : color / N_LINES;
              previous = color;
            }
          for (int i = 0; i < 3 && line >= 2; i++)
            trace->rim[3 * (line - 2) + i] = colors[get_step (trace, 0.5 + RIM_SPACING * (i - 1))];
        }
      find_edges (trace, &lines);
    }
}

ChequerEdge
chequer_trace_find_edge (const ChequerTrace *trace, double place, double reach)
{
  ChequerEdge best = { 0 };
  double most = 0;

  for (int i = 0; i < trace->n_edges; i++)
    {
      double distance = (trace->edges[i].place - place) / reach;
      double claim = trace->edges[i].strength * (1 - distance * distance);

      if (claim > most)
        {
          most = claim;
          best = trace->edges[i];
        }
    }
  return best;
}

float
chequer_trace_get_change (const ChequerTrace *trace, double place, double reach)
{
  return sqrtf (chequer_pixel_squared_distance (trace->colors[get_step (trace, place - reach)],
                                                trace->colors[get_step (trace, place + reach)]));
}
