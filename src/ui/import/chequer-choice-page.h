#pragma once

#include "model/import/chequer-import.h"

#include <adwaita.h>

/* The import dialog's side for a text that holds several boards, or can be read in two ways. For a
 * problem page it sets the page's answers beside ours, and offers the goal that gives them. */
#define CHEQUER_TYPE_CHOICE_PAGE (chequer_choice_page_get_type ())
G_DECLARE_FINAL_TYPE (ChequerChoicePage, chequer_choice_page, CHEQUER, CHOICE_PAGE, GtkBox)

GtkWidget *chequer_choice_page_new (ChequerImport *import);

/* The one whose goal the user has taken, or NULL. */
const ChequerContest *chequer_choice_page_get_contest (ChequerChoicePage *self);
