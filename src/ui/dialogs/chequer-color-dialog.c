#include "config.h"

#include "ui/dialogs/chequer-color-dialog.h"

#include "core/solve/chequer-targets.h"
#include "model/chequer-match-commands.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

struct _ChequerColorDialog
{
  ChequerFormDialog parent_instance;

  GtkEditable *name_row;
  GtkEditable *label_row;
  GtkColorChooser *color_button;
  AdwComboRow *look_row; /* lists every color, with "No Other" in the place of this one */

  ChequerPalette *palette;
  int index;
};

G_DEFINE_FINAL_TYPE (ChequerColorDialog, chequer_color_dialog, CHEQUER_TYPE_FORM_DIALOG)

static gboolean
read_entries (ChequerColorDialog *self, GError **error)
{
  g_autofree char *label = g_strstrip (g_strdup (gtk_editable_get_text (self->label_row)));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_row)));

  return chequer_palette_rename (self->palette, self->index, label, name, error);
}

static void
check_entries (ChequerColorDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  read_entries (self, &error);
  chequer_form_dialog_set_problem (self, error != NULL ? error->message : NULL);
}

/* The first other color that looks like this one, or else this one. */
static int
find_look_alike (const ChequerPalette *palette, int index)
{
  for (int i = 0; i < palette->n_colors && palette->colors[index].look > 0; i++)
    if (i != index && palette->colors[i].look == palette->colors[index].look)
      return i;
  return index;
}

static void
chequer_color_dialog_finalize (GObject *object)
{
  g_free (CHEQUER_COLOR_DIALOG (object)->palette);
  G_OBJECT_CLASS (chequer_color_dialog_parent_class)->finalize (object);
}

static void
chequer_color_dialog_class_init (ChequerColorDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chequer_color_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-color-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerColorDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerColorDialog, label_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerColorDialog, color_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerColorDialog, look_row);
  gtk_widget_class_bind_template_callback (widget_class, check_entries);
}

static void
chequer_color_dialog_init (ChequerColorDialog *self)
{
  self->palette = g_new0 (ChequerPalette, 1); /* too large to be part of an instance */
  gtk_widget_init_template (GTK_WIDGET (self));
}

ChequerColorDialog *
chequer_color_dialog_new (const ChequerPalette *palette, int index, gboolean asks_look)
{
  ChequerColorDialog *self = g_object_new (CHEQUER_TYPE_COLOR_DIALOG, NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GdkRGBA rgba = chequer_rgba_from_rgb (palette->colors[index].rgb);

  *self->palette = *palette;
  self->index = index;
  gtk_editable_set_text (self->name_row, palette->colors[index].name);
  gtk_editable_set_text (self->label_row, palette->colors[index].label);
  gtk_color_chooser_set_rgba (self->color_button, &rgba);

  for (int i = 0; i < palette->n_colors; i++)
    gtk_string_list_append (titles,
                            i == index ? _ ("No Other") : chequer_palette_get_title (palette, i));
  g_object_set (self->look_row, "visible", asks_look, "model", titles, "selected",
                find_look_alike (palette, index), NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
  return self;
}

const ChequerPalette *
chequer_color_dialog_get_palette (ChequerColorDialog *self)
{
  ChequerColor *color = &self->palette->colors[self->index];
  int alike = (int) adw_combo_row_get_selected (self->look_row);
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (self->color_button, &rgba);
  color->rgb_chosen |= color->rgb != chequer_rgb_from_rgba (&rgba, 0);
  color->rgb = chequer_rgb_from_rgba (&rgba, 0);
  if (alike != find_look_alike (self->palette, self->index))
    {
      color->look = 0;
      chequer_palette_join_looks (self->palette, alike, self->index);
    }
  return self->palette;
}

static void
apply_palette (ChequerColorDialog *self, ChequerEditor *editor)
{
  chequer_command_edit_colors (editor, chequer_color_dialog_get_palette (self));
}

void
chequer_color_dialog_show (GtkWindow *parent)
{
  ChequerEditor *editor = chequer_widget_get_editor (parent);
  const ChequerBoard *board = editor->board;
  ChequerColorDialog *self = chequer_color_dialog_new (&board->palette, editor->brush,
                                                       chequer_goal_parts_alike (&board->goal));

  g_signal_connect_object (self, "accept", G_CALLBACK (apply_palette), editor, G_CONNECT_DEFAULT);
  chequer_dialog_present_until_changed (GTK_WINDOW (self), parent, editor->document);
}
