/* A nearest-neighbor classifier that is trained on the very cells that it judges.
 *
 * Most cells that should have a color do have it, so the picture itself shows what the color looks
 * like. A cell is wrong if it looks much more like the cells of another color than like those of
 * its own, or like none at all. Only cells that were found right serve as examples, so a mistake
 * that is repeated cannot vouch for itself. */

#include "config.h"

#include "formats/picture/chequer-likeness.h"

#include "core/chequer-dice.h"
#include "core/chequer-rgb.h"

#define N_TONE_FEATURES (4 * CHEQUER_N_TONES)

/* A cell is compared with a sample of each color, and with all its examples within this many cells.
 */
#define NEIGHBORHOOD 2

/* Differences below this, in the units of a look, are noise even in a flawless drawing. */
#define NOISE 0.8F

/* The least spread. Without it, the slightest blemish would stand out among flawless cells. */
#define MIN_SPREAD 0.5F

/* The shape of a cell counts at most so many times as much as its tones. */
#define MAX_SHAPE_WEIGHT 4

/* How many times farther a cell may be from its own color than from another: to be an example, to
 * pass as right, and to be a mistake that is still in doubt. */
#define EXAMPLE_RATIO 1.2F
#define WRONG_RATIO 1.7F
#define SURE_RATIO 3.F

/* A cell has a color that the pattern lacks if it is so many spreads away from every color. */
#define FOREIGN_SPREADS 4.5F
#define SURE_FOREIGN_SPREADS 7.F

/* Looking again tries so many steps each way, of this share of a cell. */
#define N_SHIFTS 2
#define SHIFT 0.125

/* Looking again takes 25 looks, so it is done for at most this many cells. If more of them seem
 * wrong, the pattern is not there anyway.  */
#define MAX_SECOND_LOOKS 400

static int
compare_floats (gconstpointer a, gconstpointer b)
{
  return (*(const float *) a > *(const float *) b) - (*(const float *) a < *(const float *) b);
}

float
chequer_take_median (GArray *values)
{
  const guint n = values->len;
  float median = 0;

  g_array_sort (values, compare_floats);
  if (n > 0)
    median =
        (g_array_index (values, float, (n - 1) / 2) + g_array_index (values, float, n / 2)) / 2;
  g_array_set_size (values, 0);
  return median;
}

float
chequer_likeness_compare (const ChequerLikeness *self,
                          const ChequerFeatures *a,
                          const ChequerFeatures *b)
{
  float sums[4] = { 0 };

  /* Four separate sums let the compiler use vector instructions. */
  for (int i = 0; i < CHEQUER_N_FEATURES; i += 4)
    for (int k = 0; k < 4; k++)
      {
        float difference = a->values[i + k] - b->values[i + k];

        sums[k] += self->weights[i + k] * difference * difference;
      }
  return sqrtf (sums[0] + sums[1] + sums[2] + sums[3]);
}

/* Takes a sample of each color's examples, by reservoir sampling, and finds their median. */
static void
collect_examples (ChequerLikeness *self)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (float));
  ChequerDice dice = { 0 };
  int counts[256] = { 0 };

  for (int color = 0; color < 256; color++)
    self->colors[color].n_examples = 0;
  for (ChequerSpecimen *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    if (cell->is_example)
      {
        ChequerLikenessColor *color = &self->colors[cell->wanted];
        const int slot = chequer_dice_below (&dice, ++counts[cell->wanted]);

        if (color->n_examples < CHEQUER_MAX_EXAMPLES)
          color->examples[color->n_examples++] = cell;
        else if (slot < CHEQUER_MAX_EXAMPLES)
          color->examples[slot] = cell;
      }

  for (ChequerLikenessColor *color = self->colors; color < self->colors + 256; color++)
    for (int i = 0; i < CHEQUER_N_FEATURES && color->n_examples > 0; i++)
      {
        for (int k = 0; k < color->n_examples; k++)
          g_array_append_vals (values, &color->examples[k]->features.values[i], 1);
        color->center.values[i] = chequer_take_median (values);
      }
}

/* Weighs each feature by how little it varies within a color. That plays down the light, and the
 * tone that sometimes falls on a bead's hole. The shape counts as far as it tells colors apart.
 * Its points share one weight, since those that vary most lie on the strokes of the symbols. */
static void
weigh_features (ChequerLikeness *self)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (float));
  float by_tones = FLT_EPSILON, by_shape = 0, shape_variance = 0;

  for (int i = 0; i < CHEQUER_N_FEATURES; i++)
    {
      const gboolean is_tone = i < N_TONE_FEATURES;
      float within = 0, sum = 0, squares = 0, n = FLT_EPSILON;

      for (const ChequerLikenessColor *color = self->colors; color < self->colors + 256; color++)
        {
          const float size = (float) color->n_examples, center = color->center.values[i];

          for (int k = 0; k < color->n_examples; k++)
            g_array_append_vals (
                values, &(float){ fabsf (color->examples[k]->features.values[i] - center) }, 1);

          /* A standard deviation is about 1.5 median deviations, which ignore the mistakes. */
          within += size * powf (1.5F * chequer_take_median (values), 2);
          sum += size * center;
          squares += size * center * center;
          n += size;
        }
      self->weights[i] =
          1 / (within / n + NOISE * NOISE) / (is_tone ? 3 * CHEQUER_N_TONES : CHEQUER_PATCH_AREA);
      shape_variance += is_tone ? 0 : 1 / self->weights[i] / CHEQUER_PATCH_AREA;
      *(is_tone ? &by_tones : &by_shape) += self->weights[i] * MAX (squares - sum * sum / n, 0) / n;
    }
  self->goes_by_shape = by_shape > by_tones / 2;
  for (int i = N_TONE_FEATURES; i < CHEQUER_N_FEATURES; i++)
    self->weights[i] = MIN (by_shape / by_tones, MAX_SHAPE_WEIGHT) / shape_variance;
}

/* Keeps in @nearest the two least distances from @cell to an example other than itself. */
static void
note_example (const ChequerLikeness *self,
              const ChequerSpecimen *cell,
              const ChequerSpecimen *example,
              float nearest[2])
{
  float distance = example != cell
                       ? chequer_likeness_compare (self, &cell->features, &example->features)
                       : INFINITY;

  nearest[1] = MIN (nearest[1], MAX (nearest[0], distance));
  nearest[0] = MIN (nearest[0], distance);
}

/* The distance from @cell to color number @index: to its median if @rough, or else the mean of
 * those to its two nearest examples. Where the examples are only a sample, those around the cell
 * count too, since they lie in the same light. */
static float
get_distance (const ChequerLikeness *self, const ChequerSpecimen *cell, int index, gboolean rough)
{
  const ChequerLikenessColor *color = &self->colors[index];
  float nearest[2] = { INFINITY, INFINITY };

  if (rough && color->n_examples > 0)
    return chequer_likeness_compare (self, &cell->features, &color->center);

  for (int i = 0; i < color->n_examples; i++)
    note_example (self, cell, color->examples[i], nearest);
  for (int down = -NEIGHBORHOOD; down <= NEIGHBORHOOD && color->n_examples == CHEQUER_MAX_EXAMPLES;
       down++)
    for (int right = -NEIGHBORHOOD; right <= NEIGHBORHOOD; right++)
      {
        const ChequerSpecimen *other = chequer_likeness_get_neighbor (self, cell, down, right);

        if (other != NULL && other->is_example && other->wanted == index)
          note_example (self, cell, other, nearest);
      }
  return isinf (nearest[1]) ? nearest[0] : (nearest[0] + nearest[1]) / 2;
}

void
chequer_likeness_learn (ChequerLikeness *self, gboolean rough)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (float));

  collect_examples (self);
  if (rough)
    weigh_features (self);

  for (ChequerSpecimen *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    {
      cell->distance = get_distance (self, cell, cell->wanted, rough);
      if (cell->is_example && isfinite (cell->distance))
        g_array_append_val (values, cell->distance);
    }
  self->spread = fmaxf (chequer_take_median (values), MIN_SPREAD);

  for (ChequerLikenessColor *color = self->colors; color < self->colors + 256; color++)
    {
      for (int k = 0; k < color->n_examples && color->n_examples > 2; k++)
        g_array_append_vals (values, &color->examples[k]->distance, 1);
      color->spread = fmaxf (chequer_take_median (values), self->spread);
    }
}

/* The color, other than its own, that @cell is nearest to, and its @distance. */
static int
find_rival (const ChequerLikeness *self,
            const ChequerSpecimen *cell,
            gboolean rough,
            float *distance)
{
  int rival = cell->wanted;

  *distance = INFINITY;
  for (int color = 0; color < 256; color++)
    if (color != cell->wanted && self->colors[color].n_examples > 0)
      {
        float here = get_distance (self, cell, color, rough);

        rival = here < *distance ? color : rival;
        *distance = MIN (*distance, here);
      }
  return rival;
}

static void
judge_cell (const ChequerLikeness *self, ChequerSpecimen *cell, gboolean rough)
{
  const ChequerLikenessColor *own = &self->colors[cell->wanted];
  const float n_examples = (float) own->n_examples;
  float to_rival, ratio, spreads;
  int rival;

  cell->seen = cell->wanted;
  cell->is_doubtful = FALSE;
  cell->is_example = !cell->is_suspect;

  /* The only example of a color has nothing to differ from. */
  if (cell->distance <= self->spread || (n_examples > 0 && isinf (cell->distance)))
    return;

  /* Among few examples even a right cell finds no close one, so they get an allowance. */
  rival = find_rival (self, cell, rough, &to_rival);
  ratio = cell->distance / MAX (to_rival, self->spread / 2) / (1 + 0.5F / MAX (n_examples, 1));
  spreads = MIN (cell->distance / own->spread, to_rival / self->colors[rival].spread);
  if (spreads > FOREIGN_SPREADS &&
      (n_examples == 0 || chequer_look_compare_tones (&cell->features.look, &own->center.look) >
                              CHEQUER_PLAINLY_DIFFERENT))
    {
      cell->seen = CHEQUER_FOREIGN;
      cell->is_doubtful = spreads < SURE_FOREIGN_SPREADS;
    }
  else if (ratio > WRONG_RATIO)
    {
      cell->seen = rival;
      cell->is_doubtful = ratio < SURE_RATIO || n_examples == 0;
    }
  cell->is_example &= cell->seen == cell->wanted && ratio < EXAMPLE_RATIO;
}

void
chequer_likeness_judge (ChequerLikeness *self, gboolean rough)
{
  for (int i = 0; i < self->n_cells; i++)
    judge_cell (self, &self->cells[i], rough);
}

static void
look_again (const ChequerLikeness *self, ChequerSpecimen *cell)
{
  ChequerFeatures best = cell->features;
  float least = INFINITY;

  for (int down = -N_SHIFTS; down <= N_SHIFTS; down++)
    for (int right = -N_SHIFTS; right <= N_SHIFTS; right++)
      {
        float distance;

        cell->features.look =
            chequer_look_take (self->picture, &self->to_picture, cell->place.column + right * SHIFT,
                               cell->place.row + down * SHIFT);
        find_rival (self, cell, FALSE, &distance);
        distance = fminf (distance, get_distance (self, cell, cell->wanted, FALSE));
        if (distance < least)
          best = cell->features;
        least = MIN (least, distance);
      }
  cell->features = best;
  cell->distance = get_distance (self, cell, cell->wanted, FALSE);
}

void
chequer_likeness_look_again (ChequerLikeness *self)
{
  int n_left = MAX_SECOND_LOOKS;

  for (ChequerSpecimen *cell = self->cells; cell < self->cells + self->n_cells && n_left > 0;
       cell++)
    if (!cell->is_example && !cell->is_suspect)
      {
        look_again (self, cell);
        n_left--;
      }
}

ChequerLikeness *
chequer_likeness_new (const ChequerPicture *picture,
                      const ChequerPictureGrid *grid,
                      const ChequerBoard *pattern)
{
  ChequerLikeness *self = g_new0 (ChequerLikeness, 1);
  int n_on_rim[256] = { 0 };

  self->pattern = pattern;
  self->picture = picture;
  self->to_picture = chequer_picture_grid_get_homography (grid);
  self->cells = g_new0 (ChequerSpecimen, chequer_board_get_area (pattern));
  for (int color = 0; color < pattern->palette.n_colors; color++)
    {
      const ChequerColor *own = &pattern->palette.colors[color];
      guint32 guess;

      self->colors[color].is_meant = own->rgb_chosen || chequer_rgb_guess (own->label, &guess);
      self->colors[color].meant = chequer_lab_from_pixel (chequer_pixel_from_rgb (own->rgb));
    }

  for (int row = 0; row < pattern->rows; row++)
    for (int column = 0; column < pattern->columns; column++)
      {
        ChequerPicturePoint p = chequer_homography_map (&self->to_picture, column + 0.5, row + 0.5);
        gboolean is_shown = p.x >= 0 && p.y >= 0 && p.x <= picture->width && p.y <= picture->height;
        int wanted = chequer_board_get (pattern, row, column);

        self->cells[self->n_cells++] = (ChequerSpecimen){
          { row, column },
          { chequer_look_take (picture, &self->to_picture, column, row) },
          wanted,
          .is_example = is_shown,
          .is_suspect = !is_shown,
          .is_unmade = !is_shown,
        };
        self->colors[wanted].n_cells++;
        n_on_rim[wanted] +=
            row == 0 || column == 0 || row == pattern->rows - 1 || column == pattern->columns - 1;
        self->ground = n_on_rim[wanted] > n_on_rim[self->ground] ? wanted : self->ground;
      }
  chequer_likeness_learn (self, TRUE);
  return self;
}

void
chequer_likeness_free (ChequerLikeness *self)
{
  g_free (self->cells);
  g_free (self);
}
