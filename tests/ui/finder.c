#include "config.h"

#include "ui/finder.h"

gpointer
find_widget (gpointer root, WidgetMatch match, gconstpointer data)
{
  gpointer found = NULL;

  if (!gtk_widget_get_mapped (root))
    return NULL;
  if (match (root, data))
    return root;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, match, data);
  return found;
}

gboolean
has_type (GtkWidget *widget, gconstpointer name)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (name));
}

gboolean
has_action (GtkWidget *widget, gconstpointer action)
{
  GtkActionable *actionable = GTK_IS_ACTIONABLE (widget) ? GTK_ACTIONABLE (widget) : NULL;
  g_autofree char *detailed = NULL;

  if (actionable != NULL && gtk_actionable_get_action_name (actionable) != NULL)
    detailed = g_action_print_detailed_name (gtk_actionable_get_action_name (actionable),
                                             gtk_actionable_get_action_target_value (actionable));
  return g_strcmp0 (detailed, action) == 0;
}

/* GTK has no getter, but a check that fails returns the actual value. */
char *
read_accessible (gpointer widget, GtkAccessibleProperty property)
{
  if (!gtk_test_accessible_has_property (widget, property))
    return NULL;
  return gtk_test_accessible_check_property (widget, property, "\001");
}

static gboolean
has_accessible (GtkWidget *widget, GtkAccessibleProperty property, const char *text)
{
  g_autofree char *actual = read_accessible (widget, property);

  return g_strcmp0 (actual, text) == 0;
}

gboolean
has_name (GtkWidget *widget, gconstpointer label)
{
  /* These only lend their text to the control that is meant. */
  if (GTK_IS_LABEL (widget) || GTK_IS_LIST_BOX_ROW (widget))
    return FALSE;
  return has_accessible (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label);
}

gboolean
has_description (GtkWidget *widget, gconstpointer description)
{
  return has_accessible (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
}

gboolean
has_text (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

gboolean
has_caption (GtkWidget *widget, gconstpointer caption)
{
  return GTK_IS_BUTTON (widget) &&
         g_strcmp0 (gtk_button_get_label (GTK_BUTTON (widget)), caption) == 0;
}

gboolean
has_tooltip (GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0;
}
