#include "config.h"

#include "ui/dialogs/chequer-preferences.h"

#include "ui/chequer-settings.h"
#include "ui/chequer-switch-row.h"

#include <glib/gi18n.h>

static void
store_corner (AdwComboRow *row)
{
  chequer_settings_set_numbering ((ChequerNumbering){ chequer_settings_get_numbering ().first,
                                                      adw_combo_row_get_selected (row) });
}

static void
store_first_number (ChequerSwitchRow *row)
{
  g_settings_set_int (chequer_settings_get (), "first-number",
                      !chequer_switch_row_get_active (row));
}

GtkWindow *
chequer_preferences_window_new (void)
{
  ChequerNumbering numbering = chequer_settings_get_numbering ();
  g_autoptr (GtkStringList) corners = gtk_string_list_new ((const char *[]){
      _ ("Top Left"), _ ("Top Right"), _ ("Bottom Left"), _ ("Bottom Right"), NULL });
  GtkWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "search-enabled", FALSE, "destroy-with-parent",
                    TRUE, "default-width", 460, "default-height", 300, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Numbers of Rows and Columns"),
                    "description", _ ("Knitting charts start at the bottom right"), NULL);
  GtkWidget *corner = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("_Start At"), "use-underline",
                                    TRUE, "model", corners, "selected", numbering.corner, NULL);
  GtkWidget *from_zero = g_object_new (CHEQUER_TYPE_SWITCH_ROW, "title", _ ("_Number From 0"),
                                       "subtitle", _ ("Count rows and columns as programs do"),
                                       "active", numbering.first == 0, NULL);

  g_signal_connect (corner, "notify::selected", G_CALLBACK (store_corner), NULL);
  g_signal_connect (from_zero, "notify::active", G_CALLBACK (store_first_number), NULL);
  adw_preferences_group_add (group, corner);
  adw_preferences_group_add (group, from_zero);
  adw_preferences_page_add (page, group);
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  return window;
}
