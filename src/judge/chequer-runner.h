#pragma once

#include "core/chequer-progress.h"

/* A harness prints this, then an answer and a line feed. Whatever else is printed is no answer. */
#define CHEQUER_ANSWER_MARKER "[chequer-answer]"

typedef enum
{
  CHEQUER_RUN_COMMAND,  /* the user's own command, in the current folder */
  CHEQUER_RUN_COMPILER, /* in the runner's folder, like those below */
  CHEQUER_RUN_PROGRAM,
  CHEQUER_RUN_HARNESS, /* stays alive after its answer, for the next input */
} ChequerRunKind;

/* What a program did with one input. */
typedef struct
{
  gboolean timed_out;
  gboolean was_reused; /* the process had answered other input before */
  int signal;          /* that killed it, or 0 */
  int status;          /* with which it exited */
  char *answer;        /* a harness's, or NULL */
  char *out;           /* the end of what it printed, trimmed and made valid UTF-8 */
  char *err;           /* for a compiler the start, where the first error is */
} ChequerRun;

void chequer_run_free (ChequerRun *run);

/* Runs programs, one at a time, and owns a temporary folder for them. Neither the programs nor the
 * folder outlast this process, however it ends. All calls block, on any thread. */
typedef struct _ChequerRunner ChequerRunner;

ChequerRunner *chequer_runner_new (GError **error);
void chequer_runner_free (ChequerRunner *self);

/* Puts a file into the folder. */
gboolean
chequer_runner_write (ChequerRunner *self, const char *name, const char *text, GError **error);

/* Gives @input to the harness that is alive, or else to a new process of @argv. Fails if that
 * cannot be started, or if @progress is cancelled. */
ChequerRun *chequer_runner_run (ChequerRunner *self,
                                ChequerRunKind kind,
                                char **argv,
                                const char *input,
                                double time_limit,
                                ChequerProgress *progress,
                                GError **error);

/* Ends the harness that is alive, if any, with all that it started. */
void chequer_runner_stop (ChequerRunner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerRun, chequer_run_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerRunner, chequer_runner_free)
