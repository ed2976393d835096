#pragma once

#include "core/chequer-progress.h"
#include "render/chequer-painter.h"

/* The picture that PNG and SVG exports hold, shrunk or enlarged to fit a preview of so many
 * pixels. Any thread. */
cairo_surface_t *chequer_picture_preview (const ChequerScene *scene, int max_width, int max_height);
