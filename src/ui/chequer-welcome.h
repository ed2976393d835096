#pragma once

#include <adwaita.h>

/* Above the board of a window that was opened with no file: how to begin, and the examples. It
 * hides itself when it is dismissed. */
#define CHEQUER_TYPE_WELCOME (chequer_welcome_get_type ())
G_DECLARE_FINAL_TYPE (ChequerWelcome, chequer_welcome, CHEQUER, WELCOME, AdwBin)
