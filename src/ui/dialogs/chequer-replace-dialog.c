#include "config.h"

#include "ui/dialogs/chequer-replace-dialog.h"

#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* The other colors in order, then holes. */
static GtkWidget *
create_choices (const ChequerPalette *palette, int old_color)
{
  GtkStringList *titles = gtk_string_list_new (NULL);
  GtkWidget *choices;

  for (int i = 0; i < palette->n_colors; i++)
    if (i != old_color)
      gtk_string_list_take (titles, chequer_color_describe (&palette->colors[i]));
  gtk_string_list_append (titles, _ ("Holes"));

  choices = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);
  chequer_widget_set_title (choices, _ ("Replacement"));
  return choices;
}

static void
on_accepted (AdwMessageDialog *dialog, const char *response, ChequerEditor *editor)
{
  ChequerEdit edit = *(ChequerEdit *) g_object_get_data (G_OBJECT (dialog), "move");
  int position = (int) gtk_drop_down_get_selected (
      GTK_DROP_DOWN (adw_message_dialog_get_extra_child (dialog)));
  int color = position + (position >= edit.old_color);

  edit.color = color < chequer_editor_get_board (editor)->palette.n_colors ? color : CHEQUER_HOLE;
  chequer_editor_apply (editor, &edit);
}

void
chequer_replace_dialog_show (GtkWindow *parent, ChequerEditor *editor, ChequerEditKind kind)
{
  const ChequerBoard *board = chequer_editor_get_board (editor);
  ChequerEdit edit = { kind, .old_color = chequer_editor_get_brush (editor),
                       .color = CHEQUER_HOLE };
  gboolean deletes = kind == CHEQUER_EDIT_DELETE_COLOR;
  AdwMessageDialog *dialog;

  if (deletes && !chequer_grid_contains (board->cells, edit.old_color))
    {
      chequer_editor_apply (editor, &edit);
      return;
    }

  dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (parent, deletes ? _ ("Delete Color?") : _ ("Replace Color"), NULL));
  adw_message_dialog_format_body (dialog, _ ("What should take the place of %s on the board?"),
                                  chequer_color_get_title (&board->palette.colors[edit.old_color]));
  adw_message_dialog_set_extra_child (dialog, create_choices (&board->palette, edit.old_color));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "accept",
                                    deletes ? _ ("_Delete") : _ ("_Replace"), NULL);
  adw_message_dialog_set_response_appearance (
      dialog, "accept", deletes ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");

  g_object_set_data_full (G_OBJECT (dialog), "move", g_memdup2 (&edit, sizeof edit), g_free);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_accepted), editor,
                           G_CONNECT_DEFAULT);
  /* After a change, the index may stand for another color. */
  chequer_listen (dialog, chequer_editor_get_document (editor), "changed",
                  G_CALLBACK (gtk_window_close));
  gtk_window_present (GTK_WINDOW (dialog));
}
