#include "config.h"

#include "ui/chequer-form-dialog.h"

#include "ui/chequer-widgets.h"

#define MIN_SIDE_BY_SIDE_WIDTH 720

typedef struct
{
  GtkButton *accept_button;
  AdwBin *form;
  GtkLabel *problem;
} ChequerFormDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (ChequerFormDialog, chequer_form_dialog, ADW_TYPE_WINDOW)

enum
{
  PROP_ACCEPT_LABEL = 1,
  PROP_FORM,
};

static void
on_accept_clicked (ChequerFormDialog *self)
{
  g_signal_emit_by_name (self, "accept");
}

static void
chequer_form_dialog_accept (ChequerFormDialog *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
chequer_form_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChequerFormDialogPrivate *priv =
      chequer_form_dialog_get_instance_private (CHEQUER_FORM_DIALOG (object));

  if (id == PROP_ACCEPT_LABEL)
    gtk_button_set_label (priv->accept_button, g_value_get_string (value));
  else
    adw_bin_set_child (priv->form, g_value_get_object (value));
}

static void
chequer_form_dialog_class_init (ChequerFormDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = chequer_form_dialog_set_property;
  klass->accept = chequer_form_dialog_accept;

  g_object_class_install_property (object_class, PROP_ACCEPT_LABEL,
                                   g_param_spec_string ("accept-label", NULL, NULL, NULL, flags));
  g_object_class_install_property (
      object_class, PROP_FORM, g_param_spec_object ("form", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_signal_new ("accept", CHEQUER_TYPE_FORM_DIALOG, G_SIGNAL_RUN_LAST,
                G_STRUCT_OFFSET (ChequerFormDialogClass, accept), NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-form-dialog.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, ChequerFormDialog, accept_button);
  gtk_widget_class_bind_template_child_private (widget_class, ChequerFormDialog, form);
  gtk_widget_class_bind_template_child_private (widget_class, ChequerFormDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_accept_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
chequer_form_dialog_init (ChequerFormDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chequer_form_dialog_set_problem (gpointer dialog, const char *problem)
{
  ChequerFormDialogPrivate *priv = chequer_form_dialog_get_instance_private (dialog);

  chequer_label_show (priv->problem, problem != NULL && problem[0] != '\0' ? problem : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (priv->accept_button), problem == NULL);
}

GtkWidget *
chequer_form_dialog_get_accept_button (gpointer dialog)
{
  ChequerFormDialogPrivate *priv = chequer_form_dialog_get_instance_private (dialog);

  return GTK_WIDGET (priv->accept_button);
}

static void
arrange_sides (GtkBox *sides, GParamSpec *pspec, GtkWindow *dialog)
{
  int width, height;

  gtk_window_get_default_size (dialog, &width, &height);
  gtk_box_set_homogeneous (sides, width >= MIN_SIDE_BY_SIDE_WIDTH);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (sides), width >= MIN_SIDE_BY_SIDE_WIDTH
                                                              ? GTK_ORIENTATION_HORIZONTAL
                                                              : GTK_ORIENTATION_VERTICAL);
}

void
chequer_form_dialog_stack_when_narrow (gpointer dialog, GtkBox *sides)
{
  chequer_listen (sides, dialog, "notify::default-width", G_CALLBACK (arrange_sides));
  arrange_sides (sides, NULL, dialog);
}
