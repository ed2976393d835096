#include "formats/cells/chequer-tokens.h"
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

/* Each cell is a digit or "." for no text, and then a letter for its fill or "-" for none. */
static ChequerTokens *
make_tokens (const char *const *rows)
{
  ChequerTokens *tokens = chequer_tokens_new ();

  for (int row = 0; rows[row] != NULL; row++)
    {
      int length = (int) strlen (rows[row]) / 2;
      guint32 *ids = chequer_tokens_add_row (tokens, row + 1, length, NULL);

      for (const char *p = rows[row]; *p != '\0'; p += 2)
        *ids++ = chequer_tokens_intern (
            tokens, (ChequerToken){ chequer_span_new (p, *p != '.'),
                                    p[1] == '-' ? CHEQUER_NO_FILL : (guint32) p[1] });
    }
  return tokens;
}

static void
assert_board_is (const char *const *rows, ChequerRect expected)
{
  g_autoptr (ChequerReading) reading = chequer_reading_new ();
  g_autoptr (ChequerTokens) tokens = make_tokens (rows);
  ChequerRect area = chequer_tokens_skip_margins (tokens, &(ChequerReader){ .reading = reading },
                                                  chequer_tokens_get_bounds (tokens));

  g_assert_true (chequer_rect_equal (area, expected));
}

/* Numbers that were typed over the board's own colors do not make a margin. Shaded ones do, even
 * where they take turns on the two sides. */
static void
test_fills (void)
{
  assert_board_is ((const char *[]){ "1a2b3a", ".b.a.b", NULL }, (ChequerRect){ 0, 0, 2, 3 });
  assert_board_is ((const char *[]){ "1s2s3s", ".b.a.b", NULL }, (ChequerRect){ 1, 0, 1, 3 });
  assert_board_is ((const char *[]){ "6s.a.b.-", ".-.b.a5s", "4s.a.b.-", ".-.b.a3s", "2s.a.a.-",
                                     ".-.b.b1s", NULL },
                   (ChequerRect){ 0, 1, 6, 2 });
}

/* The blocks of a matrix are those of its single cells, whatever short cuts are taken. */
static void
test_blocks_of_tokens (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int trial = 0; trial < 500; trial++)
    {
      g_autoptr (ChequerTokens) tokens = chequer_tokens_new ();
      g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (ChequerRect));
      guint32 cross = chequer_tokens_intern (
          tokens, (ChequerToken){ chequer_span_new ("x", 1), CHEQUER_NO_FILL });
      g_autoptr (GArray) found = NULL;
      g_autoptr (GArray) expected = NULL;

      for (int row = 0; row < SIDE; row++)
        {
          int length = g_rand_int_range (rand, 0, SIDE);
          guint32 *ids = chequer_tokens_add_row (tokens, row + 1, length, NULL);

          for (int column = 0; column < length; column++)
            if (g_rand_int_range (rand, 0, 10) <= trial % 10)
              {
                ids[column] = cross;
                g_array_append_vals (cells, &(ChequerRect){ row, column, 1, 1 }, 1);
              }
        }
      found = chequer_tokens_find_blocks (tokens, chequer_tokens_get_bounds (tokens));
      expected = chequer_find_blocks ((const ChequerRect *) cells->data, cells->len);
      g_assert_cmpmem (found->data, found->len * sizeof (ChequerRect), expected->data,
                       expected->len * sizeof (ChequerRect));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cells/blocks", test_blocks);
  g_test_add_func ("/cells/blocks-of-tokens", test_blocks_of_tokens);
  g_test_add_func ("/cells/fills", test_fills);
  return g_test_run ();
}
