#pragma once

#include "core/chequer-plan.h"

/* Where a board came from. */
typedef struct
{
  const char *file; /* for the "file" member, or NULL */
  int board;        /* for "board", or 0 */
  GArray *doubtful; /* of ChequerCell, or NULL */
} CliSource;

/* Appends an answer as a line of JSON to @out, which it drains to standard output as it goes. */
gboolean cli_json_print_answer (GString *out,
                                const CliSource *source,
                                const ChequerPlan *plan,
                                const ChequerBoard *board,
                                GError **error);

void cli_json_append_string (GString *out, const char *text);
