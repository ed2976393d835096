#pragma once

#include "core/chequer-plan.h"
#include "core/chequer-progress.h"

/* A stretch of work that may turn out long. When it does, and standard error is a terminal, a
 * line there shows how far it is. One runs at a time, and nothing else may print meanwhile. */
typedef struct _CliActivity CliActivity;

/* @title is borrowed. */
CliActivity *cli_activity_begin (const char *title);
void cli_activity_end (CliActivity *self);

ChequerProgress *cli_activity_get_progress (CliActivity *self);

/* Until its end, Ctrl+C cancels the activity's progress and spares the program. */
void cli_activity_catch_interrupt (CliActivity *self);

/* Whether Ctrl+C has cancelled any activity. */
gboolean cli_was_interrupted (void);

/* Shows the cost of a search's best plan. A ChequerImprovedFunc, with the activity as its data. */
void cli_activity_show_plan (const ChequerPlan *plan, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliActivity, cli_activity_end)
