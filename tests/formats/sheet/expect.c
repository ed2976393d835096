#include "expect.h"

void
expect (GBytes *bytes, const ChequerReadOptions *options, const char *cells, const char *notice)
{
  static const char *const codes[][2] = { { "<#ff0000>", "r" },
                                          { "<#00ff00>", "g" },
                                          { "<#0000ff>", "b" },
                                          { "<#808080>", "k" },
                                          { "<#ffffff>", "w" } };
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) reading = chequer_read (bytes, options, NULL, &error);
  g_autoptr (GString) found = NULL;
  g_autofree char *labels = NULL;

  g_bytes_unref (bytes);
  g_assert_no_error (error);
  found = g_string_new (labels = test_describe_cells (reading->board));
  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    g_string_replace (found, codes[i][0], codes[i][1], 0);
  g_assert_cmpstr (found->str, ==, cells);
  g_assert_false (reading->rewritable);

  if (notice != NULL && *notice == '\0')
    g_assert_cmpuint (reading->notices->len, ==, 0);
  else if (notice != NULL && !test_has_notice (reading, notice))
    g_error ("No notice says “%s” of %s", notice, cells);
}

void
expect_refusal (GBytes *bytes, const ChequerReadOptions *options, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (chequer_read (bytes, options, NULL, &error) != NULL)
    g_error ("It was read, and not refused with “%s”", cause);
  message = chequer_error_describe (error, CHEQUER_IN_COMMAND);
  if (strstr (message, cause) == NULL)
    g_error ("“%s” does not say “%s”", message, cause);
  g_bytes_unref (bytes);
}

GBytes *
sheets (const char *first, const char *second)
{
  g_autofree char *one = test_xlsx_cells (first);
  g_autofree char *two = second != NULL ? test_xlsx_cells (second) : NULL;

  return test_xlsx_new_plain (one, two);
}

GBytes *
sheet (const char *rows)
{
  return sheets (rows, NULL);
}

GBytes *
xml (const char *worksheet)
{
  return test_xlsx_new_plain (worksheet, NULL);
}

GBytes *
html (const char *text)
{
  return g_bytes_new (text, strlen (text));
}
