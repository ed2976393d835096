#include "config.h"

#include "ui/board/chequer-board-theme.h"

#include "ui/chequer-widgets.h"

static guint32
look_up_color (GtkWidget *widget, const char *name, guint32 background, guint32 fallback)
{
  GdkRGBA color;

  if (!gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color))
    return fallback;
  return chequer_rgb_from_rgba (&color, background);
}

ChequerTheme
chequer_widget_get_theme (GtkWidget *widget)
{
  guint32 background = look_up_color (widget, "window_bg_color", 0, chequer_plain_theme.background);

  return (ChequerTheme){
    .background = background,
    .foreground =
        look_up_color (widget, "window_fg_color", background, chequer_plain_theme.foreground),
    .accent = look_up_color (widget, "accent_bg_color", background, chequer_plain_theme.accent),
    .error = look_up_color (widget, "error_color", background, chequer_plain_theme.error),
    .high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ()),
    .font = pango_context_get_font_description (gtk_widget_get_pango_context (widget)),
  };
}
