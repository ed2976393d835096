#include "config.h"

#include "core/chequer-board.h"
#include "core/chequer-error.h"

#include <string.h>

static void
test_copy_on_write (void)
{
  static const int sizes[][2] = {
    { 1, 1 }, { 1000, 300 }, { 3, CHEQUER_MAX_SIDE }, { CHEQUER_MAX_SIDE, 1 }, { 2500, 2000 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      int last_row = sizes[i][0] - 1;
      int last_column = sizes[i][1] - 1;
      g_autoptr (ChequerGrid) grid = chequer_grid_new (sizes[i][0], sizes[i][1]);
      g_autoptr (ChequerGrid) copy = chequer_grid_copy (grid);
      const guint8 *own_row;

      g_assert_true (chequer_grid_row (grid, last_row) == chequer_grid_row (copy, last_row));
      chequer_grid_edit_row (grid, last_row)[last_column] = 7;
      g_assert_true (chequer_grid_contains (grid, 7));
      g_assert_false (chequer_grid_contains (copy, 7));
      g_assert_false (chequer_grid_equal (grid, copy));
      g_assert_true (last_row == 0 || chequer_grid_row (grid, 0) == chequer_grid_row (copy, 0));

      /* The copy is now the only holder of its band, and writes in place. */
      own_row = chequer_grid_row (copy, last_row);
      chequer_grid_edit_row (copy, last_row)[last_column] = 7;
      g_assert_true (chequer_grid_row (copy, last_row) == own_row);
      g_assert_true (chequer_grid_equal (grid, copy));
    }
}

static void
test_differences (void)
{
  g_autoptr (ChequerGrid) old = chequer_grid_new (1000, 1000);
  g_autoptr (ChequerGrid) grid = chequer_grid_copy (old);

  chequer_grid_edit_row (grid, 500)[0] = 1;
  g_assert_cmpuint (chequer_grid_keep_differences (old, grid), <, 70000);
  chequer_grid_make_whole (old, grid);
  g_assert_false (chequer_grid_contains (old, 1));
  g_assert_cmpuint (chequer_grid_keep_differences (old, NULL), >=, 1000000);
}

static gpointer
check_snapshot (gpointer data)
{
  g_autoptr (ChequerGrid) snapshot = data;

  for (int row = 1; row < 400; row++)
    g_assert_cmpmem (chequer_grid_row (snapshot, row), 1000, chequer_grid_row (snapshot, 0), 1000);
  return NULL;
}

static void
test_snapshots_on_threads (void)
{
  g_autoptr (ChequerGrid) grid = chequer_grid_new (400, 1000);

  for (int i = 1; i <= 30; i++)
    {
      GThread *reader = g_thread_new ("reader", check_snapshot, chequer_grid_copy (grid));

      for (int row = 0; row < 400; row++)
        memset (chequer_grid_edit_row (grid, row), i, 1000);
      g_thread_join (reader);
    }
}

static void
test_limits (void)
{
  static const gint64 too_large[][2] = { { 8192, 8193 },
                                         { CHEQUER_MAX_SIDE + 1, 1 },
                                         { 1, G_MAXINT64 } };

  g_assert_true (chequer_board_check_size (8192, 8192, NULL));
  g_assert_true (chequer_board_check_size (512, CHEQUER_MAX_SIDE, NULL));
  g_assert_false (chequer_board_check_size (0, 5, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (too_large); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (chequer_board_check_size (too_large[i][0], too_large[i][1], &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/copy-on-write", test_copy_on_write);
  g_test_add_func ("/grid/differences", test_differences);
  g_test_add_func ("/grid/snapshots-on-threads", test_snapshots_on_threads);
  g_test_add_func ("/grid/limits", test_limits);
  return g_test_run ();
}
