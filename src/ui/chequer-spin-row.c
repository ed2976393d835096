#include "config.h"

#include "ui/chequer-spin-row.h"

#include "ui/chequer-widgets.h"

struct _ChequerSpinRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *field;
};

G_DEFINE_FINAL_TYPE (ChequerSpinRow, chequer_spin_row, ADW_TYPE_ACTION_ROW)

static const char *const property_names[] = { NULL, "lower", "upper", "value" };

/* The properties are those of the field's adjustment, as whole numbers. */
static void
chequer_spin_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_object_get_property (
      G_OBJECT (gtk_spin_button_get_adjustment (CHEQUER_SPIN_ROW (object)->field)), pspec->name,
      value);
}

static void
chequer_spin_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (
      G_OBJECT (gtk_spin_button_get_adjustment (CHEQUER_SPIN_ROW (object)->field)), pspec->name,
      value);
}

static void
on_value_changed (GObject *self)
{
  g_object_notify (self, "value");
}

static void
on_title_changed (ChequerSpinRow *self)
{
  g_autoptr (GString) name =
      g_string_new (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)));

  if (adw_preferences_row_get_use_underline (ADW_PREFERENCES_ROW (self)))
    g_string_replace (name, "_", "", 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->field), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name->str, -1);
}

static void
chequer_spin_row_class_init (ChequerSpinRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chequer_spin_row_get_property;
  object_class->set_property = chequer_spin_row_set_property;
  for (guint id = 1; id < G_N_ELEMENTS (property_names); id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_int (property_names[id], NULL, NULL, G_MININT, G_MAXINT, 0,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
chequer_spin_row_init (ChequerSpinRow *self)
{
  self->field = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (1, CHEQUER_MAX_SIDE, 1));
  g_object_set (self->field, "valign", GTK_ALIGN_CENTER, "width-chars", 4, "max-width-chars", 5,
                NULL);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->field))),
                                  TRUE);
  chequer_listen (self, self->field, "value-changed", G_CALLBACK (on_value_changed));

  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->field));
  g_object_set (self, "activatable-widget", self->field, "focusable", FALSE, "use-underline", TRUE,
                NULL);
  g_signal_connect (self, "notify::title", G_CALLBACK (on_title_changed), NULL);
}

int
chequer_spin_row_get_value (ChequerSpinRow *self)
{
  gtk_spin_button_update (self->field);
  return gtk_spin_button_get_value_as_int (self->field);
}

int
chequer_spin_row_peek (ChequerSpinRow *self)
{
  gint64 typed = g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (self->field)), NULL, 10);

  return (int) CLAMP (typed, 0, G_MAXINT);
}

void
chequer_spin_row_set_value (ChequerSpinRow *self, int value)
{
  chequer_spin_button_show (self->field, value);
}

GtkSpinButton *
chequer_spin_row_get_field (ChequerSpinRow *self)
{
  return self->field;
}
