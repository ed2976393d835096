#include "core/chequer-error.h"
#include "core/solve/repeat/chequer-repeat.h"
#include "samples.h"

static ChequerRepeat
find_in (const ChequerBoard *board, ChequerRect *area)
{
  ChequerRepeat roles;

  g_assert_true (chequer_find_repeat_in_area (board, area, &roles, NULL, NULL));
  return roles;
}

/* For a repeat that fits a tile, and has no border. */
static ChequerTile
find (const ChequerBoard *board)
{
  ChequerRect area = chequer_board_get_bounds (board);
  ChequerRepeat roles = find_in (board, &area);
  ChequerTile pattern = { roles.rows, roles.columns };

  g_assert_true (area.rows == board->rows && area.columns == board->columns);
  g_assert_cmpint (MAX (roles.rows, roles.columns), <=, CHEQUER_MAX_TILE_SIDE);
  for (int i = 0; i < roles.rows * roles.columns; i++)
    pattern.cells[i / roles.columns][i % roles.columns] = roles.cells[i];
  g_free (roles.cells);
  return pattern;
}

/* That the search of @area ends in the @expected one, with the same roles in the same places as the
 * @planted tile, in one that is no larger. */
static void
assert_finds_in (const ChequerBoard *board,
                 ChequerRect area,
                 const ChequerBoard *planted,
                 ChequerRect expected)
{
  ChequerRepeat roles = find_in (board, &area);
  int numbers[256] = { 0 };
  int n_roles = 0;

  g_test_message ("%d x %d for %d x %d, in %d x %d", roles.rows, roles.columns, planted->rows,
                  planted->columns, area.rows, area.columns);
  g_assert_cmpmem (&area, sizeof area, &expected, sizeof expected);
  g_assert_true (roles.rows > 0 && planted->rows % roles.rows == 0 &&
                 planted->columns % roles.columns == 0);
  for (int row = 0; row < planted->rows; row++)
    for (int column = 0; column < planted->columns; column++)
      {
        int *number = &numbers[chequer_board_get (planted, row, column)];

        *number = *number > 0 ? *number : ++n_roles;
        g_assert_cmpint (roles.cells[row % roles.rows * roles.columns + column % roles.columns], ==,
                         *number - 1);
      }
  g_free (roles.cells);
}

static void
assert_finds (const ChequerBoard *board, const ChequerBoard *planted)
{
  assert_finds_in (board, chequer_board_get_bounds (board), planted,
                   chequer_board_get_bounds (board));
}

static void
assert_finds_framed (const ChequerBoard *inside,
                     const ChequerBoard *planted,
                     const int depths[4],
                     guint8 color)
{
  g_autoptr (ChequerBoard) board = sample_framed (inside, depths, color);

  assert_finds_in (board, chequer_board_get_bounds (board), planted,
                   (ChequerRect){ depths[0], depths[1], inside->rows, inside->columns });
}

static void
flip (ChequerBoard *board, int row, int column)
{
  chequer_board_set (board, row, column, !chequer_board_get (board, row, column));
}

static void
flip_some (GRand *rand, ChequerBoard *board, int n_cells)
{
  for (int i = 0; i < n_cells; i++)
    {
      int row = g_rand_int_range (rand, 0, board->rows);

      flip (board, row, g_rand_int_range (rand, 0, board->columns));
    }
}

/* Three and a half repeats each way, with three mistakes. */
static ChequerBoard *
make_chart (GRand *rand, const ChequerBoard *tile)
{
  ChequerBoard *board =
      sample_tiled (tile, MAX (48, tile->rows * 7 / 2), MAX (48, tile->columns * 7 / 2));

  flip_some (rand, board, 3);
  return board;
}

static void
test_small_charts (void)
{
  static const char *const examples[][2] = {
    { "A", "A" },
    { "AAAA/AAAA/AABA/AAAA", "A" },
    { "AB/BA", NULL },
    { "ABCDEFG", NULL },
    { "__/__", NULL },
    { "ABAB", "AB" },
    { "ABCDABCD", "ABCD" },
    { "ABABABAAABABAB", "AB" },
    { "ABCABCABBABCABC", "ABC" },
    { "A/B/B/A/B/B/A/B/B", "A/B/B" },
    { "ABA/BAB/ABA", "AB/BA" },
    { "ABAB/BABA/ABBB/BABA", "AB/BA" },
    { "ABAB/BABA/ABCB/BABA", "AB/BA" },
    { "AB____/BA____/ABABAB/BAB_BA", "AB/BA" },
    { "ABCCBABCCB/CCABACCABA/BACAABACAA", "ABCCB/CCABA/BACAA" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new (examples[i][0]);
      ChequerTile pattern = find (board);
      g_autofree char *text = pattern.rows > 0 ? chequer_tile_to_string (&pattern) : NULL;

      g_test_message ("%s", examples[i][0]);
      g_assert_cmpstr (text, ==, examples[i][1]);
    }
}

static void
test_charts_with_two_mistakes (void)
{
  static const struct
  {
    const char *tile;
    int side;
  } examples[] = { { "AB/BA", 8 }, { "AABA/AAAB/ABBB/BABB", 12 }, { "ABC/BCA/CAB", 9 } };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (ChequerBoard) tile = test_board_new (examples[i].tile);
      g_autoptr (ChequerBoard) board = sample_tiled (tile, examples[i].side, examples[i].side);

      chequer_board_set (board, 0, 0, 1);
      chequer_board_set (board, 5, 4, !chequer_board_get (board, 5, 4));
      assert_finds (board, tile);
    }
}

static void
test_planted_tiles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 100; i++)
    {
      int rows = g_rand_int_range (rand, 1, 10);
      g_autoptr (ChequerBoard) tile = test_board_new_random (rand, rows, 1 + i % 9, 2 + i % 5);
      g_autoptr (ChequerBoard) board = sample_tiled (tile, 40 + i % 7, 45);

      sample_spoil (rand, board, 0.05);
      for (int hole = 0; hole < i % 3 * 60; hole++)
        chequer_board_set (board, hole / 12, hole % 12, CHEQUER_HOLE);
      assert_finds (board, tile);
    }
}

/* The tile differs in one cell from four copies of a smaller one. */
static void
test_sampled_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (ChequerBoard) quarter = test_board_new_random (rand, 16, 16, 3);
  g_autoptr (ChequerBoard) tile = sample_tiled (quarter, 32, 32);
  g_autoptr (ChequerBoard) board = NULL;

  chequer_board_set (tile, 20, 21, !chequer_board_get (tile, 20, 21));
  board = sample_tiled (tile, 1200, 1280);
  sample_spoil (rand, board, 0.2);
  assert_finds (board, tile);
}

static void
test_long_repeats (void)
{
  static const int sizes[][3] = {
    { 33, 5, 2 }, { 7, 61, 3 }, { 200, 24, 2 }, { 1, 199, 4 }, { 200, 200, 5 }
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (ChequerBoard) tile =
          test_board_new_random (rand, sizes[i][0], sizes[i][1], sizes[i][2]);
      g_autoptr (ChequerBoard) board = make_chart (rand, tile);

      assert_finds (board, tile);
    }
}

/* A cell or two on a ground that is blank, or that repeats much sooner. */
static void
test_sparse_repeats (void)
{
  static const char *const grounds[] = { "A", "AB/BA", "A/A/B", "ABAA/AAAA/AAAB/AAAA" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < 8; i++)
    {
      g_autoptr (ChequerBoard) ground = test_board_new (grounds[i % 4]);
      g_autoptr (ChequerBoard) tile = sample_tiled (ground, 12 * (2 + i), 36 - 4 * i);
      g_autoptr (ChequerBoard) board = NULL;

      chequer_palette_add_unused (&tile->palette);
      flip_some (rand, tile, 1 + i / 4);
      board = make_chart (rand, tile);
      assert_finds (board, tile);
      assert_finds_framed (board, tile, (int[]){ 2, 2, 2, 2 }, 3);
    }
}

static void
test_borders (void)
{
  static const int depths[][4] = {
    { 1, 1, 1, 1 }, { 4, 4, 4, 4 }, { 3, 0, 0, 0 }, { 0, 0, 2, 7 }, { 60, 50, 40, 70 }
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (ChequerBoard) tile = test_board_new ("ABCAA/BAACA/AABAC/CAAAB");
  g_autoptr (ChequerBoard) chart = make_chart (rand, tile);
  g_autoptr (ChequerBoard) tall = sample_tiled (tile, 2400, 1400);
  g_autoptr (ChequerBoard) small = sample_tiled (tile, 12, 15);

  for (gsize i = 0; i < G_N_ELEMENTS (depths); i++)
    {
      assert_finds_framed (chart, tile, depths[i], 0);
      assert_finds_framed (chart, tile, depths[i], 3);
    }
  assert_finds_framed (small, tile, depths[0], 1);
  assert_finds_framed (tall, tile, depths[1], 1);
}

static void
test_patterned_border (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_autoptr (ChequerBoard) tile = test_board_new_random (rand, 7, 9, 3);
  g_autoptr (ChequerBoard) chart = make_chart (rand, tile);
  g_autoptr (ChequerBoard) board = sample_framed (chart, (int[]){ 3, 3, 3, 3 }, 4);
  ChequerRect inside = { 3, 3, chart->rows, chart->columns };

  for (int row = 0; row < board->rows; row++)
    for (int column = row % 2; column < board->columns; column += 2)
      if (!chequer_rect_contains (inside, (ChequerCell){ row, column }))
        chequer_board_set (board, row, column, 0);
  assert_finds_in (board, chequer_board_get_bounds (board), tile, inside);

  /* Nothing outside a given area counts, and its border is told in the board's numbers. */
  assert_finds_in (board, (ChequerRect){ 1, 2, 50, 30 }, tile, (ChequerRect){ 3, 3, 48, 29 });
}

/* Also in a row that is of one color, and where they are a whole number of repeats apart. */
static void
test_mistakes_at_the_edge (void)
{
  static const char *const tiles[] = { "AB/BA", "AAAA/ABAA/BBBA/ABAA", "A/B" };

  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    {
      g_autoptr (ChequerBoard) tile = test_board_new (tiles[i]);
      g_autoptr (ChequerBoard) board = sample_tiled (tile, 48, 48);

      for (int column = 0; column < 6; column++)
        flip (board, 0, 20 + column);
      flip (board, 47, 3);
      flip (board, 47, 27);
      assert_finds (board, tile);
    }
}

static void
test_framed_noise_has_none (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (int i = 0; i < 6; i++)
    {
      g_autoptr (ChequerBoard) noise = test_board_new_random (rand, 20 + 9 * i, 40, 2 + i % 3);
      g_autoptr (ChequerBoard) board = sample_framed (noise, (int[]){ 2, 2, 2, 2 }, 5 * (i % 2));

      g_assert_cmpint (find (board).rows, ==, 0);
    }
}

static void
test_noise_has_none (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (ChequerBoard) board = test_board_new_random (rand, 12 + i / 2, 16, 2 + i % 6);

      sample_flood (rand, board, i % 2 * 0.3);
      g_assert_cmpint (find (board).rows, ==, 0);
    }
}

static void
test_too_many_colors (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (ChequerBoard) tile = test_board_new_random (rand, 10, 11, 32);
  g_autoptr (ChequerBoard) board = sample_tiled (tile, 50, 55);
  ChequerTile pattern = find (board);

  g_assert_cmpint (pattern.rows, ==, 10);
  g_assert_cmpint (pattern.columns, ==, 11);
  g_assert_cmpint (chequer_tile_count_roles (&pattern), ==, CHEQUER_MAX_ROLES);
}

static void
test_cancelled (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("ABAB/BABA");
  g_autoptr (GError) error = NULL;
  ChequerRect area = chequer_board_get_bounds (board);
  ChequerRepeat roles;

  g_assert_false (
      chequer_find_repeat_in_area (board, &area, &roles, &(ChequerProgress){ TRUE }, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/repeat/small-charts", test_small_charts);
  g_test_add_func ("/repeat/charts-with-two-mistakes", test_charts_with_two_mistakes);
  g_test_add_func ("/repeat/planted-tiles", test_planted_tiles);
  g_test_add_func ("/repeat/sampled-board", test_sampled_board);
  g_test_add_func ("/repeat/long-repeats", test_long_repeats);
  g_test_add_func ("/repeat/sparse-repeats", test_sparse_repeats);
  g_test_add_func ("/repeat/borders", test_borders);
  g_test_add_func ("/repeat/patterned-border", test_patterned_border);
  g_test_add_func ("/repeat/mistakes-at-the-edge", test_mistakes_at_the_edge);
  g_test_add_func ("/repeat/framed-noise-has-none", test_framed_noise_has_none);
  g_test_add_func ("/repeat/noise-has-none", test_noise_has_none);
  g_test_add_func ("/repeat/too-many-colors", test_too_many_colors);
  g_test_add_func ("/repeat/cancelled", test_cancelled);
  return g_test_run ();
}
