#pragma once

#include "formats/picture/chequer-picture-grid.h"

#define CHEQUER_GLYPH_SIDE 9

/* The symbol in a cell of paper, as a point whose distance from another is in the units of
 * chequer_lab_from_pixel(). Unlike the shape of a ChequerCellLook it does not depend on the lines
 * around the cell, on the light, or on a grid that is a pixel off. */
typedef struct
{
  float color[2]; /* a and b of the ink, on white paper */
  float smallness;
  float middle[2];                                   /* of the ink, from that of the cell */
  float ink[CHEQUER_GLYPH_SIDE][CHEQUER_GLYPH_SIDE]; /* blurred, about its own middle */
} ChequerGlyph;

#define CHEQUER_GLYPH_VALUES ((int) (sizeof (ChequerGlyph) / sizeof (float)))

/* Of the cell whose top left corner is at @place of @to_picture. */
void chequer_glyph_take (ChequerGlyph *glyph,
                         const ChequerPicture *picture,
                         const ChequerHomography *to_picture,
                         ChequerPicturePoint place);
