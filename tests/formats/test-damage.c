#include "formats/text/chequer-span.h"
#include "reading.h"
#include "samples.h"

#include <string.h>

#define N_MUTANTS 60

static void
mutate (GString *text, GRand *rand)
{
  static const char signs[] = "[]{}(),;|\"'\\\n\r\t #/*=0129aA\xe2\x80\x9c\xff";
  gssize at = g_rand_int_range (rand, 0, (gint32) text->len + 1);
  gssize length = MIN ((gssize) text->len - at, 4);
  g_autofree char *piece = g_strndup (text->str + at, length);

  switch (g_rand_int_range (rand, 0, 3))
    {
    case 0:
      g_string_insert_c (text, at, signs[g_rand_int_range (rand, 0, sizeof signs)]);
      break;
    case 1:
      g_string_erase (text, at, MIN (length, 1));
      break;
    default:
      g_string_insert (text, g_rand_int_range (rand, 0, (gint32) text->len + 1), piece);
      break;
    }
}

static void
damage (const char *data, gsize length, GRand *rand)
{
  for (gsize cut = 0; cut <= length; cut++)
    test_assert_sound_outcome (data, cut, NULL);

  for (int i = 0; i < N_MUTANTS; i++)
    {
      g_autoptr (GString) text = g_string_new_len (data, (gssize) length);

      for (int n = 0; n <= i % 3; n++)
        mutate (text, rand);
      test_assert_sound_outcome (text->str, text->len,
                                 &(ChequerReadOptions){ i % 7 % 3, i % 5 == 0 });
    }
}

static void
test_samples (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (const Sample *sample = data; sample->name != NULL; sample++)
    damage (sample->text, strlen (sample->text), rand);
}

static void
test_written_files (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (ChequerReading) reading = test_read ("XO.\n#éX", -1, NULL, "XO./#<é>X");

  chequer_board_set_locked (reading->board, 0, 1, TRUE);
  for (int i = 0; i < 5 * (CHEQUER_FORMAT_PNG + 1); i++)
    {
      g_autoptr (GBytes) bytes = test_round_trip (reading->board, &(ChequerDialect){ i / 5 });

      damage (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), rand);
    }
}

/* Unlike plain rows, a list shows when its end is missing. */
static void
test_cut_lists_are_refused (void)
{
  static const char *const texts[] = { "[[\"X\",null],\n [10,\"O\"]]", "{\"XO\",\n \"OX\"}",
                                       "[12, 3]" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    for (gsize cut = 1; cut < strlen (texts[i]); cut++)
      test_assert_refused (texts[i], (gssize) cut, CHEQUER_ERROR_INVALID, "cut off");
}

/* The text is either refused, or read as the whole board. */
static void
assert_is_not_partial (const GString *text, const char *cells)
{
  g_autoptr (ChequerReading) reading = test_try_read (text->str, -1, NULL, NULL);
  g_autofree char *found = reading != NULL ? test_describe_cells (reading->board) : NULL;

  if (reading != NULL && !g_str_equal (found, cells))
    g_error ("%s was read as %s", text->str, found);
}

static void
test_one_wrong_bracket (void)
{
  static const char *const lists[][2] = {
    { "[[0,1],[1,0],[1,1]]", "01/10/11" },
    { "[[0 1]\n [1 0]\n [1 1]]\n", "01/10/11" },
    { "b = [\n  [0, 1],\n  [1, 0],\n  [1, 1],\n]\n", "01/10/11" },
    { "int b[][2] = {{0, 1}, {1, 0}, {1, 1}};", "01/10/11" },
    { "{\"board\": [[0,1],[1,0],[1,1]], \"k\": 2}", "01/10/11" },
    { "[\"XO\", \"OX\", \"XX\"]", "XO/OX/XX" },
    { "nums = [3, 1, 3]", "313" },
    { "[[[99,0,0],[0,0,99]],[[0,0,99],[0,0,99]]]", "<#630000><#000063>/<#000063><#000063>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (gssize at = 0; lists[i][0][at] != '\0'; at++)
      {
        const char *brackets = strstr (lists[i][0], "{{") != NULL ? "{}" : "[]";
        g_autoptr (GString) text = g_string_new (lists[i][0]);

        /* Between quotes, a bracket is a cell. */
        for (int k = 0;
             k < 2 && chequer_span_count (chequer_span_new (text->str, at), '"') % 2 == 0; k++)
          {
            assert_is_not_partial (g_string_insert_c (text, at, brackets[k]), lists[i][1]);
            g_string_erase (text, at, 1);
          }
        if (strchr (brackets, text->str[at]) != NULL)
          assert_is_not_partial (g_string_erase (text, at, 1), lists[i][1]);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/damage/tables", table_samples, test_samples);
  g_test_add_data_func ("/damage/lists", list_samples, test_samples);
  g_test_add_func ("/damage/written-files", test_written_files);
  g_test_add_func ("/damage/cut-lists-are-refused", test_cut_lists_are_refused);
  g_test_add_func ("/damage/one-wrong-bracket", test_one_wrong_bracket);
  return g_test_run ();
}
