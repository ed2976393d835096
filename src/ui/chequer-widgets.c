#include "config.h"

#include "ui/chequer-widgets.h"

#include "export/chequer-export.h"
#include "model/chequer-job.h"
#include "model/chequer-origin.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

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
blend_channel (double top, double bottom, double alpha)
{
  return (guint32) lround (255 * CLAMP (top * alpha + bottom * (1 - alpha), 0, 1));
}

guint32
chequer_rgb_from_rgba (const GdkRGBA *color, guint32 background)
{
  GdkRGBA below = chequer_rgba_from_rgb (background);

  return blend_channel (color->red, below.red, color->alpha) << 16 |
         blend_channel (color->green, below.green, color->alpha) << 8 |
         blend_channel (color->blue, below.blue, color->alpha);
}

void
chequer_label_update (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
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
chequer_progress_bar_show (GtkProgressBar *bar, double fraction)
{
  if (fraction > 0 && fraction < 1)
    gtk_progress_bar_set_fraction (bar, fraction);
  else
    gtk_progress_bar_pulse (bar);
}

char *
chequer_color_describe (const ChequerColor *color)
{
  if (color->name[0] == '\0')
    return g_strdup (color->label);
  /* Translators: a color's name, and its label in files. */
  return g_strdup_printf (C_ ("color", "%s (%s)"), color->name, color->label);
}

int
chequer_spin_button_read (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

void
chequer_spin_button_set_activates_default (GtkSpinButton *button)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (button))),
                                  TRUE);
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
chequer_dialog_show_problem (AdwMessageDialog *dialog,
                             const char *response,
                             GtkLabel *label,
                             const char *problem)
{
  gtk_label_set_text (label, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (label), problem != NULL);
  adw_message_dialog_set_response_enabled (dialog, response, problem == NULL);
}

void
chequer_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  int width, height;

  gtk_window_get_default_size (dialog, &width, &height);
  if (parent != NULL)
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (GTK_WIDGET (parent))),
                                 MIN (height, gtk_widget_get_height (GTK_WIDGET (parent))));
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_present (dialog);
}

void
chequer_show_error (GtkWindow *parent, const char *heading, const GError *error)
{
  GtkWidget *dialog;

  if (chequer_error_is_cancellation (error))
    return;

  dialog = adw_message_dialog_new (parent, heading, error->message);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
chequer_report_export (gpointer window, GFile *file, GBytes *bytes, const GError *error)
{
  g_autofree char *name = chequer_file_get_display_name (file);
  g_autofree char *text = NULL;

  if (error == NULL)
    text = g_strdup_printf (_ ("Exported “%s”"), name);
  else if (chequer_error_is_cancellation (error))
    text = g_strdup_printf (_ ("The export was cancelled, and “%s” was not written"), name);
  else
    text = g_strdup_printf (_ ("Could Not Export “%s”"), name);

  if (error == NULL || chequer_error_is_cancellation (error))
    gtk_widget_activate_action (window, "win.notice", "s", text);
  else
    chequer_show_error (window, text, error);
}

typedef struct
{
  ChequerChosenFunc chosen;
  gpointer user_data;
} Choice;

static void
on_chooser_response (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  choice->chosen (choice->user_data, file);
  g_free (choice);
  g_object_unref (chooser);
}

static void
add_open_filters (GtkFileChooser *chooser)
{
  g_autoptr (GtkFileFilter) boards = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (boards, _ ("Boards"));
  gtk_file_filter_add_mime_type (boards, "text/plain");
  for (int format = 0; format <= CHEQUER_FORMAT_PNG; format++)
    gtk_file_filter_add_suffix (boards, chequer_format_get_info (format)->extension);
  gtk_file_chooser_add_filter (chooser, boards);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

void
chequer_choose_file (GtkWindow *parent,
                     const char *title,
                     const char *name,
                     GFile *beside,
                     ChequerChosenFunc chosen,
                     gpointer user_data)
{
  GtkFileChooserAction action =
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooser *chooser =
      GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, parent, action, NULL, NULL));
  g_autoptr (GFile) folder = beside != NULL ? g_file_get_parent (beside) : NULL;
  Choice choice = { chosen, user_data };

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, name);
  else
    add_open_filters (chooser);

  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response),
                    g_memdup2 (&choice, sizeof choice));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

char *
chequer_name_with_extension (const char *name, const char *extension)
{
  const char *dot = strrchr (name, '.');
  int length = (int) (dot != NULL && dot > name ? (gsize) (dot - name) : strlen (name));

  return g_strdelimit (g_strdup_printf ("%.*s.%s", length, name, extension), G_DIR_SEPARATOR_S,
                       '-');
}
