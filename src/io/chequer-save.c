/* Saves a local file. The bytes go to a new file in the same folder, which takes the old one's
 * owner, mode and attributes, and is renamed over it once it is on disk. Where that is not allowed,
 * or would change the owner, the save is refused. The caller may then have the file overwritten
 * in place, and the old bytes are put back if that fails.
 *
 * g_file_replace() would truncate the old file in those cases, and g_file_set_contents_full() can
 * neither be cancelled nor keep the file's owner. */

#include "config.h"

#include "io/chequer-save.h"

#include "io/chequer-save-remote.h"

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

#define ACL_ATTRIBUTE "system.posix_acl_access"

static gssize
write_to_fd (gpointer sink, const char *data, gsize size, GError **error)
{
  gssize written = write (GPOINTER_TO_INT (sink), data, size);

  if (written < 0 && errno == EINTR)
    return 0;
  if (written < 0)
    chequer_fail_with_errno (errno, error);
  return written;
}

static gboolean
write_bytes (int fd, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  return chequer_write_all (write_to_fd, GINT_TO_POINTER (fd), bytes, progress, error);
}

static gboolean
sync_to_disk (int fd, GError **error)
{
  return g_fsync (fd) == 0 || errno == EINVAL || errno == ENOTSUP ||
         chequer_fail_with_errno (errno, error);
}

/* Some file systems tell of a full disk only now. */
static gboolean
close_after (gboolean written, int fd, GError **error)
{
  if (close (fd) != 0 && errno != EINTR && written)
    return chequer_fail_with_errno (errno, error);
  return written;
}

/* For a pipe, a device or a file that is already open. */
static gboolean
append (const char *path, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  int fd = g_open (path, O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC, 0);

  if (fd < 0)
    return chequer_fail_with_errno (errno, error);
  return close_after (write_bytes (fd, bytes, progress, error), fd, error);
}

static gboolean
overwrite (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autoptr (GBytes) old = g_file_load_bytes (file, NULL, NULL, error);
  gboolean done;
  int fd;

  if (old == NULL)
    return FALSE;
  fd = g_open (g_file_peek_path (file), O_WRONLY | O_CLOEXEC, 0);
  if (fd < 0)
    return chequer_fail_with_errno (errno, error);

  /* The file is cut last: until then the old bytes have their room, even on a full disk. */
  done = write_bytes (fd, bytes, progress, error) && sync_to_disk (fd, error);
  if (!done && lseek (fd, 0, SEEK_SET) == 0)
    write_bytes (fd, old, NULL, NULL);
  if (ftruncate (fd, (off_t) g_bytes_get_size (done ? bytes : old)) != 0 && done)
    done = chequer_fail_with_errno (errno, error);
  return close_after (done && sync_to_disk (fd, error), fd, error);
}

/* Copies the ACL, the SELinux label and the user's own extended attributes, as far as allowed. */
static void
inherit_attributes (int fd, const char *old_path)
{
#ifdef __linux__
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize length = listxattr (old_path, names, XATTR_LIST_MAX);

  fremovexattr (fd, ACL_ATTRIBUTE); /* the folder may have given it one */
  for (gssize i = 0; i < length; i += (gssize) strlen (names + i) + 1)
    {
      const char *name = names + i;
      gssize size = -1;

      if (g_str_has_prefix (name, "user.") || g_str_equal (name, ACL_ATTRIBUTE) ||
          g_str_equal (name, "security.selinux"))
        size = getxattr (old_path, name, value, XATTR_SIZE_MAX);
      if (size >= 0 && fsetxattr (fd, name, value, size, 0) != 0)
        g_debug ("The attribute %s is not kept: %s", name, g_strerror (errno));
    }
#endif
}

/* Fails if the owner or the group would change. Some file systems have neither, nor modes. */
static gboolean
inherit_access (int fd, const char *old_path, const GStatBuf *old, GError **error)
{
  struct stat now;

  if (fchown (fd, old->st_uid, old->st_gid) != 0 &&
      (fstat (fd, &now) != 0 || now.st_uid != old->st_uid || now.st_gid != old->st_gid))
    return chequer_fail_with_errno (EPERM, error);

  inherit_attributes (fd, old_path);
  if (fchmod (fd, old->st_mode & 07777) != 0)
    g_debug ("The file's mode is not kept: %s", g_strerror (errno));
  return TRUE;
}

/* A file without a name vanishes if the program is killed. -1 where there is no such thing. */
static int
create_unnamed (const char *folder, int mode)
{
#ifdef O_TMPFILE
  if (g_file_test ("/proc/self/fd", G_FILE_TEST_IS_DIR))
    return g_open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
#endif
  return -1;
}

static gboolean
give_name (int fd, const char *path, GError **error)
{
  g_autofree char *self = g_strdup_printf ("/proc/self/fd/%d", fd);

  return linkat (AT_FDCWD, self, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0 ||
         chequer_fail_with_errno (errno, error);
}

/* Until this is done, a power cut can undo a rename. */
static void
sync_folder (const char *folder)
{
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    close_after (sync_to_disk (fd, NULL), fd, NULL);
}

/* @old is NULL if there is no file yet. */
static gboolean
replace (
    const char *path, const GStatBuf *old, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) temporary = chequer_temporary_new (file);
  const char *temporary_path = g_file_peek_path (temporary);
  int mode = old != NULL ? 0600 : 0666;
  int fd = create_unnamed (folder, mode);
  gboolean is_named = fd < 0;
  gboolean is_whole;

  if (is_named)
    fd = g_open (temporary_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (fd < 0)
    return chequer_fail_with_errno (errno, error);

  is_whole = (old == NULL || inherit_access (fd, path, old, error)) &&
             write_bytes (fd, bytes, progress, error) && sync_to_disk (fd, error) &&
             chequer_progress_report (progress, 1, error) &&
             (is_named || give_name (fd, temporary_path, error));
  is_whole = close_after (is_whole, fd, error);

  if (is_whole && (g_rename (temporary_path, path) == 0 || chequer_fail_with_errno (errno, error)))
    {
      sync_folder (folder);
      if (is_named)
        chequer_temporary_remove_stale (file);
      return TRUE;
    }

  /* On a server's folder that is mounted with FUSE, a failed rename may have removed the file. */
  if (is_whole && old != NULL && !g_file_test (path, G_FILE_TEST_EXISTS))
    chequer_temporary_point_out (temporary, error);
  else
    g_unlink (temporary_path);
  return FALSE;
}

/* Where the links lead, even if nothing is there yet. NULL if they lead through /proc, as
 * /dev/stdout does: such a link stands for a file that is open, not for its name. */
static char *
follow_links (const char *path)
{
  g_autofree char *current = g_strdup (path);

  for (int i = 0; i < CHEQUER_MAX_LINKS; i++)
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
save_local (const char *path, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autofree char *real_path = NULL;
  g_autoptr (GError) cause = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (!exists && errno != ENOENT)
    return chequer_fail_with_errno (errno, error);

  real_path = follow_links (path);
  if (real_path == NULL || (exists && !S_ISREG (old.st_mode)))
    return append (path, bytes, progress, error);

  /* Renaming over a read-only file would succeed. */
  if (exists && g_access (real_path, W_OK) != 0)
    return chequer_fail_with_errno (errno, error);
  if (replace (real_path, exists ? &old : NULL, bytes, progress, &cause))
    return TRUE;

  /* A read-only folder, somebody else's file, or a file that is mounted on its own. */
  if (exists && (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED) ||
                 g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_READ_ONLY) ||
                 g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_BUSY)))
    return chequer_refuse_to_overwrite (error);

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

gboolean
chequer_save (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : NULL;

  return path != NULL ? save_local (path, bytes, progress, error)
                      : chequer_save_remote (file, bytes, progress, error);
}

gboolean
chequer_save_in_place (GFile *file, GBytes *bytes, ChequerProgress *progress, GError **error)
{
  return g_file_is_native (file) ? overwrite (file, bytes, progress, error)
                                 : chequer_save_remote_in_place (file, bytes, error);
}
