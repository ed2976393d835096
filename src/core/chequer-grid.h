#pragma once

#include <glib.h>

/* A matrix of bytes, held in bands of rows that copies share until one of them writes. A copy
 * can go to another thread, and is the only safe way to hand a grid over. */
typedef struct _ChequerGrid ChequerGrid;

/* All zeros. The system supplies the memory as it is first written. Threads may edit different
 * rows of a new grid at once, until it is first copied. */
ChequerGrid *chequer_grid_new (int rows, int columns);
ChequerGrid *chequer_grid_copy (const ChequerGrid *grid);
void chequer_grid_free (ChequerGrid *grid);

/* A row to read, or to write. Writing first copies the row's band if it is shared, so a pointer
 * from an earlier call may then be stale. */
const guint8 *chequer_grid_row (const ChequerGrid *grid, int row);
guint8 *chequer_grid_edit_row (ChequerGrid *grid, int row);

gboolean chequer_grid_contains (const ChequerGrid *grid, guint8 value);
gboolean chequer_grid_equal (const ChequerGrid *a, const ChequerGrid *b);

/* For undo, which stores only what differs. The first function frees the bands that @grid shares
 * with @other, which may be NULL, and returns the bytes still held. Such a grid can only be freed,
 * until the second has filled its gaps from a grid that equals @other. */
gsize chequer_grid_keep_differences (ChequerGrid *grid, const ChequerGrid *other);
void chequer_grid_make_whole (ChequerGrid *grid, const ChequerGrid *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerGrid, chequer_grid_free)
