#include "config.h"

#include "ui/chequer-swatch.h"

#include "core/chequer-rgb.h"
#include "render/chequer-draw.h"
#include "ui/chequer-widgets.h"

/* How much of the swatch's width a miniature covers. The rim around it shows the color. */
#define MINIATURE_SHARE 0.8

struct _ChequerSwatch
{
  GtkWidget parent_instance;

  guint32 rgb;
  char symbol[CHEQUER_MAX_LABEL + 1];
  ChequerMiniature miniature;
};

G_DEFINE_FINAL_TYPE (ChequerSwatch, chequer_swatch, GTK_TYPE_WIDGET)

static void
draw_symbol (ChequerSwatch *self, GtkSnapshot *snapshot, float size)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->symbol);
  GdkRGBA ink = chequer_rgba_from_rgb (chequer_rgb_get_ink (self->rgb));
  int width, height;
  float scale;

  pango_layout_get_pixel_size (layout, &width, &height);
  scale = MIN (1, 0.8F * size / (float) MAX (MAX (width, height), 1));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-width / 2.0F, -height / 2.0F));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
}

static void
draw_miniature (ChequerSwatch *self, GtkSnapshot *snapshot, float size)
{
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (-size / 2, -size / 2, size, size));
  cairo_pattern_t *pattern =
      chequer_miniature_make_pattern (&self->miniature, MINIATURE_SHARE * size);

  cairo_set_source (cr, pattern);
  cairo_arc (cr, 0, 0, MINIATURE_SHARE * size / 2, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
  cairo_destroy (cr);
}

static void
chequer_swatch_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChequerSwatch *self = CHEQUER_SWATCH (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  GdkRGBA color = chequer_rgba_from_rgb (self->rgb);

  gtk_snapshot_append_color (snapshot, &color, &GRAPHENE_RECT_INIT (0, 0, width, height));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (width / 2, height / 2));
  if (chequer_miniature_is_set (&self->miniature))
    draw_miniature (self, snapshot, width);
  else
    draw_symbol (self, snapshot, width);
  gtk_snapshot_restore (snapshot);
}

static void
chequer_swatch_class_init (ChequerSwatchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = chequer_swatch_snapshot;
  gtk_widget_class_set_css_name (widget_class, "swatch");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
chequer_swatch_init (ChequerSwatch *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
chequer_swatch_new_for (const ChequerColor *color, const char *symbol)
{
  ChequerSwatch *self = g_object_new (CHEQUER_TYPE_SWATCH, NULL);

  chequer_swatch_set_color (self, color, symbol);
  return GTK_WIDGET (self);
}

void
chequer_swatch_set_color (ChequerSwatch *self, const ChequerColor *color, const char *symbol)
{
  if (self->rgb == color->rgb && g_str_equal (self->symbol, symbol) &&
      memcmp (&self->miniature, &color->miniature, sizeof self->miniature) == 0)
    return;

  self->rgb = color->rgb;
  self->miniature = color->miniature;
  g_strlcpy (self->symbol, symbol, sizeof self->symbol);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
