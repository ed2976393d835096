#include "config.h"

#include "ui/chequer-settings.h"

/* The values of the setting, by ChequerCorner. */
static const char *const corners[] = { "top-left", "top-right", "bottom-left", "bottom-right" };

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

ChequerNumbering
chequer_settings_get_numbering (void)
{
  g_autofree char *name = g_settings_get_string (chequer_settings_get (), "numbering");
  ChequerNumbering numbering = { g_settings_get_int (chequer_settings_get (), "first-number") };

  /* The schema allows no other value. */
  while (!g_str_equal (corners[numbering.corner], name))
    numbering.corner++;
  return numbering;
}

void
chequer_settings_set_numbering (ChequerNumbering numbering)
{
  g_settings_set_string (chequer_settings_get (), "numbering", corners[numbering.corner]);
  g_settings_set_int (chequer_settings_get (), "first-number", numbering.first);
}

static void
load_numbering (ChequerEditor *editor)
{
  chequer_editor_set_numbering (editor, chequer_settings_get_numbering ());
}

void
chequer_settings_bind_numbering (ChequerEditor *editor)
{
  g_signal_connect_object (chequer_settings_get (), "changed", G_CALLBACK (load_numbering), editor,
                           G_CONNECT_SWAPPED);
  load_numbering (editor);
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
