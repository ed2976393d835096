/* Groups the cells of a grid as a person would. No pattern is assumed anywhere.
 *
 * Uneven light is taken to be a smooth field over the board, by which every color is multiplied.
 * It is fitted to the differences in brightness between cells that seem to be one color, and
 * divided out. That shows more cells to be one color, so the two steps take turns.
 *
 * The cells are then grouped by their colors. Cells of paper are parted by their symbols, if they
 * have any; or else all cells are grouped by their prints, if those tell more than the colors do.
 */

#include "config.h"

#include "formats/picture/chequer-grouping.h"

#include "formats/chequer-reader.h"
#include "formats/picture/chequer-glyph.h"
#include "formats/picture/chequer-least-squares.h"
#include "formats/picture/chequer-look.h"
#include "formats/picture/chequer-mesh.h"

/* The logarithm of the light is a quadratic in the place on the board, with no constant term. */
#define N_TERMS 5

#define N_ROUNDS 3

/* Where little is known, this holds the light even. A white cell has a weight of 1. */
#define EVEN_LIGHT_PRIOR 0.2

/* Added to a brightness before its logarithm is taken, since black is mostly noise. */
#define DARKNESS 0.01F

/* A dark photo is brought up to where distances mean what they should, but by no more than this. */
#define MAX_EXPOSURE 5

/* A lossless picture is a drawing if this share of its cells have an exact color. */
#define MIN_EXACT_SHARE 0.9

/* A grid is a card of swatches if it has at least MIN_SWATCHES cells, and more colors than this
 * share of them. Colors that are close are then no sign of uneven light, but colors of their own.
 */
#define MIN_SWATCH_SHARE 0.6
#define MIN_SWATCHES 16

/* Looks take much memory, so a larger grid goes by its colors alone. */
#define MAX_LOOKS 262144

/* The mean of the tones, and how each differs from it. */
#define N_PRINT_VALUES (3 * (1 + CHEQUER_N_TONES))

/* A jump of this size is as clear as any. */
#define CLEAR_JUMP 2.F

/* Factors for the clarity of a grouping: for going by more than colors, and for having fewer
 * clusters than were asked for. */
#define PRINT_FACTOR 0.9
#define SHORT_FACTOR 0.3

/* Prints must be this well separated, and tell this share of the cells from others of their color.
 * Glare and threads are less clear, and shadows fall on fewer cells. */
#define MIN_PRINT_SEPARATION 0.84
#define MIN_PRINT_SHARE 0.06

/* Symbols are read only on paper: a white or light gray that most cells have, or very many. That
 * leaves out a chessboard with its pieces. Under a lamp paper is tinted, and then nearly all cells
 * must have that tint. */
#define MIN_PAPER_LIGHTNESS 45
#define MAX_PAPER_CHROMA 6
#define MAX_TINTED_CHROMA 15
#define MIN_PAPER_SHARE 0.55
#define MIN_PAPER_CELLS 150
#define TINTED_PAPER_SHARE 0.9

/* Symbols must be this well separated, and this clear. The weave of a canvas varies by degrees, and
 * has no jump between its clusters. */
#define MIN_SYMBOL_SEPARATION 0.6
#define MIN_SYMBOL_CLARITY 0.63

/* Outside drawings, the cells with other symbols than the commonest must be this share of it, and
 * no more than the second share of them may be doubtful or alone. */
#define MIN_SYMBOL_SHARE 0.04
#define MAX_VAGUE_SHARE 0.33

/* The distances within which two cells are surely the same, and beyond which they surely differ. */
static const ChequerClusterRule in_drawing = { 0, 0.4F, 2 };
static const ChequerClusterRule in_photo = { 0, 2.6F, 16 };
static const ChequerClusterRule on_swatches = { 0, 1.3F, 2.6F };
static const ChequerClusterRule for_symbols = { 0, 1.4F, 3.5F };

typedef struct
{
  const ChequerPicture *picture;
  const ChequerPictureGrid *grid;
  ChequerHomography to_picture;
  ChequerProgress *progress;
  const ChequerPicturePoint *places;
  const ChequerCellColor *cells;
  int n_cells;
  int n_filled;
  float *weights;      /* 0 for a hole, else 1 */
  gboolean is_drawing; /* so that colors are exact, and there is no light */
  float exposure;
  double field[N_TERMS];
} Scene;

static void
get_terms (const Scene *scene, int cell, double terms[N_TERMS])
{
  const int row = cell / scene->grid->columns, column = cell % scene->grid->columns;
  const double x = (2. * column + 1) / scene->grid->columns - 1,
               y = (2. * row + 1) / scene->grid->rows - 1;

  memcpy (terms, (double[]){ x, y, x * x, x * y, y * y }, N_TERMS * sizeof *terms);
}

/* What the light on a cell must be multiplied by, to be that at the middle of the board. */
static float
get_gain (const Scene *scene, int cell)
{
  double terms[N_TERMS], sum = 0;

  get_terms (scene, cell, terms);
  for (int i = 0; i < N_TERMS; i++)
    sum += scene->field[i] * terms[i];
  return expf ((float) -sum);
}

static ChequerPixel
get_light (ChequerPixel pixel)
{
  return (ChequerPixel){ chequer_srgb_decode (pixel[0]), chequer_srgb_decode (pixel[1]),
                         chequer_srgb_decode (pixel[2]) };
}

static ChequerClusters *
cluster (
    const Scene *scene, const float *values, int n_values, ChequerClusterRule rule, int color_count)
{
  rule.n_wanted = color_count;
  return chequer_clusters_find (&(ChequerPoints){ values, n_values, scene->n_cells, scene->weights,
                                                  scene->is_drawing ? 0 : scene->grid->columns },
                                rule);
}

static ChequerClusters *
group_colors (const Scene *scene, ChequerClusterRule rule, int color_count)
{
  g_autofree ChequerPixel *labs = g_new (ChequerPixel, scene->n_cells);

  for (int i = 0; i < scene->n_cells; i++)
    labs[i] = chequer_lab_relight (chequer_lab_from_pixel (scene->cells[i].pixel),
                                   scene->exposure * get_gain (scene, i));
  return cluster (scene, (float *) labs, 4, rule, color_count);
}

/* Within each cluster, the field should explain how a cell differs from the cluster's mean. */
static void
fit_light (Scene *scene, const ChequerClusters *clusters)
{
  g_autofree double (*rows)[N_TERMS + 1] = g_malloc_n (scene->n_cells, sizeof *rows);
  double means[CHEQUER_MAX_COLORS][N_TERMS + 1] = { 0 };
  ChequerLeastSquares problem = { N_TERMS };

  for (int i = 0; i < scene->n_cells; i++)
    {
      const ChequerPixel light = get_light (scene->cells[i].pixel);
      const int own = clusters->members[i].cluster;

      get_terms (scene, i, rows[i]);
      rows[i][N_TERMS] = logf ((light[0] + light[1] + light[2]) / 3 + DARKNESS);
      for (int term = 0; term <= N_TERMS; term++)
        means[own][term] += rows[i][term] * scene->weights[i] / clusters->weights[own];
    }

  for (int i = 0; i < scene->n_cells; i++)
    {
      const double *mean = means[clusters->members[i].cluster];

      /* Bright colors show the light best: on dark ones, reflections count for more. */
      for (int term = 0; term <= N_TERMS; term++)
        rows[i][term] -= mean[term];
      chequer_least_squares_add (&problem, rows[i], rows[i][N_TERMS],
                                 scene->weights[i] * exp (mean[N_TERMS]) * scene->exposure);
    }

  for (int term = 0; term < N_TERMS; term++)
    problem.sums[term][term] += EVEN_LIGHT_PRIOR;
  chequer_least_squares_solve (problem, scene->field);
}

/* Fits the field of light, and returns the rule that the colors are to be grouped by. */
static ChequerClusterRule
find_light (Scene *scene)
{
  int n_colors = 0;

  if (scene->is_drawing)
    return in_drawing;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autofree ChequerClusters *clusters = group_colors (scene, in_photo, 0);

      fit_light (scene, clusters);
      n_colors = clusters->n_clusters;
    }
  if (scene->n_cells < MIN_SWATCHES || n_colors <= MIN_SWATCH_SHARE * scene->n_cells)
    return in_photo;

  memset (scene->field, 0, sizeof scene->field);
  return on_swatches;
}

/* Writes the tones of @look, under @gain times the light, as a point for the clustering: their mean
 * first, and then how each differs from it. Two such points are as far apart as their tones. */
static void
spell_tones (ChequerCellLook *look, float gain, float values[N_PRINT_VALUES])
{
  ChequerPixel mean = { 0 };

  for (int tone = 0; tone < CHEQUER_N_TONES; tone++)
    {
      look->tones[tone] = chequer_lab_relight (look->tones[tone], gain);
      mean += look->tones[tone] / CHEQUER_N_TONES;
    }
  for (int i = 0; i < N_PRINT_VALUES; i++)
    values[i] = i < 3 ? mean[i] : (look->tones[i / 3 - 1] - mean)[i % 3] / sqrtf (CHEQUER_N_TONES);
}

static ChequerClusters *
group_prints (const Scene *scene, int color_count)
{
  g_autofree float *values = g_new0 (float, (gsize) scene->n_cells *N_PRINT_VALUES);

  for (int i = 0; i < scene->n_cells && !chequer_progress_is_cancelled (scene->progress); i++)
    {
      ChequerCellLook look = chequer_look_take (scene->picture, &scene->to_picture,
                                                scene->places[i].x, scene->places[i].y);

      spell_tones (&look, scene->exposure * get_gain (scene, i),
                   values + (gsize) i * N_PRINT_VALUES);
    }
  return cluster (scene, values, N_PRINT_VALUES, in_photo, color_count);
}

/* Up to CLEAR_JUMP, and below 1 where clusters run into each other. */
static double
get_clarity (const ChequerClusters *clusters, int color_count)
{
  return MIN (clusters->jump, CLEAR_JUMP) * clusters->separation *
         (clusters->n_clusters < color_count ? SHORT_FACTOR : 1);
}

/* The share of the cells that have a print, and are parted by @prints from most of their color. A
 * cell that is like no other shows no print. */
static double
get_parted_share (const Scene *scene, const ChequerClusters *colors, const ChequerClusters *prints)
{
  g_autofree int (*counts)[CHEQUER_MAX_COLORS] = g_malloc0_n (colors->n_clusters, sizeof *counts);
  int usual[CHEQUER_MAX_COLORS] = { 0 }, n_parted = 0;

  for (int i = 0; i < scene->n_cells; i++)
    {
      const int color = colors->members[i].cluster, print = prints->members[i].cluster;

      counts[color][print] += !scene->cells[i].is_hole;
      usual[color] = counts[color][print] > counts[color][usual[color]] ? print : usual[color];
    }
  for (int i = 0; i < scene->n_cells; i++)
    n_parted += !scene->cells[i].is_hole && scene->cells[i].is_even &&
                prints->weights[prints->members[i].cluster] > 1 &&
                prints->members[i].cluster != usual[colors->members[i].cluster];
  return (double) n_parted / scene->n_filled;
}

/* Groups the cells by their prints instead, if that clearly tells apart what their colors merge, or
 * meets the wanted count more clearly. */
static void
try_prints (ChequerGrouping *grouping, const Scene *scene, int color_count)
{
  g_autofree ChequerClusters *prints = group_prints (scene, color_count);

  if (color_count > 0 ? PRINT_FACTOR * get_clarity (prints, color_count) <=
                            get_clarity (grouping->clusters, color_count)
                      : prints->separation < MIN_PRINT_SEPARATION ||
                            get_parted_share (scene, grouping->clusters, prints) < MIN_PRINT_SHARE)
    return;

  g_free (grouping->clusters);
  grouping->clusters = g_steal_pointer (&prints);
  for (int i = 0; i < grouping->clusters->n_clusters; i++)
    grouping->has_look[i] = TRUE;
}

/* The largest cluster that could be paper, or -1. */
static int
find_paper (const ChequerGrouping *grouping, const Scene *scene)
{
  const float *sizes = grouping->clusters->weights;
  int paper = -1;

  for (int i = 0; i < grouping->clusters->n_clusters; i++)
    {
      ChequerPixel lab =
          chequer_lab_relight (chequer_lab_from_pixel (grouping->colors[i]), scene->exposure);
      const float chroma = hypotf (lab[1], lab[2]);
      const double least = chroma < MAX_PAPER_CHROMA
                               ? MIN (MIN_PAPER_SHARE * scene->n_filled, MIN_PAPER_CELLS)
                               : TINTED_PAPER_SHARE * scene->n_filled;

      if (lab[0] > MIN_PAPER_LIGHTNESS && chroma < MAX_TINTED_CHROMA && sizes[i] >= least &&
          (paper < 0 || sizes[i] > sizes[paper]))
        paper = i;
    }
  return paper;
}

static ChequerClusters *
group_symbols (const Scene *scene, const float *weights, int n_wanted)
{
  g_autofree ChequerGlyph *glyphs = g_new0 (ChequerGlyph, scene->n_cells);
  ChequerClusterRule rule = for_symbols;

  for (int i = 0; i < scene->n_cells && !chequer_progress_is_cancelled (scene->progress); i++)
    if (weights[i] > 0)
      chequer_glyph_take (&glyphs[i], scene->picture, &scene->to_picture, scene->places[i]);
  rule.n_wanted = n_wanted;
  return chequer_clusters_find (
      &(ChequerPoints){ (float *) glyphs, CHEQUER_GLYPH_VALUES, scene->n_cells, weights }, rule);
}

/* Dirt, stray threads and things that lie on the cells are few, or all unlike each other. */
static gboolean
are_symbols (const Scene *scene, const ChequerClusters *symbols, const float *weights)
{
  int commonest = 0, n_others = 0, n_vague = 0;

  for (int i = 0; i < symbols->n_clusters; i++)
    commonest = symbols->weights[i] > symbols->weights[commonest] ? i : commonest;
  for (int i = 0; i < scene->n_cells; i++)
    if (weights[i] > 0 && symbols->members[i].cluster != commonest)
      {
        n_others++;
        n_vague +=
            symbols->members[i].is_unsure || symbols->weights[symbols->members[i].cluster] == 1;
      }
  return n_others > 0 && symbols->separation > MIN_SYMBOL_SEPARATION &&
         (scene->is_drawing || (n_others > MIN_SYMBOL_SHARE * symbols->weights[commonest] &&
                                n_vague < MAX_VAGUE_SHARE * n_others));
}

/* On a colored cell a symbol only backs up the color, but on paper it is all there is. Returns
 * whether the cells of paper were parted by their symbols. */
static gboolean
try_symbols (ChequerGrouping *grouping, const Scene *scene, int color_count, double min_clarity)
{
  ChequerClusters *clusters = grouping->clusters;
  const int paper = find_paper (grouping, scene);
  g_autofree float *weights = g_new (float, scene->n_cells);
  g_autofree ChequerClusters *symbols = NULL;

  if (paper < 0 || (color_count > 0 && color_count <= clusters->n_clusters))
    return FALSE;

  for (int i = 0; i < scene->n_cells; i++)
    weights[i] = clusters->members[i].cluster == paper ? scene->weights[i] : 0;
  symbols = group_symbols (scene, weights, MAX (color_count - clusters->n_clusters + 1, 0));
  if (!are_symbols (scene, symbols, weights) || get_clarity (symbols, 0) < min_clarity ||
      clusters->n_clusters + symbols->n_clusters - 1 > CHEQUER_MAX_COLORS)
    return FALSE;

  for (int i = 0; i < scene->n_cells; i++)
    if (weights[i] > 0)
      {
        clusters->members[i] = symbols->members[i];
        clusters->members[i].cluster = symbols->members[i].cluster > 0
                                           ? clusters->n_clusters + symbols->members[i].cluster - 1
                                           : paper;
      }
  for (int i = 0; i < symbols->n_clusters; i++)
    {
      const int own = i > 0 ? clusters->n_clusters++ : paper;

      clusters->weights[own] = symbols->weights[i];
      grouping->has_look[own] = TRUE;
    }
  return TRUE;
}

static void
find_colors (ChequerGrouping *grouping, const Scene *scene)
{
  const ChequerClusters *clusters = grouping->clusters;

  memset (grouping->colors, 0, sizeof grouping->colors);
  for (int i = 0; i < scene->n_cells; i++)
    grouping->colors[clusters->members[i].cluster] +=
        get_light (scene->cells[i].pixel) *
        (get_gain (scene, i) * scene->weights[i] / clusters->weights[clusters->members[i].cluster]);
  for (int i = 0; i < 3 * clusters->n_clusters; i++)
    grouping->colors[i / 3][i % 3] = chequer_srgb_encode (MIN (grouping->colors[i / 3][i % 3], 1));
}

gboolean
chequer_grouping_find (ChequerGrouping *grouping,
                       const ChequerPicture *picture,
                       const ChequerPictureGrid *grid,
                       int color_count,
                       ChequerProgress *progress,
                       GError **error)
{
  g_autofree float *weights = g_new0 (float, (gsize) grid->rows * grid->columns);
  Scene scene = { picture,
                  grid,
                  chequer_picture_grid_get_homography (grid),
                  progress,
                  .n_cells = grid->rows * grid->columns,
                  .weights = weights };
  float brightest = 0;
  g_autofree ChequerClusters *counted = NULL;
  ChequerClusterRule rule;
  int n_exact = 0;

  scene.places = grouping->places = chequer_mesh_locate_cells (picture, grid, progress);
  scene.cells = grouping->cells = chequer_cell_colors_take (
      picture, &scene.to_picture, scene.places, scene.n_cells, progress, error);
  if (scene.cells == NULL)
    return FALSE;

  for (int i = 0; i < scene.n_cells; i++)
    if (!scene.cells[i].is_hole)
      {
        weights[i] = 1;
        scene.n_filled++;
        n_exact += scene.cells[i].is_exact;
        for (int channel = 0; channel < 3; channel++)
          brightest = MAX (brightest, scene.cells[i].pixel[channel]);
      }
  if (scene.n_filled == 0)
    {
      chequer_set_empty_error (error);
      return FALSE;
    }
  scene.is_drawing = picture->is_lossless && n_exact >= MIN_EXACT_SHARE * scene.n_filled;
  scene.exposure =
      scene.is_drawing ? 1 : 1 / MAX (chequer_srgb_decode (brightest), 1.F / MAX_EXPOSURE);

  rule = find_light (&scene);
  grouping->clusters = group_colors (&scene, rule, 0);
  find_colors (grouping, &scene);

  /* A count that the colors do not give by themselves is met by them or by symbols, whichever does
   * so more clearly. */
  if (color_count > 0 && color_count != grouping->clusters->n_clusters)
    counted = group_colors (&scene, rule, color_count);
  if (scene.n_cells > MAX_LOOKS ||
      !try_symbols (grouping, &scene, color_count,
                    counted != NULL ? get_clarity (counted, color_count) : MIN_SYMBOL_CLARITY))
    {
      if (counted != NULL)
        {
          g_free (grouping->clusters);
          grouping->clusters = g_steal_pointer (&counted);
        }
      if (scene.n_cells <= MAX_LOOKS)
        try_prints (grouping, &scene, color_count);
    }
  find_colors (grouping, &scene);

  for (int i = 0; i < scene.n_cells; i++)
    grouping->clusters->members[i].is_unsure |=
        scene.cells[i].is_mixed && !grouping->has_look[grouping->clusters->members[i].cluster];
  return chequer_progress_report (progress, 1, error);
}

void
chequer_grouping_clear (ChequerGrouping *grouping)
{
  g_free (grouping->cells);
  g_free (grouping->places);
  g_free (grouping->clusters);
}
