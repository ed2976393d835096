#pragma once

#include <adwaita.h>

#define CHEQUER_TYPE_APPLICATION (chequer_application_get_type ())
G_DECLARE_FINAL_TYPE (ChequerApplication, chequer_application, CHEQUER, APPLICATION, AdwApplication)

ChequerApplication *chequer_application_new (void);
