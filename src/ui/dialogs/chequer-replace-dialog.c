#include "config.h"

#include "ui/dialogs/chequer-replace-dialog.h"

#include "render/paper/chequer-symbols.h"
#include "ui/chequer-form-dialog.h"
#include "ui/chequer-swatch.h"
#include "ui/chequer-widgets.h"

#include <glib/gi18n.h>

/* What a row of the list shows. */
typedef struct
{
  guint32 rgb;
  char symbol[CHEQUER_MAX_LABEL + 1];
} Look;

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));

  gtk_box_append (box, chequer_swatch_new ());
  gtk_box_append (box, gtk_label_new (NULL));
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkStringObject *title = gtk_list_item_get_item (item);
  const Look *look = g_object_get_data (G_OBJECT (title), "look");
  GtkWidget *swatch = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  gtk_widget_set_opacity (swatch, look != NULL ? 1 : 0);
  if (look != NULL)
    chequer_swatch_set (CHEQUER_SWATCH (swatch), look->rgb, look->symbol);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (swatch)),
                      gtk_string_object_get_string (title));
}

/* The other colors in order, then holes. */
static GtkWidget *
create_choices (const ChequerPalette *palette, int old_color)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autofree ChequerSymbols *symbols = g_new (ChequerSymbols, 1);
  GtkStringList *titles = gtk_string_list_new (NULL);
  GtkWidget *choices;

  chequer_palette_get_symbols (palette, symbols);
  for (int i = 0; i < palette->n_colors; i++)
    {
      Look *look = g_new (Look, 1);
      g_autoptr (GObject) title = NULL;

      look->rgb = palette->colors[i].rgb;
      g_strlcpy (look->symbol, symbols->text[i], sizeof look->symbol);
      gtk_string_list_append (titles, chequer_palette_get_title (palette, i));
      title = g_list_model_get_item (G_LIST_MODEL (titles), i);
      g_object_set_data_full (title, "look", look, g_free);
    }
  gtk_string_list_remove (titles, old_color);
  gtk_string_list_append (titles, _ ("Holes"));

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice), NULL);
  choices = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);
  gtk_drop_down_set_factory (GTK_DROP_DOWN (choices), factory);
  chequer_widget_set_title (choices, _ ("Replacement"));
  return choices;
}

static void
on_accepted (GtkWindow *dialog, ChequerEditor *editor)
{
  ChequerEdit edit = *(ChequerEdit *) g_object_get_data (G_OBJECT (dialog), "edit");
  int position =
      (int) gtk_drop_down_get_selected (g_object_get_data (G_OBJECT (dialog), "choices"));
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
  g_autofree char *question = NULL;
  GtkWidget *dialog, *form, *choices;

  if (deletes && !chequer_grid_contains (board->cells, edit.old_color))
    {
      chequer_editor_apply (editor, &edit);
      return;
    }

  question = g_markup_printf_escaped (_ ("What should take the place of %s on the board?"),
                                      chequer_palette_get_title (&board->palette, edit.old_color));
  choices = create_choices (&board->palette, edit.old_color);
  form = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "description", question, NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (form), choices);
  dialog = g_object_new (CHEQUER_TYPE_FORM_DIALOG, "transient-for", parent, "form", form, "title",
                         deletes ? _ ("Delete Color") : _ ("Replace Color"), "accept-label",
                         deletes ? _ ("_Delete") : _ ("_Replace"), NULL);

  g_object_set_data (G_OBJECT (dialog), "choices", choices);
  g_object_set_data_full (G_OBJECT (dialog), "edit", g_memdup2 (&edit, sizeof edit), g_free);
  g_signal_connect_object (dialog, "accept", G_CALLBACK (on_accepted), editor, G_CONNECT_DEFAULT);
  chequer_dialog_present_until_changed (GTK_WINDOW (dialog), chequer_editor_get_document (editor));
}
