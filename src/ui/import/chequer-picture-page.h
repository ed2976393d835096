#pragma once

#include "model/import/chequer-import.h"

#include <adwaita.h>

/* The import dialog's side for a picture: the grid's corners and size, and the number of colors. */
#define CHEQUER_TYPE_PICTURE_PAGE (chequer_picture_page_get_type ())
G_DECLARE_FINAL_TYPE (ChequerPicturePage, chequer_picture_page, CHEQUER, PICTURE_PAGE, GtkBox)

/* @import is borrowed. The page uses it only while it is on the screen. */
GtkWidget *chequer_picture_page_new (ChequerImport *import);
