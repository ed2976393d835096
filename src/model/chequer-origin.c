#include "config.h"

#include "model/chequer-origin.h"

#include <glib/gi18n.h>

#define DISPLAY_NAME_KEY "chequer-display-name"

ChequerOrigin *
chequer_origin_new (GFile *file, ChequerDialect dialect)
{
  ChequerOrigin *origin = g_new0 (ChequerOrigin, 1);

  origin->file = g_object_ref (file);
  origin->dialect = dialect;
  origin->rewritable = TRUE;
  return origin;
}

ChequerOrigin *
chequer_origin_copy (const ChequerOrigin *origin)
{
  ChequerOrigin *copy;

  if (origin == NULL)
    return NULL;

  copy = g_memdup2 (origin, sizeof *origin);
  copy->file = g_object_ref (origin->file);
  copy->etag = g_strdup (origin->etag);
  return copy;
}

void
chequer_origin_free (ChequerOrigin *origin)
{
  if (origin == NULL)
    return;

  g_object_unref (origin->file);
  g_free (origin->etag);
  g_free (origin);
}

/* The etag includes the file's size, because some file systems keep times only to the second or
 * worse. */
static char *
query_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;
  return g_strdup_printf ("%s/%" G_GUINT64_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

void
chequer_origin_note_etag (ChequerOrigin *origin)
{
  g_free (origin->etag);
  origin->etag = query_etag (origin->file);
  chequer_file_query_display_name (origin->file);
}

gboolean
chequer_origin_check_unchanged (const ChequerOrigin *origin, GError **error)
{
  g_autofree char *etag = origin->etag != NULL ? query_etag (origin->file) : NULL;

  if (etag == NULL || g_str_equal (etag, origin->etag))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("The file has changed since it was opened"));
  return FALSE;
}

static gpointer
copy_name (gpointer name, gpointer user_data)
{
  return g_strdup (name);
}

char *
chequer_file_get_display_name (GFile *file)
{
  char *known = g_object_dup_data (G_OBJECT (file), DISPLAY_NAME_KEY, copy_name, NULL);
  g_autofree char *name = g_file_get_basename (file);

  return known != NULL ? known : g_filename_display_name (name != NULL ? name : "");
}

void
chequer_file_remember_display_name (GFile *file, const char *name)
{
  g_object_set_data_full (G_OBJECT (file), DISPLAY_NAME_KEY, g_strdup (name), g_free);
}

void
chequer_file_query_display_name (GFile *file)
{
  g_autoptr (GFileInfo) info = NULL;

  if (!g_file_is_native (file))
    info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_DISPLAY_NAME, G_FILE_QUERY_INFO_NONE,
                              NULL, NULL);
  if (info != NULL && g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_STANDARD_DISPLAY_NAME))
    chequer_file_remember_display_name (file, g_file_info_get_display_name (info));
}
