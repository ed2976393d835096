#pragma once

#include "core/chequer-board.h"
#include "formats/picture/chequer-look.h"

/* What each color of a pattern looks like in one picture, learned from the cells that should have
 * it. A hole of the pattern counts as one more color. */

/* Stands for any color that the pattern lacks. */
#define CHEQUER_FOREIGN 256

#define CHEQUER_MAX_EXAMPLES 48

/* Tones this far apart are different colors to anybody. */
#define CHEQUER_PLAINLY_DIFFERENT 11.F

/* A look is also a list of numbers, of which its tones come first. */
#define CHEQUER_N_FEATURES ((int) (sizeof (ChequerCellLook) / sizeof (float)))

typedef union
{
  ChequerCellLook look;
  float values[CHEQUER_N_FEATURES];
} ChequerFeatures;

/* One cell of the picture, and the verdict on it. */
typedef struct
{
  ChequerCell place;
  ChequerFeatures features;
  int wanted;          /* the pattern's color, or CHEQUER_HOLE */
  int seen;            /* the same, or CHEQUER_FOREIGN */
  float distance;      /* to its own color */
  gboolean is_example; /* it was found right, and shows what its color looks like */
  gboolean is_suspect; /* it must never be an example */
  gboolean is_doubtful;
  gboolean is_unmade;
  gboolean is_traced; /* as part of a stretch of wrong cells */
} ChequerSpecimen;

/* What was learned of one color of the pattern. */
typedef struct
{
  int n_cells;
  gboolean is_meant;  /* the pattern names a real color, and not a mere letter */
  ChequerPixel meant; /* that color, as a tone */
  const ChequerSpecimen *examples[CHEQUER_MAX_EXAMPLES]; /* an even sample of them */
  int n_examples;
  ChequerFeatures center; /* their median */
  float spread;           /* the usual distance of one to the others */
} ChequerLikenessColor;

typedef struct
{
  const ChequerBoard *pattern;
  const ChequerPicture *picture;
  ChequerHomography to_picture;
  ChequerSpecimen *cells; /* row by row */
  int n_cells;
  ChequerLikenessColor colors[256];
  int ground; /* the commonest color around the pattern's rim */
  float weights[CHEQUER_N_FEATURES];
  gboolean goes_by_shape; /* as on a chart of symbols, whose cells all have about one color */
  float spread;           /* over all colors */
} ChequerLikeness;

/* Looks at each cell of @grid, and learns from all of them. Cells outside the picture are unmade.
 * It borrows @picture and @pattern. */
ChequerLikeness *chequer_likeness_new (const ChequerPicture *picture,
                                       const ChequerPictureGrid *grid,
                                       const ChequerBoard *pattern);
void chequer_likeness_free (ChequerLikeness *self);

/* Learns anew from the cells that are examples now. A @rough model has only each color's median,
 * which mistakes cannot sway. The other follows the light as it changes across the work. */
void chequer_likeness_learn (ChequerLikeness *self, gboolean rough);

/* Decides what each cell is seen as, and whether it may be an example. */
void chequer_likeness_judge (ChequerLikeness *self, gboolean rough);

/* Takes the look of each cell that is no example anew, from the nearby place where it is most like
 * some color. That undoes sagging cloth, and a tall piece that leans over its neighbor. */
void chequer_likeness_look_again (ChequerLikeness *self);

/* The distance of two looks, in units of how much the cells of one color differ. */
float chequer_likeness_compare (const ChequerLikeness *self,
                                const ChequerFeatures *a,
                                const ChequerFeatures *b);

/* The cell that is @down and @right of @cell, or NULL beyond the pattern. */
static inline ChequerSpecimen *
chequer_likeness_get_neighbor (const ChequerLikeness *self,
                               const ChequerSpecimen *cell,
                               int down,
                               int right)
{
  ChequerCell place = { cell->place.row + down, cell->place.column + right };

  return chequer_rect_contains (chequer_board_get_bounds (self->pattern), place)
             ? &self->cells[place.row * self->pattern->columns + place.column]
             : NULL;
}

static inline gboolean
chequer_specimen_is_wrong (const ChequerSpecimen *cell)
{
  return cell->seen != cell->wanted && cell->wanted != CHEQUER_HOLE && !cell->is_unmade;
}

/* The median of the floats in @values, or 0 if there are none. It empties the array. */
float chequer_take_median (GArray *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerLikeness, chequer_likeness_free)
