#include "config.h"

#include "ui/chequer-switch-row.h"

#include "ui/chequer-widgets.h"

struct _ChequerSwitchRow
{
  AdwActionRow parent_instance;

  GtkSwitch *toggle;
};

G_DEFINE_FINAL_TYPE (ChequerSwitchRow, chequer_switch_row, ADW_TYPE_ACTION_ROW)

enum
{
  PROP_ACTIVE = 1,
};

static void
chequer_switch_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, chequer_switch_row_get_active (CHEQUER_SWITCH_ROW (object)));
}

static void
chequer_switch_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  chequer_switch_row_set_active (CHEQUER_SWITCH_ROW (object), g_value_get_boolean (value));
}

static void
chequer_switch_row_class_init (ChequerSwitchRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chequer_switch_row_get_property;
  object_class->set_property = chequer_switch_row_set_property;
  g_object_class_install_property (object_class, PROP_ACTIVE,
                                   g_param_spec_boolean ("active", NULL, NULL, FALSE, flags));
}

static void
on_toggled (GObject *self)
{
  g_object_notify (self, "active");
}

static void
chequer_switch_row_init (ChequerSwitchRow *self)
{
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  chequer_listen (self, self->toggle, "notify::active", G_CALLBACK (on_toggled));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->toggle));
  g_object_set (self, "activatable-widget", self->toggle, "focusable", FALSE, "use-underline", TRUE,
                NULL);
}

gboolean
chequer_switch_row_get_active (ChequerSwitchRow *self)
{
  return gtk_switch_get_active (self->toggle);
}

void
chequer_switch_row_set_active (ChequerSwitchRow *self, gboolean active)
{
  gtk_switch_set_active (self->toggle, active);
}
