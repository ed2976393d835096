#include "config.h"

#include "editing.h"

#include <glib/gstdio.h>

static char *state_folder;

void
settle (ChequerEditor *editor)
{
  GListModel *jobs = G_LIST_MODEL (editor->document->jobs);

  WAIT_UNTIL (g_list_model_get_n_items (jobs) == 0 && editor->solver->job == NULL);
}

void
drain_jobs (void)
{
  WAIT_UNTIL (chequer_jobs_get_running () == NULL && !g_main_context_pending (NULL));
}

static void
remove_children (const char *folder)
{
  g_autoptr (GDir) children = g_dir_open (folder, 0, NULL);
  const char *name;

  while (children != NULL && (name = g_dir_read_name (children)) != NULL)
    {
      g_autofree char *child = g_build_filename (folder, name, NULL);

      remove_children (child);
      g_remove (child);
    }
}

void
empty_state_folder (void)
{
  remove_children (state_folder);
}

void
start_tests (int *argc, char ***argv)
{
  state_folder = g_dir_make_tmp ("chequer-test-XXXXXX", NULL);
  g_setenv ("XDG_STATE_HOME", state_folder, TRUE);
  g_assert_cmpstr (g_get_user_state_dir (), ==, state_folder);

  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (argc, argv, NULL);
  g_application_set_default (g_application_new (NULL, G_APPLICATION_NON_UNIQUE));
}

int
run_tests (void)
{
  int status = g_test_run ();

  drain_jobs ();
  g_object_unref (g_application_get_default ());
  empty_state_folder ();
  g_rmdir (state_folder);
  g_free (state_folder);
  return status;
}

static void
increment (int *count)
{
  ++*count;
}

void
count_signals (gpointer object, const char *signal, int *count)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (increment), count);
}

gboolean
paint_cell (ChequerEditor *editor, int row, int column, guint8 color)
{
  ChequerCell cell = { row, column };

  return chequer_editor_apply (editor,
                               &(ChequerEdit){ CHEQUER_EDIT_PAINT, cell, cell, .color = color });
}

void
undo (ChequerEditor *editor)
{
  chequer_document_undo (editor->document);
}

void
redo (ChequerEditor *editor)
{
  chequer_document_redo (editor->document);
}

gboolean
is_modified (ChequerEditor *editor)
{
  return chequer_document_get_modified (editor->document);
}

void
assert_cells (ChequerEditor *editor, const char *rows)
{
  test_assert_board (editor->board, rows);
}
