#include "config.h"

#include "ui/chequer-icon-button.h"

struct _ChequerIconButton
{
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (ChequerIconButton, chequer_icon_button, GTK_TYPE_BUTTON)

static void
on_tooltip_changed (GtkWidget *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_widget_get_tooltip_text (self), -1);
}

static void
chequer_icon_button_class_init (ChequerIconButtonClass *klass)
{
}

static void
chequer_icon_button_init (ChequerIconButton *self)
{
  g_object_set (self, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (self, "notify::tooltip-text", G_CALLBACK (on_tooltip_changed), NULL);
}
