#pragma once

#include "render/chequer-draw.h"
#include "render/chequer-scene.h"

/* The marks on cells, from the bottom up. Each is drawn for a color: the cell's, or for a disc the
 * target's. */
typedef enum
{
  CHEQUER_STAMP_HOLE,
  CHEQUER_STAMP_MINIATURE, /* in place of the symbols, for a color that has one */
  CHEQUER_STAMP_DISC,
  CHEQUER_STAMP_SMALL_DISC, /* where many cells change */
  CHEQUER_STAMP_REPAINTED,  /* a ring, on the finished board */
  CHEQUER_STAMP_KEPT,       /* a tick */
  CHEQUER_STAMP_SYMBOL,
  CHEQUER_STAMP_CORNER_SYMBOL,
  CHEQUER_STAMP_LOCK,

  /* These may be larger than their cell. */
  CHEQUER_STAMP_OUTLINE,
  CHEQUER_STAMP_SPARE,
  CHEQUER_STAMP_BOUGHT,
  CHEQUER_STAMP_DOMINO,  /* between two cells; its color is its slope, in eighths of a turn */
  CHEQUER_STAMP_CONTACT, /* between two cells */
  CHEQUER_STAMP_DOT,     /* where markers would crowd; its color is a weight */
  CHEQUER_STAMP_MARKER,
  CHEQUER_STAMP_TIE,
  CHEQUER_N_STAMPS,
} ChequerStamp;

#define CHEQUER_N_DOT_WEIGHTS 4
#define CHEQUER_MARKER_SIZE 15

/* The smallest cells with room for a dot, a disc, a symbol, and a symbol beside a disc. */
#define CHEQUER_DOT_CELL_SIZE 4
#define CHEQUER_DISC_CELL_SIZE 7
#define CHEQUER_SYMBOL_CELL_SIZE 12
#define CHEQUER_CORNER_CELL_SIZE 42

typedef struct _ChequerStamps ChequerStamps;

/* It has the fonts of the thread that makes it. The caller frees the result. */
ChequerStamps *chequer_stamps_new (void);
void chequer_stamps_free (ChequerStamps *self);

typedef struct
{
  double cell_size;
  int scale; /* as in ChequerViewport */
  gboolean is_plain;
  double paleness; /* how much white is mixed into the cells, but not into the discs */
} ChequerStampStyle;

/* Call this before drawing. Returns whether any stamp may look different than before. */
gboolean chequer_stamps_prepare (ChequerStamps *self,
                                 const ChequerPalette *palette,
                                 const ChequerTheme *theme,
                                 ChequerStampStyle style);

/* Stamps many cells at once, which keeps vector files small. */
void chequer_stamps_draw (ChequerStamps *self,
                          cairo_t *cr,
                          ChequerStamp stamp,
                          guint8 color,
                          const ChequerPoint *centers,
                          guint n_centers);

/* The side of a square around the center that holds all of a stamp. */
double chequer_stamps_get_extent (const ChequerStamps *self, ChequerStamp stamp);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerStamps, chequer_stamps_free)
