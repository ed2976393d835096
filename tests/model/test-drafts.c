#include "config.h"

#include "editing.h"

#include "model/chequer-draft.h"

#include <glib/gstdio.h>

#define SOME_UUID "6f1c2f0e-5a57-4f0b-9d1e-3b8a7c2d4e10"

typedef struct
{
  ChequerEditor *editor;
  ChequerDocument *document;
  ChequerDraft *draft;
  int n_recovered;
  int n_failed;
} Fixture;

static void
open_window (Fixture *f)
{
  *f = (Fixture){ chequer_editor_new (test_board_new ("AAB")) };
  f->document = f->editor->document;
  f->draft = chequer_draft_new (f->document);
  count_signals (f->draft, "recovered", &f->n_recovered);
  count_signals (f->draft, "failed", &f->n_failed);
}

/* Like a crash, this leaves the draft on disk. */
static void
tear_down (Fixture *f, gconstpointer unused)
{
  drain_jobs ();
  g_object_unref (f->draft);
  g_object_unref (f->editor);
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  empty_state_folder ();
  open_window (f);
}

static char *
get_path (const char *folder, const char *file)
{
  return g_build_filename (g_get_user_state_dir (), "chequer", "drafts", folder, file, NULL);
}

static int
count_folders (void)
{
  g_autofree char *root = get_path (NULL, NULL);
  g_autoptr (GDir) folders = g_dir_open (root, 0, NULL);
  int count = 0;

  while (folders != NULL && g_dir_read_name (folders) != NULL)
    count++;
  return count;
}

static void
plant (const char *file, const char *text)
{
  g_autofree char *folder = get_path (SOME_UUID, NULL);
  g_autofree char *path = get_path (SOME_UUID, file);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
plant_checked_in (const char *file)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "model", "draft-1", file, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  plant (file, text);
}

static void
recover (Fixture *f)
{
  g_autoptr (GList) orphans = chequer_draft_folder_claim_orphans ();

  g_assert_cmpuint (g_list_length (orphans), ==, 1);
  chequer_draft_recover (f->draft, orphans->data);
  drain_jobs ();
}

static void
wait_for_draft (void)
{
  WAIT_UNTIL (count_folders () == 1);
  drain_jobs ();
}

static gboolean
keep_painting (ChequerEditor *editor)
{
  paint_cell (editor, 0, 0, !chequer_board_get (editor->board, 0, 0));
  return G_SOURCE_CONTINUE;
}

static gboolean
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

/* Timers fire in the order in which they fall due, so a slow machine cannot fail this. */
static void
test_steady_work (Fixture *f, gconstpointer unused)
{
  gboolean is_late = FALSE;
  guint painter, deadline;

  keep_painting (f->editor);
  painter = g_timeout_add (50, G_SOURCE_FUNC (keep_painting), f->editor);
  deadline = g_timeout_add (3000, raise_flag, &is_late);
  WAIT_UNTIL (is_late || count_folders () == 1);
  g_source_remove (painter);
  g_source_remove (deadline);

  drain_jobs ();
  g_assert_cmpint (count_folders (), ==, 1);
  g_assert_null (chequer_draft_folder_claim_orphans ());
}

static void
test_crash (Fixture *f, gconstpointer unused)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_state_dir (), "floor ü.csv", NULL);
  g_autoptr (ChequerOrigin) origin =
      chequer_origin_new (file, (ChequerDialect){ CHEQUER_FORMAT_CSV, ';' });
  g_autoptr (ChequerBoard) work = NULL;
  g_autofree char *heading = NULL;
  const ChequerOrigin *recovered;

  origin->etag = g_strdup ("etag");
  chequer_document_open (f->document, test_board_new ("ABC/D_F"), origin, NULL);
  chequer_editor_apply (f->editor, &(ChequerEdit){ CHEQUER_EDIT_LOCK });
  work = chequer_board_copy (f->editor->board);
  wait_for_draft ();

  tear_down (f, NULL);
  open_window (f);
  recover (f);
  recovered = f->document->origin;
  g_assert_cmpint (f->n_recovered, ==, 1);
  g_assert_true (chequer_board_equal (f->editor->board, work));
  g_assert_true (g_file_equal (recovered->file, file));
  heading = chequer_document_dup_heading (f->document);
  g_assert_cmpstr (heading, ==, "floor ü");
  g_assert_cmpstr (recovered->etag, ==, "etag");
  g_assert_cmpint (recovered->dialect.separator, ==, ';');
  g_assert_false (g_file_query_exists (file, NULL));

  /* No undo leads back to what the file holds. */
  paint_cell (f->editor, 0, 1, 0);
  undo (f->editor);
  g_assert_true (is_modified (f->editor));
  g_assert_cmpint (count_folders (), ==, 1);
}

static void
test_pasted_photo (Fixture *f, gconstpointer unused)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("picture", 7);
  ChequerBoard *board = test_board_new ("AB/BA");
  const ChequerPhoto *photo;

  board->photo = g_memdup2 (&(ChequerPhoto){ .n_bytes = 7,
                                             .bytes = g_bytes_ref (bytes),
                                             .corners = { { 0, 0 }, { 9, 0 }, { 9, 9 }, { 0, 9 } },
                                             .placement.rect = { 0, 0, 2, 2 } },
                            sizeof *board->photo);
  chequer_document_open (f->document, board, NULL, NULL);
  paint_cell (f->editor, 0, 0, 1);
  wait_for_draft ();

  tear_down (f, NULL);
  open_window (f);
  recover (f);
  photo = f->editor->board->photo;
  g_assert_nonnull (photo);
  g_assert_null (photo->name);
  g_assert_true (g_bytes_equal (photo->bytes, bytes));
}

static void
test_removed (Fixture *f, gconstpointer unused)
{
  g_autoptr (GFile) file =
      g_file_new_build_filename (g_get_user_state_dir (), "floor.chequer", NULL);
  g_autoptr (ChequerOrigin) origin = chequer_origin_new (file, (ChequerDialect){ 0 });

  for (int cause = 0; cause < 3; cause++)
    {
      keep_painting (f->editor);
      wait_for_draft ();

      if (cause == 0)
        undo (f->editor);
      else if (cause == 1)
        chequer_document_mark_saved (f->document, chequer_document_get_revision (f->document),
                                     origin);
      else
        chequer_draft_discard (f->draft);
      drain_jobs ();
      g_assert_cmpint (count_folders (), ==, 0);
    }
}

/* Every later release must pass this with the files as they are. */
static void
test_first_layout (Fixture *f, gconstpointer unused)
{
  const ChequerBoard *board = f->editor->board;
  g_autofree char *uri = NULL;
  const ChequerOrigin *origin;

  plant_checked_in ("board.chequer");
  plant_checked_in ("origin.ini");
  recover (f);

  assert_cells (f->editor, "ABB/BAB");
  g_assert_true (is_modified (f->editor));
  g_assert_cmpint (board->goal.swap_cost, ==, 2);
  g_assert_cmpstr (board->palette.colors[0].name, ==, "Cream");

  origin = f->document->origin;
  uri = g_file_get_uri (origin->file);
  g_assert_cmpstr (uri, ==, "file:///boards/floor.csv");
  g_assert_cmpstr (origin->etag, ==, "1700000000:123456/14");
  g_assert_true (origin->dialect.format == CHEQUER_FORMAT_CSV && origin->dialect.separator == ';');
  g_assert_true (origin->dialect.crlf && origin->dialect.byte_order_mark &&
                 origin->dialect.declares_separator && origin->rewritable);
}

static void
test_without_notes (Fixture *f, gconstpointer unused)
{
  plant_checked_in ("board.chequer");
  plant ("origin.ini", "no key file");
  recover (f);
  assert_cells (f->editor, "ABB/BAB");
  g_assert_null (f->document->origin);
}

static void
test_unreadable (Fixture *f, gconstpointer unused)
{
  g_autofree char *aside = get_path (SOME_UUID ".unreadable", "board.chequer");

  plant ("board.chequer", "chequer 1\nsize 2 3\n");
  recover (f);
  g_assert_true (f->n_failed == 1 && f->n_recovered == 0);
  assert_cells (f->editor, "AAB");
  g_assert_true (g_file_test (aside, G_FILE_TEST_EXISTS));
  g_assert_null (chequer_draft_folder_claim_orphans ());
}

static void
test_cannot_write (Fixture *f, gconstpointer unused)
{
  g_autofree char *obstacle = g_build_filename (g_get_user_state_dir (), "chequer", NULL);

  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  keep_painting (f->editor);
  WAIT_UNTIL (f->n_failed == 1);

  g_unlink (obstacle);
  keep_painting (f->editor);
  wait_for_draft ();
  g_assert_cmpint (f->n_failed, ==, 1);
}

static void
test_flush (Fixture *f, gconstpointer unused)
{
  chequer_drafts_flush ();
  g_assert_cmpint (count_folders (), ==, 0);
  keep_painting (f->editor);
  chequer_drafts_flush ();

  tear_down (f, NULL);
  open_window (f);
  recover (f);
  assert_cells (f->editor, "BAB");
}

static void
test_folder_deleted (Fixture *f, gconstpointer unused)
{
  keep_painting (f->editor);
  chequer_drafts_flush ();
  empty_state_folder ();

  paint_cell (f->editor, 0, 2, 0);
  wait_for_draft ();
  g_assert_cmpint (f->n_failed, ==, 0);
  tear_down (f, NULL);
  open_window (f);
  recover (f);
  assert_cells (f->editor, "BAA");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  ADD_FIXTURE_TEST ("/drafts/written-within-three-seconds-and-not-claimed", test_steady_work);
  ADD_FIXTURE_TEST ("/drafts/recovered-unsaved-and-tied-to-its-file", test_crash);
  ADD_FIXTURE_TEST ("/drafts/removed-on-undo-save-and-discard", test_removed);
  ADD_FIXTURE_TEST ("/drafts/pasted-photo", test_pasted_photo);
  ADD_FIXTURE_TEST ("/drafts/first-layout", test_first_layout);
  ADD_FIXTURE_TEST ("/drafts/without-notes", test_without_notes);
  ADD_FIXTURE_TEST ("/drafts/unreadable-is-set-aside", test_unreadable);
  ADD_FIXTURE_TEST ("/drafts/cannot-write", test_cannot_write);
  ADD_FIXTURE_TEST ("/drafts/flush", test_flush);
  ADD_FIXTURE_TEST ("/drafts/folder-deleted", test_folder_deleted);
  return run_tests ();
}
