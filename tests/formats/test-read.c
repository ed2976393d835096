#include "reading.h"
#include "samples.h"

#include <string.h>

static void
test_sample (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (ChequerReading) reading = test_read (sample->text, -1, NULL, sample->cells);

  if (g_strcmp0 (sample->notice, "") == 0)
    g_assert_cmpuint (reading->notices->len, ==, 0);
  else if (sample->notice != NULL)
    g_assert_true (test_has_notice (reading, sample->notice));
}

static void
test_refusal (gconstpointer data)
{
  const Refusal *refusal = data;

  test_assert_refused (refusal->text, -1, CHEQUER_ERROR_INVALID, refusal->cause);
}

static void
assert_reads_with_header (const char *text, ChequerHeader header, const char *cells)
{
  chequer_reading_free (test_read (text, -1, &(ChequerReadOptions){ .header = header }, cells));
}

static void
test_header_option (void)
{
  const char *ambiguous = "1 2\n5 6\n";

  test_assert_refused (ambiguous, -1, CHEQUER_ERROR_AMBIGUOUS, "size of a 1 × 2 board");
  test_assert_refused ("2,2\nX,O\nO,X\n", -1, CHEQUER_ERROR_AMBIGUOUS, "3 × 2 board; --header yes");
  assert_reads_with_header (ambiguous, CHEQUER_HEADER_YES, "56");
  assert_reads_with_header (ambiguous, CHEQUER_HEADER_NO, "12/56");

  assert_reads_with_header ("left,right\nX,O\n", CHEQUER_HEADER_YES, "XO");
  assert_reads_with_header ("2023,2024\nX,O\n", CHEQUER_HEADER_YES, "XO");
  assert_reads_with_header ("2\n7\n8\n", CHEQUER_HEADER_YES, "7/8");
  assert_reads_with_header ("Back porch,\nX,O\n", CHEQUER_HEADER_NO, "<Back porch>_/XO");
  assert_reads_with_header (",1,2\n1,X,O\n", CHEQUER_HEADER_NO, "_12/1XO");
}

static void
test_case_option (void)
{
  ChequerReadOptions options = { .case_sensitive = TRUE };
  g_autoptr (ChequerReading) reading = test_read ("xX\nXx\n", -1, &options, "xX/Xx");

  g_assert_cmpuint (reading->notices->len, ==, 0);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE" };
  g_autoptr (ChequerReading) latin = test_read ("\xe9;\x80\n", -1, NULL, "<é><€>");

  g_assert_true (test_has_notice (latin, "Windows-1252"));
  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *text =
          g_convert ("\ufeffé\t🟥\r\nx\té\r\n", -1, encodings[i], "UTF-8", NULL, &length, NULL);

      chequer_reading_free (test_read (text, (gssize) length, NULL, "<é><🟥>/x<é>"));
      test_assert_refused (text, (gssize) length - 1, CHEQUER_ERROR_INVALID, "Line 2");
    }

  /* The last emoji has lost a byte, and must not turn into three letters. */
  test_assert_refused ("🟥🟥\n🟥\xf0\x9f\x9f", -1, CHEQUER_ERROR_INVALID,
                       "Line 2 is not valid");
  test_assert_refused ("XO\0X", 4, CHEQUER_ERROR_INVALID, "U+0000");
  test_assert_refused ("X\0O\0", 4, CHEQUER_ERROR_INVALID, "UTF-16 with no byte order mark");
}

static void
test_display_colors (void)
{
  g_autoptr (ChequerReading) named = test_read ("teal,#102030", -1, NULL, "<teal><#102030>");
  g_autoptr (ChequerReading) spaced =
      test_read ("Slate grey,Terracotta", -1, NULL, "<Slate grey><Terracotta>");
  g_autoptr (ChequerReading) coded =
      test_read ("#f80,\"[1, 2, 3]\"\n#f80,#f80\n", -1, NULL, "<#f80><[1, 2, 3]>/<#f80><#f80>");
  g_autoptr (ChequerReading) chess = test_read ("WB", -1, NULL, "WB");

  g_assert_cmphex (named->board->palette.colors[0].rgb, ==, 0x008080);
  g_assert_cmphex (named->board->palette.colors[1].rgb, ==, 0x102030);
  g_assert_cmphex (spaced->board->palette.colors[0].rgb, ==, 0x708090);
  g_assert_cmphex (spaced->board->palette.colors[1].rgb, ==, 0xc8643e);
  g_assert_cmphex (coded->board->palette.colors[0].rgb, ==, 0xff8800);
  g_assert_cmphex (coded->board->palette.colors[1].rgb, ==, 0x010203);
  g_assert_cmphex (chess->board->palette.colors[0].rgb, ==, 0xffffff);
}

static char *
repeat (const char *opening, const char *piece, int times, const char *closing)
{
  GString *text = g_string_new (opening);

  for (int i = 0; i < times; i++)
    g_string_append (text, piece);
  return g_string_free (g_string_append (text, closing), FALSE);
}

static void
assert_limit (
    const char *opening, const char *piece, int most, const char *closing, const char *name)
{
  g_autofree char *within = repeat (opening, piece, most, closing);
  g_autofree char *beyond = repeat (opening, piece, most + 1, closing);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) reading = test_try_read (within, -1, NULL, &error);

  g_assert_no_error (error);
  g_assert_nonnull (reading);
  test_assert_refused (beyond, -1, CHEQUER_ERROR_LIMIT, name);
}

static void
test_limits_of_length (void)
{
  assert_limit ("", "X", CHEQUER_MAX_SIDE, "\n", "131,072");
  assert_limit ("", "X\n", CHEQUER_MAX_SIDE, "", "131,072");
  assert_limit ("X", ",X", CHEQUER_MAX_SIDE - 1, "", "131,072");
  assert_limit ("X,X\n", ",\n", CHEQUER_MAX_SIDE - 2, "X,X", "131,072");
  assert_limit ("[[", "0,", CHEQUER_MAX_SIDE, "]]", "131,072");
  assert_limit ("[", "[0],", CHEQUER_MAX_SIDE, "]", "131,072");
  assert_limit ("{", "\"X\",", CHEQUER_MAX_SIDE, "}", "131,072");
  assert_limit ("X,", "é", CHEQUER_MAX_LABEL / 2, "", "64 bytes");
  assert_limit ("[[\"", "x", CHEQUER_MAX_LABEL, "\"]]", "64 bytes");
  assert_limit ("", "[", CHEQUER_MAX_NESTING, "0]]]]]]]]]]]]]]]]", "limit of 16");
}

static void
test_limit_of_colors (void)
{
  g_autoptr (GString) text = g_string_new ("c0");
  g_autoptr (ChequerReading) reading = NULL;

  for (int i = 1; i < CHEQUER_MAX_COLORS; i++)
    g_string_append_printf (text, ",c%d", i);
  reading = test_try_read (text->str, -1, NULL, NULL);
  g_assert_cmpint (reading->board->palette.n_colors, ==, CHEQUER_MAX_COLORS);
  test_assert_refused (g_string_append (text, ",more")->str, -1, CHEQUER_ERROR_LIMIT, "255");
}

static void
test_limit_of_cells (void)
{
  g_autofree char *row = repeat ("", "X", CHEQUER_MAX_SIDE, "\n");
  g_autofree char *text = repeat ("", row, CHEQUER_MAX_CELLS / CHEQUER_MAX_SIDE + 1, "");

  test_assert_refused (text, -1, CHEQUER_ERROR_LIMIT, "67,108,864");
}

static void
test_numbering_takes_no_colors (void)
{
  g_autoptr (GString) text = g_string_new (",A,B\n");
  g_autoptr (ChequerReading) reading = NULL;

  for (int i = 1; i <= 2 * CHEQUER_MAX_COLORS; i++)
    g_string_append_printf (text, "%d,X,O\n", i);
  reading = test_try_read (text->str, -1, NULL, NULL);
  g_assert_cmpint (reading->board->palette.n_colors, ==, 2);
}

static void
test_cancel (void)
{
  g_autofree char *block = repeat ("", "X", 100, "\n");
  const char *const texts[] = { block, "X,O", "[[0]]", "{\"XO\"}" };
  ChequerProgress progress = { 0 };

  chequer_progress_cancel (&progress);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (texts[i], strlen (texts[i]));
      g_autoptr (GError) error = NULL;

      g_assert_null (chequer_read (bytes, NULL, &progress, &error));
      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
    }
}

static void
add_case (const char *group, const char *name, gconstpointer data, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/read/%s/%s", group, name);

  g_test_add_data_func (path, data, test);
}

static void
test_title_over_wide_rows (void)
{
  static const int widths[] = { 10, 130, CHEQUER_MAX_SIDE };

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      g_autofree char *row = repeat ("#a01020", ",#b03040", widths[i] - 1, "\n");
      g_autofree char *text = repeat ("Hall floor [3, 4]\n", row, 3, "");
      g_autoptr (ChequerReading) reading = test_try_read (text, -1, NULL, NULL);

      g_assert_cmpint (reading->board->rows, ==, 3);
      g_assert_cmpint (reading->board->columns, ==, widths[i]);
    }
}

static void
test_header_that_is_not_skipped (void)
{
  ChequerReadOptions options = { .header = CHEQUER_HEADER_YES };
  g_autoptr (ChequerReading) reading = test_read ("XO\n", -1, &options, "XO");
  g_autoptr (GError) error = NULL;

  g_assert_true (test_has_notice (reading, "only one line"));
  g_assert_null (test_try_read ("4 2\nX O\nO X\n", -1, &options, &error));
  g_assert_nonnull (strstr (error->message, "cut off"));
}

static void
test_list_over_paragraphs (void)
{
  g_autofree char *first = repeat ("nums = [3,1,3]\n", "a long text ", 30, "ends, here\n");
  g_autofree char *text = repeat (first, "and more ", 30, "ends, too\n");

  chequer_reading_free (test_read (text, -1, NULL, "313"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const Sample *sample = table_samples; sample->name != NULL; sample++)
    add_case ("table", sample->name, sample, test_sample);
  for (const Sample *sample = list_samples; sample->name != NULL; sample++)
    add_case ("list", sample->name, sample, test_sample);
  for (const Refusal *refusal = refusals; refusal->name != NULL; refusal++)
    add_case ("refused", refusal->name, refusal, test_refusal);

  g_test_add_func ("/read/header-option", test_header_option);
  g_test_add_func ("/read/case-option", test_case_option);
  g_test_add_func ("/read/encodings", test_encodings);
  g_test_add_func ("/read/display-colors", test_display_colors);
  g_test_add_func ("/read/limits/length", test_limits_of_length);
  g_test_add_func ("/read/limits/colors", test_limit_of_colors);
  g_test_add_func ("/read/limits/cells", test_limit_of_cells);
  g_test_add_func ("/read/limits/numbering-takes-no-colors", test_numbering_takes_no_colors);
  g_test_add_func ("/read/cancel", test_cancel);
  g_test_add_func ("/read/title-over-wide-rows", test_title_over_wide_rows);
  g_test_add_func ("/read/header-that-is-not-skipped", test_header_that_is_not_skipped);
  g_test_add_func ("/read/list-over-paragraphs", test_list_over_paragraphs);
  return g_test_run ();
}
