#pragma once

#include "ui/input.h"

/* The dialogs over the window under test. */

/* The one on top, or NULL. */
gpointer find_dialog (void);

/* Until a dialog of this type is on top, and has the focus. */
gpointer wait_for_dialog (const char *type_name);

/* Until the window under test has the focus back, or is gone. */
void wait_for_no_dialog (void);

/* Clicks a response of the next message dialog, and waits until that has gone. */
void respond (const char *response);

/* The same for the accept button of the next dialog with a form. */
void accept_form (void);

/* Closes a dialog with Escape. */
void dismiss (gpointer dialog);

/* Both enter a path in the next file chooser. The second also waits until that has gone. */
void enter_file (const char *path);
void choose_file (const char *path);
