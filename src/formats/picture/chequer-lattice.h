#pragma once

#include <glib.h>

/* Finds evenly spaced lines along one axis of a picture. @edges counts, for each of @length
 * positions, the pixels that differ from the one before. Returns the lines' positions as doubles,
 * with any that do not show filled in, or NULL. */
GArray *chequer_lattice_find (const int *edges, int length);
