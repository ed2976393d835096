#include "config.h"

#include "editing.h"

#include "io/far-file.h"
#include "model/chequer-draft-folder.h"
#include "model/chequer-transfer.h"

#include <glib/gstdio.h>

#define NOBODY 65534

typedef struct
{
  ChequerEditor *editor;
  ChequerDocument *document;
  char *path;
  GFile *file;
} Fixture;

static GError *write_error;

static void
on_read (gpointer owner, ChequerJob *job)
{
  g_assert_no_error (job->error);
  chequer_document_open (owner, g_steal_pointer (&job->reading->board), job->origin, NULL);
}

static void
on_written (gpointer owner, ChequerJob *job)
{
  g_clear_error (&write_error);
  write_error = g_steal_pointer (&job->error);
}

static void
run (Fixture *f, ChequerJob *job)
{
  chequer_document_add_job (f->document, job);
  settle (f->editor);
}

static void
open_file (Fixture *f)
{
  run (f, chequer_transfer_read (NULL, f->file, NULL, on_read, f->document));
}

static ChequerJob *
start_saving (Fixture *f)
{
  return chequer_transfer_save (f->document, f->document->origin, on_written, f->document);
}

static void
assert_file (Fixture *f, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (f->path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

/* Opens a file and paints its first cell. */
static void
set_up (Fixture *f, gconstpointer unused)
{
  f->path = g_build_filename (g_get_user_state_dir (), "floor.csv", NULL);
  f->file = g_file_new_for_path (f->path);
  f->editor = chequer_editor_new (test_board_new ("A"));
  f->document = f->editor->document;

  g_assert_true (g_file_set_contents (f->path, "C;B;A\r\nB;A;B\r\n", -1, NULL));
  open_file (f);
  g_assert_cmpstr (chequer_document_get_title (f->document), ==, "floor.csv");
  g_assert_true (paint_cell (f->editor, 0, 0, 0));
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_clear_error (&write_error);
  g_object_unref (f->editor);
  g_object_unref (f->file);
  g_free (f->path);
}

static void
test_save (Fixture *f, gconstpointer unused)
{
  run (f, start_saving (f));
  g_assert_false (is_modified (f->editor));
  assert_file (f, "A;B;A\r\nB;A;B\r\n");

  undo (f->editor);
  g_assert_true (is_modified (f->editor));
  redo (f->editor);
  g_assert_false (is_modified (f->editor));

  /* The first save is not taken for somebody else's change. */
  undo (f->editor);
  run (f, start_saving (f));
  assert_file (f, "C;B;A\r\nB;A;B\r\n");
}

static void
test_changed_on_disk (Fixture *f, gconstpointer unused)
{
  g_autoptr (ChequerOrigin) anyway =
      chequer_origin_new (f->file, (ChequerDialect){ CHEQUER_FORMAT_TXT });

  g_assert_true (g_file_set_contents (f->path, "X\n", -1, NULL));
  run (f, start_saving (f));
  g_assert_error (write_error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_true (is_modified (f->editor));
  assert_file (f, "X\n");

  run (f, chequer_transfer_save (f->document, anyway, on_written, f->document));
  assert_file (f, "ABA\nBAB\n");
}

static void
test_failure (Fixture *f, gconstpointer unused)
{
  g_autoptr (GFile) impossible = g_file_get_child (f->file, "inside-a-file.chequer");
  g_autoptr (ChequerOrigin) origin = chequer_origin_new (impossible, (ChequerDialect){ 0 });

  run (f, chequer_transfer_save (f->document, origin, on_written, f->document));
  g_assert_nonnull (write_error);
  g_assert_true (is_modified (f->editor));
  g_assert_true (g_file_equal (f->document->origin->file, f->file));
}

static void
test_edit_during_save (Fixture *f, gconstpointer unused)
{
  ChequerJob *job = start_saving (f);

  paint_cell (f->editor, 1, 1, 2);
  run (f, job);
  assert_file (f, "A;B;A\r\nB;A;B\r\n");
  g_assert_true (is_modified (f->editor));
  undo (f->editor);
  g_assert_false (is_modified (f->editor));
}

static void
test_open_during_save (Fixture *f, gconstpointer unused)
{
  ChequerJob *job = start_saving (f);

  chequer_document_open (f->document, test_board_new ("XY"), NULL, NULL);
  run (f, job);
  assert_file (f, "A;B;A\r\nB;A;B\r\n");
  g_assert_null (f->document->origin);
}

static void
export_file (Fixture *f, ChequerExportOptions options)
{
  run (f, chequer_transfer_export (f->editor->board, NULL, &options, f->file, on_written,
                                   f->document));
  g_assert_no_error (write_error);
}

static void
test_deleted_color (Fixture *f, gconstpointer unused)
{
  chequer_editor_apply (f->editor,
                        &(ChequerEdit){ CHEQUER_EDIT_DELETE_COLOR, .old_color = 0, .color = 2 });
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if (chequer_format_can_export (info))
      export_file (f, (ChequerExportOptions){ info->format, info->kind == CHEQUER_KIND_PICTURE
                                                                ? CHEQUER_SHOW_OVERLAY
                                                                : CHEQUER_SHOW_TARGET });

  export_file (f, (ChequerExportOptions){ CHEQUER_FORMAT_TXT, CHEQUER_SHOW_BOARD });
  assert_file (f, "CBC\nBCB\n");
  g_assert_true (is_modified (f->editor));
}

/* The order is neither that of the cells nor that of the labels that the colors come back with. */
static void
test_png_palette (Fixture *f, gconstpointer unused)
{
  const ChequerBoard *board = f->editor->board;
  g_autoptr (ChequerBoard) exported = NULL;

  undo (f->editor);
  exported = chequer_board_copy (board);
  export_file (f, (ChequerExportOptions){ CHEQUER_FORMAT_PNG, CHEQUER_SHOW_BOARD, .cell_size = 1 });
  open_file (f);

  g_assert_true (chequer_board_same_cells (board, exported));
  for (int i = 0; i < 3; i++)
    {
      g_assert_cmphex (board->palette.colors[i].rgb, ==, exported->palette.colors[i].rgb);
      g_assert_cmpint (board->palette.colors[i].label[0], ==, '#');
    }
}

static void
choose_goal (Fixture *f, ChequerMoves moves, const char *pattern)
{
  ChequerGoal goal = f->editor->board->goal;
  ChequerTile tile;

  g_assert_true (chequer_tile_parse (&tile, pattern, FALSE, NULL));
  chequer_goal_set_tile (&goal, &tile);
  goal.moves = moves;
  g_assert_true (chequer_editor_apply (f->editor, &(ChequerEdit){ .goal = &goal }));
}

static void
test_what_is_unsaved (Fixture *f, gconstpointer unused)
{
  /* A file could keep the goal. */
  undo (f->editor);
  choose_goal (f, CHEQUER_MOVES_BOTH, "AB/BA");
  chequer_document_disregard_changes (f->document);
  g_assert_true (is_modified (f->editor));

  chequer_document_open (f->document, test_board_new ("AB/BB"), NULL, "Example");
  choose_goal (f, CHEQUER_MOVES_SWAP, "AB/BA");
  choose_goal (f, CHEQUER_MOVES_REPAINT, "A/B");
  g_assert_false (is_modified (f->editor));
  undo (f->editor);
  g_assert_false (is_modified (f->editor));

  choose_goal (f, CHEQUER_MOVES_REPAINT, "ABBB/BBAB");
  g_assert_true (is_modified (f->editor));
  undo (f->editor);

  paint_cell (f->editor, 1, 1, 0);
  choose_goal (f, CHEQUER_MOVES_BOTH, "AB/BA");
  g_assert_true (is_modified (f->editor));
  chequer_document_disregard_changes (f->document);
  g_assert_false (is_modified (f->editor));
}

static void
test_title_of_a_paste (Fixture *f, gconstpointer unused)
{
  g_autoptr (ChequerBoard) pasted = test_board_new ("XY");
  ChequerEdit paste = { CHEQUER_EDIT_REPLACE_BOARD, .source = pasted };

  chequer_editor_apply (f->editor, &paste);
  g_assert_cmpstr (chequer_document_get_title (f->document), ==, "floor.csv");

  chequer_document_open (f->document, test_board_new ("AB"), NULL, "Example");
  chequer_editor_apply (f->editor, &paste);
  paint_cell (f->editor, 0, 0, 1);
  g_assert_cmpstr (chequer_document_get_title (f->document), ==, "Pasted Board");

  undo (f->editor);
  undo (f->editor);
  g_assert_cmpstr (chequer_document_get_title (f->document), ==, "Example");
  paint_cell (f->editor, 0, 0, 1);
  g_assert_cmpstr (chequer_document_get_title (f->document), ==, "Example");
}

static void
test_display_name (Fixture *f, gconstpointer unused)
{
  g_autoptr (GFile) far = far_file_new (f->path);
  g_autoptr (ChequerOrigin) origin = chequer_origin_new (far, (ChequerDialect){ 0 });

  far_file_set_title (far, "Porch.chequer");
  run (f, chequer_transfer_save (f->document, origin, on_written, f->document));
  g_assert_no_error (write_error);
  g_assert_cmpstr (chequer_document_get_title (f->document), ==, "Porch.chequer");
}

/* Root may write anywhere, so it steps down for the length of the save. */
static void
save_as_a_user (Fixture *f)
{
  gboolean is_root = geteuid () == 0;

  if (is_root)
    g_assert_no_errno (setresuid (NOBODY, NOBODY, 0));
  run (f, start_saving (f));
  if (is_root)
    g_assert_no_errno (setresuid (0, 0, 0));
}

static void
test_in_place (Fixture *f, gconstpointer unused)
{
  g_autofree char *drafts = g_build_filename (g_get_user_state_dir (), "chequer", NULL);

  g_assert_no_errno (g_mkdir (drafts, 0555));
  g_assert_no_errno (g_chmod (f->path, 0666));
  g_assert_no_errno (g_chmod (g_get_user_state_dir (), 0555));

  /* Where no draft can be written, the file is left alone. */
  save_as_a_user (f);
  g_assert_nonnull (write_error);
  assert_file (f, "C;B;A\r\nB;A;B\r\n");

  g_assert_no_errno (g_chmod (drafts, 0777));
  save_as_a_user (f);
  g_assert_no_error (write_error);
  assert_file (f, "A;B;A\r\nB;A;B\r\n");
  g_assert_null (chequer_draft_folder_claim_orphans ());
  g_assert_no_errno (g_chmod (g_get_user_state_dir (), 0700));
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  ADD_FIXTURE_TEST ("/saving/keeps-the-dialect", test_save);
  ADD_FIXTURE_TEST ("/saving/changed-on-disk", test_changed_on_disk);
  ADD_FIXTURE_TEST ("/saving/failure-leaves-it-unsaved", test_failure);
  ADD_FIXTURE_TEST ("/saving/edit-during-save", test_edit_during_save);
  ADD_FIXTURE_TEST ("/saving/open-during-save", test_open_during_save);
  ADD_FIXTURE_TEST ("/saving/deleting-a-color-in-use-does-not-break-export", test_deleted_color);
  ADD_FIXTURE_TEST ("/saving/a-png-round-trip-keeps-the-order-of-the-palette", test_png_palette);
  ADD_FIXTURE_TEST ("/saving/what-is-unsaved", test_what_is_unsaved);
  ADD_FIXTURE_TEST ("/saving/title-of-a-paste", test_title_of_a_paste);
  ADD_FIXTURE_TEST ("/saving/display-name", test_display_name);
  ADD_FIXTURE_TEST ("/saving/in-place-only-under-a-draft", test_in_place);
  return run_tests ();
}
