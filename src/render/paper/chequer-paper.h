#pragma once

#include "render/chequer-draw.h"
#include "render/chequer-painter.h"

/* What worksheets and puzzle sheets have in common. Lengths are in points. */

typedef enum
{
  CHEQUER_PAPER_A4,
  CHEQUER_PAPER_LETTER,
} ChequerPaper;

/* The width and the height. */
ChequerPoint chequer_paper_get_size (ChequerPaper paper);

/* The paper of the user's locale. */
ChequerPaper chequer_paper_get_default (void);

#define CHEQUER_MAX_PAGES 1000

/* Refuses more than CHEQUER_MAX_PAGES, with a message that names the limit. */
gboolean chequer_paper_check_pages (gint64 n_pages, GError **error);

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

/* The caller frees the result. */
ChequerPen *chequer_pen_new (void);
void chequer_pen_free (ChequerPen *self);

/* The pen's layout for @style, holding @text wrapped to @width. It stays the pen's, and the next
 * call for that style reuses it. */
PangoLayout *
chequer_pen_lay_out (ChequerPen *self, ChequerTextStyle style, const char *text, double width);

/* Returns the height of the text. */
double chequer_pen_write (
    ChequerPen *self, cairo_t *cr, ChequerTextStyle style, const char *text, cairo_rectangle_t box);

/* Draws @cells of the scene's board and their margins, from @corner on. Paths are best for paper,
 * but a @scale above 0 makes an image of a board that has too many cells for them. */
void chequer_pen_draw_cells (ChequerPen *self,
                             cairo_t *cr,
                             const ChequerScene *scene,
                             ChequerRect cells,
                             ChequerPoint corner,
                             double cell_size,
                             int scale);

/* A document that is laid out, such as a worksheet: what PDF, print and the preview all draw. Each
 * kind of document begins with this struct. It holds no fonts, so it may be made on one thread and
 * drawn on another, and a page is drawn only when it is asked for. */
typedef struct _ChequerPages ChequerPages;

struct _ChequerPages
{
  ChequerPoint size;
  void (*draw_body) (const ChequerPages *self, ChequerPen *pen, cairo_t *cr, int page);
  void (*clear) (ChequerPages *self); /* frees what the kind of document adds to this struct */
  char *title;
  cairo_rectangle_t body; /* inside the margins and above the footer */
  int n_pages;
};

/* Sets the size, the body and the title, which is copied and tidied to one short line. */
void chequer_pages_init (ChequerPages *self, ChequerPoint size, const char *title);
void chequer_pages_free (ChequerPages *self);

/* Draws a page with its footer. @page counts from 0. */
void chequer_pages_draw (const ChequerPages *self, cairo_t *cr, int page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPages, chequer_pages_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPen, chequer_pen_free)
