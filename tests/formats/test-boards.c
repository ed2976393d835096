/* Text with more than one board in it, and what may be saved over. */

#include "reading.h"
#include "samples.h"

static void
test_several (gconstpointer data)
{
  const Several *several = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) usual = test_try_read (several->text, -1, NULL, &error);
  g_autofree char *message =
      usual == NULL ? chequer_error_describe (error, CHEQUER_IN_COMMAND) : NULL;

  g_assert_true (usual != NULL ? test_has_notice (usual, "2 boards here; --board")
                               : strstr (message, "--board N") != NULL);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (ChequerReading) reading = test_read (
          several->text, -1, &(ChequerReadOptions){ .board = i + 1 }, several->boards[i]);

      g_assert_cmpint (reading->n_boards, ==, 2);
      g_assert_false (reading->rewritable);
      g_assert_cmpint (reading->has_stated_answer ? reading->stated_answer : NO_ANSWER, ==,
                       several->answers[0] != 0 ? several->answers[i] : NO_ANSWER);
    }

  g_clear_error (&error);
  g_assert_null (test_try_read (several->text, -1, &(ChequerReadOptions){ .board = 3 }, &error));
  g_assert_nonnull (strstr (error->message, "only 2 boards"));
}

static void
test_joined (void)
{
  const ChequerReadOptions joined = { .joins_blocks = TRUE };
  const char *two = "XO\nOX\n\nXO\nOO\n";
  g_autoptr (ChequerReading) reading = test_read (two, -1, &joined, "XO/OX/XO/OO");
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (reading->notices->len, ==, 0);
  test_assert_refused (two, -1, CHEQUER_ERROR_AMBIGUOUS, "--board joined");
  g_assert_null (test_try_read ("a = [[0]]\nb = [[1]]\n", -1, &joined, &error));
  g_assert_nonnull (strstr (error->message, "can be joined"));
}

/* A message names no flag by itself, so the window can show it as it is. */
static void
test_advice (void)
{
  g_autoptr (ChequerReading) crosses = test_read ("x,\n,x\n", -1, NULL, "x./.x");
  g_autofree char *notice = chequer_notice_describe (crosses->notices->pdata[0], CHEQUER_IN_WINDOW);
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) copy = NULL;

  g_assert_null (strstr (notice, "--"));
  g_assert_null (test_try_read ("1 2\n5 6\n", -1, NULL, &error));
  copy = g_error_copy (error);
  g_assert_null (strstr (copy->message, "--"));
  g_assert_cmpint (chequer_error_get_advice (copy), ==, CHEQUER_ADVICE_CHOOSE_HEADER);
}

static void
test_prose_has_no_first_board (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (test_try_read (
      "from collections import Counter\n\nclass Floor takes one argument\nand returns the number\n",
      -1, &(ChequerReadOptions){ .board = 1 }, &error));
  g_assert_nonnull (strstr (error->message, "no board"));
}

static void
test_blank_option (void)
{
  chequer_reading_free (test_read (
      "x,\n,x\n", -1, &(ChequerReadOptions){ .sheet.blank = CHEQUER_SHEET_BLANK_HOLE }, "x_/_x"));
  chequer_reading_free (test_read (
      "x,\no,x\n", -1, &(ChequerReadOptions){ .sheet.blank = CHEQUER_SHEET_BLANK_WHITE }, "x./ox"));
}

static void
test_legend_names_colors (void)
{
  static const char *const texts[] = {
    "XO\nOO\n\nX = navy\nO = Pale oak\n",
    "X O  X = navy\nO O  O = Pale oak\n",
    "XO\nOO\nKey: X=navy, O=Pale oak\n",
    "X,O,,X,navy,1\nO,O,,O,Pale oak,3\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (ChequerReading) reading = test_read (texts[i], -1, NULL, "XO/OO");
      const ChequerColor *colors = reading->board->palette.colors;

      g_assert_cmpstr (colors[0].name, ==, "navy");
      g_assert_cmphex (colors[0].rgb, ==, 0x000080);
      g_assert_cmpstr (colors[1].name, ==, "Pale oak");
      g_assert_cmpint (reading->n_boards, ==, 1);
    }
}

static void
test_one_example (void)
{
  g_autoptr (ChequerReading) reading =
      test_read ("Input\nb =\n[[0,1]]\nOutput\n2\n\nExpected\n3\n", -1, NULL, "01");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (reading->n_boards, ==, 1);
  g_assert_null (test_try_read ("XO\n", -1, &(ChequerReadOptions){ .board = 2 }, &error));
  g_assert_nonnull (strstr (error->message, "only 1 board"));

  g_clear_pointer (&reading, chequer_reading_free);
  reading = test_read ("XO\nOX\n\nOutput: 2\n", -1, NULL, "XO/OX");
  g_assert_true (reading->has_stated_answer);
  g_assert_cmpint (reading->stated_answer, ==, 2);
}

static void
test_line_in_later_example (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (test_try_read ("Input:\nXO\nOutput: 0\nInput:\nXO\nXO\nX\nOutput: 1\n", -1,
                                &(ChequerReadOptions){ .board = 2 }, &error));
  g_assert_nonnull (strstr (error->message, "Line 7"));
}

static void
assert_rewritable (const char *text, gboolean expected)
{
  g_autoptr (ChequerReading) reading = test_try_read (text, -1, NULL, NULL);

  if (reading->rewritable != expected)
    g_error ("Rewritable is %d for:\n%s", reading->rewritable, text);
}

static void
test_rewritable (void)
{
  static const char *const whole[] = {
    "XO\nOX",         "X O \r\nO X\r\n\r\n", "\"X\", \"O\",\nO, X,\n,,\n",     "X,O\n,\nO,X\n",
    "sep=;\n'=a;b\n", "\tX\nO\t\n",          "[\n  [0, 1],\n  [null, 1]\n]\n", "{\"XO\", \"OX\"}",
    "\xe9;a\n",
  };
  static const char *const lossy[] = {
    "Back porch\nXO\n",
    "1 2\nXO\n",
    ",1,2\n1,X,O\n",
    "XO\nOutput: 0\n",
    "|X|O|\n|-|-|\n",
    "b = [[0]]",
    "[[0] // top\n]",
    "[1, 2]",
    "// XO\n",
    "```\nXO\n```\n",

    "X X \n X X\n",
    "XO\n\nOO\nXX\n",
    "1,2,3\nX,O,X\n",
    "xO\nOX\n",
    "+--+\n|XO|\n+--+\n",
    ",X,O\n,O,X\n",
    "X,O\nO,transparent\n",
    "[[0,1], // top\n[1,0]]",
    "\"a\nb\",c\n",
    "X|O\nO|X\n",
    "XO\nOX\nX = red\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (whole); i++)
    assert_rewritable (whole[i], TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (lossy); i++)
    assert_rewritable (lossy[i], FALSE);
}

static void
test_margins_and_header_option (void)
{
  const ChequerReadOptions yes = { .header = CHEQUER_HEADER_YES };
  const ChequerReadOptions no = { .header = CHEQUER_HEADER_NO };

  chequer_reading_free (test_read ("0,1,2\n0,1,0\n1,0,0\n", -1, &yes, "010/100"));
  chequer_reading_free (test_read ("1,0,0\n2,1,0\n3,0,1\n", -1, &yes, "00/10/01"));
  chequer_reading_free (test_read ("1,2,3\nX,O,X\n", -1, &no, "123/XOX"));
  chequer_reading_free (test_read ("+--+\n|#.|\n+--+\n", -1, &no, "+--+/|#.|/+--+"));
}

/* The fast path must leave these to the general one. */
static void
test_ruler_over_long_rows (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (ChequerReading) reading = NULL;

  for (int row = 0; row < 20; row++, g_string_append_c (text, '\n'))
    for (int column = 0; column < 100; column++)
      g_string_append_c (text, row == 0 ? '0' + column % 10 : '#');
  reading = test_try_read (text->str, -1, NULL, NULL);
  g_assert_cmpint (reading->board->rows, ==, 19);
}

/* A board that looks as if it had margins still reads back from what is written. */
static void
test_writing_what_looks_like_margins (void)
{
  static const char *const lists[] = {
    "[[1,2,3],[\"X\",\"O\",\"X\"]]",
    "[[\"X\",\"O\",\"X\"],[3,2,1]]",
    "[[\"X\",null],[\"O\",1],[\"X\",2],[\"O\",3]]",
    "[[\"Porch\",null],[\"X\",\"O\"]]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (ChequerReading) reading = test_try_read (lists[i], -1, NULL, NULL);
      g_autoptr (GBytes) csv =
          test_round_trip (reading->board, &(ChequerDialect){ CHEQUER_FORMAT_CSV });
      g_autoptr (GBytes) txt =
          test_round_trip (reading->board, &(ChequerDialect){ CHEQUER_FORMAT_TXT });

      g_assert_nonnull (csv);
      g_assert_true (txt != NULL || strstr (lists[i], "null") != NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; severals[i].name != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/boards/several/", severals[i].name, NULL);

      g_test_add_data_func (path, &severals[i], test_several);
    }
  g_test_add_func ("/boards/joined", test_joined);
  g_test_add_func ("/boards/advice", test_advice);
  g_test_add_func ("/boards/prose", test_prose_has_no_first_board);
  g_test_add_func ("/boards/blank-option", test_blank_option);
  g_test_add_func ("/boards/legend-names-colors", test_legend_names_colors);
  g_test_add_func ("/boards/one-example", test_one_example);
  g_test_add_func ("/boards/line-in-later-example", test_line_in_later_example);
  g_test_add_func ("/boards/rewritable", test_rewritable);
  g_test_add_func ("/boards/margins/header-option", test_margins_and_header_option);
  g_test_add_func ("/boards/margins/long-rows", test_ruler_over_long_rows);
  g_test_add_func ("/boards/margins/writing", test_writing_what_looks_like_margins);
  return g_test_run ();
}
