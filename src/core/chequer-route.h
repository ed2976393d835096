#pragma once

#include "core/chequer-plan.h"
#include "core/chequer-progress.h"
#include "core/chequer-step.h"

/* Routes the pieces of a plan that moves them, in a time that grows with the board. The plan keeps
 * the result. Any thread may call it. */
gboolean chequer_route_find (const ChequerPlan *plan,
                             const ChequerBoard *board,
                             ChequerProgress *progress,
                             GError **error);

/* A step of such a plan. It routes the pieces first if nobody has. */
ChequerStep
chequer_route_get_step (const ChequerPlan *plan, const ChequerBoard *board, gint64 index);
