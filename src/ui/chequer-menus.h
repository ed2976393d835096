#pragma once

#include <gtk/gtk.h>

typedef enum
{
  CHEQUER_MENU_MAIN,
  CHEQUER_MENU_EDIT,
  CHEQUER_MENU_EXAMPLES,
  CHEQUER_MENU_RECENT, /* the recent files as they are now, and then the examples */
} ChequerMenu;

/* The caller owns the result. */
GMenuModel *chequer_menu_create (ChequerMenu which);

/* The menu is built when the button is first opened, which keeps it out of the time to start.
 * Screen readers get the tooltip, or else the label, as the name of the button. */
void chequer_menu_attach (GtkMenuButton *button, ChequerMenu which);
