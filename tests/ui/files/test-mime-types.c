#include "config.h"

#include "formats/chequer-format-table.h"

/* The desktop offers Chequer for every format that it reads, and for no other. Plain text and web
 * pages are left out: few of them hold a board. */
static void
test_desktop_entry (void)
{
  g_autoptr (GKeyFile) entry = g_key_file_new ();
  g_auto (GStrv) listed = NULL;
  guint n_wanted = 0;

  g_assert_true (g_key_file_load_from_file (
      entry, g_test_get_filename (G_TEST_DIST, "..", "data", APP_ID ".desktop.in", NULL),
      G_KEY_FILE_NONE, NULL));
  listed = g_key_file_get_string_list (entry, G_KEY_FILE_DESKTOP_GROUP,
                                       G_KEY_FILE_DESKTOP_KEY_MIME_TYPE, NULL, NULL);

  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if (info->read != NULL && !g_str_equal (info->mime_type, "text/plain") &&
        !g_str_equal (info->mime_type, "text/html"))
      {
        if (!g_strv_contains ((const char *const *) listed, info->mime_type))
          g_test_fail_printf ("The desktop entry lacks %s", info->mime_type);
        n_wanted++;
      }
  g_assert_cmpuint (g_strv_length (listed), ==, n_wanted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mime-types/desktop-entry", test_desktop_entry);
  return g_test_run ();
}
