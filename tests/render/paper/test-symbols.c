#include "config.h"

#include "render/paper/chequer-symbols.h"

static void
assert_symbols (const char *labels, const char *expected)
{
  g_auto (GStrv) each_label = g_strsplit (labels, "|", -1);
  g_auto (GStrv) each_symbol = g_strsplit (expected, "|", -1);
  g_autofree ChequerPalette *palette = g_new0 (ChequerPalette, 1);
  g_autofree ChequerSymbols *symbols = g_new (ChequerSymbols, 1);

  for (int i = 0; each_label[i] != NULL; i++)
    g_assert_cmpint (chequer_palette_add (palette, each_label[i], -1, NULL), ==, i);
  chequer_palette_get_symbols (palette, symbols);
  for (int i = 0; i < palette->n_colors; i++)
    g_assert_cmpstr (symbols->text[i], ==, each_symbol[i]);
}

static void
test_choices (void)
{
  assert_symbols ("A|#|12|255|🐱|🇩🇪|é", "A|#|12|255|🐱|🇩🇪|é");
  assert_symbols ("navy|light oak|light olive|Écru", "Na|LO|Li|Éc");
  assert_symbols ("navy|Na|N", "Nv|Na|N");
  assert_symbols ("#1b3a5c|🟥|A|<b>&", "B|C|A|D");
}

static void
test_full_palette (void)
{
  g_autofree ChequerPalette *palette = g_new0 (ChequerPalette, 1);
  g_autofree ChequerSymbols *symbols = g_new (ChequerSymbols, 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < CHEQUER_MAX_COLORS; i++)
    {
      g_autofree char *label = g_strdup_printf ("%s%d", i % 3 == 0 ? "" : "shade ", i);

      chequer_palette_add (palette, label, -1, NULL);
    }
  chequer_palette_get_symbols (palette, symbols);
  for (int i = 0; i < CHEQUER_MAX_COLORS; i++)
    {
      g_assert_true (g_hash_table_add (seen, symbols->text[i]));
      g_assert_cmpint (g_utf8_strlen (symbols->text[i], -1), <=, 3);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/symbols/choices", test_choices);
  g_test_add_func ("/symbols/full-palette", test_full_palette);
  return g_test_run ();
}
