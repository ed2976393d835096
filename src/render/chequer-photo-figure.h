#pragma once

#include "render/chequer-scene.h"

/* A picture of the scene's plan on its backdrop, with the answer and the list of changes below. A
 * plain scene is the ringed photo alone, at the backdrop's own size. The caller destroys it. */
cairo_surface_t *chequer_photo_figure_draw (const ChequerScene *scene);
