#include "config.h"

#include "ui/dialogs/chequer-color-dialog.h"

#include "ui/chequer-widgets.h"

struct _ChequerColorDialog
{
  ChequerFormDialog parent_instance;

  GtkEditable *name_row;
  GtkEditable *label_row;
  GtkColorChooser *color_button;

  ChequerEditor *editor;
  int index;
};

G_DEFINE_FINAL_TYPE (ChequerColorDialog, chequer_color_dialog, CHEQUER_TYPE_FORM_DIALOG)

/* The board's palette with the color as the dialog has it. */
static ChequerPalette *
read_palette (ChequerColorDialog *self, GError **error)
{
  g_autofree ChequerPalette *palette =
      g_memdup2 (&chequer_editor_get_board (self->editor)->palette, sizeof *palette);
  g_autofree char *label = g_strstrip (g_strdup (gtk_editable_get_text (self->label_row)));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_row)));
  ChequerColor *color = &palette->colors[self->index];
  GdkRGBA rgba;

  if (!chequer_palette_rename (palette, self->index, label, name, error))
    return NULL;

  gtk_color_chooser_get_rgba (self->color_button, &rgba);
  color->rgb_chosen |= color->rgb != chequer_rgb_from_rgba (&rgba, 0);
  color->rgb = chequer_rgb_from_rgba (&rgba, 0);
  return g_steal_pointer (&palette);
}

static void
check_entries (ChequerColorDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (self->editor == NULL)
    return;

  g_free (read_palette (self, &error));
  chequer_form_dialog_set_problem (self, error != NULL ? error->message : NULL);
}

static void
on_accept (ChequerColorDialog *self)
{
  g_autofree ChequerPalette *palette = read_palette (self, NULL);

  if (palette != NULL)
    chequer_editor_apply (self->editor, &(ChequerEdit){ .palette = palette });
}

static void
chequer_color_dialog_dispose (GObject *object)
{
  g_clear_object (&CHEQUER_COLOR_DIALOG (object)->editor);

  G_OBJECT_CLASS (chequer_color_dialog_parent_class)->dispose (object);
}

static void
chequer_color_dialog_class_init (ChequerColorDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_color_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-color-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerColorDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerColorDialog, label_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerColorDialog, color_button);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, check_entries);
}

static void
chequer_color_dialog_init (ChequerColorDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chequer_color_dialog_show (GtkWindow *parent, ChequerEditor *editor)
{
  ChequerColorDialog *self =
      g_object_new (CHEQUER_TYPE_COLOR_DIALOG, "transient-for", parent, NULL);
  const ChequerColor *color =
      &chequer_editor_get_board (editor)->palette.colors[chequer_editor_get_brush (editor)];
  GdkRGBA rgba = chequer_rgba_from_rgb (color->rgb);

  gtk_editable_set_text (self->name_row, color->name);
  gtk_editable_set_text (self->label_row, color->label);
  gtk_color_chooser_set_rgba (self->color_button, &rgba);

  self->editor = g_object_ref (editor);
  self->index = chequer_editor_get_brush (editor);
  chequer_dialog_present_until_changed (GTK_WINDOW (self), chequer_editor_get_document (editor));
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
}
