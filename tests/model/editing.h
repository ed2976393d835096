#pragma once

#include "model/chequer-editor.h"
#include "support/boards.h"
#include "support/wait.h"

/* With this many cells a side, both moves and solves run as jobs. */
#define LARGE_SIDE 1100

/* For a file with a Fixture, set_up() and tear_down() of its own. */
#define ADD_FIXTURE_TEST(path, test) g_test_add (path, Fixture, NULL, set_up, test, tear_down)

/* Waits for the document's jobs and for the solver. */
void settle (ChequerEditor *editor);

/* Waits for every job, the abandoned too. */
void drain_jobs (void);

/* Between these two the user's state folder is a temporary one, for any files of the tests.
 * G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks in GLib 2.74. */
void start_tests (int *argc, char ***argv);
int run_tests (void);
void empty_state_folder (void);

/* Adds 1 to @count at each emission, for as long as @object lives. */
void count_signals (gpointer object, const char *signal, int *count);

gboolean paint_cell (ChequerEditor *editor, int row, int column, guint8 color);
void undo (ChequerEditor *editor);
void redo (ChequerEditor *editor);
gboolean is_modified (ChequerEditor *editor);
void assert_cells (ChequerEditor *editor, const char *rows);
