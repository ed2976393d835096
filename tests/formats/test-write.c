#include "reading.h"
#include "support/boards.h"

#include <string.h>

/* Each means something to one reader or another. */
static const char *const awkward_labels[] = {
  "A",     "a",      "B",         "0",          "1",        "2",    "3",       "10",       "-1",
  "#",     ".",      ",",         ";",          "|",        "\"",   "'",       "[",        "]",
  "{",     "}",      "(",         "\\",         "`",        "-",    "=",       "x",        "é",
  "É",     "⬜",      "⬜\ufe0f",   "\u0301",     "“",        "=1+1", "@home",   "'tis",     "'q'",
  "“q”",   "a,b",    "a;b",       "say \"hi\"", "dark oak", "red",  "#102030", "null",     "[[0]]",
  "sep=;", "Input:", "Output: 1", "chequer 1",  "```",      "//",   "2 2",     "a\u00a0b", "<svg x",
};

/* A board from lines of labels with tabs between them, taken literally. */
static ChequerBoard *
board_from_labels (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  ChequerBoard *board = NULL;

  for (int row = 0; lines[row] != NULL; row++)
    {
      g_auto (GStrv) labels = g_strsplit (lines[row], "\t", -1);

      if (board == NULL)
        board = chequer_board_new ((int) g_strv_length (lines), (int) g_strv_length (labels));
      for (int column = 0; labels[column] != NULL; column++)
        {
          int color = g_str_equal (labels[column], "_")
                          ? CHEQUER_HOLE
                          : chequer_palette_find (&board->palette, labels[column], TRUE);

          if (color < 0)
            color = chequer_palette_add (&board->palette, labels[column], -1, NULL);
          chequer_board_set (board, row, column, color);
        }
    }
  return board;
}

static void
assert_bytes (GBytes *bytes, const char *text)
{
  g_autofree char *actual = NULL;

  g_assert_nonnull (bytes);
  actual = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_cmpstr (actual, ==, text);
}

static void
assert_writes (const char *labels, ChequerFormat format, const char *text)
{
  g_autoptr (ChequerBoard) board = board_from_labels (labels);
  g_autoptr (GBytes) bytes = test_round_trip (board, &(ChequerDialect){ format });

  assert_bytes (bytes, text);
}

static void
test_plain (void)
{
  assert_writes ("X\tO\nO\té", CHEQUER_FORMAT_TXT, "XO\nOé\n");
  assert_writes ("X\t10\ndark oak\tX", CHEQUER_FORMAT_TXT, "X 10\n\"dark oak\" X\n");
  assert_writes ("X\t_\nO\ta,b", CHEQUER_FORMAT_CSV, "X,\nO,\"a,b\"\n");
  assert_writes ("X\t_\nO\tdark oak", CHEQUER_FORMAT_TSV, "X\t\nO\tdark oak\n");
  assert_writes ("0\t_\n\"\t0", CHEQUER_FORMAT_JSON, "[[\"0\",null],\n [\"\\\"\",\"0\"]]\n");
  assert_writes ("X\tO\nO\t\\", CHEQUER_FORMAT_TOPCODER, "{\"XO\",\n \"O\\\\\"}\n");
}

static void
test_precautions (void)
{
  assert_writes ("=1\t+2\t-3\t@4\t'5", CHEQUER_FORMAT_CSV, "'=1,'+2,'-3,'@4,''5\n");
  assert_writes ("1\t2\nX\tO", CHEQUER_FORMAT_CSV, "'1,'2\nX,O\n");
  assert_writes ("1\t2\n10\t2", CHEQUER_FORMAT_TXT, "\"1\" \"2\"\n10 2\n");
  assert_writes ("dark oak\t_\nX\tO", CHEQUER_FORMAT_CSV, "'dark oak,\nX,O\n");
  assert_writes ("_\t1\t2\n1\tX\tO", CHEQUER_FORMAT_TSV, "\t'1\t'2\n1\tX\tO\n");
  assert_writes ("ash\n_\nelm", CHEQUER_FORMAT_CSV, "sep=,\nash\n\"\"\nelm\n");
  assert_writes ("A\ta\tB", CHEQUER_FORMAT_CSV, "'A,'a,'B\n");
  assert_writes ("X\t_\n_\tX", CHEQUER_FORMAT_CSV, "'X,\n,X\n");
  assert_writes ("1\t1.0", CHEQUER_FORMAT_JSON, "[[\"1\",\"\\u0031.\\u0030\"]]\n");
  assert_writes ("A\ta", CHEQUER_FORMAT_JSON, "[[\"A\",\"\\u0061\"]]\n");
  assert_writes ("É\té", CHEQUER_FORMAT_JSON, "[[\"É\",\"\\u00e9\"]]\n");
}

static void
assert_cannot_hold (const char *labels, ChequerFormat format, const char *cause)
{
  g_autoptr (ChequerBoard) board = board_from_labels (labels);
  g_autoptr (GError) error = NULL;

  g_assert_null (chequer_write (board, &(ChequerDialect){ format }, NULL, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANNOT_HOLD);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_cannot_hold (void)
{
  assert_cannot_hold ("X\t_\nX\tO", CHEQUER_FORMAT_TXT, "holes");
  assert_cannot_hold ("X\t_\nO\t_", CHEQUER_FORMAT_CSV, "at the edge");
  assert_cannot_hold ("_", CHEQUER_FORMAT_JSON, "nothing but holes");
  assert_cannot_hold ("A\ta\tB", CHEQUER_FORMAT_TOPCODER, "another board");
  assert_cannot_hold ("A\tash", CHEQUER_FORMAT_TOPCODER, "“ash”");
  assert_cannot_hold ("A\ta\u00a0b", CHEQUER_FORMAT_CSV, "special space");
}

static void
test_saving_keeps_the_dialect (void)
{
  static const char *const texts[] = {
    "XO\nOX\n",
    "X O\r\nO X\r\n",
    "\ufeffX,O\nO,\n",
    "sep=;\r\nX;O\r\n",
    "X\tO\nO\tX\n",
    "[[\"X\"],\r\n [null]]\r\n",
    "{\"XO\",\n \"OX\"}\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (ChequerReading) reading = test_try_read (texts[i], -1, NULL, NULL);
      g_autoptr (GBytes) bytes = test_round_trip (reading->board, &reading->dialect);

      g_assert_true (reading->rewritable);
      assert_bytes (bytes, texts[i]);
    }
}

static void
assert_loss (const ChequerBoard *board, ChequerFormat format, const char *loss)
{
  g_autofree char *actual = chequer_write_describe_loss (board, format);

  g_assert_cmpstr (actual, ==, loss);
}

static void
test_loss (void)
{
  g_autoptr (ChequerBoard) board = test_board_new ("AB");
  int unused = chequer_palette_add_unused (&board->palette);

  board->palette.colors[unused].rgb_chosen = TRUE;
  assert_loss (board, CHEQUER_FORMAT_CSV, NULL);

  board->puzzle.fewest = board->palette.colors[0].spares = 1;
  assert_loss (board, CHEQUER_FORMAT_CSV, "the puzzle, the spare pieces");
  board->puzzle.fewest = board->palette.colors[0].spares = 0;
  assert_loss (board, CHEQUER_FORMAT_PNG, "the labels of colors");

  chequer_board_set (board, 0, 0, unused);
  chequer_board_set_locked (board, 0, 1, TRUE);
  board->goal.moves = CHEQUER_MOVES_SWAP;
  g_strlcpy (board->palette.colors[1].name, "Slate", sizeof board->palette.colors[1].name);
  assert_loss (board, CHEQUER_FORMAT_CSV,
               "the locks, the goal, the names of colors, the chosen display colors");
  assert_loss (board, CHEQUER_FORMAT_CHEQUER, NULL);
}

static ChequerBoard *
make_awkward_board (GRand *rand)
{
  ChequerBoard *board =
      chequer_board_new (g_rand_int_range (rand, 1, 5), g_rand_int_range (rand, 1, 5));
  int n_colors = g_rand_int_range (rand, 1, 5);
  double holes = g_rand_boolean (rand) ? 0.2 : 0;

  while (board->palette.n_colors < n_colors)
    {
      const char *label = awkward_labels[g_rand_int_range (rand, 0, G_N_ELEMENTS (awkward_labels))];

      if (chequer_palette_find (&board->palette, label, TRUE) < 0)
        chequer_palette_add (&board->palette, label, -1, NULL);
    }
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      chequer_board_set (board, row, column,
                         g_rand_double (rand) < holes ? CHEQUER_HOLE
                                                      : g_rand_int_range (rand, 0, n_colors));
  return board;
}

static const ChequerFormat formats[] = {
  CHEQUER_FORMAT_CHEQUER, CHEQUER_FORMAT_TXT,  CHEQUER_FORMAT_CSV,
  CHEQUER_FORMAT_TSV,     CHEQUER_FORMAT_JSON, CHEQUER_FORMAT_TOPCODER,
  CHEQUER_FORMAT_PNG,     CHEQUER_FORMAT_HTML, CHEQUER_FORMAT_XLSX,
};

/* Writing a workbook is slow, so only one board in twenty goes through one. */
static void
round_trip_all (const ChequerBoard *board, int trial)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats) - (trial % 20 != 0); i++)
    {
      ChequerDialect dialect = { formats[i], trial % 3 == 0 ? ';' : '\0', trial % 5 == 0,
                                 trial % 7 == 0 };

      g_bytes_unref (test_round_trip (board, &dialect));
    }
}

static void
test_awkward_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 800; i++)
    {
      g_autoptr (ChequerBoard) board = make_awkward_board (rand);

      round_trip_all (board, i);
    }
}

/* Boards of any two signs of ASCII, or of one and a letter, are written and read back. Typed as
 * plain rows, they are read as such with no help from the writer, unless a sign is one of those
 * that make a table or a list. */
static void
test_punctuation (void)
{
  static const char signs[] = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~o";
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 3000; i++)
    {
      int n_signs = (int) strlen (signs);
      const char pair[] = { signs[i % n_signs],
                            signs[(i + 1 + i / n_signs % (n_signs - 1)) % n_signs], '\0' };
      int rows = g_rand_int_range (rand, 2, 7);
      int columns = g_rand_int_range (rand, 2, 7);
      g_autoptr (GString) typed = g_string_new (NULL);
      g_autoptr (ChequerBoard) board = chequer_board_new (rows, columns);
      g_autofree char *cells = NULL;

      chequer_palette_add (&board->palette, pair, 1, NULL);
      chequer_palette_add (&board->palette, pair + 1, 1, NULL);
      for (int k = 0; k < rows * columns; k++)
        {
          int color = g_rand_int_range (rand, 0, 3) == 0;

          chequer_board_set (board, k / columns, k % columns, color);
          g_string_append_printf (typed, (k + 1) % columns == 0 ? "%c\n" : "%c", pair[color]);
        }
      round_trip_all (board, i);

      cells = test_describe_cells (board);
      if (strpbrk (pair, ",;|\"'") == NULL)
        chequer_reading_free (test_read (typed->str, -1, NULL, cells));
    }
}

static void
test_ordinary_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 100; i++)
    {
      int n_colors = i % 10 == 0 ? CHEQUER_MAX_COLORS : g_rand_int_range (rand, 1, 27);
      g_autoptr (ChequerBoard) board = test_board_new_random (
          rand, g_rand_int_range (rand, 1, 20), g_rand_int_range (rand, 2, 150), n_colors);

      round_trip_all (board, i);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/write/plain", test_plain);
  g_test_add_func ("/write/precautions", test_precautions);
  g_test_add_func ("/write/cannot-hold", test_cannot_hold);
  g_test_add_func ("/write/saving-keeps-the-dialect", test_saving_keeps_the_dialect);
  g_test_add_func ("/write/loss", test_loss);
  g_test_add_func ("/write/awkward-boards", test_awkward_boards);
  g_test_add_func ("/write/punctuation", test_punctuation);
  g_test_add_func ("/write/ordinary-boards", test_ordinary_boards);
  return g_test_run ();
}
