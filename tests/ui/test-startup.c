/* Run with and without GTK_THEME: the short cuts at startup must leave nothing out. */

#include "config.h"

#include "ui/driver.h"

/* Without a theme, a button is as small as its child. */
static void
test_styled (void)
{
  g_autoptr (GtkWidget) button = g_object_ref_sink (gtk_button_new ());
  int height;

  gtk_widget_measure (button, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  g_assert_cmpint (height, >=, 24);
}

static void
test_theme_of_gtk_is_back (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autofree char *css = NULL;

  gtk_css_provider_load_named (provider, "Default", NULL);
  css = gtk_css_provider_to_string (provider);
  g_assert_nonnull (strstr (css, "button"));
}

static void
test_icons (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  g_assert_true (gtk_icon_theme_has_icon (theme, APP_ID));
  g_assert_true (gtk_icon_theme_has_icon (theme, "tool-paint-symbolic"));
  g_assert_true (gtk_icon_theme_has_icon (theme, "adw-expander-arrow-symbolic"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/startup/styled", test_styled);
  g_test_add_func ("/startup/theme-of-gtk-is-back", test_theme_of_gtk_is_back);
  g_test_add_func ("/startup/icons", test_icons);
  return g_test_run ();
}
