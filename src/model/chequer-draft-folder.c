#include "config.h"

#include "model/chequer-draft-folder.h"

#include "formats/chequer-format-table.h"
#include "formats/chequer-read.h"
#include "formats/chequer-write.h"
#include "io/chequer-load.h"
#include "io/chequer-photo-file.h"
#include "io/chequer-save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define BOARD_NAME "board.chequer"
#define NOTES_NAME "origin.ini"
#define PHOTO_NAME "pasted-photo"
#define GROUP "Draft"
#define SET_ASIDE_SUFFIX ".unreadable"

struct _ChequerDraftFolder
{
  char *path;
  int descriptor;
  GBytes *photo; /* the pasted one that the folder holds, or NULL */
};

static char *
get_root (void)
{
  return g_build_filename (g_get_user_state_dir (), "chequer", "drafts", NULL);
}

static GFile *
get_child (ChequerDraftFolder *self, const char *name)
{
  return g_file_new_build_filename (self->path, name, NULL);
}

/* Opens and locks a draft's folder. Returns NULL, with errno set, if it is missing or another
 * process has locked it. */
static ChequerDraftFolder *
claim (const char *path)
{
  int descriptor = g_open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  ChequerDraftFolder *self;

  if (descriptor < 0)
    return NULL;

  /* Where the file system has no locks, a draft is still worth keeping. */
  if (flock (descriptor, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK)
    {
      g_close (descriptor, NULL);
      return NULL;
    }

  self = g_new (ChequerDraftFolder, 1);
  *self = (ChequerDraftFolder){ g_strdup (path), descriptor };
  return self;
}

ChequerDraftFolder *
chequer_draft_folder_create (GError **error)
{
  g_autofree char *root = get_root ();
  g_autofree char *name = g_uuid_string_random ();
  g_autofree char *path = g_build_filename (root, name, NULL);
  ChequerDraftFolder *self = g_mkdir_with_parents (path, 0700) == 0 ? claim (path) : NULL;
  int cause = errno;

  if (self == NULL)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return self;
}

GList *
chequer_draft_folder_claim_orphans (void)
{
  g_autofree char *root = get_root ();
  g_autoptr (GDir) folders = g_dir_open (root, 0, NULL);
  GList *orphans = NULL;
  const char *name;

  while (folders != NULL && (name = g_dir_read_name (folders)) != NULL)
    {
      g_autofree char *path = g_build_filename (root, name, NULL);
      g_autofree char *board = g_build_filename (path, BOARD_NAME, NULL);
      ChequerDraftFolder *orphan = NULL;

      if (g_uuid_string_is_valid (name) && g_file_test (board, G_FILE_TEST_EXISTS))
        orphan = claim (path);
      if (orphan != NULL)
        orphans = g_list_prepend (orphans, orphan);
    }
  return orphans;
}

gboolean
chequer_draft_folder_exists (ChequerDraftFolder *self)
{
  return g_file_test (self->path, G_FILE_TEST_IS_DIR);
}

static GBytes *
write_notes (const ChequerOrigin *origin, const char *title)
{
  g_autoptr (GKeyFile) notes = g_key_file_new ();
  gsize size;
  char *text;

  g_key_file_set_string (notes, GROUP, "Title", title);
  if (origin != NULL)
    {
      g_autofree char *uri = g_file_get_uri (origin->file);

      g_key_file_set_string (notes, GROUP, "Uri", uri);
      if (origin->etag != NULL)
        g_key_file_set_string (notes, GROUP, "Etag", origin->etag);
      g_key_file_set_string (notes, GROUP, "Format",
                             chequer_format_get_info (origin->dialect.format)->name);
      g_key_file_set_integer (notes, GROUP, "Separator", origin->dialect.separator);
      g_key_file_set_boolean (notes, GROUP, "DeclaresSeparator",
                              origin->dialect.declares_separator);
      g_key_file_set_boolean (notes, GROUP, "Crlf", origin->dialect.crlf);
      g_key_file_set_boolean (notes, GROUP, "ByteOrderMark", origin->dialect.byte_order_mark);
      g_key_file_set_boolean (notes, GROUP, "Rewritable", origin->rewritable);
      g_key_file_set_boolean (notes, GROUP, "Reviewed", origin->reviewed);
    }

  text = g_key_file_to_data (notes, &size, NULL);
  return g_bytes_new_take (text, size);
}

/* A photo that was pasted has no file for the board to name, so it gets one in the folder. */
static gboolean
keep_pasted_photo (ChequerDraftFolder *self, ChequerPhoto *photo, GError **error)
{
  g_autoptr (GFile) file = get_child (self, PHOTO_NAME);

  if (photo == NULL || photo->name != NULL || photo->bytes == NULL)
    return TRUE;
  if (photo->bytes != self->photo && !chequer_save (file, photo->bytes, NULL, error))
    return FALSE;

  g_clear_pointer (&self->photo, g_bytes_unref);
  self->photo = g_bytes_ref (photo->bytes);
  photo->name = g_strdup (PHOTO_NAME);
  return TRUE;
}

/* Makes it a pasted photo again, since the folder goes once the board is saved. */
static void
take_pasted_photo (ChequerDraftFolder *self, ChequerPhoto *photo)
{
  g_autoptr (GFile) file = get_child (self, PHOTO_NAME);

  if (photo == NULL || g_strcmp0 (photo->name, PHOTO_NAME) != 0)
    return;

  photo->bytes = chequer_load_file (file, NULL, NULL);
  g_clear_pointer (&photo->name, g_free);
  g_clear_pointer (&photo->folder, g_free);
}

gboolean
chequer_draft_folder_write (ChequerDraftFolder *self,
                            const ChequerBoard *board,
                            const ChequerOrigin *origin,
                            const char *title,
                            GError **error)
{
  g_autoptr (GFile) board_file = get_child (self, BOARD_NAME);
  g_autoptr (GFile) notes_file = get_child (self, NOTES_NAME);
  g_autoptr (GBytes) notes = write_notes (origin, title);
  g_autoptr (ChequerBoard) copy = chequer_board_copy (board);
  g_autoptr (GBytes) cells = NULL;

  chequer_photo_prepare_save (copy->photo, board_file);
  if (keep_pasted_photo (self, copy->photo, error))
    cells = chequer_write (copy, &(ChequerDialect){ CHEQUER_FORMAT_CHEQUER }, NULL, error);
  return cells != NULL && chequer_save (notes_file, notes, NULL, error) &&
         chequer_save (board_file, cells, NULL, error);
}

static ChequerOrigin *
read_origin (GKeyFile *notes)
{
  g_autofree char *uri = g_key_file_get_string (notes, GROUP, "Uri", NULL);
  g_autofree char *format = g_key_file_get_string (notes, GROUP, "Format", NULL);
  const ChequerFormatInfo *info = format != NULL ? chequer_format_find_by_name (format) : NULL;
  g_autoptr (GFile) file = NULL;
  ChequerOrigin *origin;

  if (uri == NULL || info == NULL)
    return NULL;

  file = g_file_new_for_uri (uri);
  origin = chequer_origin_new (file, (ChequerDialect){ info->format });
  origin->dialect.separator = (char) g_key_file_get_integer (notes, GROUP, "Separator", NULL);
  origin->dialect.declares_separator =
      g_key_file_get_boolean (notes, GROUP, "DeclaresSeparator", NULL);
  origin->dialect.crlf = g_key_file_get_boolean (notes, GROUP, "Crlf", NULL);
  origin->dialect.byte_order_mark = g_key_file_get_boolean (notes, GROUP, "ByteOrderMark", NULL);
  origin->rewritable = g_key_file_get_boolean (notes, GROUP, "Rewritable", NULL);
  origin->reviewed = g_key_file_get_boolean (notes, GROUP, "Reviewed", NULL);
  origin->etag = g_key_file_get_string (notes, GROUP, "Etag", NULL);
  return origin;
}

/* Reads the key file. If that fails the notes are empty, and the board is still recovered, as one
 * without a file. */
static GKeyFile *
read_notes (ChequerDraftFolder *self)
{
  g_autofree char *path = g_build_filename (self->path, NOTES_NAME, NULL);
  GKeyFile *notes = g_key_file_new ();

  g_key_file_load_from_file (notes, path, G_KEY_FILE_NONE, NULL);
  return notes;
}

GFile *
chequer_draft_folder_dup_file (ChequerDraftFolder *self)
{
  g_autoptr (GKeyFile) notes = read_notes (self);
  g_autoptr (ChequerOrigin) origin = read_origin (notes);

  return origin != NULL ? g_object_ref (origin->file) : NULL;
}

static void
set_aside (ChequerDraftFolder *self, const GError *cause, GError **error)
{
  g_autofree char *aside = g_strconcat (self->path, SET_ASIDE_SUFFIX, NULL);
  g_autofree char *place =
      g_filename_display_name (g_rename (self->path, aside) == 0 ? aside : self->path);

  g_set_error (error, cause->domain, cause->code,
               _ ("Unsaved work could not be recovered, and was left in “%s”: %s"), place,
               cause->message);
}

ChequerBoard *
chequer_draft_folder_read (ChequerDraftFolder *self,
                           ChequerOrigin **origin,
                           char **title,
                           GError **error)
{
  g_autoptr (GFile) board_file = get_child (self, BOARD_NAME);
  g_autoptr (GKeyFile) notes = read_notes (self);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) cells = chequer_load_file (board_file, NULL, &cause);
  g_autoptr (ChequerReading) reading =
      cells != NULL ? chequer_read (cells, NULL, NULL, &cause) : NULL;

  if (reading == NULL)
    {
      set_aside (self, cause, error);
      return NULL;
    }

  chequer_reading_locate_photo (reading, board_file, 0);
  take_pasted_photo (self, reading->board->photo);
  *origin = read_origin (notes);
  *title = g_key_file_get_string (notes, GROUP, "Title", NULL);
  if (*origin != NULL && !g_file_is_native ((*origin)->file))
    chequer_file_remember_display_name ((*origin)->file, *title);
  return g_steal_pointer (&reading->board);
}

void
chequer_draft_folder_free (ChequerDraftFolder *self)
{
  g_close (self->descriptor, NULL);
  g_clear_pointer (&self->photo, g_bytes_unref);
  g_free (self->path);
  g_free (self);
}

void
chequer_draft_folder_remove (ChequerDraftFolder *self)
{
  g_autoptr (GDir) files = g_dir_open (self->path, 0, NULL);
  const char *name;

  /* The board goes first, for it is what makes the folder a draft. */
  unlinkat (self->descriptor, BOARD_NAME, 0);
  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    unlinkat (self->descriptor, name, 0);
  g_rmdir (self->path);
  chequer_draft_folder_free (self);
}
