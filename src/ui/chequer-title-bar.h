#pragma once

#include "ui/chequer-pane.h"

/* The window's header bar. */
#define CHEQUER_TYPE_TITLE_BAR (chequer_title_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChequerTitleBar, chequer_title_bar, CHEQUER, TITLE_BAR, ChequerPane)

/* Leaves out what the main menu has too. */
void chequer_title_bar_set_narrow (ChequerTitleBar *self, gboolean narrow);
