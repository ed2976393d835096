#include "config.h"

#include "ui/dialogs/chequer-size-dialog.h"

#include "model/chequer-examples.h"
#include "ui/chequer-spin-row.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

#define DEFAULT_SIDE 8

struct _ChequerSizeDialog
{
  ChequerFormDialog parent_instance;

  AdwPreferencesGroup *group;
  ChequerSpinRow *rows;
  ChequerSpinRow *columns;
};

G_DEFINE_FINAL_TYPE (ChequerSizeDialog, chequer_size_dialog, CHEQUER_TYPE_FORM_DIALOG)

static void
check_size (ChequerSizeDialog *self)
{
  g_autoptr (GError) error = NULL;

  /* A field rewrites its text when it loses the focus, which it also does as the dialog is
   * destroyed, and its buttons are gone by then. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  chequer_board_check_size (chequer_spin_row_peek (self->rows),
                            chequer_spin_row_peek (self->columns), &error);
  chequer_form_dialog_set_problem (self, error != NULL ? error->message : NULL);
}

static void
chequer_size_dialog_class_init (ChequerSizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-size-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerSizeDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, ChequerSizeDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, ChequerSizeDialog, group);
}

static void
chequer_size_dialog_init (ChequerSizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static ChequerSizeDialog *
present (GtkWindow *parent, const char *title, const char *verb, int rows, int columns)
{
  ChequerSizeDialog *self =
      g_object_new (CHEQUER_TYPE_SIZE_DIALOG, "title", title, "accept-label", verb, NULL);

  chequer_spin_row_set_value (self->rows, rows);
  chequer_spin_row_set_value (self->columns, columns);
  chequer_listen (self, chequer_spin_row_get_field (self->rows), "changed",
                  G_CALLBACK (check_size));
  chequer_listen (self, chequer_spin_row_get_field (self->columns), "changed",
                  G_CALLBACK (check_size));
  chequer_dialog_present (GTK_WINDOW (self), parent);
  gtk_widget_grab_focus (GTK_WIDGET (chequer_spin_row_get_field (self->rows)));
  return self;
}

ChequerBoard *
chequer_size_dialog_create_board (ChequerSizeDialog *self)
{
  int rows = chequer_spin_row_get_value (self->rows);
  int columns = chequer_spin_row_get_value (self->columns);

  return chequer_board_check_size (rows, columns, NULL) ? chequer_blank_board_create (rows, columns)
                                                        : NULL;
}

ChequerSizeDialog *
chequer_size_dialog_show_new (GtkWindow *parent)
{
  return present (parent, _ ("New Board"), _ ("C_reate"), DEFAULT_SIDE, DEFAULT_SIDE);
}

static void
on_resize_accepted (ChequerSizeDialog *self, ChequerEditor *editor)
{
  ChequerEdit edit = {
    .kind = CHEQUER_EDIT_RESIZE,
    .rect = { 0, 0, chequer_spin_row_get_value (self->rows),
              chequer_spin_row_get_value (self->columns) },
    .color = editor->brush,
  };

  chequer_editor_apply (editor, &edit);
}

void
chequer_size_dialog_show_resize (GtkWindow *parent)
{
  ChequerEditor *editor = chequer_widget_get_editor (parent);
  const ChequerBoard *board = editor->board;
  ChequerSizeDialog *self =
      present (parent, _ ("Resize Board"), _ ("_Resize"), board->rows, board->columns);

  adw_preferences_group_set_description (
      self->group, _ ("The top left corner stays.\nNew cells take the chosen color."));
  g_signal_connect_object (self, "accept", G_CALLBACK (on_resize_accepted), editor,
                           G_CONNECT_DEFAULT);
}
