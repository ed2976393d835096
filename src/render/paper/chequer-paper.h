#pragma once

#include "render/chequer-draw.h"
#include "render/chequer-painter.h"

/* What worksheets and puzzle sheets have in common. Lengths are in points. */

typedef enum
{
  CHEQUER_PAPER_A4,
  CHEQUER_PAPER_LETTER,
} ChequerPaper;

void chequer_paper_get_size (ChequerPaper paper, double *width, double *height);

/* The paper of the user's locale. */
ChequerPaper chequer_paper_get_default (void);

#define CHEQUER_MAX_PAGES 1000

/* Refuses more than CHEQUER_MAX_PAGES, with a message that names the limit. */
gboolean chequer_paper_check_pages (gint64 n_pages, GError **error);

/* The part of a sheet that is inside the margins and above the footer. */
cairo_rectangle_t chequer_paper_get_body (double width, double height);

typedef enum
{
  CHEQUER_TEXT_TITLE,
  CHEQUER_TEXT_HEADING,
  CHEQUER_TEXT_BODY,
  CHEQUER_TEXT_SMALL,
  CHEQUER_TEXT_SMALL_BOLD,
  CHEQUER_N_TEXT_STYLES,
} ChequerTextStyle;

/* The fonts and the painter to fill pages with. It belongs to one thread. */
typedef struct
{
  ChequerPainter *painter;
  ChequerTheme theme;
  PangoLayout *layouts[CHEQUER_N_TEXT_STYLES];
  PangoFontDescription *number_font;
} ChequerPen;

ChequerPen *chequer_pen_new (void);
void chequer_pen_free (ChequerPen *self);

/* A scene for paper, numbered from 1 at the top left. */
ChequerScene chequer_pen_get_scene (const ChequerPen *self,
                                    const ChequerBoard *board,
                                    const ChequerPlan *plan,
                                    ChequerShow show);

/* The pen's layout for @style, holding @text wrapped to @width. */
PangoLayout *
chequer_pen_lay_out (ChequerPen *self, ChequerTextStyle style, const char *text, double width);

/* Returns the height of the text. */
double chequer_pen_write (
    ChequerPen *self, cairo_t *cr, ChequerTextStyle style, const char *text, cairo_rectangle_t box);

/* @page counts from 0. */
void chequer_pen_write_footer (
    ChequerPen *self, cairo_t *cr, cairo_rectangle_t body, const char *text, int page, int n_pages);

/* Draws @cells of the scene's board and their margins, from @corner on. Paths are best for paper,
 * but a @scale above 0 makes an image of a board that has too many cells for them. */
void chequer_pen_draw_cells (ChequerPen *self,
                             cairo_t *cr,
                             const ChequerScene *scene,
                             ChequerRect cells,
                             ChequerPoint corner,
                             double cell_size,
                             int scale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPen, chequer_pen_free)
