#pragma once

#include "core/chequer-plan.h"

/* Appends an answer as a line of JSON to @out, which it drains to standard output as it goes.
 * @file is the name for the "file" member, or NULL for none. */
gboolean cli_json_print (GString *out,
                         const char *file,
                         const ChequerPlan *plan,
                         const ChequerBoard *board,
                         GError **error);
