#pragma once

#include "ui/chequer-window.h"

/* Runs the real application inside the test, one window a test case. */

/* Starts the application, with animations off. For programs that are not tests. */
void driver_start (void);
void driver_init (int *argc, char ***argv);

/* After the case its windows are closed, and each must be finalized along with its editor. */
void driver_add (const char *path, GTestFunc test);
void driver_close_windows (void);

/* GTK's file chooser, print dialog and exchanges with X clients leak, and without frame pointers in
 * GLib no suppression can tell those leaks from ours. This has LeakSanitizer make its one check now
 * instead of at exit, so cases that need it come last. */
void driver_end_leak_check (void);

/* Runs the main loop until the condition holds. Fails, with what is on the screen, if it never
 * does. */
#define wait_until(condition)                                                                      \
  for (gint64 waiting_since = g_get_monotonic_time ();                                             \
       driver_iterate_unless (condition, waiting_since, G_STRLOC, #condition);)                    \
  continue

/* Returns whether it had to. */
gboolean driver_iterate_unless (gboolean holds,
                                gint64 waiting_since,
                                const char *place,
                                const char *condition);

/* What is being looked for or run, for the report of a wait that fails. */
void driver_note (const char *subject);

/* Until whatever is queued has been laid out and drawn. */
void wait_for_frame (gpointer widget);

/* Until keys would go to @toplevel. */
void wait_for_focus (gpointer toplevel);

/* Each makes a window the one under test. Rows are written as for test_board_new(), and the brush
 * has their first color. */
void open_board (const char *rows);
void open_random_board (int side, int n_colors);
void open_window (ChequerBoard *board);
void open_path (const char *path);
void adopt_window (gpointer adopted);

GtkApplication *the_application (void);
GtkWindow *the_window (void);
ChequerBoardView *the_view (void);
ChequerEditor *the_editor (void);
ChequerDocument *the_document (void);
ChequerSolver *the_solver (void);
const ChequerBoard *the_board (void);

/* NULL while there is no answer. */
const ChequerPlan *the_plan (void);

guint count_windows (void);
gboolean is_modified (void);
gboolean board_is (const char *rows);
gboolean brush_is (const char *label);

/* What the label that screen readers know as "Answer" says. */
gboolean answer_is (const char *text);

/* Whether a label in sight in the window under test contains @text. */
gboolean window_says (const char *text);

/* As a menu item would. The name is detailed: "board.rotate::left". */
void activate (const char *action);

/* Until the action has put something new on the clipboard. */
void copy_by (const char *action);

/* In a folder of the test case's own. The paths last as long as the program. */
const char *scratch_path (const char *name);
const char *write_file (const char *name, const char *contents);
gboolean file_is (const char *path, const char *contents);
