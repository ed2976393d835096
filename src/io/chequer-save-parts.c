#include "config.h"

#include "io/chequer-save-parts.h"

#include <glib/gi18n.h>

#define CHUNK_SIZE (1 << 20)

/* A temporary file that was written to more recently may belong to a save that is still running. */
#define STALE_SECONDS 600

gboolean
chequer_fail_with_errno (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

gboolean
chequer_refuse_to_overwrite (GError **error)
{
  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_CANT_CREATE_BACKUP,
      _ ("The file cannot be replaced safely, since its folder is read-only or it is not yours. Writing into it could leave it damaged, so choose another name or folder"));
  return FALSE;
}

gboolean
chequer_write_all (ChequerSinkFunc write_some,
                   gpointer sink,
                   GBytes *bytes,
                   ChequerProgress *progress,
                   GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size;)
    {
      gssize written;

      if (!chequer_progress_report (progress, (double) done / (double) size, error))
        return FALSE;
      written = write_some (sink, data + done, MIN (size - done, CHUNK_SIZE), error);
      if (written < 0)
        return FALSE;
      done += written;
    }
  return TRUE;
}

/* A digest, because the target's own name may already be as long as a name can be. */
static char *
get_prefix (GFile *target)
{
  g_autofree char *name = g_file_get_basename (target);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  return g_strdup_printf (".chequer-%.12s-", digest);
}

GFile *
chequer_temporary_new (GFile *target)
{
  g_autoptr (GFile) folder = g_file_get_parent (target);
  g_autofree char *prefix = get_prefix (target);
  g_autofree char *name = g_strdup_printf ("%s%08x", prefix, g_random_int ());

  return g_file_get_child (folder, name);
}

static guint64
get_time (GFileInfo *info)
{
  return g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED);
}

void
chequer_temporary_remove_stale (GFile *target)
{
  const char *attributes = "standard::name,standard::display-name,time::modified";
  g_autofree char *prefix = get_prefix (target);
  g_autoptr (GFile) folder = g_file_get_parent (target);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, attributes, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  g_autoptr (GFileInfo) saved =
      g_file_query_info (target, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info;
  GFile *child;

  /* The time of the target is now by the server's clock, which may not be ours. */
  while (saved != NULL && children != NULL &&
         g_file_enumerator_iterate (children, &info, &child, NULL, NULL) && info != NULL)
    if (g_str_has_prefix (g_file_info_get_display_name (info), prefix) &&
        get_time (info) + STALE_SECONDS < get_time (saved))
      g_file_delete (child, NULL, NULL);
}

void
chequer_temporary_point_out (GFile *temporary, GError **error)
{
  g_autoptr (GError) cause = error != NULL ? g_steal_pointer (error) : NULL;
  g_autofree char *place = g_file_get_parse_name (temporary);

  if (cause != NULL)
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_FAILED,
        _ ("The file may be missing or damaged. A whole copy is in the hidden file “%s”: %s"),
        place, cause->message);
}
