#pragma once

#include "core/chequer-plan.h"

/* Appends the reasoning, the target and the steps to @out, which it drains to standard output as
 * it goes. */
gboolean cli_explain_print (GString *out,
                            const ChequerPlan *plan,
                            const ChequerBoard *board,
                            GError **error);
