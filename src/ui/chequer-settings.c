#include "config.h"

#include "ui/chequer-settings.h"

/* A folder given from the program's own, if it holds @marker. */
static char *
find_near_program (const char *folder, const char *marker)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = program != NULL ? g_path_get_dirname (program) : NULL;
  g_autofree char *path = home != NULL ? g_build_filename (home, folder, NULL) : NULL;
  g_autofree char *marker_path = path != NULL ? g_build_filename (path, marker, NULL) : NULL;

  return marker_path != NULL && g_file_test (marker_path, G_FILE_TEST_EXISTS)
             ? g_steal_pointer (&path)
             : NULL;
}

static GSettingsSchema *
find_schema_in (const char *folder)
{
  g_autofree char *path = find_near_program (folder, "gschemas.compiled");
  g_autoptr (GSettingsSchemaSource) source =
      path != NULL ? g_settings_schema_source_new_from_directory (path, NULL, TRUE, NULL) : NULL;

  return source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;
}

GSettings *
chequer_settings_get (void)
{
  static GSettings *settings;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (settings != NULL)
    return settings;

  schema = find_schema_in ("data");
  if (schema == NULL)
    schema = find_schema_in ("../share/glib-2.0/schemas");
  settings = schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
  return settings;
}

char *
chequer_find_locale_dir (void)
{
  char *path = g_strdup (g_getenv ("TEXTDOMAINDIR"));

  if (path == NULL)
    path = find_near_program ("po", "../build.ninja");
  if (path == NULL)
    path = find_near_program ("../share/locale", ".");
  return path != NULL ? path : g_strdup (LOCALEDIR);
}
