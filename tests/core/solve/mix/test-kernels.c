#include "core/solve/mix/chequer-kernels.h"

#include <string.h>

#define SIZE (20 * CHEQUER_LANES)

typedef void (*CompareFunc) (const ChequerKernels *const sets[2], GRand *rand, int n_items);

static void
fill_randomly (GRand *rand, gpointer bytes, gsize size, int mask)
{
  for (gsize i = 0; i < size; i++)
    ((guint8 *) bytes)[i] = g_rand_int (rand) & mask;
}

static void
compare_bits (const ChequerKernels *const sets[2], GRand *rand, int n_items)
{
  const guint8 colors[] = { 0x81, 0x00 };
  ChequerWord words[2][SIZE / 64] = { 0 };
  guint64 labels[SIZE / 64];
  guint8 cells[SIZE];
  gint32 expected = 0;

  fill_randomly (rand, cells, sizeof cells, 0x81);
  fill_randomly (rand, labels, sizeof labels, 0xff);
  for (int i = 0; i < n_items; i++)
    expected += cells[i] == colors[!((labels[i / 64] >> i % 64) & 1)];

  for (int i = 0; i < 2; i++)
    {
      gint32 count;

      sets[i]->pack (words[i], cells, n_items, colors);
      sets[i]->count_mismatches (&count, words[i], 1, SIZE / 64, labels);
      g_assert_cmpint (count, ==, expected);
    }
  g_assert_cmpmem (words[0], sizeof words[0], words[1], sizeof words[1]);
}

static void
compare_counts (const ChequerKernels *const sets[2], GRand *rand, int n_items)
{
  int padded = chequer_pad_to_lanes (n_items);
  gint32 counts[2][SIZE];
  gint32 changes[2][SIZE];

  fill_randomly (rand, counts[0], sizeof counts[0], 0x07);
  fill_randomly (rand, changes, sizeof changes, 0x07);
  memcpy (counts[1], counts[0], sizeof counts[0]);

  g_assert_cmpint (sets[0]->slide (counts[0], changes[0], changes[1], padded), ==,
                   sets[1]->slide (counts[1], changes[0], changes[1], padded));
  g_assert_cmpmem (counts[0], sizeof counts[0], counts[1], sizeof counts[1]);
  g_assert_cmpint (sets[0]->count_at_least (counts[0], padded, counts[0][0]), ==,
                   sets[1]->count_at_least (counts[0], padded, counts[0][0]));
}

static void
compare_branch (const ChequerKernels *const sets[2], GRand *rand, int n_items)
{
  int width = chequer_pad_to_lanes (n_items);
  gint16 sums[2][SIZE] = { 0 };
  gint16 inputs[3 * SIZE];
  gint32 norms[2][2];

  for (int i = 0; i < 3 * SIZE; i++)
    inputs[i] = g_rand_int_range (rand, -10000, 10000);
  for (int i = 0; i < 2; i++)
    sets[i]->branch (sums[i], inputs, inputs + SIZE, n_items % 3 - 1, width, norms[i]);
  g_assert_cmpmem (sums[0], sizeof sums[0], sums[1], sizeof sums[1]);
  g_assert_cmpmem (norms[0], sizeof norms[0], norms[1], sizeof norms[1]);
}

/* Whole numbers, so that nothing is rounded. */
static void
compare_doubles (const ChequerKernels *const sets[2], GRand *rand, int n_items)
{
  double sums[2][SIZE];
  double terms[SIZE];

  for (int i = 0; i < SIZE; i++)
    {
      sums[0][i] = sums[1][i] = g_rand_int_range (rand, 1, 1000);
      terms[i] = g_rand_int_range (rand, -1000, 1000);
    }
  for (int i = 0; i < 2; i++)
    sets[i]->add_scaled (sums[i], terms, 3, n_items);
  for (int i = 0; i < SIZE; i++)
    g_assert_cmpfloat (sums[0][i], ==, sums[1][i]);
  g_assert_cmpfloat (sets[0]->dot (sums[0], terms, n_items), ==,
                     sets[1]->dot (sums[0], terms, n_items));
}

static void
test_fast_matches_portable (void)
{
  const CompareFunc funcs[] = { compare_bits, compare_counts, compare_branch, compare_doubles };
  const ChequerKernels *const sets[] = { chequer_kernels_get_portable (), chequer_kernels_get () };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  if (sets[0] == sets[1])
    {
      g_test_skip ("This processor has only the portable kernels");
      return;
    }

  for (int n_items = 1; n_items <= SIZE; n_items++)
    for (gsize i = 0; i < G_N_ELEMENTS (funcs); i++)
      funcs[i](sets, rand, n_items);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kernels/fast-matches-portable", test_fast_matches_portable);
  return g_test_run ();
}
