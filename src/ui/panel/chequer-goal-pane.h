#pragma once

#include "ui/chequer-pane.h"

/* The goal beyond the kind of moves: pattern, price, stock and best part; and the overlay. */
#define CHEQUER_TYPE_GOAL_PANE (chequer_goal_pane_get_type ())
G_DECLARE_FINAL_TYPE (ChequerGoalPane, chequer_goal_pane, CHEQUER, GOAL_PANE, ChequerPane)
