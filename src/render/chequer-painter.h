#pragma once

#include "render/chequer-scene.h"

/* Draws boards for the screen, pictures and paper. It keeps caches, so it belongs to one thread
 * and must be told when cells change; it notices a new palette, plan or theme by itself. */
typedef struct _ChequerPainter ChequerPainter;

/* The caller frees the result. */
ChequerPainter *chequer_painter_new (void);
void chequer_painter_free (ChequerPainter *self);

/* The cells or locks in @rect have changed; NULL for any of them, or the board's size. */
void chequer_painter_invalidate (ChequerPainter *self, const ChequerRect *rect);

/* Depends on the board's size and goal and on the theme, never on the plan or the cells, so that
 * the board holds still under the pointer. */
ChequerMargins chequer_painter_measure (ChequerPainter *self, const ChequerScene *scene);

/* Draws as much as the clip of @cr lets through, and leaves the margins' background alone. */
void chequer_painter_draw (ChequerPainter *self,
                           cairo_t *cr,
                           const ChequerScene *scene,
                           const ChequerViewport *viewport);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerPainter, chequer_painter_free)
