#include "config.h"

#include "render/paper/chequer-paper.h"

#include "core/chequer-error.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

#define LETTER_WIDTH_MM 216
#define MARGIN 40
#define FOOTER_HEIGHT 16
#define NUMBER_SIZE 7
#define MAX_TITLE_LENGTH 120

ChequerPoint
chequer_paper_get_size (ChequerPaper paper)
{
  return paper == CHEQUER_PAPER_LETTER ? (ChequerPoint){ 8.5 * 72, 11 * 72 }
                                       : (ChequerPoint){ 210 / 25.4 * 72, 297 / 25.4 * 72 };
}

ChequerPaper
chequer_paper_get_default (void)
{
#ifdef __GLIBC__
  /* For this item, nl_langinfo() returns a number of millimeters in place of the pointer. */
  union
  {
    const char *text;
    unsigned int millimeters;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.millimeters == LETTER_WIDTH_MM)
    return CHEQUER_PAPER_LETTER;
#endif
  return CHEQUER_PAPER_A4;
}

gboolean
chequer_paper_check_pages (gint64 n_pages, GError **error)
{
  if (n_pages <= CHEQUER_MAX_PAGES)
    return TRUE;

  return chequer_fail (error, CHEQUER_ERROR_LIMIT,
                       _ ("This would take more than %d pages, which is the limit"),
                       CHEQUER_MAX_PAGES);
}

ChequerPen *
chequer_pen_new (void)
{
  static const struct
  {
    double size;
    PangoWeight weight;
  } styles[CHEQUER_N_TEXT_STYLES] = {
    [CHEQUER_TEXT_TITLE] = { 18, PANGO_WEIGHT_BOLD },
    [CHEQUER_TEXT_HEADING] = { 11, PANGO_WEIGHT_BOLD },
    [CHEQUER_TEXT_BODY] = { 9.5, PANGO_WEIGHT_NORMAL },
    [CHEQUER_TEXT_SMALL] = { 8, PANGO_WEIGHT_NORMAL },
    [CHEQUER_TEXT_SMALL_BOLD] = { 8, PANGO_WEIGHT_BOLD },
  };
  ChequerPen *self = g_new0 (ChequerPen, 1);

  for (int i = 0; i < CHEQUER_N_TEXT_STYLES; i++)
    {
      self->layouts[i] = chequer_layout_new ();
      chequer_layout_set_font (self->layouts[i], styles[i].size, styles[i].weight);
    }
  self->number_font = pango_font_description_from_string ("Sans");
  pango_font_description_set_absolute_size (self->number_font, NUMBER_SIZE * PANGO_SCALE);
  self->painter = chequer_painter_new ();
  self->theme = chequer_plain_theme;
  self->theme.font = self->number_font;
  return self;
}

void
chequer_pen_free (ChequerPen *self)
{
  for (int i = 0; i < CHEQUER_N_TEXT_STYLES; i++)
    g_object_unref (self->layouts[i]);
  pango_font_description_free (self->number_font);
  chequer_painter_free (self->painter);
  g_free (self);
}

PangoLayout *
chequer_pen_lay_out (ChequerPen *self, ChequerTextStyle style, const char *text, double width)
{
  chequer_layout_set_paragraph (self->layouts[style], text, width);
  return self->layouts[style];
}

double
chequer_pen_write (
    ChequerPen *self, cairo_t *cr, ChequerTextStyle style, const char *text, cairo_rectangle_t box)
{
  PangoLayout *layout = chequer_pen_lay_out (self, style, text, box.width);

  chequer_set_source (cr, self->theme.foreground, 1);
  chequer_layout_show (layout, cr, box.x, box.y);
  return chequer_layout_get_height (layout);
}

void
chequer_pen_draw_cells (ChequerPen *self,
                        cairo_t *cr,
                        const ChequerScene *scene,
                        ChequerRect cells,
                        ChequerPoint corner,
                        double cell_size,
                        int scale)
{
  ChequerMargins margins = chequer_painter_measure (self->painter, scene);
  ChequerViewport viewport = {
    .width = margins.left + MAX (cells.columns * cell_size, 1) + margins.right,
    .height = margins.top + MAX (cells.rows * cell_size, 1) + margins.bottom,
    .margins = margins,
    .x = margins.left - cells.column * cell_size,
    .y = margins.top - cells.row * cell_size,
    .cell_size = cell_size,
    .scale = scale,
  };

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  chequer_painter_invalidate (self->painter, NULL);
  chequer_painter_draw (self->painter, cr, scene, &viewport);
  cairo_restore (cr);
}

void
chequer_pages_init (ChequerPages *self, ChequerPoint size, const char *title)
{
  g_autofree char *line = g_strdelimit (g_utf8_make_valid (title, -1), "\n\r\t", ' ');
  double margin = floor (MIN (MARGIN, MIN (size.x, size.y) / 12));

  self->size = size;
  self->title = g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_TITLE_LENGTH));
  self->body = (cairo_rectangle_t){ margin, margin, size.x - 2 * margin,
                                    size.y - 2 * margin - FOOTER_HEIGHT };
}

void
chequer_pages_free (ChequerPages *self)
{
  self->clear (self);
  g_free (self->title);
  g_free (self);
}

void
chequer_pages_draw (const ChequerPages *self, cairo_t *cr, int page)
{
  g_autoptr (ChequerPen) pen = chequer_pen_new ();
  g_autofree char *number = g_strdup_printf (_ ("Page %1$d of %2$d"), page + 1, self->n_pages);
  cairo_rectangle_t body = self->body;
  double y = body.y + body.height + FOOTER_HEIGHT - 6;
  PangoLayout *footer;
  double width;

  cairo_save (cr);
  self->draw_body (self, pen, cr, page);

  footer = chequer_pen_lay_out (pen, CHEQUER_TEXT_SMALL, number, body.width);
  width = chequer_layout_get_width (footer);
  chequer_set_source (cr, chequer_rgb_mix (CHEQUER_WHITE, CHEQUER_BLACK, 0.7), 1);
  chequer_layout_show (footer, cr, body.x + body.width - width, y);
  pango_layout_set_ellipsize (footer, PANGO_ELLIPSIZE_MIDDLE);
  chequer_layout_set_paragraph (footer, self->title, body.width - width - FOOTER_HEIGHT);
  chequer_layout_show (footer, cr, body.x, y);
  cairo_restore (cr);
}
