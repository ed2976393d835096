#include "config.h"

#include "core/chequer-error.h"
#include "far-file.h"
#include "io/chequer-save.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NOBODY 65534

/* Each test runs in a new folder, which holds the file "old". */
typedef struct
{
  char *folder;
  GFile *(*new_file) (const char *path);
  GError *error;
  uid_t user;
  gboolean in_place;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer far)
{
  fixture->folder = g_dir_make_tmp ("chequer-save-XXXXXX", NULL);
  fixture->user = getuid ();
  fixture->new_file = far != NULL ? far_file_new : g_file_new_for_path;
  g_assert_no_errno (g_chdir (fixture->folder));
  g_assert_true (g_file_set_contents ("old", "keep me", -1, NULL));
}

static void
tear_down (Fixture *fixture, gconstpointer far)
{
  g_autoptr (GDir) dir = g_dir_open (".", 0, NULL);
  const char *name;

  if (getuid () != fixture->user)
    g_assert_no_errno (setresuid (0, 0, 0));
  g_assert_no_errno (g_chmod (".", 0700));
  far_file_faults = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_assert_false (g_str_has_prefix (name, "."));
      g_assert_no_errno (g_remove (name));
    }
  g_assert_no_errno (g_chdir ("/"));
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_free (fixture->folder);
  g_clear_error (&fixture->error);
}

static gboolean
save (Fixture *fixture, const char *path, const char *text, ChequerProgress *progress)
{
  g_autoptr (GFile) file = fixture->new_file (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_clear_error (&fixture->error);
  if (fixture->in_place)
    return chequer_save_in_place (file, bytes, progress, &fixture->error);
  return chequer_save (file, bytes, progress, &fixture->error);
}

static void
assert_holds (const char *path, const char *text)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, text);
}

static guint
get_mode (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status.st_mode & 0777;
}

static void
test_modes (Fixture *fixture, gconstpointer far)
{
  g_autofree char *long_name = g_strnfill (255, 'n');
  mode_t mask = umask (027);

  g_assert_no_errno (g_chmod ("old", 0664));
  g_assert_true (save (fixture, "old", "AB", NULL));
  assert_holds ("old", "AB");
  g_assert_cmpuint (get_mode ("old"), ==, 0664);

  g_assert_true (save (fixture, long_name, "", NULL));
  assert_holds (long_name, "");
  g_assert_cmpuint (get_mode (long_name), ==, 0640);
  umask (mask);
}

static void
test_links (Fixture *fixture, gconstpointer far)
{
  g_assert_no_errno (symlink ("old", "near"));
  g_assert_no_errno (symlink ("near", "chain"));
  g_assert_no_errno (symlink ("missing", "dangling"));
  g_assert_no_errno (symlink ("loop", "loop"));

  g_assert_true (save (fixture, "chain", "AB", NULL));
  assert_holds ("old", "AB");
  g_assert_true (save (fixture, "dangling", "BA", NULL));
  assert_holds ("missing", "BA");
  g_assert_false (save (fixture, "loop", "BA", NULL));
  g_assert_error (fixture->error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
  g_assert_true (g_file_test ("chain", G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test ("dangling", G_FILE_TEST_IS_SYMLINK));
}

static gboolean
save_on_full_disk (Fixture *fixture, const char *path)
{
  g_autofree char *text = g_strnfill (5000, 'A');
  struct rlimit usual;
  gboolean saved;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 2000, usual.rlim_max }));
  saved = save (fixture, path, text, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  return saved;
}

static void
test_full_disk (Fixture *fixture, gconstpointer far)
{
  g_assert_no_errno (symlink ("old", "link"));
  g_assert_false (save_on_full_disk (fixture, "old"));
  g_assert_false (save_on_full_disk (fixture, "link"));
  g_assert_false (save_on_full_disk (fixture, "new"));
  g_assert_nonnull (fixture->error);
  assert_holds ("old", "keep me");
  g_assert_false (g_file_test ("new", G_FILE_TEST_EXISTS));
}

static void
test_cancel (Fixture *fixture, gconstpointer far)
{
  ChequerProgress progress = { 0 };

  chequer_progress_cancel (&progress);
  g_assert_false (save (fixture, "old", "AB", &progress));
  g_assert_error (fixture->error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
  assert_holds ("old", "keep me");
}

/* Root may do anything, and steps down until the end of the test. Others stay who they are. */
static gboolean
become_nobody (gboolean needs_two_users)
{
  if (getuid () != 0 ? !needs_two_users : setresuid (NOBODY, NOBODY, 0) == 0)
    return TRUE;

  g_test_skip ("There is no other user to become");
  return FALSE;
}

static void
give_to_nobody (const char *path)
{
  if (getuid () == 0 && chown (path, NOBODY, -1) != 0)
    g_test_message ("%s stays root's", path);
}

static void
test_read_only_file (Fixture *fixture, gconstpointer far)
{
  give_to_nobody (".");
  g_assert_no_errno (g_chmod ("old", 0444));
  if (!become_nobody (FALSE))
    return;

  g_assert_false (save (fixture, "old", "AB", NULL));
  g_assert_error (fixture->error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_holds ("old", "keep me");
}

/* From then on the fixture saves in place. */
static void
assert_needs_overwriting (Fixture *fixture)
{
  g_assert_false (save (fixture, "old", "AB", NULL));
  g_assert_error (fixture->error, G_IO_ERROR, G_IO_ERROR_CANT_CREATE_BACKUP);
  assert_holds ("old", "keep me");
  fixture->in_place = TRUE;
}

static void
test_read_only_folder (Fixture *fixture, gconstpointer far)
{
  give_to_nobody ("old");
  g_assert_no_errno (g_chmod (".", 0555));
  if (!become_nobody (FALSE))
    return;

  g_assert_false (save (fixture, "new", "AB", NULL));
  g_assert_error (fixture->error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_needs_overwriting (fixture);

  /* A server gives no way to put the old bytes back. */
  if (far == NULL)
    {
      g_assert_false (save_on_full_disk (fixture, "old"));
      g_assert_nonnull (fixture->error);
      assert_holds ("old", "keep me");
    }

  g_assert_true (save (fixture, "old", "AB", NULL));
  assert_holds ("old", "AB");
}

static void
assert_keeps_owner (Fixture *fixture, int folder_mode)
{
  GStatBuf status;

  g_assert_no_errno (g_chmod (".", folder_mode));
  g_assert_no_errno (g_chmod ("old", 0666));
  if (!become_nobody (TRUE))
    return;

  /* On a server the upload is a whole copy that survives a kill. */
  if (fixture->new_file != far_file_new)
    assert_needs_overwriting (fixture);
  g_assert_true (save (fixture, "old", "AB", NULL));
  assert_holds ("old", "AB");
  g_assert_no_errno (g_stat ("old", &status));
  g_assert_cmpuint (status.st_uid, ==, 0);
}

static void
test_file_of_a_colleague (Fixture *fixture, gconstpointer far)
{
  assert_keeps_owner (fixture, 0777);
}

static void
test_sticky_folder (Fixture *fixture, gconstpointer far)
{
  assert_keeps_owner (fixture, 01777);
}

/* The name of some hidden file, or NULL. */
static char *
find_hidden (void)
{
  g_autoptr (GDir) dir = g_dir_open (".", 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL && name[0] != '.')
    continue;
  return g_strdup (name);
}

static void
test_failed_move (Fixture *fixture, gconstpointer far)
{
  g_assert_no_errno (g_chmod ("old", 0600));
  far_file_faults = FAR_MOVE_UNSUPPORTED;
  g_assert_true (save (fixture, "old", "AB", NULL));
  assert_holds ("old", "AB");

  far_file_faults = FAR_MOVE_REMOVES_AND_FAILS;
  g_assert_true (save (fixture, "old", "BA", NULL));
  assert_holds ("old", "BA");
  g_assert_cmpuint (get_mode ("old"), ==, 0600);

  far_file_faults = FAR_MOVE_UNSUPPORTED | FAR_REPLACE_FAILS;
  g_assert_false (save (fixture, "old", "CC", NULL));
  assert_holds ("old", "BA");
}

static void
test_only_copy (Fixture *fixture, gconstpointer far)
{
  g_autofree char *copy = NULL;

  far_file_faults = FAR_MOVE_REMOVES_AND_FAILS | FAR_REPLACE_FAILS;
  g_assert_false (save (fixture, "old", "AB", NULL));
  copy = find_hidden ();
  g_assert_nonnull (copy);
  assert_holds (copy, "AB");
  g_assert_nonnull (strstr (fixture->error->message, copy));

  /* However old it gets, saving another file does not take it for litter. */
  far_file_faults = 0;
  g_assert_no_errno (utimes (copy, (struct timeval[2]){ { 1000 }, { 1000 } }));
  g_assert_true (save (fixture, "other", "BA", NULL));
  g_assert_no_errno (g_remove (copy));
}

/* SIGXFSZ kills the child in the middle of its write. */
static void
test_killed (Fixture *fixture, gconstpointer far)
{
  int unnamed = g_open (".", O_TMPFILE | O_WRONLY, 0600);
  g_autofree char *litter = NULL;
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      signal (SIGXFSZ, SIG_DFL);
      setrlimit (RLIMIT_CORE, &(struct rlimit){ 0 });
      _exit (save_on_full_disk (fixture, "old"));
    }
  g_random_set_seed (1); /* or the next temporary file would get the same name as the child's */
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status));
  assert_holds ("old", "keep me");

  litter = find_hidden ();
  g_assert_cmpint (litter == NULL, ==, far == NULL && unnamed >= 0);
  if (unnamed >= 0)
    close (unnamed);
  if (litter == NULL)
    return;

  /* While it is new it may be another program's save. */
  g_assert_true (save (fixture, "old", "AB", NULL));
  g_assert_no_errno (utimes (litter, (struct timeval[2]){ { 1000 }, { 1000 } }));
  g_assert_true (save (fixture, "old", "BA", NULL));
  g_assert_false (g_file_test (litter, G_FILE_TEST_EXISTS));
}

static void
test_user_attributes (Fixture *fixture, gconstpointer far)
{
  char kept[8] = { 0 };

  if (setxattr ("old", "user.xdg.tags", "porch", 5, 0) != 0)
    {
      g_test_skip ("This file system has no extended attributes");
      return;
    }
  g_assert_true (save (fixture, "old", "new", NULL));
  g_assert_cmpint (getxattr ("old", "user.xdg.tags", kept, sizeof kept - 1), ==, 5);
  g_assert_cmpstr (kept, ==, "porch");
}

static void
test_bad_places (Fixture *fixture, gconstpointer far)
{
  g_assert_no_errno (g_mkdir ("folder", 0700));
  g_assert_false (save (fixture, "folder", "AB", NULL));
  g_assert_error (fixture->error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_assert_false (save (fixture, "nowhere/new", "AB", NULL));
  g_assert_error (fixture->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_fifo (Fixture *fixture, gconstpointer far)
{
  char received[8] = { 0 };
  int fd;

  g_assert_no_errno (mkfifo ("fifo", 0600));
  fd = g_open ("fifo", O_RDONLY | O_NONBLOCK, 0);
  g_assert_true (save (fixture, "fifo", "AB", NULL));
  g_assert_cmpint (read (fd, received, sizeof received - 1), ==, 2);
  g_assert_cmpstr (received, ==, "AB");
  g_assert_true (g_close (fd, NULL));
}

/* As with "-o /dev/stdout >> old". */
static void
test_open_descriptor (Fixture *fixture, gconstpointer far)
{
  int fd = g_open ("old", O_WRONLY | O_APPEND, 0);
  g_autofree char *path = g_strdup_printf ("/dev/fd/%d", fd);

  g_assert_true (save (fixture, path, ", too", NULL));
  assert_holds ("old", "keep me, too");
  g_assert_true (g_close (fd, NULL));
}

static void
add_test (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *native = g_strconcat ("/save/native/", name, NULL);
  g_autofree char *far = g_strconcat ("/save/far/", name, NULL);

  g_test_add (native, Fixture, NULL, set_up, test, tear_down);
  g_test_add (far, Fixture, "far", set_up, test, tear_down);
}

static void
test_acl (Fixture *fixture, gconstpointer far)
{
  /* Version 2; then the owner and user 1234 may read and write, but the group and others not. */
  static const guint8 list[][4] = {
    { 2 },
    { 1, 0, 6 },
    { 255, 255, 255, 255 },
    { 2, 0, 6 },
    { 210, 4 },
    { 4 },
    { 255, 255, 255, 255 },
    { 16, 0, 6 },
    { 255, 255, 255, 255 },
    { 32 },
    { 255, 255, 255, 255 },
  };
  const char *name = "system.posix_acl_access";
  guint8 kept[sizeof list];

  if (setxattr ("old", name, list, sizeof list, 0) != 0)
    {
      g_test_skip ("This file system has no ACLs");
      return;
    }
  g_assert_true (save (fixture, "old", "new", NULL));
  g_assert_cmpint (getxattr ("old", name, kept, sizeof kept), ==, sizeof list);
  g_assert_cmpmem (kept, sizeof kept, list, sizeof list);
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  signal (SIGXFSZ, SIG_IGN);
  g_test_init (&argc, &argv, NULL);
  add_test ("modes", test_modes);
  add_test ("links", test_links);
  add_test ("full-disk", test_full_disk);
  add_test ("cancel", test_cancel);
  add_test ("killed", test_killed);
  add_test ("read-only-file", test_read_only_file);
  add_test ("read-only-folder", test_read_only_folder);
  add_test ("file-of-a-colleague", test_file_of_a_colleague);
  add_test ("sticky-folder", test_sticky_folder);
  add_test ("bad-places", test_bad_places);
  g_test_add ("/save/native/fifo", Fixture, NULL, set_up, test_fifo, tear_down);
  g_test_add ("/save/native/open-descriptor", Fixture, NULL, set_up, test_open_descriptor,
              tear_down);
  g_test_add ("/save/native/acl", Fixture, NULL, set_up, test_acl, tear_down);
  g_test_add ("/save/native/user-attributes", Fixture, NULL, set_up, test_user_attributes,
              tear_down);
  g_test_add ("/save/far/failed-move", Fixture, "far", set_up, test_failed_move, tear_down);
  g_test_add ("/save/far/only-copy", Fixture, "far", set_up, test_only_copy, tear_down);
  return g_test_run ();
}
