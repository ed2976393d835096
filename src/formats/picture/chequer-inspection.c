/* Holds the cells of a picture against their pattern, and makes a board of what is seen. */

#include "config.h"

#include "formats/picture/chequer-inspection.h"

#include "formats/picture/chequer-cell-colors.h"
#include "formats/picture/chequer-stretches.h"

/* The picture shows the pattern if it shows this share of the edges between the pattern's colors,
 * and no more than these shares of the cells are wrong, and wrong but in doubt. At the best place
 * in a picture of something else, about half of the edges are seen. */
#define MIN_SEEN_SHARE 0.75
#define MAX_WRONG_SHARE 0.2
#define MAX_DOUBTFUL_SHARE 0.06

/* At an edge that is seen, each cell is so many times nearer to its own color than to the other. A
 * bare majority would let the moiré of any texture pass for stripes. */
#define MIN_EDGE_CONTRAST 1.4F

/* So many mistakes never count against it, although in a plain pattern they hide many edges. */
#define FEW_MISTAKES 2

/* Work is unfinished if less than this share of the pattern's edges is made. */
#define FINISHED_SHARE 0.9

/* Calling cells unmade excuses whatever does not fit, so the rest of unfinished work has to be
 * convincing. The edges that are seen must be this share of the made ones, this many, and this
 * share of all. */
#define MIN_UNFINISHED_SEEN_SHARE 0.85
#define MIN_UNFINISHED_EDGES 28
#define MIN_MADE_SHARE 0.15

/* Two colors of a pattern that are this far apart cannot look the same in a picture. */
#define UNMISTAKABLE (3 * CHEQUER_PLAINLY_DIFFERENT)

/* If two colors look the same in the picture, either the rarer was made in the other's color, or
 * the picture cannot tell them apart. The pattern's own colors say which, where they are meant.
 * Otherwise only a color of one or two cells, such as an eye, is taken for a mistake.
 *
 * The median of a few cells is itself off by some of the spread, so it gets an allowance. */
static void
suspect_twins (ChequerLikeness *likeness, int twins[2])
{
  const ChequerPalette *palette = &likeness->pattern->palette;

  for (int a = 0; a < palette->n_colors; a++)
    for (int b = 0; b < palette->n_colors; b++)
      {
        const ChequerLikenessColor *rare = &likeness->colors[a], *common = &likeness->colors[b];
        gboolean is_mistake;

        if (rare->n_examples == 0 || common->n_examples == 0 ||
            (rare->n_cells != common->n_cells ? rare->n_cells > common->n_cells : a >= b) ||
            chequer_likeness_compare (likeness, &rare->center, &common->center) >
                likeness->spread * (1 + 1 / sqrtf ((float) rare->n_examples)))
          continue;

        is_mistake = rare->is_meant && common->is_meant
                         ? chequer_pixel_squared_distance (rare->meant, common->meant) >
                               UNMISTAKABLE * UNMISTAKABLE
                         : rare->n_cells <= 2;
        for (int i = 0; i < likeness->n_cells && is_mistake; i++)
          likeness->cells[i].is_suspect |= likeness->cells[i].wanted == a;
        if (!is_mistake)
          {
            twins[0] = a;
            twins[1] = b;
          }
      }
}

static gboolean
is_nearer_to_own (const ChequerLikeness *likeness, const ChequerSpecimen *cell, int other)
{
  const ChequerFeatures *own = &likeness->colors[cell->wanted].center;

  return MIN_EDGE_CONTRAST * chequer_likeness_compare (likeness, &cell->features, own) <
         chequer_likeness_compare (likeness, &cell->features, &likeness->colors[other].center);
}

/* An edge of the pattern is seen if each of its cells is much nearer to its own color than to the
 * other's. Unlike a count of cells that agree, this gives nothing for a plain ground. */
static void
weigh_evidence (const ChequerLikeness *likeness, int n_made, ChequerInspection *result)
{
  int n_edges = 0, n_made_edges = 0, n_seen = 0, n_in_doubt = 0;

  for (int i = 0; i < 2 * likeness->n_cells; i++)
    {
      const ChequerSpecimen *a = &likeness->cells[i / 2];
      const ChequerSpecimen *b = chequer_likeness_get_neighbor (likeness, a, i % 2, 1 - i % 2);

      n_in_doubt += i % 2 == 0 && a->is_doubtful && chequer_specimen_is_wrong (a);
      if (b == NULL || a->wanted == b->wanted)
        continue;
      n_edges++;
      if (a->is_unmade || b->is_unmade)
        continue;
      n_made_edges++;
      n_seen +=
          is_nearer_to_own (likeness, a, b->wanted) && is_nearer_to_own (likeness, b, a->wanted);
    }

  result->n_edges = n_edges;
  result->n_seen_edges = n_seen;
  result->shows_pattern = n_made > 0 && result->n_mistakes <= MAX_WRONG_SHARE * n_made &&
                          n_in_doubt <= FEW_MISTAKES + MAX_DOUBTFUL_SHARE * n_made &&
                          n_seen + 2 * MIN (result->n_mistakes - n_in_doubt, FEW_MISTAKES) >=
                              MIN_SEEN_SHARE * n_made_edges;
  if (n_made_edges < FINISHED_SHARE * n_edges)
    result->shows_pattern &= n_seen >= MIN_UNFINISHED_SEEN_SHARE * n_made_edges &&
                             n_seen >= MAX (MIN_UNFINISHED_EDGES, MIN_MADE_SHARE * n_edges);
}

static guint32
pick_color (const ChequerLikeness *likeness, const ChequerSpecimen *cell)
{
  g_autofree ChequerCellColor *color = chequer_cell_colors_take (
      likeness->picture, &likeness->to_picture,
      &(ChequerPicturePoint){ cell->place.column, cell->place.row }, 1, NULL, NULL);

  return chequer_pixel_to_rgb (color->pixel);
}

/* The color in @palette for a cell that has none of the pattern's. @firsts has the first cell of
 * each color that was added so. If the palette is full, any wrong color has to do. */
static int
add_foreign_color (const ChequerLikeness *likeness,
                   const ChequerSpecimen *cell,
                   ChequerPalette *palette,
                   const ChequerSpecimen **firsts)
{
  guint32 rgb = pick_color (likeness, cell);
  char label[sizeof "#rrggbb"];

  for (int color = 0; color < palette->n_colors; color++)
    if (firsts[color] != NULL &&
        chequer_look_compare_tones (&cell->features.look, &firsts[color]->features.look) <
            CHEQUER_PLAINLY_DIFFERENT)
      return color;

  do
    g_snprintf (label, sizeof label, "#%06x", rgb++ & 0xffffff);
  while (chequer_palette_find (palette, label, FALSE) >= 0);
  if (chequer_palette_add (palette, label, -1, NULL) < 0)
    return (cell->wanted + 1) % palette->n_colors;
  firsts[palette->n_colors - 1] = cell;
  return palette->n_colors - 1;
}

/* A letter's display color says nothing of the bead that it stands for, but the picture does. */
static void
color_letters (const ChequerLikeness *likeness, ChequerPalette *palette)
{
  for (int index = 0; index < palette->n_colors; index++)
    {
      const ChequerLikenessColor *color = &likeness->colors[index];
      const ChequerSpecimen *typical = NULL;

      for (int i = 0; i < color->n_examples; i++)
        if (typical == NULL || color->examples[i]->distance < typical->distance)
          typical = color->examples[i];
      if (typical != NULL && !color->is_meant)
        {
          palette->colors[index].rgb = pick_color (likeness, typical);
          palette->colors[index].rgb_chosen = TRUE;
        }
    }
}

static void
make_board (const ChequerLikeness *likeness, ChequerInspection *result)
{
  const ChequerSpecimen *firsts[CHEQUER_MAX_COLORS] = { 0 };
  ChequerBoard *board = chequer_board_new (likeness->pattern->rows, likeness->pattern->columns);
  int n_made = 0;

  board->palette = likeness->pattern->palette;
  if (!likeness->goes_by_shape)
    color_letters (likeness, &board->palette);
  for (const ChequerSpecimen *cell = likeness->cells; cell < likeness->cells + likeness->n_cells;
       cell++)
    {
      int color = cell->is_unmade ? CHEQUER_HOLE : cell->wanted;

      if (chequer_specimen_is_wrong (cell))
        color = cell->seen < CHEQUER_HOLE
                    ? cell->seen
                    : add_foreign_color (likeness, cell, &board->palette, firsts);
      chequer_board_set (board, cell->place.row, cell->place.column, color);
      if (color != CHEQUER_HOLE && cell->is_doubtful)
        g_array_append_vals (result->doubtful, &cell->place, 1);
      result->n_mistakes += chequer_specimen_is_wrong (cell);
      result->n_unmade += cell->is_unmade && cell->wanted != CHEQUER_HOLE;
      n_made += color != CHEQUER_HOLE;
    }
  result->board = board;
  weigh_evidence (likeness, n_made, result);
}

ChequerInspection *
chequer_inspect (const ChequerPicture *picture,
                 const ChequerPictureGrid *grid,
                 const ChequerBoard *pattern)
{
  g_autoptr (ChequerLikeness) likeness = chequer_likeness_new (picture, grid, pattern);
  ChequerInspection *result = g_new0 (ChequerInspection, 1);

  result->grid = *grid;
  result->doubtful = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  result->twins[0] = result->twins[1] = -1;

  chequer_stretches_suspect_bare (likeness);
  chequer_likeness_learn (likeness, TRUE);
  suspect_twins (likeness, result->twins);
  chequer_likeness_judge (likeness, TRUE);

  /* Each round admits the cells next to those that were examples in the round before. */
  chequer_likeness_learn (likeness, FALSE);
  chequer_likeness_judge (likeness, FALSE);
  chequer_likeness_learn (likeness, FALSE);
  chequer_likeness_look_again (likeness);
  chequer_likeness_judge (likeness, FALSE);

  chequer_stretches_excuse (likeness);
  make_board (likeness, result);
  return result;
}

void
chequer_inspection_free (ChequerInspection *inspection)
{
  chequer_board_free (inspection->board);
  g_array_unref (inspection->doubtful);
  g_free (inspection);
}
