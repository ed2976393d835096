#pragma once

#include "model/chequer-job.h"

#include <adwaita.h>

#define CHEQUER_RESOURCE(name) "/org/chequer/Chequer/" name

/* Small things that many widgets need. */

/* Calls @callback with @self, a GObject, as its first argument, for as long as @self lives. */
void chequer_listen (gpointer self, gpointer instance, const char *signal, GCallback callback);

GdkRGBA chequer_rgba_from_rgb (guint32 rgb);

/* As @color looks on top of @background. */
guint32 chequer_rgb_from_rgba (const GdkRGBA *color, guint32 background);

/* Leaves the label alone if it already says so, which spares a layout and a screen reader. */
void chequer_label_update (GtkLabel *label, const char *text);

/* The same, but it hides the label if @text is NULL. */
void chequer_label_show (GtkLabel *label, const char *text);

/* Appends a centered label that wraps. @css_classes has spaces between. The box owns the label. */
GtkLabel *chequer_box_append_note (GtkBox *box, const char *css_classes);

G_GNUC_PRINTF (2, 3)
void chequer_label_printf (GtkLabel *label, const char *format, ...);

/* For a widget that shows no text: its tooltip, and its name for screen readers. */
void chequer_widget_set_title (GtkWidget *widget, const char *title);

/* Shows or hides a part of a window. If it has the focus, that goes back to the board first. */
void chequer_widget_show_if (gpointer widget, gboolean visible);

/* Whenever the focused widget leaves the screen, moves the focus at once to its nearest ancestor
 * that takes it, or else to the board. GTK 4.8 moves it later or never, and leaks a widget if a
 * second one around the focus is hidden meanwhile. A leaked pane keeps the editor alive. */
void chequer_keep_focus_in_sight (GtkWindow *window);

void chequer_widget_set_css_class (gpointer widget, const char *name, gboolean wanted);

/* Shows @bar once @job has run for a moment, and keeps it moving. NULL hides it. Widgets that go
 * with the bar can bind their "visible" property to its. */
void chequer_progress_bar_follow (GtkProgressBar *bar, ChequerJob *job);

/* Leaves the button alone if it has that value, so that digits being typed are not wiped out. */
void chequer_spin_button_show (GtkSpinButton *button, int value);

/* "8 rows × 10 columns". The caller frees it. */
char *chequer_size_describe (int rows, int columns);

/* Presents a dialog over @parent, and no larger than it. */
void chequer_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* Presents a dialog, and closes it when @document changes: an index that it holds may then stand
 * for another color. */
void chequer_dialog_present_until_changed (GtkWindow *dialog, GtkWindow *parent, gpointer document);
