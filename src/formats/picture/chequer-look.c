/* Measures what a cell looks like. This runs for every cell of every grid that is tried, so the
 * curves of CIELAB are tables, and the percentiles come from a sorting network. */

#include "config.h"

#include "formats/picture/chequer-look.h"

/* With the rim that is dropped. */
#define SAMPLES_A_CELL (CHEQUER_PATCH_SIDE + 2)

/* Lightness varies most within one color. */
#define LIGHTNESS_WEIGHT 0.7F

/* The eye tells vivid colors apart less finely than CIELAB does, as in CIE94. */
#define CHROMA_COMPRESSION 0.05F

/* CIELAB's lightness is 116 times a cube root, less this. */
#define LIGHTNESS_OFFSET 16

#define N_ROOTS 2048

typedef struct
{
  ChequerPixel to_xyz[3][256]; /* what each value of each channel adds, relative to white */
  float roots[N_ROOTS + 2];
} Tables;

float
chequer_srgb_decode (float value)
{
  return value <= 10.31F ? value / 3294.6F : powf ((value / 255 + 0.055F) / 1.055F, 2.4F);
}

float
chequer_srgb_encode (float light)
{
  return light <= 0.00313F ? light * 3294.6F : 255 * (1.055F * powf (light, 1 / 2.4F) - 0.055F);
}

static const Tables *
get_tables (void)
{
  static const ChequerPixel primaries[3] = { { 0.4339F, 0.2126F, 0.0177F },
                                             { 0.3762F, 0.7152F, 0.1095F },
                                             { 0.1899F, 0.0722F, 0.8728F } };
  static Tables tables;
  static gsize is_made;

  if (g_once_init_enter (&is_made))
    {
      for (int channel = 0; channel < 3; channel++)
        for (int value = 0; value < 256; value++)
          tables.to_xyz[channel][value] = primaries[channel] * chequer_srgb_decode ((float) value);
      for (int i = 0; i < N_ROOTS + 2; i++)
        {
          float t = (float) i / N_ROOTS;

          tables.roots[i] = t > 0.008856F ? cbrtf (t) : 7.787F * t + LIGHTNESS_OFFSET / 116.F;
        }
      g_once_init_leave (&is_made, 1);
    }
  return &tables;
}

ChequerPixel
chequer_lab_from_pixel (ChequerPixel pixel)
{
  const Tables *tables = get_tables ();
  ChequerPixel xyz = { 0 };
  float f[3], a, b, scale;

  for (int channel = 0; channel < 3; channel++)
    xyz += tables->to_xyz[channel][(guint8) (pixel[channel] + 0.5F)];
  for (int i = 0; i < 3; i++)
    {
      float place = xyz[i] * N_ROOTS;
      const float *root = &tables->roots[(int) place];

      f[i] = root[0] + (root[1] - root[0]) * (place - (float) (int) place);
    }
  a = 500 * (f[0] - f[1]);
  b = 200 * (f[1] - f[2]);
  scale = 1 / sqrtf (1 + CHROMA_COMPRESSION * sqrtf (a * a + b * b));
  return (ChequerPixel){ LIGHTNESS_WEIGHT * (116 * f[1] - LIGHTNESS_OFFSET), scale * a, scale * b };
}

/* All of CIELAB but its offset grows with the cube root of the light. The compression of chroma
 * takes back about a third of that. */
ChequerPixel
chequer_lab_relight (ChequerPixel lab, float gain)
{
  const ChequerPixel offset = { LIGHTNESS_WEIGHT * LIGHTNESS_OFFSET };
  const float root = cbrtf (gain), chroma = (2 * root + 1) / 3;

  return (lab + offset) * (ChequerPixel){ root, chroma, chroma } - offset;
}

static inline void
put_in_order (ChequerPixel *low, ChequerPixel *high)
{
  ChequerPixel a = *low, b = *high, least, most;

  for (int channel = 0; channel < 4; channel++)
    {
      least[channel] = MIN (a[channel], b[channel]);
      most[channel] = MAX (a[channel], b[channel]);
    }
  *low = least;
  *high = most;
}

/* A bitonic sort, which sorts each channel by itself and all of them at once. */
static void
sort_channels (ChequerPixel values[CHEQUER_PATCH_AREA])
{
  for (int run = 2; run <= CHEQUER_PATCH_AREA; run *= 2)
    for (int gap = run / 2; gap > 0; gap /= 2)
      for (int first = 0; first < CHEQUER_PATCH_AREA; first += 2 * gap)
        for (int i = first; i < first + gap; i++)
          put_in_order (&values[i], &values[i ^ (2 * gap == run ? run - 1 : gap)]);
}

/* Blurs each row of @from, and writes it as a column of @to. */
static void
blur_and_transpose (const float *from, float *to)
{
  const int side = CHEQUER_PATCH_SIDE;

  for (int row = 0; row < side; row++, from += side)
    for (int i = 0; i < side; i++)
      to[i * side + row] = (from[MAX (i - 1, 0)] + 2 * from[i] + from[MIN (i + 1, side - 1)]) / 4;
}

ChequerCellLook
chequer_look_take (const ChequerPicture *picture,
                   const ChequerHomography *to_picture,
                   double x,
                   double y)
{
  const int side = CHEQUER_PATCH_SIDE;
  const double span = (side - 1.) / SAMPLES_A_CELL;
  ChequerPixel labs[CHEQUER_PATCH_AREA];
  float half_blurred[CHEQUER_PATCH_AREA], mean = 0;
  ChequerCellLook look;

  chequer_sample_cell (picture, to_picture, (ChequerPicturePoint){ x, y },
                       (ChequerSampling){ { side, side }, { span, span }, SAMPLES_A_CELL }, labs);
  for (int i = 0; i < CHEQUER_PATCH_AREA; i++)
    {
      labs[i] = chequer_lab_from_pixel (labs[i]);
      mean += labs[i][0] / CHEQUER_PATCH_AREA;
    }
  for (int i = 0; i < CHEQUER_PATCH_AREA; i++)
    look.shape[i] = labs[i][0] - mean;
  blur_and_transpose (look.shape, half_blurred);
  blur_and_transpose (half_blurred, look.shape);

  sort_channels (labs);
  for (int i = 0; i < CHEQUER_N_TONES; i++)
    look.tones[i] = labs[(2 * i + 1) * CHEQUER_PATCH_AREA / (2 * CHEQUER_N_TONES)];
  return look;
}

float
chequer_look_compare_tones (const ChequerCellLook *a, const ChequerCellLook *b)
{
  float sum = 0;

  for (int i = 0; i < CHEQUER_N_TONES; i++)
    sum += chequer_pixel_squared_distance (a->tones[i], b->tones[i]);
  return sqrtf (sum / CHEQUER_N_TONES);
}

float
chequer_look_compare_shapes (const ChequerCellLook *a, const ChequerCellLook *b)
{
  float sum = 0;

  for (int i = 0; i < CHEQUER_PATCH_AREA; i++)
    sum += (a->shape[i] - b->shape[i]) * (a->shape[i] - b->shape[i]);
  return sqrtf (sum / CHEQUER_PATCH_AREA);
}
