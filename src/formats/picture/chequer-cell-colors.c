/* Takes each cell's color: the mode of a square of samples, that is the color that most of them
 * are near. Symbols, glints and holes are outvoted.
 *
 * Where in a cell its color shows best depends on the board: in a ring on beads, in the corners
 * under chess pieces. So a first pass over the cells' middles finds how often each place agrees
 * with its cell, and the second weighs the places by that. */

#include "config.h"

#include "formats/picture/chequer-cell-colors.h"

#define SIDE 9
#define N_SAMPLES (SIDE * SIDE)

/* Of a cell, between its border and the outermost samples. */
#define INSET 0.11

/* Every so many samples are tried as the mode. It shares no factor with SIDE or its neighbors, so
 * that they spread over the cell. */
#define CANDIDATE_STEP 7

/* The distance in RGB up to which samples count as one color, less so the farther they are. */
#define REACH 36.F

/* These are shares of the weight of a cell's commonest color. A second color matters from the first
 * share on, and makes the cell doubtful from the second. In a drawing, one exact value has the
 * third. */
#define MIN_SECOND_SHARE 0.3
#define RIVAL_SHARE 0.8
#define EXACT_SHARE 0.6

/* A color goes all round a cell if it has this share of the rim. It has clearly more of the rim
 * than another if it has MORE_OF_RIM times as much. */
#define ALL_ROUND 0.8
#define MORE_OF_RIM 1.5

/* A print reaches the rim of its cell: the share of other colors there is at least this much of
 * their share in the middle. */
#define MIN_EVENNESS 0.4F

/* The rim counts for this much in the first pass, as it may show the neighbors. In the second, a
 * place counts by this power of its agreement. */
#define FIRST_RIM_WEIGHT 0.4F
#define AGREEMENT_POWER 4

/* A level on which a cell has this many pixels is fine enough, and has little noise. */
#define MIN_CELL_PIXELS 20
#define MAX_FIRST_PASS_CELLS 300

typedef struct
{
  const ChequerPicture *picture;
  ChequerHomography homography;
  const ChequerPicturePoint *places;
  float weights[N_SAMPLES];
  ChequerPixel samples[N_SAMPLES];
  ChequerPixel plain_colors[MAX_FIRST_PASS_CELLS]; /* of cells that have hardly any other */
  int n_plain_colors;
} Sampler;

/* The two commonest colors of a cell. */
typedef struct
{
  ChequerPixel first;
  ChequerPixel second;
  float second_share; /* of the first one's weight */
  gboolean is_exact;
} Modes;

static void
take_samples (Sampler *sampler, int cell)
{
  const double left = sampler->places[cell].x, top = sampler->places[cell].y;
  const double step = (1 - 2 * INSET) / (SIDE - 1);
  const ChequerPictureLevel *level;
  double size[2];

  chequer_homography_measure_cell (&sampler->homography, left, top, size);
  level = chequer_picture_get_level (sampler->picture, MIN (size[0], size[1]), MIN_CELL_PIXELS);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      sampler->samples[y * SIDE + x] = chequer_pixel_pick (
          level, chequer_homography_map (&sampler->homography, left + INSET + x * step,
                                         top + INSET + y * step));
}

static inline float
get_likeness (ChequerPixel a, ChequerPixel b)
{
  float likeness = 1 - chequer_pixel_squared_distance (a, b) * (1 / (REACH * REACH));

  return (likeness + fabsf (likeness)) / 2;
}

/* The weight of the samples near @color; @mean becomes their mean. */
static float
gather (const Sampler *sampler, ChequerPixel color, ChequerPixel *mean)
{
  ChequerPixel sum = { 0 };
  float total = 0;

  for (int i = 0; i < N_SAMPLES; i++)
    {
      float weight = sampler->weights[i] * get_likeness (sampler->samples[i], color);

      sum += sampler->samples[i] * weight;
      total += weight;
    }
  *mean = total > 0 ? sum / total : color;
  return total;
}

static Modes
find_modes (const Sampler *sampler)
{
  ChequerPixel means[N_SAMPLES], nearest = sampler->samples[0];
  float totals[N_SAMPLES], total, exact = 0;
  Modes modes = { 0 };
  int best = 0;

  for (int i = 0; i < N_SAMPLES; i += CANDIDATE_STEP)
    {
      totals[i] = gather (sampler, sampler->samples[i], &means[i]);
      if (totals[i] > totals[best])
        best = i;
    }
  total = gather (sampler, means[best], &modes.first);

  for (int i = 0; i < N_SAMPLES; i += CANDIDATE_STEP)
    {
      if (totals[i] > modes.second_share * total && get_likeness (means[i], modes.first) == 0)
        {
          modes.second = means[i];
          modes.second_share = totals[i] / total;
        }
      if (chequer_pixel_squared_distance (sampler->samples[i], modes.first) <
          chequer_pixel_squared_distance (nearest, modes.first))
        nearest = sampler->samples[i];
    }

  for (int i = 0; i < N_SAMPLES; i++)
    if (chequer_pixel_squared_distance (sampler->samples[i], nearest) == 0)
      exact += sampler->weights[i];
  modes.is_exact = exact > EXACT_SHARE * total;
  if (modes.is_exact)
    modes.first = nearest;
  return modes;
}

static gboolean
is_plain_color (const Sampler *sampler, ChequerPixel color)
{
  for (int i = 0; i < sampler->n_plain_colors; i++)
    if (get_likeness (sampler->plain_colors[i], color) > 0.5)
      return TRUE;
  return FALSE;
}

static gboolean
is_on_rim (int sample)
{
  return sample / SIDE % (SIDE - 1) == 0 || sample % SIDE % (SIDE - 1) == 0;
}

static float
get_share_of_rim (const Sampler *sampler, ChequerPixel color)
{
  float alike = 0, total = G_MINFLOAT;

  for (int i = 0; i < N_SAMPLES; i++)
    if (is_on_rim (i))
      {
        alike += get_likeness (sampler->samples[i], color) > 0 ? sampler->weights[i] : 0;
        total += sampler->weights[i];
      }
  return alike / total;
}

/* Whether the commonest color is that of a thing on the cell, such as a chess piece, and the second
 * is the cell's own. It is if the second goes all round. If the second is the color of plain cells
 * elsewhere, it is enough that the first is not, or that the second has more of the rim. */
static gboolean
is_covered_by_thing (const Sampler *sampler, Modes modes)
{
  float rim;

  if (modes.second_share < MIN_SECOND_SHARE)
    return FALSE;

  rim = get_share_of_rim (sampler, modes.second);
  if (!is_plain_color (sampler, modes.second))
    return rim > ALL_ROUND;
  return !is_plain_color (sampler, modes.first) ||
         rim > MORE_OF_RIM * get_share_of_rim (sampler, modes.first);
}

static gboolean
is_even (const Sampler *sampler, ChequerPixel color)
{
  const int n_on_rim = 4 * (SIDE - 1);
  float others[2] = { 0 };

  for (int i = 0; i < N_SAMPLES; i++)
    others[is_on_rim (i)] += get_likeness (sampler->samples[i], color) == 0;
  return others[1] / (float) n_on_rim >= MIN_EVENNESS * others[0] / (float) (N_SAMPLES - n_on_rim);
}

static ChequerCellColor
choose_color (const Sampler *sampler, Modes modes)
{
  gboolean is_covered = is_covered_by_thing (sampler, modes);
  ChequerPixel color = is_covered ? modes.second : modes.first;

  return (ChequerCellColor){ color, .is_hole = color[3] < 1,
                             .is_exact = modes.is_exact && !is_covered,
                             .is_even = is_even (sampler, color),
                             .is_mixed = is_covered || modes.second_share > RIVAL_SHARE };
}

/* The first pass, over a sample of the cells. */
static void
weigh_places (Sampler *sampler, int n_cells)
{
  const int n_tried = MIN (n_cells, MAX_FIRST_PASS_CELLS);
  float agreement[N_SAMPLES] = { 0 };
  float most = 1;

  for (int i = 0; i < N_SAMPLES; i++)
    sampler->weights[i] = is_on_rim (i) ? FIRST_RIM_WEIGHT : 1;

  for (int tried = 0; tried < n_tried; tried++)
    {
      Modes modes;

      take_samples (sampler, (int) ((gint64) tried * n_cells / n_tried));
      modes = find_modes (sampler);
      if (modes.second_share < MIN_SECOND_SHARE)
        sampler->plain_colors[sampler->n_plain_colors++] = modes.first;
      for (int i = 0; i < N_SAMPLES; i++)
        {
          agreement[i] += get_likeness (sampler->samples[i], modes.first);
          most = MAX (most, agreement[i]);
        }
    }

  for (int i = 0; i < N_SAMPLES; i++)
    sampler->weights[i] = powf (agreement[i] / most, AGREEMENT_POWER);
}

ChequerCellColor *
chequer_cell_colors_take (const ChequerPicture *picture,
                          const ChequerHomography *to_picture,
                          const ChequerPicturePoint *places,
                          int n_cells,
                          ChequerProgress *progress,
                          GError **error)
{
  Sampler sampler = { picture, *to_picture, places };
  g_autofree ChequerCellColor *colors = g_new0 (ChequerCellColor, n_cells);

  weigh_places (&sampler, n_cells);
  for (int cell = 0; cell < n_cells; cell++)
    {
      if (!chequer_progress_report (progress, (double) cell / n_cells, error))
        return NULL;

      take_samples (&sampler, cell);
      colors[cell] = choose_color (&sampler, find_modes (&sampler));
    }
  return g_steal_pointer (&colors);
}
