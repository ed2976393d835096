#include "config.h"

#include "ui/import/chequer-import-dialog.h"

#include "core/chequer-error.h"
#include "core/solve/chequer-match.h"
#include "model/chequer-draft.h"
#include "ui/board/chequer-board-actions.h"
#include "ui/board/chequer-palette-bar.h"
#include "ui/chequer-shortcuts.h"
#include "ui/chequer-switch-row.h"
#include "ui/chequer-widgets.h"
#include "ui/import/chequer-choice-page.h"
#include "ui/import/chequer-picture-page.h"
#include "ui/import/chequer-sheet-page.h"

#include <glib/gi18n.h>

struct _ChequerImportDialog
{
  ChequerFormDialog parent_instance;

  GtkProgressBar *progress;
  GtkBox *sides;
  GtkStack *stack;
  GtkWidget *result;
  ChequerBoardView *view;
  GtkWidget *tools;
  ChequerSwitchRow *erase_row;
  GtkLabel *problem;
  GtkLabel *summary;
  GtkLabel *notes;

  ChequerImport *import;
  ChequerEditor *editor; /* has a copy of the board that was read, for the user to correct */
  ChequerDraft *draft;   /* of those corrections */
  const ChequerReading *shown;
  GtkWidget *page;
  ChequerImportedFunc imported;
  gpointer owner;
  gboolean opens_when_read;
};

G_DEFINE_FINAL_TYPE (ChequerImportDialog, chequer_import_dialog, CHEQUER_TYPE_FORM_DIALOG)

static void
chequer_import_dialog_accept (ChequerFormDialog *dialog)
{
  g_autoptr (ChequerImportDialog) self = g_object_ref (CHEQUER_IMPORT_DIALOG (dialog));
  ChequerReading *reading = self->import->reading;

  self->opens_when_read = self->import->job != NULL;
  if (self->opens_when_read || reading == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  chequer_board_view_set_as_read (self->view, NULL);
  chequer_board_free (reading->board);
  reading->board = chequer_board_copy (self->editor->board);
  self->imported (self->owner, self->import,
                  chequer_document_get_modified (self->editor->document));
  gtk_window_destroy (GTK_WINDOW (self));
}

/* The reader's own notices on a grid repeat what the dialog shows, so it has notes of its own. */
static char *
describe_notes (ChequerImportDialog *self, const ChequerReading *reading)
{
  GString *notes = g_string_new (NULL);

  if (!CHEQUER_IS_PICTURE_PAGE (self->page) || reading->board->pattern != NULL)
    for (guint i = 0; i < reading->notices->len; i++)
      {
        g_autofree char *notice =
            chequer_notice_describe (reading->notices->pdata[i], CHEQUER_IN_WINDOW);

        g_string_append_printf (notes, i > 0 ? "\n%s" : "%s", notice);
      }
  else if (self->import->place.grid.is_uncertain)
    g_string_append (notes, _ ("The grid is unclear. Check its corners, rows and columns."));
  else if (reading->board->palette.n_colors == 1)
    g_string_append (notes, _ ("All cells look the same."));
  else
    g_string_append (notes, _ ("To correct a cell, choose its color and click it."));
  return g_string_free (notes, FALSE);
}

static void
on_edited (ChequerImportDialog *self)
{
  const ChequerBoard *board = self->editor->board;
  const ChequerPlan *plan = chequer_editor_get_plan (self->editor);
  int n_colors = board->palette.n_colors;
  g_autofree char *size = chequer_size_describe (board->rows, board->columns);
  g_autofree char *verdict =
      board->pattern != NULL && plan != NULL ? chequer_match_summarize (plan) : NULL;

  if (verdict != NULL)
    chequer_label_update (self->summary, verdict);
  else
    /* Translators: %s is such as “8 rows × 10 columns”. */
    chequer_label_printf (self->summary, ngettext ("%s, %d color", "%s, %d colors", n_colors), size,
                          n_colors);
  chequer_switch_row_set_active (self->erase_row, self->editor->tool == CHEQUER_TOOL_ERASE);
}

static void
on_erase_toggled (ChequerImportDialog *self)
{
  gboolean erases = chequer_switch_row_get_active (self->erase_row);

  if (erases != (self->editor->tool == CHEQUER_TOOL_ERASE))
    chequer_editor_set_tool (self->editor, erases ? CHEQUER_TOOL_ERASE : CHEQUER_TOOL_PAINT);
}

static void
show_reading (ChequerImportDialog *self, const ChequerReading *reading)
{
  g_autofree char *notes = describe_notes (self, reading);
  g_autoptr (ChequerOrigin) origin = chequer_import_dup_origin (self->import, reading);

  chequer_document_open (self->editor->document, chequer_board_copy (reading->board), origin, NULL);
  chequer_editor_set_show (self->editor, reading->board->pattern != NULL ? CHEQUER_SHOW_OVERLAY
                                                                         : CHEQUER_SHOW_BOARD);
  chequer_label_update (self->notes, notes);
}

static char *
describe_problem (ChequerImportDialog *self, const GError *problem)
{
  if (!g_error_matches (problem, CHEQUER_ERROR, CHEQUER_ERROR_NO_GRID))
    return chequer_error_describe (problem, CHEQUER_IN_WINDOW);
  return g_strdup (
      self->import->source->pattern != NULL
          ? _ ("The pattern was not found. If the picture shows it, drag the four corners onto the corners of the whole pattern.")
          : _ ("No grid was found. Drag the four corners onto the corners of the board."));
}

static void
update (ChequerImportDialog *self)
{
  const ChequerReading *reading = self->import->reading;
  const GError *problem = self->import->problem;
  gboolean is_busy = self->import->job != NULL;
  g_autofree char *cause = problem != NULL ? describe_problem (self, problem) : NULL;

  chequer_progress_bar_follow (self->progress, self->import->job);
  chequer_board_view_set_as_read (self->view, reading != NULL ? reading->board : NULL);
  if (reading != NULL && reading != self->shown)
    show_reading (self, reading);
  self->shown = reading;
  chequer_form_dialog_set_problem (self, reading != NULL || is_busy ? NULL : "");
  gtk_stack_set_visible_child (self->stack,
                               reading != NULL ? self->result : GTK_WIDGET (self->problem));
  chequer_label_update (self->problem, cause != NULL ? cause : "");

  if (self->opens_when_read)
    chequer_import_dialog_accept (CHEQUER_FORM_DIALOG (self));
}

static void
on_discard (ChequerImportDialog *self, const char *response, GtkWindow *question)
{
  /* The click keeps the question alive for longer than this dialog. */
  gtk_window_set_transient_for (question, NULL);
  self->imported (self->owner, NULL, FALSE);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
chequer_import_dialog_close_request (GtkWindow *window)
{
  ChequerImportDialog *self = CHEQUER_IMPORT_DIALOG (window);
  AdwMessageDialog *question;

  if (!chequer_document_get_modified (self->editor->document))
    {
      self->imported (self->owner, NULL, FALSE);
      return GDK_EVENT_PROPAGATE;
    }

  question =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, _ ("Discard the Corrections?"), NULL));
  adw_message_dialog_add_responses (question, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    NULL);
  adw_message_dialog_set_response_appearance (question, "discard", ADW_RESPONSE_DESTRUCTIVE);
  chequer_listen (self, question, "response::discard", G_CALLBACK (on_discard));
  gtk_window_present (GTK_WINDOW (question));
  return GDK_EVENT_STOP;
}

static void
chequer_import_dialog_dispose (GObject *object)
{
  ChequerImportDialog *self = CHEQUER_IMPORT_DIALOG (object);

  if (self->import != NULL)
    g_signal_handlers_disconnect_by_data (self->import, self);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  if (self->draft != NULL)
    chequer_draft_discard (self->draft);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "board", NULL);

  G_OBJECT_CLASS (chequer_import_dialog_parent_class)->dispose (object);
  g_clear_object (&self->draft);
  g_clear_object (&self->import);
}

static void
chequer_import_dialog_class_init (ChequerImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chequer_import_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = chequer_import_dialog_close_request;
  CHEQUER_FORM_DIALOG_CLASS (klass)->accept = chequer_import_dialog_accept;

  g_type_ensure (CHEQUER_TYPE_BOARD_VIEW);
  g_type_ensure (CHEQUER_TYPE_PALETTE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-import-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, sides);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, result);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, view);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, tools);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, erase_row);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, ChequerImportDialog, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_erase_toggled);
}

static void
chequer_import_dialog_init (ChequerImportDialog *self)
{
  self->editor = chequer_window_create_editor (self);
  self->draft = chequer_draft_new (self->editor->document);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Board as Read"), -1);
  chequer_form_dialog_stack_when_narrow (self, self->sides);
  chequer_listen (self, self->editor, "updated", G_CALLBACK (on_edited));
}

void
chequer_import_dialog_show (GtkWindow *parent,
                            ChequerImport *import,
                            ChequerImportedFunc imported,
                            gpointer owner)
{
  ChequerImportDialog *self = g_object_new (CHEQUER_TYPE_IMPORT_DIALOG, NULL);
  const ChequerImportSource *source = import->source;

  self->import = g_object_ref (import);
  self->imported = imported;
  self->owner = owner;
  self->page = source->picture != NULL    ? chequer_picture_page_new (import)
               : source->workbook != NULL ? chequer_sheet_page_new (import)
                                          : chequer_choice_page_new (import);
  gtk_window_set_title (GTK_WINDOW (self), source->pattern != NULL    ? _ ("Check a Photo")
                                           : source->picture != NULL  ? _ ("Read a Picture")
                                           : source->workbook != NULL ? _ ("Read a Spreadsheet")
                                                                      : _ ("Choose a Board"));
  gtk_box_prepend (self->sides, self->page);

  /* A text has no cells that could have been misread. */
  gtk_widget_set_visible (self->tools, source->picture != NULL || source->workbook != NULL);
  if (gtk_widget_get_visible (self->tools))
    {
      chequer_board_actions_install (self->view);
      chequer_shortcuts_install (GTK_WINDOW (self));
    }

  chequer_listen (self, import, "changed", G_CALLBACK (update));
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), import->reading != NULL
                                               ? chequer_form_dialog_get_accept_button (self)
                                               : NULL);
  chequer_dialog_present (GTK_WINDOW (self), parent);
}
