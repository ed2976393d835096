#include "config.h"

#include "ui/files/chequer-recent.h"

#include "formats/chequer-format-table.h"
#include "model/chequer-origin.h"

#define APPLICATION "chequer"
#define MAX_LISTED 8

void
chequer_recent_add (GFile *file, ChequerFormat format)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = chequer_file_get_display_name (file);
  GtkRecentData data = {
    .display_name = name,
    .mime_type = (char *) chequer_format_get_info (format)->mime_type,
    .app_name = APPLICATION,
    .app_exec = APPLICATION " %u",
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
append_item (GMenu *menu, GtkRecentInfo *info)
{
  g_autoptr (GString) label = g_string_new (gtk_recent_info_get_display_name (info));
  g_autoptr (GMenuItem) item = NULL;

  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-recent", "s", gtk_recent_info_get_uri (info));
  g_menu_append_item (menu, item);
}

GMenuModel *
chequer_recent_create_menu (void)
{
  g_autolist (GtkRecentInfo) all = g_list_sort (
      gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_newest_first);
  GMenu *menu = g_menu_new ();

  for (GList *link = all;
       link != NULL && g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MAX_LISTED;
       link = link->next)
    if (gtk_recent_info_has_application (link->data, APPLICATION) &&
        (!gtk_recent_info_is_local (link->data) || gtk_recent_info_exists (link->data)))
      append_item (menu, link->data);
  return G_MENU_MODEL (menu);
}
