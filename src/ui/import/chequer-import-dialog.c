#include "config.h"

#include "ui/import/chequer-import-dialog.h"

#include "core/chequer-error.h"
#include "ui/chequer-widgets.h"
#include "ui/import/chequer-advice.h"
#include "ui/import/chequer-board-preview.h"
#include "ui/import/chequer-choice-page.h"
#include "ui/import/chequer-picture-page.h"
#include "ui/import/chequer-sheet-page.h"

#include <glib/gi18n.h>

/* Over a narrower window, the board goes below its source. */
#define MIN_SIDE_BY_SIDE_WIDTH 720

struct _ChequerImportDialog
{
  AdwWindow parent_instance;

  GtkWidget *open_button;
  GtkProgressBar *progress;
  GtkBox *sides;
  GtkStack *stack;
  ChequerBoardPreview *preview;
  GtkLabel *problem;
  GtkLabel *summary;
  GtkLabel *notes;

  ChequerImport *import;
  GtkWidget *page;
  ChequerImportedFunc imported;
  gpointer owner;
  gboolean opens_when_read;
};

G_DEFINE_FINAL_TYPE (ChequerImportDialog, chequer_import_dialog, ADW_TYPE_WINDOW)

static void
end (ChequerImportDialog *self, ChequerImport *import)
{
  ChequerImportedFunc imported = self->imported;

  self->imported = NULL;
  if (imported != NULL)
    imported (self->owner, import);
}

static void
on_open_clicked (ChequerImportDialog *self)
{
  g_autoptr (ChequerImportDialog) held = g_object_ref (self);

  self->opens_when_read = chequer_import_get_job (self->import) != NULL;
  if (self->opens_when_read || chequer_import_get_reading (self->import) == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  end (self, self->import);
  gtk_window_destroy (GTK_WINDOW (held));
}

static void
add_note (GString *notes, const char *note)
{
  g_string_append_printf (notes, notes->len > 0 ? "\n%s" : "%s", note);
}

/* The reader's own notices about a picture name options of the command; here the grid is at hand.
 */
static void
add_picture_notes (ChequerImportDialog *self, const ChequerReading *reading, GString *notes)
{
  guint n_doubtful = reading->doubtful != NULL ? reading->doubtful->len : 0;
  g_autofree char *doubt = g_strdup_printf (
      ngettext ("%u circled cell could be another color. Click it to change it.",
                "%u circled cells could be another color. Click one to change it.", n_doubtful),
      n_doubtful);

  if (chequer_import_get_place (self->import)->grid.is_uncertain)
    add_note (notes, _ ("The grid is unclear. Check its corners, rows and columns."));
  if (reading->board->palette.n_colors == 1)
    add_note (notes, _ ("All cells look the same."));
  add_note (notes, n_doubtful > 0 ? doubt : _ ("Click a cell to change its color."));
}

static void
describe_reading (ChequerImportDialog *self)
{
  const ChequerReading *reading = chequer_import_get_reading (self->import);
  int n_colors = reading->board->palette.n_colors;
  g_autofree char *size = chequer_size_describe (reading->board->rows, reading->board->columns);
  g_autoptr (GString) notes = g_string_new (NULL);

  /* Translators: %s is such as “8 rows × 10 columns”. */
  chequer_label_printf (self->summary, ngettext ("%s, %d color", "%s, %d colors", n_colors), size,
                        n_colors);
  if (CHEQUER_IS_PICTURE_PAGE (self->page))
    add_picture_notes (self, reading, notes);
  else
    chequer_append_notices (notes, reading->notices);
  chequer_label_update (self->notes, notes->str);
}

static void
update (ChequerImportDialog *self)
{
  ChequerReading *reading = chequer_import_get_reading (self->import);
  const GError *problem = chequer_import_get_problem (self->import);
  gboolean is_busy = chequer_import_get_job (self->import) != NULL;
  g_autofree char *cause =
      problem != NULL ? chequer_error_describe (problem, CHEQUER_IN_WINDOW) : NULL;

  chequer_progress_bar_follow (self->progress, chequer_import_get_job (self->import));
  chequer_board_preview_set_reading (self->preview, reading);
  gtk_widget_set_sensitive (self->open_button, reading != NULL || is_busy);
  gtk_stack_set_visible_child_name (self->stack, reading != NULL ? "board" : "problem");
  if (reading != NULL)
    describe_reading (self);
  else if (g_error_matches (problem, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID))
    chequer_label_update (
        self->problem,
        _ ("No grid was found. Drag the four corners onto the corners of the board."));
  else
    chequer_label_update (self->problem, is_busy ? "" : cause);

  if (self->opens_when_read)
    on_open_clicked (self);
}

static gboolean
chequer_import_dialog_close_request (GtkWindow *window)
{
  end (CHEQUER_IMPORT_DIALOG (window), NULL);
  return GTK_WINDOW_CLASS (chequer_import_dialog_parent_class)->close_request (window);
}

static void
chequer_import_dialog_dispose (GObject *object)
{
  ChequerImportDialog *self = CHEQUER_IMPORT_DIALOG (object);

  if (self->import != NULL)
    g_signal_handlers_disconnect_by_data (self->import, self);
  g_clear_object (&self->import);

  G_OBJECT_CLASS (chequer_import_dialog_parent_class)->dispose (object);
}

static void
chequer_import_dialog_class_init (ChequerImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_import_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = chequer_import_dialog_close_request;

  g_type_ensure (CHEQUER_TYPE_BOARD_PREVIEW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-import-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, open_button);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, sides);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
  gtk_widget_class_bind_template_callback (widget_class, describe_reading);
}

static void
chequer_import_dialog_init (ChequerImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chequer_import_dialog_show (GtkWindow *parent,
                            ChequerImport *import,
                            ChequerImportedFunc imported,
                            gpointer owner)
{
  ChequerImportDialog *self = g_object_new (CHEQUER_TYPE_IMPORT_DIALOG, NULL);
  const ChequerImportSource *source = chequer_import_get_source (import);
  int room = gtk_widget_get_width (GTK_WIDGET (parent)); /* 0 before its first frame */

  self->import = g_object_ref (import);
  self->imported = imported;
  self->owner = owner;
  self->page = source->picture != NULL    ? chequer_picture_page_new (import)
               : source->workbook != NULL ? chequer_sheet_page_new (import)
                                          : chequer_choice_page_new (import);
  gtk_window_set_title (GTK_WINDOW (self), source->picture != NULL    ? _ ("Read a Picture")
                                           : source->workbook != NULL ? _ ("Read a Spreadsheet")
                                                                      : _ ("Choose a Board"));
  gtk_box_prepend (self->sides, self->page);
  gtk_widget_set_focusable (GTK_WIDGET (self->preview), source->picture != NULL);
  if (room > 0 && room < MIN_SIDE_BY_SIDE_WIDTH)
    {
      gtk_orientable_set_orientation (GTK_ORIENTABLE (self->sides), GTK_ORIENTATION_VERTICAL);
      gtk_box_set_homogeneous (self->sides, FALSE);
    }

  chequer_listen (self, import, "changed", G_CALLBACK (update));
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self),
                        chequer_import_get_reading (import) != NULL ? self->open_button : NULL);
  chequer_dialog_present (GTK_WINDOW (self), parent);
}
