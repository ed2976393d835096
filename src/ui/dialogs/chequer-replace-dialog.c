#include "config.h"

#include "ui/dialogs/chequer-replace-dialog.h"

#include "render/paper/chequer-symbols.h"
#include "ui/chequer-form-dialog.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* The dialog is as tall as its rows up to a limit, and the rest are scrolled to. */
#define FRAME_HEIGHT 130
#define ROW_HEIGHT 55
#define MAX_ROWS_IN_SIGHT 9

/* Picking a choice stores its color in the edit that the dialog holds. */
static void
on_toggled (GObject *choice, ChequerEdit *edit)
{
  if (gtk_check_button_get_active (GTK_CHECK_BUTTON (choice)))
    edit->color = GPOINTER_TO_INT (g_object_get_data (choice, "color"));
}

/* A radio row for each of the other colors, and a last one for holes. The first is picked. */
static void
add_choices (AdwPreferencesGroup *group, const ChequerPalette *palette, ChequerEdit *edit)
{
  g_autofree ChequerSymbols *symbols = g_new (ChequerSymbols, 1);
  GtkCheckButton *first = NULL;

  chequer_palette_get_symbols (palette, symbols);
  for (int color = 0; color <= palette->n_colors; color++)
    if (color != edit->old_color)
      {
        gboolean is_hole = color == palette->n_colors;
        GtkCheckButton *choice =
            g_object_new (GTK_TYPE_CHECK_BUTTON, "group", first, "valign", GTK_ALIGN_CENTER, NULL);
        AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE,
                                          "activatable-widget", choice, NULL);

        adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                       is_hole ? _ ("Holes")
                                               : chequer_palette_get_title (palette, color));
        adw_action_row_add_prefix (row, GTK_WIDGET (choice));
        if (!is_hole)
          adw_action_row_add_suffix (
              row, chequer_swatch_new_for (&palette->colors[color], symbols->text[color]));
        adw_preferences_group_add (group, GTK_WIDGET (row));
        g_object_set_data (G_OBJECT (choice), "color",
                           GINT_TO_POINTER (is_hole ? CHEQUER_HOLE : color));
        g_signal_connect (choice, "toggled", G_CALLBACK (on_toggled), edit);
        first = first != NULL ? first : choice;
      }
  gtk_check_button_set_active (first, TRUE);
}

static void
on_accepted (ChequerEditor *editor, GObject *dialog)
{
  /* The change closes the dialog, which frees its own edit. */
  ChequerEdit edit = *(ChequerEdit *) g_object_get_data (dialog, "edit");

  chequer_editor_apply (editor, &edit);
}

static void
ask (GtkWindow *parent, ChequerEditKind kind, const char *title, const char *verb)
{
  ChequerEditor *editor = chequer_widget_get_editor (parent);
  const ChequerPalette *palette = &editor->board->palette;
  ChequerEdit *edit = g_memdup2 (&(ChequerEdit){ kind, .old_color = editor->brush }, sizeof *edit);
  g_autofree char *question =
      g_markup_printf_escaped (_ ("What should take the place of %s on the board?"),
                               chequer_palette_get_title (palette, editor->brush));
  AdwPreferencesGroup *form =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "description", question, NULL);
  GtkWindow *dialog =
      g_object_new (CHEQUER_TYPE_FORM_DIALOG, "form", form, "title", title, "accept-label", verb,
                    "resizable", TRUE, "default-height",
                    FRAME_HEIGHT + ROW_HEIGHT * MIN (palette->n_colors, MAX_ROWS_IN_SIGHT), NULL);

  add_choices (form, palette, edit);
  g_object_set_data_full (G_OBJECT (dialog), "edit", edit, g_free);
  chequer_listen (editor, dialog, "accept", G_CALLBACK (on_accepted));
  gtk_window_set_focus (dialog, chequer_form_dialog_get_accept_button (dialog));
  chequer_dialog_present_until_changed (dialog, parent, editor->document);
}

void
chequer_replace_dialog_show (GtkWindow *parent)
{
  ask (parent, CHEQUER_EDIT_REPLACE_COLOR, _ ("Replace Color"), _ ("_Replace"));
}

void
chequer_replace_dialog_show_delete (GtkWindow *parent)
{
  ChequerEditor *editor = chequer_widget_get_editor (parent);

  if (chequer_grid_contains (editor->board->cells, editor->brush))
    ask (parent, CHEQUER_EDIT_DELETE_COLOR, _ ("Delete Color"), _ ("_Delete"));
  else
    chequer_editor_apply (editor,
                          &(ChequerEdit){ CHEQUER_EDIT_DELETE_COLOR, .old_color = editor->brush,
                                          .color = CHEQUER_HOLE });
}
