#include "config.h"

#include "render/chequer-legend.h"

#include "render/chequer-stamps.h"

#include <math.h>
#include <string.h>

/* In multiples of the font size. */
#define SWATCH_SIZE 2.0
#define TEXT_INDENT 2.6
#define COLUMN_GAP 1.8
#define LINE_HEIGHT 2.8

struct _ChequerLegend
{
  const ChequerPalette *palette;
  double font_size;
  int n_entries;
  guint8 colors[CHEQUER_MAX_COLORS];
  char *markups[CHEQUER_MAX_COLORS];
  int n_columns;
  double column_width;
};

ChequerLegend *
chequer_legend_new (const ChequerPalette *palette, double font_size)
{
  ChequerLegend *self = g_new0 (ChequerLegend, 1);

  self->palette = palette;
  self->font_size = font_size;
  return self;
}

void
chequer_legend_free (ChequerLegend *self)
{
  for (int i = 0; i < self->n_entries; i++)
    g_free (self->markups[i]);
  g_free (self);
}

void
chequer_legend_add (ChequerLegend *self, guint8 color, const char *detail)
{
  const char *title = chequer_palette_get_title (self->palette, color);

  self->colors[self->n_entries] = color;
  self->markups[self->n_entries++] = detail != NULL
                                         ? g_markup_printf_escaped ("<b>%s</b>\n%s", title, detail)
                                         : g_markup_escape_text (title, -1);
}

static PangoLayout *
create_layout (const ChequerLegend *self)
{
  PangoLayout *layout = chequer_layout_new ();

  chequer_layout_set_font (layout, self->font_size, PANGO_WEIGHT_NORMAL);
  return layout;
}

int
chequer_legend_arrange (ChequerLegend *self, double width, int min_columns)
{
  g_autoptr (PangoLayout) layout = create_layout (self);
  double gap = COLUMN_GAP * self->font_size;
  double widest = 0;

  for (int i = 0; i < self->n_entries; i++)
    {
      pango_layout_set_markup (layout, self->markups[i], -1);
      widest = MAX (widest, chequer_layout_get_width (layout));
    }

  self->column_width =
      MIN (ceil (TEXT_INDENT * self->font_size + widest) + gap, (width + gap) / min_columns);
  self->n_columns = MAX ((int) ((width + gap) / self->column_width), min_columns);
  return (self->n_entries + self->n_columns - 1) / self->n_columns;
}

double
chequer_legend_get_line_height (const ChequerLegend *self)
{
  return round (LINE_HEIGHT * self->font_size);
}

static void
draw_swatch (const ChequerLegend *self,
             ChequerStamps *stamps,
             cairo_t *cr,
             guint8 color,
             ChequerPoint center)
{
  double size = SWATCH_SIZE * self->font_size;

  chequer_trace_rounded_box (
      cr, (cairo_rectangle_t){ center.x - size / 2, center.y - size / 2, size, size }, size / 7);
  chequer_set_source (cr, self->palette->colors[color].rgb, 1);
  cairo_fill_preserve (cr);
  chequer_set_source (cr, CHEQUER_BLACK, 0.4);
  cairo_set_line_width (cr, size / 28);
  cairo_stroke (cr);
  chequer_stamps_draw (stamps, cr,
                       chequer_miniature_is_set (&self->palette->colors[color].miniature)
                           ? CHEQUER_STAMP_MINIATURE
                           : CHEQUER_STAMP_SYMBOL,
                       color, &center, 1);
}

void
chequer_legend_draw_line (const ChequerLegend *self, cairo_t *cr, int line, double x, double y)
{
  g_autoptr (ChequerStamps) stamps = chequer_stamps_new ();
  g_autoptr (PangoLayout) layout = create_layout (self);
  double size = SWATCH_SIZE * self->font_size;
  double middle = y + chequer_legend_get_line_height (self) / 2;
  int first = line * self->n_columns;

  chequer_stamps_prepare (stamps, self->palette, &chequer_plain_theme, (ChequerStampStyle){ size });
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_width (layout,
                          pango_units_from_double (self->column_width + 1 -
                                                   (TEXT_INDENT + COLUMN_GAP) * self->font_size));

  for (int i = 0; i < self->n_columns && first + i < self->n_entries; i++)
    {
      double left = x + round (i * self->column_width);

      draw_swatch (self, stamps, cr, self->colors[first + i],
                   (ChequerPoint){ left + size / 2, middle });
      pango_layout_set_markup (layout, self->markups[first + i], -1);
      chequer_set_source (cr, CHEQUER_BLACK, 1);
      chequer_layout_show (layout, cr, left + TEXT_INDENT * self->font_size,
                           middle - chequer_layout_get_height (layout) / 2);
    }
}
