#pragma once

#include <adwaita.h>

/* Does what @startup, that of @application's parent class, would do alone, but brings the first
 * frame sooner: workers load fonts and icons while the main thread reads styles and builds the
 * window. It turns the main loop, so @application must be ready to be activated. */
void chequer_start_up (GApplication *application, void (*startup) (GApplication *application));
