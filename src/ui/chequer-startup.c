#include "config.h"

#include "ui/chequer-startup.h"

#include "ui/chequer-blank-theme.h"

#include <math.h>

#define GTK_THEME_RESOURCE "/org/gtk/libgtk/theme/Default/gtk.css"

/* What "font-size: smaller" multiplies by. */
#define CSS_SMALLER (1 / 1.2)

/* The size at which GTK gives a scalable icon to the window manager. */
#define WINDOW_ICON_SIZE 48

/* GTK reads its own theme when it makes its settings, and libadwaita drops that theme at once,
 * unless the user has forced one. So a blank one stands in for that moment. */
static void
create_gtk_settings (void)
{
  /* The lookup also settles GTK's resources in their place, so that ours comes before them. */
  if (g_getenv ("GTK_THEME") != NULL ||
      !g_resources_get_info (GTK_THEME_RESOURCE, 0, NULL, NULL, NULL))
    return;

  chequer_blank_theme_register_resource ();
  gtk_settings_get_default ();
  chequer_blank_theme_unregister_resource ();
}

static PangoContext *
create_widget_context (void)
{
  g_autoptr (GtkWidget) widget = g_object_ref_sink (adw_bin_new ());

  return gtk_widget_create_pango_context (widget);
}

/* Cairo keeps the glyphs that it has drawn. */
static void
draw_sample (PangoContext *context, double scale, PangoWeight weight)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  PangoFontDescription *font =
      pango_font_description_copy (pango_context_get_font_description (context));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1000, 50);
  cairo_t *cr = cairo_create (surface);

  pango_font_description_set_absolute_size (font,
                                            round (pango_font_description_get_size (font) * scale));
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, "ABCDENOPRS abcdefghiklmnoprstuwxy 0123456789", -1);
  pango_cairo_show_layout (cr, layout);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  pango_font_description_free (font);
}

/* Takes a context, and returns a font map in which its font is ready for use. */
static gpointer
load_fonts (gpointer context)
{
  PangoFontMap *fonts = pango_cairo_font_map_get_default (); /* this thread's own */

  pango_context_set_font_map (context, fonts);
  draw_sample (context, 1, PANGO_WEIGHT_NORMAL);
  draw_sample (context, 1, PANGO_WEIGHT_BOLD);
  draw_sample (context, CSS_SMALLER, PANGO_WEIGHT_NORMAL);
  draw_sample (context, CSS_SMALLER, PANGO_WEIGHT_BOLD);
  g_object_unref (context);
  return g_object_ref (fonts);
}

/* The first lookup reads the theme, and the first SVG icon brings in its loader. */
static void
load_icons (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_object_unref (gtk_icon_theme_lookup_icon (theme, APP_ID, NULL, WINDOW_ICON_SIZE, 1,
                                              GTK_TEXT_DIR_LTR, GTK_ICON_LOOKUP_PRELOAD));
  g_task_return_boolean (task, TRUE);
}

void
chequer_start_up (GApplication *application, void (*startup) (GApplication *application))
{
  g_autoptr (GTask) icon_task = NULL;
  GThread *font_thread;
  PangoCairoFontMap *fonts;

  gtk_init ();
  create_gtk_settings ();
  font_thread = g_thread_new ("fonts", load_fonts, create_widget_context ());

  /* GTK begins to read the icon theme when it is first asked for, and whoever adds a path to it
   * must wait for that. So libadwaita asks first, and the application adds its path much later. */
  adw_init ();
  startup (application);

  fonts = g_thread_join (font_thread);
  pango_cairo_font_map_set_default (fonts);
  g_object_unref (fonts);

  /* The new path has made GTK forget the icon theme and queue a new style for every widget. That is
   * free while there are none. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  icon_task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);
  g_task_run_in_thread (icon_task, load_icons);
}
