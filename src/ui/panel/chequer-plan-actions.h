#pragma once

#include <gtk/gtk.h>

/* Gives @window the "plan" actions, which set the goal, walk and apply the plan, deal layouts and
 * follow the rows. */
void chequer_plan_actions_install (GtkWindow *window);
