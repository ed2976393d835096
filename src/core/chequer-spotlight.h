#pragma once

#include "core/chequer-geometry.h"

/* The cells that a part of the proof speaks of. The painter dims all others. */
typedef struct
{
  int wanted; /* the color that the plan gives them, or -1 for any */
  int color;  /* the color that they have now, or -1 for any */
  ChequerRect area;
} ChequerSpotlight;
