#include "formats/cells/chequer-cells.h"
#include "reading.h"

#define SIDE 12

static gboolean
is_used (const ChequerRect *used, guint n_used, ChequerRect area)
{
  for (guint i = 0; i < n_used; i++)
    if (!chequer_rect_is_empty (chequer_rect_intersect (used[i], area)))
      return TRUE;
  return FALSE;
}

/* Every cell is in one block, no block has an empty line, and no two blocks touch. */
static void
test_blocks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int trial = 0; trial < 500; trial++)
    {
      ChequerRect used[SIDE];
      guint n_used = trial % SIDE;
      g_autoptr (GArray) blocks = NULL;
      const ChequerRect *found;

      for (guint i = 0; i < n_used; i++)
        used[i] = (ChequerRect){ g_rand_int_range (rand, 0, SIDE), g_rand_int_range (rand, 0, SIDE),
                                 g_rand_int_range (rand, 1, 3), g_rand_int_range (rand, 1, 4) };
      blocks = chequer_find_blocks (used, n_used);
      found = (const ChequerRect *) blocks->data;

      for (guint i = 0; i < n_used; i++)
        g_assert_true (is_used (found, blocks->len, used[i]));
      for (guint i = 0; i < blocks->len; i++)
        {
          ChequerRect b = found[i];

          g_assert_false (is_used (
              found, i, (ChequerRect){ b.row - 1, b.column - 1, b.rows + 2, b.columns + 2 }));
          for (int row = b.row; row < b.row + b.rows; row++)
            g_assert_true (is_used (used, n_used, (ChequerRect){ row, b.column, 1, b.columns }));
          for (int column = b.column; column < b.column + b.columns; column++)
            g_assert_true (is_used (used, n_used, (ChequerRect){ b.row, column, b.rows, 1 }));
        }
    }
}

static ChequerSpan
get_number_on_top (gpointer data, int row, int column)
{
  static const char digits[] = "123";

  return chequer_span_new (digits + column, row == 0);
}

static guint32
get_fill (gpointer is_shaded, int row, int column)
{
  return row == 0 && *(gboolean *) is_shaded ? 2 : (row + column) % 2;
}

/* Numbers that were typed over the board's own colors do not make a margin. */
static void
test_fills (void)
{
  for (gboolean is_shaded = FALSE; is_shaded <= TRUE; is_shaded++)
    {
      g_autoptr (ChequerReading) reading = chequer_reading_new ();
      ChequerCells cells = { get_number_on_top, get_fill, &is_shaded };
      ChequerRect area = chequer_cells_skip_margins (&(ChequerReader){ .reading = reading }, &cells,
                                                     (ChequerRect){ 0, 0, 3, 3 });

      g_assert_cmpint (area.row, ==, is_shaded);
      g_assert_cmpint (reading->notices->len, ==, is_shaded);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cells/blocks", test_blocks);
  g_test_add_func ("/cells/fills", test_fills);
  return g_test_run ();
}
