#pragma once

#include "core/chequer-board.h"
#include "formats/picture/chequer-picture-grid.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Pictures of boards whose cells have no edges, or no color of their own. */

typedef enum
{
  CRAFT_STUDS,   /* a plate of bricks on a table; holes show the table */
  CRAFT_PRINTS,  /* colors 1 and 2 are plain and striped navy */
  CRAFT_SYMBOLS, /* black on white, with bold tenth lines; color 0 is blank */
  CRAFT_CROSSES, /* the same, with a cross in each color */
} CraftKind;

#define CRAFT_MAX_COLORS 6

typedef struct
{
  CraftKind kind;
  double pitch;
  double turn;   /* in radians */
  double sag;    /* how far the middle columns hang down, in cells */
  double shadow; /* how much of the light a soft shadow takes from the right half */
  gboolean has_ruler;
} Craft;

/* With a margin of two cells. @grid gets the board's place, if given. */
GdkPixbuf *craft_draw (const ChequerBoard *board, Craft craft, ChequerPictureGrid *grid);
