#include "config.h"

#include "ui/import/chequer-import-dialog.h"

#include "ui/chequer-widgets.h"
#include "ui/chequer-width-hint.h"
#include "ui/files/chequer-preview.h"

#include <glib/gi18n.h>

struct _ChequerImportDialog
{
  AdwMessageDialog parent_instance;

  ChequerPreview *preview;
  GtkWidget *header_choices;
  GtkCheckButton *size_check;
  GtkWidget *picture_choices;
  GtkSwitch *grid_lines;
  GtkSpinButton *cell_size;

  ChequerInput source;
  ChequerImportedFunc imported;
  gpointer owner;
  ChequerJob *job;
  gboolean is_guessing;   /* that the picture has grid lines */
  ChequerReading reading; /* as previewed */
  ChequerOrigin *origin;
};

G_DEFINE_FINAL_TYPE (ChequerImportDialog, chequer_import_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void
forget_reading (ChequerImportDialog *self)
{
  g_clear_pointer (&self->job, chequer_job_abandon);
  g_clear_pointer (&self->reading.board, chequer_board_free);
  g_clear_pointer (&self->reading.notices, g_ptr_array_unref);
  g_clear_pointer (&self->origin, chequer_origin_free);
}

static void
on_read (gpointer owner,
         const ChequerInput *source,
         ChequerReading *reading,
         const ChequerOrigin *origin,
         const GError *error)
{
  ChequerImportDialog *self = owner;
  ChequerExportOptions options = { .format = CHEQUER_FORMAT_PNG, .first_number = 1 };

  g_clear_object (&self->job);
  if (error != NULL && self->is_guessing)
    {
      gtk_switch_set_active (self->grid_lines, FALSE);
      return;
    }
  if (error != NULL)
    {
      chequer_preview_show_message (self->preview, error->message);
      return;
    }

  self->reading = *reading;
  self->reading.board = chequer_board_copy (reading->board);
  self->reading.notices = g_ptr_array_ref (reading->notices);
  self->origin = chequer_origin_copy (origin);
  chequer_preview_show (self->preview, reading->board, NULL, &options);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "open", TRUE);
}

static void
read_as_chosen (ChequerImportDialog *self)
{
  if (self->imported == NULL)
    return;

  self->is_guessing = FALSE;
  self->source.options.by_grid_lines = gtk_switch_get_active (self->grid_lines);
  if (gtk_widget_get_visible (self->picture_choices))
    self->source.options.cell_size = gtk_spin_button_get_value_as_int (self->cell_size);
  else
    self->source.options.header =
        gtk_check_button_get_active (self->size_check) ? CHEQUER_HEADER_YES : CHEQUER_HEADER_NO;

  forget_reading (self);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "open", FALSE);
  self->job = chequer_transfer_read (&self->source, on_read, self);
}

static void
chequer_import_dialog_response (AdwMessageDialog *dialog, const char *response)
{
  ChequerImportDialog *self = CHEQUER_IMPORT_DIALOG (dialog);
  ChequerImportedFunc imported = self->imported;

  self->imported = NULL;
  if (imported != NULL)
    imported (self->owner,
              g_str_equal (response, "open") && self->reading.board != NULL ? &self->reading : NULL,
              self->origin);
}

static void
chequer_import_dialog_dispose (GObject *object)
{
  ChequerImportDialog *self = CHEQUER_IMPORT_DIALOG (object);

  self->imported = NULL;
  forget_reading (self);
  chequer_input_clear (&self->source);

  G_OBJECT_CLASS (chequer_import_dialog_parent_class)->dispose (object);
}

static void
chequer_import_dialog_class_init (ChequerImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_import_dialog_dispose;
  ADW_MESSAGE_DIALOG_CLASS (klass)->response = chequer_import_dialog_response;

  g_type_ensure (CHEQUER_TYPE_PREVIEW);
  g_type_ensure (CHEQUER_TYPE_WIDTH_HINT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-import-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, header_choices);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, size_check);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, picture_choices);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, grid_lines);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, cell_size);
  gtk_widget_class_bind_template_callback (widget_class, read_as_chosen);
}

static void
chequer_import_dialog_init (ChequerImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chequer_spin_button_set_activates_default (self->cell_size);
}

void
chequer_import_dialog_show (GtkWindow *parent,
                            const ChequerInput *source,
                            int cell_size,
                            ChequerImportedFunc imported,
                            gpointer owner)
{
  gboolean is_picture = cell_size > 0;
  ChequerImportDialog *self =
      g_object_new (CHEQUER_TYPE_IMPORT_DIALOG, "transient-for", parent, "heading",
                    is_picture ? _ ("Read This Picture?") : _ ("Is the First Line a Size?"), "body",
                    is_picture ? _ ("Each cell gets the color that it has in the picture.")
                               : _ ("It could give the size of the board, or be its first row."),
                    NULL);

  gtk_widget_set_visible (self->picture_choices, is_picture);
  gtk_widget_set_visible (self->header_choices, !is_picture);
  gtk_spin_button_set_value (self->cell_size, cell_size);
  gtk_switch_set_active (self->grid_lines, cell_size == 1);

  self->source = chequer_input_copy (source);
  self->imported = imported;
  self->owner = owner;
  read_as_chosen (self);
  self->is_guessing = cell_size == 1;
  gtk_window_present (GTK_WINDOW (self));
}
