#include "config.h"

#include "ui/files/chequer-export-dialog.h"

#include "model/chequer-editor-words.h"
#include "model/chequer-transfer.h"
#include "render/chequer-figure.h"
#include "ui/chequer-spin-row.h"
#include "ui/chequer-switch-row.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-file-dialogs.h"
#include "ui/files/chequer-preview.h"

#include <glib/gi18n.h>

struct _ChequerExportDialog
{
  ChequerFormDialog parent_instance;

  ChequerPreview *preview;
  AdwComboRow *format_row;
  AdwComboRow *show_row;
  ChequerSpinRow *cell_size;
  ChequerSwitchRow *plain;
  AdwComboRow *paper_row;

  ChequerEditor *editor;
  char *heading;
  GtkStringList *shows;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (ChequerExportDialog, chequer_export_dialog, CHEQUER_TYPE_FORM_DIALOG)

/* As the row lists them. */
static const ChequerShow shows[] = { CHEQUER_SHOW_BOARD, CHEQUER_SHOW_TARGET, CHEQUER_SHOW_OVERLAY,
                                     CHEQUER_SHOW_PHOTO };

#define OVERLAY_POSITION 2
#define PHOTO_POSITION 3

/* The row lists the formats that can be exported. NULL past the last. */
static const ChequerFormatInfo *
get_nth_format (guint position)
{
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if (chequer_format_can_export (info) && position-- == 0)
      return info;
  return NULL;
}

static const ChequerFormatInfo *
get_format (ChequerExportDialog *self)
{
  return get_nth_format (adw_combo_row_get_selected (self->format_row));
}

static const char *
get_extension (ChequerExportDialog *self)
{
  return get_format (self)->format == CHEQUER_FORMAT_WRITTEN ? "txt" : get_format (self)->name;
}

static ChequerExportOptions
get_options (ChequerExportDialog *self)
{
  ChequerFormat format = get_format (self)->format;
  ChequerShow show = shows[adw_combo_row_get_selected (self->show_row)];

  return (ChequerExportOptions){
    .format = format,
    .show = show,
    .cell_size = chequer_export_has_cell_size (format) && show != CHEQUER_SHOW_PHOTO
                     ? chequer_spin_row_get_value (self->cell_size)
                     : 0,
    .paper = adw_combo_row_get_selected (self->paper_row),
    .title = self->heading,
    .numbering = self->editor->numbering,
    .is_plain =
        chequer_export_has_cell_size (format) && chequer_switch_row_get_active (self->plain),
  };
}

/* Only pictures can show the overlay, and an SVG cannot show the photo. */
static void
offer_shows (ChequerExportDialog *self)
{
  const ChequerBoard *board = self->editor->board;
  guint selected = adw_combo_row_get_selected (self->show_row);
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->shows));
  guint n_offered = OVERLAY_POSITION;
  const char *titles[] = { _ ("Board With the Plan"), _ ("Photo With the Plan"), NULL };

  if (get_format (self)->kind == CHEQUER_KIND_PICTURE)
    n_offered = board->photo != NULL && get_format (self)->format != CHEQUER_FORMAT_SVG
                    ? PHOTO_POSITION + 1
                    : OVERLAY_POSITION + 1;
  if (n_offered == n_listed)
    return;

  titles[n_offered - OVERLAY_POSITION] = NULL;
  gtk_string_list_splice (self->shows, OVERLAY_POSITION, n_listed - OVERLAY_POSITION, titles);
  adw_combo_row_set_selected (self->show_row, selected < n_offered ? selected : 0);
}

static const char *
find_hindrance (ChequerExportDialog *self, const ChequerExportOptions *options)
{
  const ChequerPlan *plan = chequer_editor_get_plan (self->editor);

  if (!chequer_export_needs_plan (options))
    return NULL;
  if (plan == NULL)
    return chequer_editor_explain_no_plan (self->editor);
  if (options->show == CHEQUER_SHOW_TARGET && !chequer_plan_is_feasible (plan))
    return _ ("There is no target, because there is no plan");
  return NULL;
}

static void
update (ChequerExportDialog *self)
{
  ChequerExportOptions options;
  g_autoptr (GError) error = NULL;
  const char *hindrance;

  if (self->editor == NULL || self->is_updating)
    return;

  self->is_updating = TRUE;
  offer_shows (self);
  self->is_updating = FALSE;

  options = get_options (self);
  hindrance = chequer_export_check (self->editor->board, &options, &error)
                  ? find_hindrance (self, &options)
                  : error->message;
  gtk_widget_set_visible (GTK_WIDGET (self->cell_size), options.cell_size > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->plain), chequer_export_has_cell_size (options.format));
  gtk_widget_set_visible (GTK_WIDGET (self->paper_row), options.format == CHEQUER_FORMAT_PDF);
  chequer_form_dialog_set_problem (self, hindrance != NULL ? "" : NULL);
  if (hindrance != NULL)
    chequer_preview_show_message (self->preview, hindrance);
  else
    chequer_preview_show (self->preview, self->editor->board,
                          chequer_editor_get_plan (self->editor), &options);
}

static void
on_chosen (gpointer user_data, GFile *file)
{
  g_autoptr (ChequerExportDialog) self = user_data;
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autofree char *name = file != NULL ? chequer_file_get_display_name (file) : NULL;
  const ChequerFormatInfo *named = name != NULL ? chequer_format_find_by_file_name (name) : NULL;
  ChequerExportOptions options;

  if (file == NULL || parent == NULL)
    return;

  /* A name that was given another format's extension means that format. */
  options = get_options (self);
  if (named != NULL && chequer_format_can_export (named) &&
      !g_str_equal (named->name, get_extension (self)))
    {
      options.format = named->format;
      if (!chequer_export_has_cell_size (named->format))
        options.cell_size = options.is_plain = 0;
      if (named->kind != CHEQUER_KIND_PICTURE && options.show != CHEQUER_SHOW_TARGET)
        options.show = CHEQUER_SHOW_BOARD;
    }

  chequer_document_add_job (
      self->editor->document,
      chequer_transfer_export (self->editor->board, chequer_editor_get_plan (self->editor),
                               &options, file, chequer_report_export, parent));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
chequer_export_dialog_accept (ChequerFormDialog *dialog)
{
  ChequerExportDialog *self = CHEQUER_EXPORT_DIALOG (dialog);
  ChequerDocument *document = self->editor->document;
  const ChequerOrigin *origin = document->origin;
  const char *title = chequer_document_get_title (document);
  const char *extension = get_extension (self);
  const ChequerPhoto *photo = self->editor->board->photo;
  g_autofree char *name = g_strconcat (self->heading, ".", extension, NULL);

  /* One "Replace" would otherwise put a picture of the board in the place of its source, or of
   * its photo. */
  if ((origin != NULL && g_ascii_strcasecmp (name, title) == 0) ||
      (photo != NULL && g_strcmp0 (photo->name, name) == 0))
    {
      g_free (name);
      /* Translators: ends the name of an exported file, as in “floor-export.png”. */
      name = g_strconcat (self->heading, _ ("-export"), ".", extension, NULL);
    }
  chequer_choose_file (GTK_WINDOW (self), _ ("Export"), name, origin != NULL ? origin->file : NULL,
                       on_chosen, g_object_ref (self));
}

static void
chequer_export_dialog_dispose (GObject *object)
{
  g_clear_object (&CHEQUER_EXPORT_DIALOG (object)->editor);
  g_clear_pointer (&CHEQUER_EXPORT_DIALOG (object)->heading, g_free);

  G_OBJECT_CLASS (chequer_export_dialog_parent_class)->dispose (object);
}

static void
chequer_export_dialog_class_init (ChequerExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_export_dialog_dispose;
  CHEQUER_FORM_DIALOG_CLASS (klass)->accept = chequer_export_dialog_accept;

  g_type_ensure (CHEQUER_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, ChequerExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerExportDialog, show_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerExportDialog, shows);
  gtk_widget_class_bind_template_child (widget_class, ChequerExportDialog, cell_size);
  gtk_widget_class_bind_template_child (widget_class, ChequerExportDialog, plain);
  gtk_widget_class_bind_template_child (widget_class, ChequerExportDialog, paper_row);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
chequer_export_dialog_init (ChequerExportDialog *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; get_nth_format (i) != NULL; i++)
    gtk_string_list_append (titles, _ (get_nth_format (i)->title));
  adw_combo_row_set_model (self->format_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->paper_row, chequer_paper_get_default ());
}

void
chequer_export_dialog_show (ChequerFiles *files)
{
  ChequerExportDialog *self = g_object_new (CHEQUER_TYPE_EXPORT_DIALOG, NULL);
  ChequerEditor *editor = files->editor;

  chequer_commit_typed_number (files->window);
  self->editor = g_object_ref (editor);
  self->heading = chequer_document_dup_heading (editor->document);
  self->is_updating = TRUE;
  offer_shows (self);
  for (guint i = 0; i < G_N_ELEMENTS (shows); i++)
    if (shows[i] == editor->show && chequer_editor_get_plan (editor) != NULL)
      adw_combo_row_set_selected (self->show_row, i);
  /* A bare pixel a cell could not show the plan. */
  chequer_spin_row_set_value (
      self->cell_size,
      MAX (chequer_figure_choose_cell_size (editor->board, CHEQUER_FIGURE_PIXELS), 2));

  self->is_updating = FALSE;
  chequer_listen (self, editor->solver, "changed::plan", G_CALLBACK (update));
  update (self);
  chequer_dialog_present (GTK_WINDOW (self), files->window);
  gtk_widget_grab_focus (chequer_form_dialog_get_accept_button (self));
}
