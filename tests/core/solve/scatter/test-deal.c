#include "contacts.h"
#include "core/chequer-error.h"
#include "core/solve/scatter/chequer-deal.h"
#include "support/boards.h"

#include <string.h>

typedef struct
{
  int rows;
  int columns;
  gboolean corners;
  guint32 counts[CHEQUER_MAX_COLORS];
} Order;

static ChequerBoard *
create_shape (const Order *order)
{
  ChequerBoard *shape = chequer_board_new (order->rows, order->columns);

  while (order->counts[shape->palette.n_colors] > 0)
    chequer_palette_add_unused (&shape->palette);
  shape->goal.corners = order->corners;
  return shape;
}

/* Every piece is on the board or among the spares, and the contacts are counted rightly. */
static ChequerDeal *
deal_on (const ChequerBoard *shape, const guint32 *counts, guint32 seed)
{
  ChequerDeal *deal = chequer_deal_new (shape, counts, seed, NULL, NULL);
  guint32 laid[256];

  g_assert_nonnull (deal);
  chequer_board_count_cells (deal->board, laid);
  for (int color = 0; color < shape->palette.n_colors; color++)
    g_assert_cmpuint (laid[color] + deal->board->palette.colors[color].spares, ==, counts[color]);
  g_assert_cmpuint (deal->n_contacts, ==, contacts_count (deal->board));
  g_assert_cmpint (deal->trouble != NULL, ==, deal->n_contacts > 0);
  return deal;
}

static ChequerDeal *
deal_order (const Order *order, guint32 seed)
{
  g_autoptr (ChequerBoard) shape = create_shape (order);

  return deal_on (shape, order->counts, seed);
}

/* The share of the cells that have the color of the cell of @other at an offset. */
static double
compare_shifted (const ChequerBoard *board, const ChequerBoard *other, int down, int right)
{
  int n_same = 0;
  int n_cells = 0;

  for (int row = 0; row + down < board->rows; row++)
    for (int column = MAX (-right, 0); column < board->columns - MAX (right, 0);
         column++, n_cells++)
      n_same += chequer_board_get (board, row, column) ==
                chequer_board_get (other, row + down, column + right);
  return (double) n_same / MAX (n_cells, 1);
}

static void
test_even_and_mixed (void)
{
  static const Order orders[] = {
    { 7, 8, TRUE, { 10, 10, 10, 10, 6, 6, 4 } },
    { 6, 8, FALSE, { 12, 12, 12, 12 } },
    { 18, 18, TRUE, { 36, 36, 36, 36, 18, 18, 18, 18, 18, 18, 18, 18, 18, 18 } },
    { 21, 30, FALSE, { 200, 200, 200, 26, 4 } },
  };

  for (guint32 i = 0; i < 4 * G_N_ELEMENTS (orders); i++)
    {
      const Order *order = &orders[i / 4];
      g_autoptr (ChequerDeal) deal = deal_order (order, i);
      g_autoptr (ChequerDeal) again = deal_order (order, i);
      g_autoptr (ChequerDeal) other = deal_order (order, i + 1);
      int leans[2][CHEQUER_MAX_COLORS] = { { 0 } };

      g_assert_cmpuint (deal->n_contacts, ==, 0);
      g_assert_true (chequer_board_equal (deal->board, again->board));
      g_assert_cmpfloat (compare_shifted (deal->board, other->board, 0, 0), <, 0.6);

      /* In stripes, cells at some small distance would nearly always be alike. */
      for (int k = 0; k < 15; k++)
        if (k / 5 > 0 || k % 5 > 2)
          g_assert_cmpfloat (compare_shifted (deal->board, deal->board, k / 5, k % 5 - 2), <, 0.65);

      for (int row = 0; row < order->rows; row++)
        for (int column = 0; column < order->columns; column++)
          {
            guint8 color = chequer_board_get (deal->board, row, column);

            leans[0][color] += CLAMP (2 * row + 1 - order->rows, -1, 1);
            leans[1][color] += CLAMP (2 * column + 1 - order->columns, -1, 1);
          }
      for (int color = 0; color < CHEQUER_MAX_COLORS; color++)
        g_assert_cmpint (MAX (ABS (leans[0][color]), ABS (leans[1][color])), <=, 3);
    }
}

/* These counts leave little or no freedom. */
static void
test_crowded (void)
{
  static const Order orders[] = {
    { 6, 8, TRUE, { 12, 12, 12, 12 } },   { 20, 20, TRUE, { 100, 100, 100, 100 } },
    { 7, 7, TRUE, { 16, 12, 12, 9 } },    { 15, 15, TRUE, { 45, 45, 45, 45, 45 } },
    { 15, 15, FALSE, { 113, 112 } },      { 20, 20, FALSE, { 200, 120, 80 } },
    { 20, 21, FALSE, { 140, 140, 140 } }, { 1, 1, TRUE, { 1 } },
  };

  for (guint32 i = 0; i < 2 * G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (ChequerDeal) deal = deal_order (&orders[i / 2], i);

      g_assert_cmpuint (deal->n_contacts, ==, 0);
    }
}

static int
find_fewest_contacts (ChequerBoard *board, guint32 *left, int i)
{
  int fewest = G_MAXINT;

  if (i == board->rows * board->columns)
    return contacts_count (board);
  for (int color = 0; color < board->palette.n_colors; color++)
    if (left[color] > 0)
      {
        int n_contacts;

        left[color]--;
        chequer_board_set (board, i / board->columns, i % board->columns, color);
        n_contacts = find_fewest_contacts (board, left, i + 1);
        fewest = MIN (fewest, n_contacts);
        left[color]++;
      }
  return fewest;
}

static void
test_impossible_counts (void)
{
  Order orders[] = {
    { 4, 4, FALSE, { 12, 4 } },
    { 3, 4, TRUE, { 7, 3, 2 } },
    { 3, 3, TRUE, { 3, 3, 3 } },
    { 2, 5, FALSE, { 6, 2, 2 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (ChequerBoard) shape = create_shape (&orders[i]);
      g_autoptr (ChequerDeal) deal = deal_on (shape, orders[i].counts, 1);

      g_assert_cmpint (deal->n_contacts, ==, find_fewest_contacts (shape, orders[i].counts, 0));
      g_assert_cmpint (g_str_has_prefix (deal->trouble, "A has too many pieces"), ==, i != 2);
    }
}

static void
test_shape_locks_and_looks (void)
{
  g_autoptr (ChequerBoard) shape = test_board_new ("ABCDEF__/AAAAAA__/AAAAAAAA/AAAAAAAA/_AAAAAAA");
  const guint32 counts[CHEQUER_MAX_COLORS] = { 7, 7, 7, 7, 4, 3 };

  shape->goal.corners = TRUE;
  chequer_palette_join_looks (&shape->palette, 4, 5);
  chequer_board_set_locked (shape, 0, 2, TRUE);
  chequer_board_set_locked (shape, 3, 3, TRUE);
  for (guint32 seed = 0; seed < 5; seed++)
    {
      g_autoptr (ChequerDeal) deal = deal_on (shape, counts, seed);

      g_assert_cmpuint (deal->n_contacts, ==, 0);
      g_assert_cmpint (chequer_board_get (deal->board, 0, 2), ==, 2);
      g_assert_cmpint (chequer_board_get (deal->board, 3, 3), ==, 0);
      g_assert_true (chequer_board_is_locked (deal->board, 3, 3));
      g_assert_cmpint (chequer_board_get (deal->board, 4, 0), ==, CHEQUER_HOLE);
    }
}

static void
test_left_over (void)
{
  g_autoptr (ChequerDeal) even = deal_order (&(Order){ 6, 7, FALSE, { 12, 12, 12, 12 } }, 1);
  g_autoptr (ChequerDeal) plenty = deal_order (&(Order){ 5, 6, FALSE, { 1000, 10, 10 } }, 1);

  for (int color = 0; color < 4; color++)
    g_assert_cmpfloat_with_epsilon (even->board->palette.colors[color].spares, 1.5, 0.6);
  g_assert_cmpuint (plenty->n_contacts, ==, 0);
}

static void
test_refusals (void)
{
  const Order order = { 4, 4, FALSE, { 3, 4 } };
  const guint32 enough[CHEQUER_MAX_COLORS] = { 8, 8 };
  g_autoptr (ChequerBoard) shape = create_shape (&order);
  g_autoptr (GError) error = NULL;
  ChequerProgress progress = { 0 };

  g_assert_null (chequer_deal_new (shape, order.counts, 1, NULL, &error));
  g_assert_nonnull (strstr (error->message, "7 for 16 cells"));
  g_clear_error (&error);

  chequer_progress_cancel (&progress);
  g_assert_null (chequer_deal_new (shape, enough, 1, &progress, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
}

/* Even shares of these allow no layout without contacts, but others do. */
static void
test_left_over_gives_way (void)
{
  static const Order orders[] = {
    { 7, 7, TRUE, { 20, 20, 20, 20 } },
    { 5, 9, TRUE, { 100, 100, 100, 100 } },
  };

  for (guint32 i = 0; i < 3 * G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (ChequerDeal) deal = deal_order (&orders[i / 3], i);

      g_assert_cmpuint (deal->n_contacts, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deal/even-and-mixed", test_even_and_mixed);
  g_test_add_func ("/deal/crowded", test_crowded);
  g_test_add_func ("/deal/impossible-counts", test_impossible_counts);
  g_test_add_func ("/deal/shape-locks-and-looks", test_shape_locks_and_looks);
  g_test_add_func ("/deal/left-over", test_left_over);
  g_test_add_func ("/deal/left-over-gives-way", test_left_over_gives_way);
  g_test_add_func ("/deal/refusals", test_refusals);
  return g_test_run ();
}
