#pragma once

#include "core/chequer-steps.h"
#include "render/chequer-draw.h"

/* With more steps the marks stay within their cells, and have no numbers or arrows. */
#define CHEQUER_MAX_NUMBERED_STEPS 99

/* Magenta on white is rare in real work, and shows on cells of any color. */
#define CHEQUER_RING_RGB 0xe6007e

/* The photo of a board as it was taken, with where the board's cells lie in it. It never changes
 * once it is made, so threads may share it. */
typedef struct
{
  cairo_surface_t *image;
  double map[3][3]; /* a homography from the board's columns and rows to the image's pixels */
} ChequerBackdrop;

/* Takes over @image. The caller fills in the map. */
ChequerBackdrop *chequer_backdrop_new (cairo_surface_t *image);
ChequerBackdrop *chequer_backdrop_ref (const ChequerBackdrop *self);
void chequer_backdrop_unref (ChequerBackdrop *self);

/* The size of the image once it is scaled to fit in @width x @height. */
ChequerPoint chequer_backdrop_fit (const ChequerBackdrop *self, double width, double height);

/* Where a place on the board lies in the image: 0.5, 0.5 is the middle of the first cell. */
ChequerPoint chequer_backdrop_map (const ChequerBackdrop *self, double row, double column);

/* Draws the image into @box, with a ring around each cell that @plan changes and the new color
 * beside it. A ring is dashed where the cell's color is in doubt. Unless @is_plain, the new colors
 * bear the numbers of their steps. @plan answers @board, and may be NULL. */
void chequer_backdrop_draw (const ChequerBackdrop *self,
                            cairo_t *cr,
                            cairo_rectangle_t box,
                            const ChequerBoard *board,
                            const ChequerPlan *plan,
                            gboolean is_plain);

/* What the marks mean, as a translated line; NULL if there are none. */
const char *chequer_backdrop_get_key (const ChequerBoard *board, const ChequerPlan *plan);

/* "2. Row 1, column 3: B to A (in doubt)", for the list that goes with the marks. The caller frees
 * it. */
char *chequer_backdrop_describe_step (const ChequerStep *step,
                                      const ChequerBoard *board,
                                      const ChequerPlan *plan,
                                      ChequerNumbering numbering);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerBackdrop, chequer_backdrop_unref)
