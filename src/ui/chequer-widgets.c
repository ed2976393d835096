#include "config.h"

#include "ui/chequer-widgets.h"

#include "core/chequer-rgb.h"

#include <glib/gi18n.h>
#include <math.h>

void
chequer_listen (gpointer self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object (instance, signal, callback, self, G_CONNECT_SWAPPED);
}

GdkRGBA
chequer_rgba_from_rgb (guint32 rgb)
{
  return (GdkRGBA){ (rgb >> 16 & 0xff) / 255.0F, (rgb >> 8 & 0xff) / 255.0F, (rgb & 0xff) / 255.0F,
                    1 };
}

static guint32
to_byte (float channel)
{
  return (guint32) lroundf (255 * CLAMP (channel, 0, 1));
}

guint32
chequer_rgb_from_rgba (const GdkRGBA *color, guint32 background)
{
  guint32 solid = to_byte (color->red) << 16 | to_byte (color->green) << 8 | to_byte (color->blue);

  return chequer_rgb_mix (background, solid, color->alpha);
}

void
chequer_label_update (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

void
chequer_label_show (GtkLabel *label, const char *text)
{
  chequer_label_update (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

GtkLabel *
chequer_box_append_note (GtkBox *box, const char *css_classes)
{
  g_auto (GStrv) classes = g_strsplit (css_classes, " ", -1);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "justify", GTK_JUSTIFY_CENTER, "css-classes", classes, NULL);

  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

void
chequer_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  chequer_label_update (label, text);
}

void
chequer_widget_set_title (GtkWidget *widget, const char *title)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), title) == 0)
    return;

  gtk_widget_set_tooltip_text (widget, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
}

void
chequer_widget_show_if (gpointer widget, gboolean visible)
{
  if (!visible && (gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL))
    gtk_widget_activate_action (widget, "win.focus-board", NULL);
  gtk_widget_set_visible (widget, visible);
}

static void
on_focus_unmapped (GtkWidget *window, GtkWidget *focus)
{
  GtkWidget *heir = gtk_widget_get_parent (focus);

  while (heir != NULL && !(gtk_widget_get_mapped (heir) && gtk_widget_grab_focus (heir)))
    heir = gtk_widget_get_parent (heir);
  if (heir == NULL && gtk_widget_get_mapped (window))
    gtk_widget_activate_action (window, "win.focus-board", NULL);
}

void
chequer_keep_focus_in_sight (GtkWindow *window)
{
  GSignalGroup *group = g_signal_group_new (GTK_TYPE_WIDGET);

  g_signal_group_connect_object (group, "unmap", G_CALLBACK (on_focus_unmapped), window,
                                 G_CONNECT_SWAPPED);
  g_object_bind_property (window, "focus-widget", group, "target", G_BINDING_DEFAULT);
  g_object_set_data_full (G_OBJECT (window), "chequer-focus", group, g_object_unref);
}

void
chequer_widget_set_css_class (gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static void
show_fraction (GtkProgressBar *bar, GParamSpec *pspec, ChequerJob *job)
{
  double fraction = chequer_job_get_fraction (job);

  /* The bar pulses for work that cannot say how far it is. */
  gtk_widget_show (GTK_WIDGET (bar));
  if (fraction > 0 && fraction < 1)
    gtk_progress_bar_set_fraction (bar, fraction);
  else
    gtk_progress_bar_pulse (bar);
}

void
chequer_progress_bar_follow (GtkProgressBar *bar, ChequerJob *job)
{
  if (job == NULL)
    gtk_widget_hide (GTK_WIDGET (bar));
  else if (g_signal_handler_find (job, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, bar) == 0)
    chequer_listen (bar, job, "notify::fraction", G_CALLBACK (show_fraction));
}

void
chequer_spin_button_show (GtkSpinButton *button, int value)
{
  if (gtk_spin_button_get_value_as_int (button) != value)
    gtk_spin_button_set_value (button, value);
}

char *
chequer_size_describe (int rows, int columns)
{
  g_autofree char *down = g_strdup_printf (ngettext ("%'d row", "%'d rows", rows), rows);
  g_autofree char *across =
      g_strdup_printf (ngettext ("%'d column", "%'d columns", columns), columns);

  return g_strdup_printf ("%s × %s", down, across);
}

void
chequer_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  int width, height;
  int room_width = parent != NULL ? gtk_widget_get_width (GTK_WIDGET (parent)) : G_MAXINT;
  int room_height = parent != NULL ? gtk_widget_get_height (GTK_WIDGET (parent)) : G_MAXINT;

  /* A window has no size before its first frame. */
  if (room_width == 0)
    gtk_window_get_default_size (parent, &room_width, &room_height);
  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (dialog, MIN (width, room_width), MIN (height, room_height));
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_present (dialog);
}

void
chequer_dialog_present_until_changed (GtkWindow *dialog, GtkWindow *parent, gpointer document)
{
  /* Presenting ends a drag, which may paint. GTK aborts if the dialog closes meanwhile. */
  chequer_dialog_present (dialog, parent);
  chequer_listen (dialog, document, "changed", G_CALLBACK (gtk_window_close));
}
