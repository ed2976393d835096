#pragma once

#include "ui/board/chequer-board-view.h"

/* Gives @window the "plan" actions, which set the goal and walk and apply the plan, and their keys.
 */
void chequer_plan_actions_install (GtkWindow *window, ChequerBoardView *view);
