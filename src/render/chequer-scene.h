#pragma once

#include "core/chequer-numbering.h"
#include "core/chequer-spotlight.h"
#include "core/chequer-steps.h"
#include "render/chequer-backdrop.h"

#include <pango/pangocairo.h>

typedef enum
{
  CHEQUER_SHOW_BOARD,   /* the cells and locks alone */
  CHEQUER_SHOW_OVERLAY, /* and on them the plan: marks, swap links, the area, a witness */
  CHEQUER_SHOW_TARGET,  /* the finished board, with the cells that were repainted marked */
  CHEQUER_SHOW_PHOTO,   /* the plan on the picture that the board was read from */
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
  ChequerNumbering numbering;
  gboolean is_plain; /* no letters or numbers */
  gboolean is_paper; /* bold tenth lines, and a disc on every change however many there are */
  const ChequerBackdrop *backdrop; /* for a picture or a worksheet with CHEQUER_SHOW_PHOTO */

  gboolean shows_proof; /* the places of the lines, or the pairs, in place of links or discs */
  const ChequerSpotlight *spotlight; /* may be NULL */
  const ChequerStep *step;           /* highlighted, whatever is shown; may be NULL */
  const ChequerSwap *moving; /* two lines drawn on their way to each other's place; may be NULL */
  double moved;              /* how far they are, from 0 to 1 */
} ChequerScene;

/* What the marks mean on cells of this size, as a translated line. NULL if they are only discs. */
const char *chequer_scene_get_key (const ChequerScene *scene, double cell_size);

/* Whether it shows on cells of this size where each piece comes from: by an arrow, or as a spare or
 * a purchase. The plan's steps are then few enough to walk in every frame. */
gboolean chequer_scene_marks_pieces (const ChequerScene *scene, double cell_size);

/* Whether it marks cells as tied. */
gboolean chequer_scene_has_ties (const ChequerScene *scene);

/* The room around the cells: numbers on the two sides that meet in the numbering's corner, and
 * swap links on the other two. */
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

/* The edges of @rect exactly as they are drawn, for whatever a view adds on top. */
cairo_rectangle_t chequer_viewport_get_box (const ChequerViewport *viewport, ChequerRect rect);

/* The arrow of a piece on its way. @weight scales the width of its line. */
void chequer_viewport_draw_arrow (const ChequerViewport *viewport,
                                  cairo_t *cr,
                                  ChequerCell from,
                                  ChequerCell to,
                                  gboolean both_ways,
                                  guint32 rgb,
                                  double weight);
