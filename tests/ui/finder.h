#pragma once

#include <gtk/gtk.h>

/* Finds widgets by what they are and say, so that tests outlive changes of layout. */

typedef gboolean (*WidgetMatch) (GtkWidget *widget, gconstpointer data);

/* The first match among the widgets on show from @root down, or NULL. */
gpointer find_widget (gpointer root, WidgetMatch match, gconstpointer data);

/* The name of the widget's type, or of one that it derives from. */
gboolean has_type (GtkWidget *widget, gconstpointer name);

/* A detailed name: "plan.moves::swap". */
gboolean has_action (GtkWidget *widget, gconstpointer action);

/* What screen readers are told. */
gboolean has_name (GtkWidget *widget, gconstpointer label);
gboolean has_description (GtkWidget *widget, gconstpointer description);

gboolean has_tooltip (GtkWidget *widget, gconstpointer text);

/* A label that contains the text. */
gboolean has_text (GtkWidget *widget, gconstpointer text);

/* A button with exactly this label, mnemonic and all. */
gboolean has_caption (GtkWidget *widget, gconstpointer caption);

/* NULL if it is not set. */
char *read_accessible (gpointer widget, GtkAccessibleProperty property);
