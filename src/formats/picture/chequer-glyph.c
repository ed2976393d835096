/* Turns the symbol in a cell into a point for the clustering. The ink is taken against the cell's
 * own paper, and the lines of the grid are erased. What is left is centered, enlarged if it is
 * small, and blurred. */

#include "config.h"

#include "formats/picture/chequer-glyph.h"

#include "formats/picture/chequer-look.h"

#define SIDE CHEQUER_GLYPH_SIDE

/* Samples each way, and the least pixels of the level that they are taken from. */
#define N_SAMPLES 18
#define CELL_PIXELS 11

/* In samples: how far within the cell a line may lie, and how far from its side one may end. */
#define LINE_REACH 5
#define LINE_SLACK 3

/* A line is erased a little more than its faintest part asks for, and ink fades out over so many
 * samples at the rim, where a dashed line would be left. */
#define LINE_MARGIN 1.2F
#define RIM 2

/* The share of the light that the paper's grain and a JPEG's ringing may take. It is not ink. */
#define GRAIN 0.1F

/* So much ink, in samples, is assumed in the middle of every cell, so that a speck does not move
 * it. */
#define ASSUMED_INK 2.F

/* Distances: from a blank cell to a black one, and between symbols that lie a whole cell apart. */
#define BLACK_DISTANCE 70.F
#define PLACE_DISTANCE 12.F

/* Ink counts by its root, so that thin symbols differ about as much as solid ones. This is added
 * first, or the least trace would count too. */
#define FAINT_INK 0.05F

/* The ink's color counts for this much of its distance in CIELAB. */
#define COLOR_WEIGHT 0.4F

/* A small symbol is enlarged until its ink lies this far from its middle on average, in cells, so
 * that the blur leaves something of it. How much it was enlarged then tells a dot from a disc. */
#define USUAL_RADIUS 0.22F
#define MAX_ZOOM 2
#define ZOOM_DISTANCE 8.F

/* How far ink is spread to each side, in points of the glyph. */
#define BLUR 1.4F

typedef struct
{
  ChequerPixel colors[N_SAMPLES][N_SAMPLES];
  float ink[N_SAMPLES][N_SAMPLES]; /* from 0 for paper to 1 for black */
  ChequerPixel paper;
} Samples;

/* A yellow cross takes only the blue light, so the darkest channel counts. */
static void
find_ink (Samples *samples)
{
  const ChequerPixel *colors = samples->colors[0];
  float *ink = samples->ink[0];

  samples->paper = (ChequerPixel){ 1, 1, 1, 1 };
  for (int i = 0; i < N_SAMPLES * N_SAMPLES; i++)
    for (int channel = 0; channel < 4; channel++)
      samples->paper[channel] = MAX (samples->paper[channel], colors[i][channel]);
  for (int i = 0; i < N_SAMPLES * N_SAMPLES; i++)
    {
      ChequerPixel light = colors[i] / samples->paper;

      ink[i] = 1 - MIN (light[0], MIN (light[1], light[2]));
    }
}

/* The ink of a line of the grid along these samples. Unlike a symbol it runs through the whole
 * cell, or nearly so from one side, at the rim of the chart. */
static float
measure_line (const float *ink, gsize step)
{
  float least[2] = { 1, 1 };

  for (gsize i = 0; i < N_SAMPLES - LINE_SLACK; i++)
    {
      least[0] = MIN (least[0], ink[i * step]);
      least[1] = MIN (least[1], ink[(i + LINE_SLACK) * step]);
    }
  return MAX (least[0], least[1]);
}

static void
erase_lines (Samples *samples)
{
  float across[N_SAMPLES] = { 0 }, down[N_SAMPLES] = { 0 };

  for (int i = 0; i < N_SAMPLES; i++)
    if (MIN (i, N_SAMPLES - 1 - i) < LINE_REACH)
      {
        across[i] = measure_line (samples->ink[i], 1);
        down[i] = measure_line (&samples->ink[0][i], N_SAMPLES);
      }
  for (int y = 0; y < N_SAMPLES; y++)
    for (int x = 0; x < N_SAMPLES; x++)
      {
        float paper = (1 - across[y]) * (1 - down[x]);
        float ink = samples->ink[y][x] - LINE_MARGIN * (1 - paper) - GRAIN;
        int depth = MIN (MIN (x, y), N_SAMPLES - 1 - MAX (x, y));

        samples->ink[y][x] = MAX (ink, 0) * (float) MIN (depth, RIM) / RIM;
      }
}

/* How much each sample adds to each point of the glyph, along an axis whose middle is at @middle.
 */
static void
make_blur (float middle, float zoom, float shares[SIDE][N_SAMPLES])
{
  for (int point = 0; point < SIDE; point++)
    for (int i = 0; i < N_SAMPLES; i++)
      {
        float miss = (((float) i + 0.5F) / N_SAMPLES - 0.5F - middle) * zoom * SIDE -
                     ((float) point - (SIDE - 1) / 2.F);

        shares[point][i] = MAX (1 - fabsf (miss) / BLUR, 0) * zoom * SIDE / (BLUR * N_SAMPLES);
      }
}

void
chequer_glyph_take (ChequerGlyph *glyph,
                    const ChequerPicture *picture,
                    const ChequerHomography *to_picture,
                    ChequerPicturePoint place)
{
  const double span = 1 - 1. / N_SAMPLES;
  float total = ASSUMED_INK, middle[2] = { 0 }, squares = ASSUMED_INK * USUAL_RADIUS * USUAL_RADIUS,
        zoom, shares[2][SIDE][N_SAMPLES];
  ChequerPixel color, lab;
  Samples samples;

  chequer_sample_cell (picture, to_picture, place,
                       (ChequerSampling){ { N_SAMPLES, N_SAMPLES }, { span, span }, CELL_PIXELS },
                       (ChequerPixel *) samples.colors);
  find_ink (&samples);
  erase_lines (&samples);

  color = samples.paper * ASSUMED_INK;
  for (int y = 0; y < N_SAMPLES; y++)
    for (int x = 0; x < N_SAMPLES; x++)
      {
        const float right = ((float) x + 0.5F) / N_SAMPLES - 0.5F,
                    down = ((float) y + 0.5F) / N_SAMPLES - 0.5F;
        const float ink = samples.ink[y][x];

        total += ink;
        color += samples.colors[y][x] * ink;
        middle[0] += right * ink;
        middle[1] += down * ink;
        squares += (right * right + down * down) * ink;
      }

  zoom = USUAL_RADIUS /
         sqrtf ((squares - (middle[0] * middle[0] + middle[1] * middle[1]) / total) / total);
  zoom = CLAMP (zoom, 1, MAX_ZOOM);

  /* The lightness of the ink is in its amount already, and a thin stroke's depends on the pixels.
   */
  lab = chequer_lab_from_pixel (color / total / samples.paper * 0xff);
  *glyph = (ChequerGlyph){ { COLOR_WEIGHT * lab[1], COLOR_WEIGHT * lab[2] },
                           ZOOM_DISTANCE * logf (zoom) };
  for (int axis = 0; axis < 2; axis++)
    {
      glyph->middle[axis] = PLACE_DISTANCE * middle[axis] / total;
      make_blur (middle[axis] / total, zoom, shares[axis]);
    }

  for (int row = 0; row < SIDE; row++)
    {
      float line[N_SAMPLES] = { 0 };

      for (int y = 0; y < N_SAMPLES; y++)
        for (int x = 0; x < N_SAMPLES && shares[1][row][y] > 0; x++)
          line[x] += shares[1][row][y] * samples.ink[y][x];
      for (int column = 0; column < SIDE; column++)
        {
          float ink = FAINT_INK;

          for (int x = 0; x < N_SAMPLES; x++)
            ink += shares[0][column][x] * line[x];
          glyph->ink[row][column] = (sqrtf (ink) - sqrtf (FAINT_INK)) * (BLACK_DISTANCE / SIDE);
        }
    }
}
