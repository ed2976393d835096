#include "config.h"

#include "ui/chequer-width-hint.h"

/* GNOME's 11 points, in Pango's units of a pixel. */
#define NORMAL_FONT_SIZE (14.67 * PANGO_SCALE)

struct _ChequerWidthHint
{
  AdwBin parent_instance;

  int natural_width;
};

G_DEFINE_FINAL_TYPE (ChequerWidthHint, chequer_width_hint, ADW_TYPE_BIN)

enum
{
  PROP_NATURAL_WIDTH = 1,
};

static void
chequer_width_hint_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  double growth = MAX (pango_font_description_get_size (font) / NORMAL_FONT_SIZE, 1);

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    return;

  *natural = MAX (*minimum, (int) (CHEQUER_WIDTH_HINT (widget)->natural_width * growth));
}

static GtkSizeRequestMode
chequer_width_hint_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
chequer_width_hint_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
}

static void
chequer_width_hint_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NATURAL_WIDTH)
    CHEQUER_WIDTH_HINT (object)->natural_width = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
chequer_width_hint_class_init (ChequerWidthHintClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = chequer_width_hint_set_property;
  widget_class->measure = chequer_width_hint_measure;
  widget_class->get_request_mode = chequer_width_hint_get_request_mode;
  widget_class->size_allocate = chequer_width_hint_size_allocate;

  g_object_class_install_property (
      object_class, PROP_NATURAL_WIDTH,
      g_param_spec_int ("natural-width", NULL, NULL, 0, G_MAXINT, 0,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
chequer_width_hint_init (ChequerWidthHint *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
