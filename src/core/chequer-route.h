#pragma once

#include "core/chequer-plan.h"
#include "core/chequer-step.h"

/* A step of a plan that moves pieces. The first call for a plan routes them all, in a time that
 * grows with the board, and the plan keeps the result; any thread may make it. */
ChequerStep
chequer_route_get_step (const ChequerPlan *plan, const ChequerBoard *board, gint64 index);
