#include "config.h"

#include "ui/chequer-menus.h"

#include "model/chequer-examples.h"
#include "ui/chequer-widgets.h"
#include "ui/files/chequer-recent.h"

#include <glib/gi18n.h>

static void
build_menu (GtkMenuButton *button, gpointer id)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  builder = gtk_builder_new_from_resource (CHEQUER_RESOURCE ("chequer-menus.ui"));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, id)));
}

void
chequer_menu_attach (GtkMenuButton *button, const char *id)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, g_strdup (id), g_free);
}

static GMenuModel *
list_examples (void)
{
  GMenu *examples = g_menu_new ();

  for (int i = 0; i < CHEQUER_N_EXAMPLES; i++)
    {
      g_autofree char *action = g_strdup_printf ("win.open-example(%d)", i);

      g_menu_append (examples, chequer_example_get_title (i), action);
    }
  return G_MENU_MODEL (examples);
}

static void
build_examples_menu (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GMenuModel) examples = list_examples ();

  gtk_menu_button_set_menu_model (button, examples);
}

void
chequer_menu_attach_examples (GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, build_examples_menu, NULL, NULL);
}

static void
build_recent_menu (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GMenuModel) recent = chequer_recent_create_menu ();
  g_autoptr (GMenuModel) examples = list_examples ();
  g_autoptr (GMenu) menu = g_menu_new ();

  if (g_menu_model_get_n_items (recent) > 0)
    g_menu_append_section (menu, _ ("Recent"), recent);
  g_menu_append_section (menu, _ ("Examples"), examples);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
chequer_menu_attach_recent (GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, build_recent_menu, NULL, NULL);
}
