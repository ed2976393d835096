/* Copy-on-write in bands of rows: a copy of a grid shares every band, by reference count, and a
 * write first duplicates the one band that it touches. That makes undo and snapshots cheap. */

#include "config.h"

#include "core/chequer-grid.h"

#include <string.h>
#include <sys/mman.h>

/* The most that the first write after a copy has to duplicate, unless one row is longer. */
#define BAND_BYTES (1 << 16)

#define HUGE_PAGE_BYTES ((gsize) 1 << 21)

typedef struct
{
  gatomicrefcount ref_count;
  GBytes *storage;
  guint8 *data;
} Band;

struct _ChequerGrid
{
  int rows;
  int columns;
  int band_shift; /* a band has 1 << band_shift rows */
  int n_bands;
  Band **bands;
};

static Band *
band_new (GBytes *storage, guint8 *data)
{
  Band *band = g_new (Band, 1);

  g_atomic_ref_count_init (&band->ref_count);
  band->storage = g_bytes_ref (storage);
  band->data = data;
  return band;
}

static Band *
band_ref (Band *band)
{
  g_atomic_ref_count_inc (&band->ref_count);
  return band;
}

static void
band_unref (Band *band)
{
  if (g_atomic_ref_count_dec (&band->ref_count))
    {
      g_bytes_unref (band->storage);
      g_free (band);
    }
}

static gsize
band_size (const ChequerGrid *grid, int index)
{
  int rows = MIN (1 << grid->band_shift, grid->rows - (index << grid->band_shift));

  return (gsize) rows * grid->columns;
}

/* Page faults are most of the time that filling a large board takes; huge pages spare them. */
static GBytes *
allocate_zeros (gsize size, guint8 **data)
{
  gsize slack = size >= 2 * HUGE_PAGE_BYTES ? HUGE_PAGE_BYTES : 0;
  guint8 *block = g_malloc0 (size + slack);

  *data = slack > 0 ? block + (-GPOINTER_TO_SIZE (block) & (slack - 1)) : block;
#ifdef MADV_HUGEPAGE
  if (slack > 0)
    madvise (*data, size, MADV_HUGEPAGE);
#endif
  return g_bytes_new_take (block, size + slack);
}

ChequerGrid *
chequer_grid_new (int rows, int columns)
{
  g_autoptr (GBytes) storage = NULL;
  ChequerGrid *grid;
  guint8 *data;

  g_return_val_if_fail (rows > 0 && columns > 0, NULL);

  grid = g_new0 (ChequerGrid, 1);
  grid->rows = rows;
  grid->columns = columns;
  while (((gsize) columns << (grid->band_shift + 1)) <= BAND_BYTES)
    grid->band_shift++;
  grid->n_bands = ((rows - 1) >> grid->band_shift) + 1;
  grid->bands = g_new (Band *, grid->n_bands);

  storage = allocate_zeros ((gsize) rows * columns, &data);
  for (int i = 0; i < grid->n_bands; i++)
    {
      grid->bands[i] = band_new (storage, data);
      data += band_size (grid, i);
    }
  return grid;
}

ChequerGrid *
chequer_grid_copy (const ChequerGrid *grid)
{
  ChequerGrid *copy = g_memdup2 (grid, sizeof *grid);

  copy->bands = g_new (Band *, grid->n_bands);
  for (int i = 0; i < grid->n_bands; i++)
    copy->bands[i] = band_ref (grid->bands[i]);
  return copy;
}

void
chequer_grid_free (ChequerGrid *grid)
{
  if (grid == NULL)
    return;

  for (int i = 0; i < grid->n_bands; i++)
    g_clear_pointer (&grid->bands[i], band_unref);
  g_free (grid->bands);
  g_free (grid);
}

static guint8 *
find_row (const ChequerGrid *grid, int row)
{
  int within_band = row & ((1 << grid->band_shift) - 1);

  return grid->bands[row >> grid->band_shift]->data + (gsize) within_band * grid->columns;
}

const guint8 *
chequer_grid_row (const ChequerGrid *grid, int row)
{
  return find_row (grid, row);
}

guint8 *
chequer_grid_edit_row (ChequerGrid *grid, int row)
{
  int index = row >> grid->band_shift;
  Band *band = grid->bands[index];

  if (!g_atomic_ref_count_compare (&band->ref_count, 1))
    {
      gsize size = band_size (grid, index);
      guint8 *data = g_memdup2 (band->data, size);
      g_autoptr (GBytes) storage = g_bytes_new_take (data, size);

      grid->bands[index] = band_new (storage, data);
      band_unref (band);
    }
  return find_row (grid, row);
}

gboolean
chequer_grid_contains (const ChequerGrid *grid, guint8 value)
{
  for (int i = 0; i < grid->n_bands; i++)
    if (memchr (grid->bands[i]->data, value, band_size (grid, i)) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
same_size (const ChequerGrid *a, const ChequerGrid *b)
{
  return a->rows == b->rows && a->columns == b->columns;
}

gboolean
chequer_grid_equal (const ChequerGrid *a, const ChequerGrid *b)
{
  if (!same_size (a, b))
    return FALSE;

  for (int i = 0; i < a->n_bands; i++)
    if (a->bands[i] != b->bands[i] &&
        memcmp (a->bands[i]->data, b->bands[i]->data, band_size (a, i)) != 0)
      return FALSE;
  return TRUE;
}

gsize
chequer_grid_keep_differences (ChequerGrid *grid, const ChequerGrid *other)
{
  gboolean comparable = other != NULL && same_size (grid, other);
  gsize bytes = grid->n_bands * sizeof (Band *);

  for (int i = 0; i < grid->n_bands; i++)
    {
      if (comparable && grid->bands[i] == other->bands[i])
        g_clear_pointer (&grid->bands[i], band_unref);
      else
        bytes += band_size (grid, i);
    }
  return bytes;
}

void
chequer_grid_make_whole (ChequerGrid *grid, const ChequerGrid *other)
{
  for (int i = 0; i < grid->n_bands; i++)
    if (grid->bands[i] == NULL)
      grid->bands[i] = band_ref (other->bands[i]);
}
