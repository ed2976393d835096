#pragma once

#include "core/chequer-steps.h"

#include <pango/pangocairo.h>

typedef enum
{
  CHEQUER_SHOW_BOARD,   /* the cells and locks alone */
  CHEQUER_SHOW_OVERLAY, /* and on them the plan: discs, swap links, the best part, a witness */
  CHEQUER_SHOW_TARGET,  /* the finished board, with the cells that were repainted marked */
} ChequerShow;

typedef struct
{
  guint32 foreground; /* 0xrrggbb */
  guint32 background; /* shows through holes; the painter does not fill the margins with it */
  guint32 accent;
  guint32 error;
  gboolean high_contrast;
  const PangoFontDescription *font; /* of the line numbers, at an absolute size; NULL for default */
} ChequerTheme;

/* Black on white, for pictures and paper. */
extern const ChequerTheme chequer_plain_theme;

/* What to draw. Pointers are borrowed. */
typedef struct
{
  const ChequerBoard *board;
  const ChequerPlan *plan; /* answers the board; NULL draws as CHEQUER_SHOW_BOARD */
  ChequerShow show;
  const ChequerTheme *theme;
  int first_number;

  const ChequerStep *step;   /* highlighted, whatever is shown; may be NULL */
  const ChequerSwap *moving; /* two lines drawn on their way to each other's place; may be NULL */
  double moved;              /* how far they are, from 0 to 1 */
} ChequerScene;

/* The room around the cells: numbers to the left and on top, swap links on the other sides. */
typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} ChequerMargins;

/* Where to draw, in the user space of the Cairo context. Cells are clipped to the inside of the
 * margins; numbers and links hug the board, or stay in the margins when it runs past them. */
typedef struct
{
  double width;
  double height;
  ChequerMargins margins;
  double x; /* of the board's top left corner, which may lie outside */
  double y;
  double cell_size; /* any positive size, far below a pixel too */
  int scale;        /* device pixels to a unit; 0 for vector output, which is never sampled */
} ChequerViewport;

/* Draws boards for the screen, pictures and paper. It keeps caches, so it belongs to one thread
 * and must be told when cells change; it notices a new palette, plan or theme by itself. */
typedef struct _ChequerPainter ChequerPainter;

ChequerPainter *chequer_painter_new (void);
void chequer_painter_free (ChequerPainter *self);

/* The cells or locks in @rect have changed; NULL for any of them, or the board's size. */
void chequer_painter_invalidate (ChequerPainter *self, const ChequerRect *rect);

/* Depends on the board's size and goal and on the theme, never on the plan or the cells, so that
 * the board holds still under the pointer. */
ChequerMargins chequer_painter_measure (ChequerPainter *self, const ChequerScene *scene);

void chequer_painter_draw (ChequerPainter *self,
                           cairo_t *cr,
                           const ChequerScene *scene,
                           const ChequerViewport *viewport);

/* The edges of @rect exactly as they are drawn, for whatever a view adds on top. */
cairo_rectangle_t chequer_viewport_get_box (const ChequerViewport *viewport, ChequerRect rect);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPainter, chequer_painter_free)
