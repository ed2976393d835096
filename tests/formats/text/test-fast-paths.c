#include "formats/table/chequer-plain.h"
#include "formats/text/chequer-byte-map.h"
#include "reading.h"

static void
test_translate (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  char bytes[100];
  guint8 cells[sizeof bytes];

  for (int i = 0; i < 3000; i++)
    {
      int n = g_rand_int_range (rand, 1, sizeof bytes + 1);
      ChequerByteMap map = { 0 };
      gboolean all_known = TRUE;

      for (int k = 0; k < n; k++)
        {
          bytes[k] = (char) g_rand_int_range (rand, 0, 1 + i % 128);
          chequer_byte_map_set (&map, bytes[k], k % 9 == 0 ? CHEQUER_HOLE : k);
        }
      if (g_rand_boolean (rand))
        bytes[g_rand_int_range (rand, 0, n)] = (char) g_rand_int_range (rand, -128, 128);
      for (int k = 0; k < n; k++)
        all_known &= chequer_byte_map_get (&map, bytes[k]) >= 0;

      g_assert_cmpint (chequer_byte_map_translate (&map, bytes, cells, n), ==, all_known);
      for (int k = 0; all_known && k < n; k++)
        g_assert_cmpint (cells[k], ==, chequer_byte_map_get (&map, bytes[k]));
    }
}

static void
test_counts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  char text[600];

  for (gsize length = 0; length < sizeof text; length++)
    {
      ChequerSpan span = chequer_span_new (text, length);
      gsize n_spaces = 0;

      for (gsize i = 0; i < length; i++)
        {
          text[i] = g_rand_int_range (rand, 0, length % 2 ? 3 : 500) == 0 ? ' ' : 'x';
          n_spaces += text[i] == ' ';
        }
      g_assert_cmpuint (chequer_span_count (span, ' '), ==, n_spaces);
      g_assert_cmpint (chequer_span_is_graphic_ascii (span), ==, n_spaces == 0);
    }
}

static gboolean
is_plain (const GString *text)
{
  g_autoptr (ChequerReading) reading = chequer_reading_new ();
  g_autoptr (ChequerBoard) board = chequer_read_plain (&(ChequerReader){ .reading = reading },
                                                       chequer_span_new (text->str, text->len));

  return board != NULL;
}

static void
assert_same_outcome (const char *fast_text, const char *plain_text)
{
  g_autoptr (GError) fast_error = NULL;
  g_autoptr (GError) plain_error = NULL;
  g_autoptr (ChequerReading) fast = test_try_read (fast_text, -1, NULL, &fast_error);
  g_autoptr (ChequerReading) plain = test_try_read (plain_text, -1, NULL, &plain_error);

  g_assert_cmpstr (fast_error != NULL ? fast_error->message : NULL, ==,
                   plain_error != NULL ? plain_error->message : NULL);
  if (fast == NULL || plain == NULL)
    return;

  g_assert_true (chequer_board_equal (fast->board, plain->board));
  g_assert_cmpuint (fast->notices->len, ==, plain->notices->len);
  g_assert_cmpint (fast->dialect.crlf, ==, plain->dialect.crlf);
}

/* The last round is large enough for threads, and has labels that only they come across. */
static void
test_plain (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (int i = 60; i >= 0; i--)
    {
      int rows = i > 0 ? g_rand_int_range (rand, 16, 40) : 1500;
      int columns = i > 0 ? g_rand_int_range (rand, 64, 200) : 1501;
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *spaced = NULL;

      if (i % 5 == 0)
        g_string_printf (text, i % 2 ? "%d %d\r\n" : "%d %d\n", rows, columns);
      for (int row = 0; row < rows; row++)
        {
          for (int column = 0; column < columns; column++)
            g_string_append_c (text, g_rand_int_range (rand, 0, rows * columns) < 20
                                         ? "abcXYZ.#09"[g_rand_int_range (rand, 0, 10)]
                                         : "AB"[column % 2]);
          g_string_append (text, i % 3 == 0 && row == rows - 1 && row > 0 ? ""
                                 : i % 2                                  ? "\r\n"
                                                                          : "\n");
        }

      g_assert_true (is_plain (text));
      if (i % 4 == 1)
        text->str[g_rand_int_range (rand, 0, (gint32) text->len)] = " ,\n["[i / 4 % 4];

      spaced = g_strconcat (text->str, "   ", NULL);
      assert_same_outcome (text->str, spaced);
    }
}

/* With wide gaps, cells are too long to be remembered, and get the plain reading. */
static void
append_cells (GString *text, const char *cells, const char *quote, char separator, gboolean is_wide)
{
  for (int i = 0; cells[i] != '\0'; i++)
    {
      if (i > 0)
        g_string_append_printf (text, "%c%s", separator, is_wide ? "                " : "");
      g_string_append_printf (text, "%s%c%s%s", quote, cells[i],
                              cells[i] == 'L' ? &"ongerlabel"[i % 9] : "", quote);
    }
}

static void
test_memo (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);

  for (int i = 0; i < 240; i++)
    {
      gboolean is_list = i % 2 != 0;
      g_autoptr (GString) narrow = g_string_new (is_list ? "[" : "");
      g_autoptr (GString) wide = g_string_new (narrow->str);

      for (int row = 0; row < 3; row++)
        {
          char cells[1200] = "";

          for (int k = 0; k <= i * i % 1199; k++)
            cells[k] = "01AaL"[g_rand_int_range (
                rand, 0, g_rand_int_range (rand, 0, 1 + i % 7 * 50) > 0 ? 2 : 5)];
          for (int is_wide = 0; is_wide < 2; is_wide++)
            {
              GString *text = g_string_append (is_wide ? wide : narrow, is_list ? "[" : "");

              append_cells (text, cells, i / 2 % 2 ? "\"" : "", ", "[i / 4 % 2], is_wide);
              g_string_append (text, !is_list ? "\n" : row < 2 ? "]," : "]]");
            }
        }
      assert_same_outcome (narrow->str, wide->str);
    }
}

/* With spaces between them, the same symbols get the plain reading. */
static void
test_symbols (void)
{
  static const char *const symbols[] = {
    "⬛", "⬜", "🟥", "■", "👍", "⬜\ufe0f", "👍🏽", "é", "X"
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (GString) fast = g_string_new (NULL);
      g_autoptr (GString) plain = g_string_new (NULL);

      for (int k = 0; k < 5 * (i + 2); k++)
        {
          int most = g_rand_int_range (rand, 0, 100) > 0 ? 5 : G_N_ELEMENTS (symbols);
          const char *symbol = symbols[g_rand_int_range (rand, 0, most)];
          const char *ending = (k + 1) % (i + 2) == 0 ? "\n" : "";

          g_string_append_printf (fast, "%s%s", symbol, ending);
          g_string_append_printf (plain, "%s %s", symbol, ending);
        }
      assert_same_outcome (fast->str, plain->str);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fast-paths/translate", test_translate);
  g_test_add_func ("/fast-paths/counts", test_counts);
  g_test_add_func ("/fast-paths/plain", test_plain);
  g_test_add_func ("/fast-paths/memo", test_memo);
  g_test_add_func ("/fast-paths/symbols", test_symbols);
  return g_test_run ();
}
