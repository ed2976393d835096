#include "config.h"

#include "ui/dialogs/chequer-size-dialog.h"

#include "model/chequer-examples.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

#define DEFAULT_SIDE 8

struct _ChequerSizeDialog
{
  AdwMessageDialog parent_instance;

  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (ChequerSizeDialog, chequer_size_dialog, ADW_TYPE_MESSAGE_DIALOG)

/* From the text, so that the check follows each digit. */
static int
peek (GtkSpinButton *button)
{
  return (int) CLAMP (g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (button)), NULL, 10), 0,
                      G_MAXINT);
}

static void
check_size (ChequerSizeDialog *self)
{
  g_autoptr (GError) error = NULL;

  /* A field rewrites its text when it loses the focus, which it also does as the dialog is
   * destroyed, and its responses are gone by then. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  chequer_board_check_size (peek (self->rows), peek (self->columns), &error);
  chequer_dialog_show_problem (ADW_MESSAGE_DIALOG (self), "accept", self->problem,
                               error != NULL ? error->message : NULL);
}

static void
chequer_size_dialog_class_init (ChequerSizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CHEQUER_RESOURCE ("chequer-size-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, ChequerSizeDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, ChequerSizeDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, ChequerSizeDialog, problem);
}

static void
chequer_size_dialog_init (ChequerSizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
prepare (ChequerSizeDialog *self, GtkSpinButton *button, int value)
{
  gtk_spin_button_set_range (button, 1, CHEQUER_MAX_SIDE);
  gtk_spin_button_set_value (button, value);
  chequer_spin_button_set_activates_default (button);
  chequer_listen (self, button, "changed", G_CALLBACK (check_size));
}

static void
present (ChequerSizeDialog *self, int rows, int columns, const char *verb)
{
  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (self), "accept", verb);
  prepare (self, self->rows, rows);
  prepare (self, self->columns, columns);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->rows));
}

ChequerBoard *
chequer_size_dialog_create_board (ChequerSizeDialog *self)
{
  int rows = chequer_spin_button_read (self->rows);
  int columns = chequer_spin_button_read (self->columns);

  return chequer_board_check_size (rows, columns, NULL) ? chequer_blank_board_create (rows, columns)
                                                        : NULL;
}

ChequerSizeDialog *
chequer_size_dialog_show_new (GtkWindow *parent)
{
  ChequerSizeDialog *self = g_object_new (CHEQUER_TYPE_SIZE_DIALOG, "transient-for", parent,
                                          "heading", _ ("New Board"), NULL);

  present (self, DEFAULT_SIDE, DEFAULT_SIDE, _ ("C_reate"));
  return self;
}

static void
on_resize_accepted (ChequerSizeDialog *self, const char *response, ChequerEditor *editor)
{
  ChequerEdit edit = {
    .kind = CHEQUER_EDIT_RESIZE,
    .rect = { 0, 0, chequer_spin_button_read (self->rows),
              chequer_spin_button_read (self->columns) },
    .color = chequer_editor_get_brush (editor),
  };

  chequer_editor_apply (editor, &edit);
}

void
chequer_size_dialog_show_resize (GtkWindow *parent, ChequerEditor *editor)
{
  const ChequerBoard *board = chequer_editor_get_board (editor);
  ChequerSizeDialog *self = g_object_new (
      CHEQUER_TYPE_SIZE_DIALOG, "transient-for", parent, "heading", _ ("Resize Board"), "body",
      _ ("The top left corner stays. New cells take the color of the brush."), NULL);

  g_signal_connect_object (self, "response::accept", G_CALLBACK (on_resize_accepted), editor,
                           G_CONNECT_DEFAULT);
  present (self, board->rows, board->columns, _ ("_Resize"));
}
