#pragma once

#include "model/import/chequer-import.h"

#include <adwaita.h>

/* The import dialog's side for a text that holds several boards, or can be read in two ways. */
#define CHEQUER_TYPE_CHOICE_PAGE (chequer_choice_page_get_type ())
G_DECLARE_FINAL_TYPE (ChequerChoicePage, chequer_choice_page, CHEQUER, CHOICE_PAGE, GtkBox)

GtkWidget *chequer_choice_page_new (ChequerImport *import);
