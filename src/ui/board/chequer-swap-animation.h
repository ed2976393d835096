#pragma once

#include "render/chequer-painter.h"

#include <adwaita.h>

/* Two lines changing places. With the system's animations off, nothing ever moves. */
typedef struct _ChequerSwapAnimation ChequerSwapAnimation;

ChequerSwapAnimation *chequer_swap_animation_new (GtkWidget *widget);
void chequer_swap_animation_free (ChequerSwapAnimation *self);

/* A swap that has not been made: the lines go to each other's place, rest, and come back. */
void chequer_swap_animation_preview (ChequerSwapAnimation *self, ChequerSwap swap);

/* A swap that has been made: the lines travel from where they were. */
void chequer_swap_animation_settle (ChequerSwapAnimation *self, ChequerSwap swap);
void chequer_swap_animation_stop (ChequerSwapAnimation *self);

void chequer_swap_animation_describe (ChequerSwapAnimation *self, ChequerScene *scene);
