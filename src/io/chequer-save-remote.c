/* Saves through GVfs. The bytes are first uploaded to a temporary file, which is then moved over
 * the old one; g_file_replace() alone would commit half a file when a write fails.
 *
 * That move is not to be relied on. SFTP removes the old file and then renames, and can fail in
 * between; Google Drive refuses it. So when it fails, the file is written directly, and the
 * temporary file stays until the file is known to be whole. */

#include "config.h"

#include "io/chequer-save-remote.h"

#include <errno.h>

#define ATTRIBUTES "standard::symlink-target,access::can-write,unix::mode,unix::uid,unix::gid"

/* Where the links lead. @info is set to what is there, or to NULL. */
static GFile *
follow_links (GFile *file, GFileInfo **info)
{
  GFile *current = g_object_ref (file);

  for (int i = 0;; i++)
    {
      g_autoptr (GFile) folder = g_file_get_parent (current);
      const char *target;

      *info =
          g_file_query_info (current, ATTRIBUTES, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
      if (*info == NULL || folder == NULL || i == CHEQUER_MAX_LINKS)
        return current;
      target =
          g_file_info_get_attribute_byte_string (*info, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET);
      if (target == NULL)
        return current;

      g_object_unref (current);
      current = g_file_resolve_relative_path (folder, target);
      g_clear_object (info);
    }
}

static gssize
write_to_stream (gpointer sink, const char *data, gsize size, GError **error)
{
  return g_output_stream_write (sink, data, size, NULL, error);
}

static gboolean
upload (GFileOutputStream *stream, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  gboolean written = chequer_write_all (write_to_stream, stream, bytes, progress, error);

  return g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, written ? error : NULL) && written;
}

/* It cannot be cancelled, which would leave half a file. @is_touched is set once it has begun. */
static gboolean
overwrite (GFile *file, GBytes *bytes, gboolean *is_touched, GError **error)
{
  g_autoptr (GFileOutputStream) stream =
      g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);

  *is_touched = stream != NULL;
  return stream != NULL && upload (stream, bytes, NULL, error);
}

/* Gives @file the old file's mode, and returns whether it has the same owner and group. */
static gboolean
inherit_access (GFile *file, GFileInfo *old)
{
  static const char *const owners[] = { G_FILE_ATTRIBUTE_UNIX_UID, G_FILE_ATTRIBUTE_UNIX_GID };
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (g_file_info_has_attribute (old, G_FILE_ATTRIBUTE_UNIX_MODE))
    g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_MODE,
                                 g_file_info_get_attribute_uint32 (old, G_FILE_ATTRIBUTE_UNIX_MODE),
                                 G_FILE_QUERY_INFO_NONE, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (owners) && info != NULL; i++)
    if (g_file_info_get_attribute_uint32 (info, owners[i]) !=
        g_file_info_get_attribute_uint32 (old, owners[i]))
      return FALSE;
  return TRUE;
}

/* @old is NULL if there is no file yet. */
static gboolean
replace (GFile *file, GFileInfo *old, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFile) temporary = chequer_temporary_new (file);
  g_autoptr (GFileOutputStream) stream =
      g_file_create (temporary, G_FILE_CREATE_NONE, NULL, &cause);
  gboolean may_move, is_touched, done;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    return old != NULL ? chequer_refuse_to_overwrite (error)
                       : overwrite (file, bytes, &is_touched, error);
  if (stream == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  may_move = old == NULL || inherit_access (temporary, old);
  if (!upload (stream, bytes, progress, error) || !chequer_progress_report (progress, 1, error))
    {
      g_file_delete (temporary, NULL, NULL);
      return FALSE;
    }

  if (may_move &&
      g_file_move (temporary, file, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL,
                   NULL, NULL, NULL))
    return TRUE;

  done = overwrite (file, bytes, &is_touched, error);
  if (is_touched && may_move && old != NULL)
    inherit_access (file, old); /* the move may have removed it, and its mode with it */
  if (done || (!is_touched && g_file_query_exists (file, NULL)))
    g_file_delete (temporary, NULL, NULL);
  else
    chequer_temporary_point_out (temporary, error);
  return done;
}

gboolean
chequer_save_remote (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autoptr (GFileInfo) old = NULL;
  g_autoptr (GFile) real_file = follow_links (file, &old);

  if (!g_file_has_parent (real_file, NULL))
    return chequer_fail_with_errno (EISDIR, error);
  if (old != NULL && g_file_info_has_attribute (old, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET))
    return chequer_fail_with_errno (ELOOP, error);
  if (old != NULL && g_file_info_has_attribute (old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) &&
      !g_file_info_get_attribute_boolean (old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    return chequer_fail_with_errno (EACCES, error);
  if (!replace (real_file, old, bytes, progress, error))
    return FALSE;

  chequer_temporary_remove_stale (real_file);
  return TRUE;
}

gboolean
chequer_save_remote_in_place (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GFileInfo) old = NULL;
  g_autoptr (GFile) real_file = follow_links (file, &old);
  gboolean is_touched;

  return overwrite (real_file, bytes, &is_touched, error);
}
