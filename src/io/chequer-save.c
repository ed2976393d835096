#include "config.h"

#include "io/chequer-save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

/* The bytes go to a new file beside the old, which it replaces only once it is whole.
 * g_file_replace() would truncate the old file in some cases, and g_file_set_contents_full() can
 * neither be cancelled nor keep the file's owner. */

#define CHUNK_SIZE (1 << 20)
#define MAX_LINKS 40

/* Takes up to @size bytes, and returns how many it took or -1. */
typedef gssize (*WriteFunc) (gpointer sink, const char *data, gsize size, GError **error);

static gboolean
fail (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
write_all (
    WriteFunc write_some, gpointer sink, GBytes *bytes, ChequerProgress *progress, GError **error)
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

static gssize
write_to_fd (gpointer sink, const char *data, gsize size, GError **error)
{
  gssize written = write (GPOINTER_TO_INT (sink), data, size);

  if (written < 0 && errno == EINTR)
    return 0;
  if (written < 0)
    fail (errno, error);
  return written;
}

static gssize
write_to_stream (gpointer sink, const char *data, gsize size, GError **error)
{
  return g_output_stream_write (sink, data, size, NULL, error);
}

/* Some file systems tell of a full disk only now. */
static gboolean
close_after (gboolean written, int fd, GError **error)
{
  if (close (fd) != 0 && errno != EINTR && written)
    return fail (errno, error);
  return written;
}

static gboolean
write_in_place (const char *path, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  int fd = g_open (path, O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC, 0);

  if (fd < 0)
    return fail (errno, error);
  return close_after (write_all (write_to_fd, GINT_TO_POINTER (fd), bytes, progress, error), fd,
                      error);
}

/* With a list, the group's bits of the mode are only a mask, and alone they would grant too much.
 */
static void
inherit_access_list (int fd, const char *old_path)
{
#ifdef __linux__
  const char *name = "system.posix_acl_access";
  g_autofree char *list = g_malloc (XATTR_SIZE_MAX);
  gssize size = getxattr (old_path, name, list, XATTR_SIZE_MAX);

  if (size < 0)
    fremovexattr (fd, name); /* the folder may have given it one */
  else if (fsetxattr (fd, name, list, size, 0) != 0)
    g_debug ("The file's access list is not kept: %s", g_strerror (errno));
#endif
}

/* Only root may give a file away, and some file systems have no modes: neither stops a save. */
static void
inherit_access (int fd, const char *old_path, const GStatBuf *old)
{
  if (fchown (fd, old->st_uid, old->st_gid) != 0 && fchown (fd, -1, old->st_gid) != 0)
    g_debug ("The file's group is not kept: %s", g_strerror (errno));
  if (fchmod (fd, old->st_mode & 07777) != 0)
    g_debug ("The file's mode is not kept: %s", g_strerror (errno));
  inherit_access_list (fd, old_path);
}

/* @old is NULL if there is no file yet. */
static gboolean
replace (
    const char *path, const GStatBuf *old, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".chequer-XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  gboolean done;

  if (fd < 0)
    return fail (errno, error);

  done = write_all (write_to_fd, GINT_TO_POINTER (fd), bytes, progress, error);
  if (done && old != NULL)
    inherit_access (fd, path, old);
  if (done && g_fsync (fd) != 0 && errno != EINVAL && errno != ENOTSUP)
    done = fail (errno, error);

  done = close_after (done, fd, error) && chequer_progress_report (progress, 1, error) &&
         (g_rename (temporary, path) == 0 || fail (errno, error));
  if (!done)
    g_unlink (temporary);
  return done;
}

/* Where the links lead, even if nothing is there yet. NULL if they lead through /proc, as
 * /dev/stdout does: such a link stands for a file that is open, not for its name. */
static char *
follow_links (const char *path)
{
  g_autofree char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);
      g_autofree char *real_folder = NULL;

      if (target == NULL)
        break;
      real_folder = realpath (folder, NULL);
      if (real_folder != NULL && g_str_has_prefix (real_folder, "/proc/"))
        return NULL;

      g_free (current);
      current =
          g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return g_steal_pointer (&current);
}

static gboolean
save_native (const char *path, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autofree char *real_path = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (!exists && errno != ENOENT)
    return fail (errno, error);

  real_path = follow_links (path);
  if (real_path == NULL || (exists && !S_ISREG (old.st_mode)))
    return write_in_place (path, bytes, progress, error);

  /* Renaming over a read-only file would succeed. */
  if (exists && g_access (real_path, W_OK) != 0)
    return fail (errno, error);
  return replace (real_path, exists ? &old : NULL, bytes, progress, error);
}

/* Where the links lead. @info is set to what is there, or to NULL. */
static GFile *
follow_remote_links (GFile *file, GFileInfo **info)
{
  GFile *current = g_object_ref (file);

  for (int i = 0;; i++)
    {
      g_autoptr (GFile) folder = g_file_get_parent (current);
      const char *target;

      *info = g_file_query_info (current, "standard::symlink-target,access::can-write,unix::mode",
                                 G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
      if (*info == NULL || folder == NULL || i == MAX_LINKS)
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

static gboolean
save_remote (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autoptr (GFileInfo) old = NULL;
  g_autoptr (GFile) real_file = follow_remote_links (file, &old);
  g_autoptr (GFile) folder = g_file_get_parent (real_file);
  g_autofree char *name = g_strdup_printf (".chequer-%08x", g_random_int ());
  g_autoptr (GFile) temporary = NULL;
  g_autoptr (GFileOutputStream) stream = NULL;
  gboolean done;

  if (folder == NULL)
    return fail (EISDIR, error);
  if (old != NULL && g_file_info_has_attribute (old, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET))
    return fail (ELOOP, error);
  if (old != NULL && g_file_info_has_attribute (old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) &&
      !g_file_info_get_attribute_boolean (old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    return fail (EACCES, error);

  temporary = g_file_get_child (folder, name);
  stream = g_file_create (temporary, G_FILE_CREATE_NONE, NULL, error);
  if (stream == NULL)
    return FALSE;

  if (old != NULL && g_file_info_has_attribute (old, G_FILE_ATTRIBUTE_UNIX_MODE))
    g_file_set_attribute_uint32 (temporary, G_FILE_ATTRIBUTE_UNIX_MODE,
                                 g_file_info_get_attribute_uint32 (old, G_FILE_ATTRIBUTE_UNIX_MODE),
                                 G_FILE_QUERY_INFO_NONE, NULL, NULL);
  done = write_all (write_to_stream, stream, bytes, progress, error);
  done =
      g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, done ? error : NULL) && done &&
      chequer_progress_report (progress, 1, error) &&
      g_file_move (temporary, real_file, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE,
                   NULL, NULL, NULL, error);
  if (!done)
    g_file_delete (temporary, NULL, NULL);
  return done;
}

gboolean
chequer_save (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : NULL;

  return path != NULL ? save_native (path, bytes, progress, error)
                      : save_remote (file, bytes, progress, error);
}
