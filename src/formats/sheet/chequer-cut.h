#pragma once

#include "formats/sheet/chequer-sheet-view.h"

/* Which cells of a sheet make up a block. */
typedef enum
{
  CHEQUER_LAYER_DRAWN,   /* fills and borders */
  CHEQUER_LAYER_COLORED, /* fills other than white */
  CHEQUER_LAYER_RULED,   /* whatever lies under a conditional format */
  CHEQUER_LAYER_FRAMED,  /* whatever is not the ground, unfilled cells too */
  CHEQUER_LAYER_TEXTS,
  CHEQUER_LAYER_SYMBOLS, /* texts of one character, in lines where they outweigh the longer ones */
} ChequerLayerKind;

typedef struct
{
  const ChequerSheetView *view;
  ChequerLayerKind kind;
  guint32 ground; /* a fill that counts as none */
} ChequerLayer;

/* Cuts @area at every row or column that is empty in @layer, and the pieces again. Returns a new
 * array with the ChequerRect of each piece. */
GArray *chequer_layer_cut (const ChequerLayer *layer, ChequerRect area);

/* @block without the labels, numbers and legend that touch the sides of a drawing in fills. */
ChequerRect chequer_layer_trim_labels (const ChequerLayer *layer, ChequerRect block);

/* A new array of the ChequerRects in @area that have a border around them, and none through them.
 */
GArray *chequer_layer_find_boxes (const ChequerLayer *layer, ChequerRect area);

/* Whether the top row of @block holds only the size of the rest, as a contest's input does: its
 * rows and columns in either order, or one number for a square. */
gboolean chequer_layer_starts_with_size (const ChequerLayer *layer, ChequerRect block);
