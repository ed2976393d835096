/* Mistakes come singly or in small patches. A long stretch of cells that are unlike their pattern
 * has another cause: it is not made yet, or it lies in a shadow. */

#include "config.h"

#include "formats/picture/chequer-stretches.h"

/* The fewest cells of a bare stretch. Where bare looks like the pattern's own ground, a smaller
 * stretch is more likely a motif that was forgotten. */
#define MIN_STRETCH 6
#define MIN_GROUND_STRETCH 12

#define MIN_SHADOW 3

/* Cells look the same within so many times the usual difference of neighbors of one color. */
#define SAME_LOOK_RATIO 2.5F

/* Bare cells can sway a color's look once they are this share of the pattern, and of the color. */
#define MIN_BARE_SHARE 0.04
#define MIN_SPLIT_SHARE 0.08

/* A look is bare if the colors that it lies over, and those that it splits, add up to this. */
#define MIN_BARE_SIGNS 4

/* This bounds the search for the commonest look, which is quadratic. */
#define MAX_CANDIDATES 64

/* The cell to the right of cell i / 2 for an even @i, and the one below it for an odd one. */
static ChequerSpecimen *
get_next (const ChequerLikeness *likeness, int i)
{
  return chequer_likeness_get_neighbor (likeness, &likeness->cells[i / 2], i % 2, 1 - i % 2);
}

/* One of the nine cells around @cell, itself included. */
static ChequerSpecimen *
get_around (const ChequerLikeness *likeness, const ChequerSpecimen *cell, int index)
{
  return chequer_likeness_get_neighbor (likeness, cell, index / 3 - 1, index % 3 - 1);
}

/* The plain distance of two looks. chequer_likeness_compare() is no use yet, since its weights were
 * learned from the bare cells too. */
static float
compare (const ChequerFeatures *a, const ChequerFeatures *b)
{
  return hypotf (chequer_look_compare_tones (&a->look, &b->look),
                 chequer_look_compare_shapes (&a->look, &b->look));
}

/* The distance within which two cells look the same in this picture. It comes from comparing each
 * cell with a neighbor of its color, or else with the color's median. */
static float
measure_same_look (const ChequerLikeness *likeness)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (float));

  for (int i = 0; i < 2 * likeness->n_cells; i++)
    {
      const ChequerSpecimen *cell = &likeness->cells[i / 2], *next = get_next (likeness, i);
      float distance = compare (&cell->features, next != NULL && next->wanted == cell->wanted
                                                     ? &next->features
                                                     : &likeness->colors[cell->wanted].center);

      if (!cell->is_unmade)
        g_array_append_val (values, distance);
    }
  return SAME_LOOK_RATIO * fmaxf (chequer_take_median (values), 1);
}

/* Bare stretches give themselves away by edges of the pattern that the picture lacks. Returns a
 * cell with the commonest look at such edges, or NULL. */
static const ChequerSpecimen *
find_look_at_missing_edges (const ChequerLikeness *likeness, float radius)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  const ChequerSpecimen *best = NULL;
  int most = 0;

  for (int i = 0; i < 2 * likeness->n_cells; i++)
    {
      ChequerSpecimen *cell = &likeness->cells[i / 2], *next = get_next (likeness, i);

      if (next != NULL && next->wanted != cell->wanted && !cell->is_unmade &&
          compare (&cell->features, &next->features) < radius / 2)
        g_ptr_array_add (cells, cell);
    }

  for (guint i = 0, step = cells->len / MAX_CANDIDATES + 1; i < cells->len; i += step)
    {
      int n_near = 0;

      for (guint j = 0; j < cells->len; j += step)
        n_near += compare (&((ChequerSpecimen *) cells->pdata[i])->features,
                           &((ChequerSpecimen *) cells->pdata[j])->features) < radius;
      best = n_near > most ? cells->pdata[i] : best;
      most = MAX (most, n_near);
    }
  return best;
}

static gboolean
has_median_near (const ChequerSpecimen *cell, ChequerPixel tone, float distance)
{
  return chequer_pixel_squared_distance (cell->features.look.tones[CHEQUER_N_TONES / 2], tone) <
         distance * distance;
}

/* Whether @color is meant to look bare: it is the ground, or the pattern gives it about that color.
 */
static gboolean
is_canvas (const ChequerLikeness *likeness, int color, const ChequerSpecimen *bare)
{
  return color == likeness->ground ||
         (likeness->colors[color].is_meant &&
          has_median_near (bare, likeness->colors[color].meant, CHEQUER_PLAINLY_DIFFERENT));
}

/* Sets each cell's distance to the look of @bare. The light changes across a bare stretch, so a
 * flood fill then spreads from the near cells to neighbors that look all but the same, and gives
 * them 0. */
static void
measure_from (ChequerLikeness *likeness, const ChequerSpecimen *bare, float radius)
{
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();

  for (ChequerSpecimen *cell = likeness->cells; cell < likeness->cells + likeness->n_cells; cell++)
    {
      cell->distance = compare (&cell->features, &bare->features);
      if (cell->distance < radius)
        g_ptr_array_add (reached, cell);
    }
  for (guint i = 0; i < 9 * reached->len; i++)
    {
      ChequerSpecimen *cell = reached->pdata[i / 9],
                      *next = get_around (likeness, cell, (int) i % 9);

      if (next != NULL && next->distance >= radius &&
          compare (&cell->features, &next->features) < radius / 2)
        {
          next->distance = 0;
          g_ptr_array_add (reached, next);
        }
    }
}

/* The look at the missing edges is that of bare pegs or canvas if it lies in stretches over several
 * of the pattern's colors, and some of those are split: they have this look in one place, and quite
 * another elsewhere. A color that has hardly any other look is covered, which is to say not begun.
 */
void
chequer_stretches_suspect_bare (ChequerLikeness *likeness)
{
  const float radius = measure_same_look (likeness);
  const ChequerSpecimen *bare = find_look_at_missing_edges (likeness, radius);
  ChequerSpecimen *const end = likeness->cells + likeness->n_cells;
  int n_near[256] = { 0 }, n_far[256] = { 0 }, n_split = 0, n_covered = 0, n_bare = 0;
  gboolean is_split[256] = { 0 }, is_covered[256] = { 0 };

  if (bare == NULL)
    return;

  measure_from (likeness, bare, radius);
  for (const ChequerSpecimen *cell = likeness->cells; cell < end; cell++)
    {
      int balance = 0;

      for (int k = 0; k < 9; k++)
        if (get_around (likeness, cell, k) != NULL)
          balance += get_around (likeness, cell, k)->distance < radius ? 1 : -1;
      n_near[cell->wanted] += !cell->is_unmade && cell->distance < radius && balance > 1;
      n_far[cell->wanted] += !cell->is_unmade && cell->distance > 2 * radius;
    }
  for (int color = 0; color < 256; color++)
    {
      is_split[color] = MIN (n_near[color], n_far[color]) >=
                        MAX (2, MIN_SPLIT_SHARE * likeness->colors[color].n_cells);
      is_covered[color] =
          2 * n_near[color] > likeness->colors[color].n_cells && !is_canvas (likeness, color, bare);
      n_split += is_split[color];
      n_covered += n_near[color] >= 2;
      n_bare += is_split[color] ? n_near[color] : 0;
    }
  if (n_split + n_covered < MIN_BARE_SIGNS ||
      n_bare < MAX (MIN_STRETCH, MIN_BARE_SHARE * likeness->n_cells))
    return;

  for (ChequerSpecimen *cell = likeness->cells; cell < end; cell++)
    {
      cell->is_suspect |= is_split[cell->wanted]
                              ? cell->distance < 1.5F * radius
                              : is_covered[cell->wanted] && cell->distance < 2 * radius;
      cell->is_example = !cell->is_suspect;
    }
}

/* Lists the wrong cells that hang together with @first and were all seen as one thing. */
static void
trace (const ChequerLikeness *likeness, ChequerSpecimen *first, GPtrArray *stretch)
{
  g_ptr_array_set_size (stretch, 0);
  g_ptr_array_add (stretch, first);
  first->is_traced = TRUE;
  for (guint i = 0; i < stretch->len; i++)
    for (int k = 0; k < 9; k++)
      {
        ChequerSpecimen *cell = stretch->pdata[i], *next = get_around (likeness, cell, k);

        if (next != NULL && !next->is_traced && chequer_specimen_is_wrong (next) &&
            (next->seen == cell->seen || (next->is_suspect && cell->is_suspect)))
          {
            next->is_traced = TRUE;
            g_ptr_array_add (stretch, next);
          }
      }
}

/* A patch that was made in the wrong color is a mistake, however large. So a stretch in a color
 * that the pattern lacks must cover several colors, or reach the edge of the work. */
static gboolean
is_bare (const ChequerLikeness *likeness, const GPtrArray *stretch)
{
  const ChequerSpecimen *first = stretch->pdata[0];
  gboolean is_open = first->seen == CHEQUER_HOLE;

  if (first->seen == likeness->ground && !is_open)
    return stretch->len >= MIN_GROUND_STRETCH;
  for (guint i = 0; i < 9 * stretch->len && (first->seen == CHEQUER_FOREIGN || first->is_suspect);
       i++)
    {
      const ChequerSpecimen *cell = stretch->pdata[i / 9],
                            *next = get_around (likeness, cell, (int) i % 9);

      is_open |= next == NULL || next->wanted == CHEQUER_HOLE || cell->wanted != first->wanted;
    }
  return is_open && stretch->len >= MIN_STRETCH;
}

/* Raised work darkens the ground along its edge. A frame or a bold line darkens only a side of each
 * cell, and so leaves its median as it should be. */
static gboolean
is_shadow (const ChequerLikeness *likeness, const GPtrArray *stretch)
{
  guint n_shaded = 0;

  for (guint i = 0; i < stretch->len; i++)
    {
      const ChequerSpecimen *cell = stretch->pdata[i];
      const ChequerCellLook *own = &likeness->colors[cell->wanted].center.look;
      gboolean is_beside = FALSE;

      for (int k = 0; k < 9; k++)
        is_beside |= get_around (likeness, cell, k) != NULL &&
                     get_around (likeness, cell, k)->wanted != likeness->ground;
      n_shaded +=
          cell->seen == CHEQUER_FOREIGN && cell->features.look.tones[0][0] < own->tones[0][0] &&
          ((is_beside && cell->wanted == likeness->ground) ||
           (!cell->is_suspect &&
            has_median_near (cell, own->tones[CHEQUER_N_TONES / 2], CHEQUER_PLAINLY_DIFFERENT)));
    }
  return n_shaded == stretch->len && n_shaded >= MIN_SHADOW;
}

void
chequer_stretches_excuse (ChequerLikeness *likeness)
{
  g_autoptr (GPtrArray) stretch = g_ptr_array_new ();

  for (ChequerSpecimen *cell = likeness->cells; cell < likeness->cells + likeness->n_cells; cell++)
    if (chequer_specimen_is_wrong (cell) && !cell->is_traced)
      {
        gboolean is_shaded, is_unmade;

        trace (likeness, cell, stretch);
        is_shaded = is_shadow (likeness, stretch);
        is_unmade = !is_shaded && is_bare (likeness, stretch);
        for (guint i = 0; i < stretch->len; i++)
          {
            ChequerSpecimen *member = stretch->pdata[i];

            member->is_unmade = is_unmade;
            member->is_doubtful |= is_shaded;
            member->seen = is_shaded ? member->wanted : member->seen;
          }
      }
}
