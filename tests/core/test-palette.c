#include "config.h"

#include "core/chequer-error.h"
#include "core/chequer-palette.h"
#include "core/chequer-rgb.h"

/* From labels with commas between them. */
static ChequerPalette *
palette_new (const char *list)
{
  g_auto (GStrv) labels = g_strsplit (list, ",", -1);
  ChequerPalette *palette = g_new0 (ChequerPalette, 1);

  for (int i = 0; labels[i] != NULL; i++)
    g_assert_cmpint (chequer_palette_add (palette, labels[i], -1, NULL), ==, i);
  chequer_palette_choose_rgbs (palette);
  return palette;
}

static void
test_labels (void)
{
  static const char *const bad[] = { "", " A", "A ", "A\tB", "A\n", "\xff" };
  g_autofree char *too_long = g_strnfill (CHEQUER_MAX_LABEL + 1, 'x');
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (chequer_label_check (bad[i], -1, NULL));
  g_assert_false (chequer_label_check ("A\0B", 3, NULL));
  g_assert_true (chequer_label_check ("sea green", -1, NULL));
  g_assert_true (chequer_label_check (too_long, CHEQUER_MAX_LABEL, NULL));
  g_assert_false (chequer_label_check (too_long, -1, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT);
}

static void
test_find (void)
{
  g_autofree ChequerPalette *palette = palette_new ("a,A,Grün");
  g_autofree ChequerPalette *mixed = palette_new ("a,B");

  g_assert_cmpint (chequer_palette_find (palette, "A", FALSE), ==, 1);
  g_assert_cmpint (chequer_palette_find (palette, "GRÜN", FALSE), ==, 2);
  g_assert_cmpint (chequer_palette_find (palette, "GRÜN", TRUE), ==, -1);
  g_assert_cmpint (chequer_palette_find (palette, "\xff", FALSE), ==, -1);
  g_assert_true (chequer_palette_is_case_sensitive (palette));
  g_assert_false (chequer_palette_is_case_sensitive (mixed));
}

static void
test_new_labels (void)
{
  static const char *const cases[][2] = {
    { "", "A" },    { "A,C", "B" },    { "a,b", "c" }, { "a,B", "C" },
    { "1,2", "0" }, { "0,1,10", "2" }, { "0,#", "A" }, { "red,a", "b" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree ChequerPalette *palette = palette_new (cases[i][0]);
      int added = chequer_palette_add_unused (palette);

      g_assert_cmpstr (palette->colors[added].label, ==, cases[i][1]);
    }
}

static void
test_full (void)
{
  g_autofree ChequerPalette *palette = palette_new ("B,W");
  g_autoptr (GError) error = NULL;

  while (chequer_palette_add_unused (palette) >= 0)
    continue;
  g_assert_cmpint (palette->n_colors, ==, CHEQUER_MAX_COLORS);
  g_assert_cmpstr (palette->colors[26].label, ==, "AA");
  for (int i = 0; i < palette->n_colors; i++)
    for (int j = 0; j < i; j++)
      {
        g_assert_cmpstr (palette->colors[i].label, !=, palette->colors[j].label);
        g_assert_cmphex (palette->colors[i].rgb, !=, palette->colors[j].rgb);
      }

  g_assert_cmpint (chequer_palette_add (palette, "#", -1, &error), ==, -1);
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT);
}

static void
test_rename (void)
{
  g_autofree ChequerPalette *palette = palette_new ("A,B");

  g_assert_false (chequer_palette_rename (palette, 0, "b", "Cream", NULL));
  g_assert_false (chequer_palette_rename (palette, 0, "C", "two\nlines", NULL));
  g_assert_cmpstr (chequer_palette_get_title (palette, 0), ==, "A");
  g_assert_true (chequer_palette_rename (palette, 0, "a", "Cream", NULL));
  g_assert_cmpstr (palette->colors[0].label, ==, "a");
  g_assert_cmpstr (chequer_palette_get_title (palette, 0), ==, "Cream");
}

static void
test_order (void)
{
  static const guint8 expected[] = { 4, 3, 1, 5, 2, 0 };
  g_autofree ChequerPalette *palette = palette_new ("AA,10,Z,9,-1,b");
  guint8 order[CHEQUER_MAX_COLORS];

  chequer_palette_get_order (palette, order);
  g_assert_cmpmem (order, palette->n_colors, expected, sizeof expected);
}

static void
test_display_colors (void)
{
  g_autofree ChequerPalette *chess = palette_new ("w,B");
  g_autofree ChequerPalette *letters = palette_new ("W,B,A");
  g_autofree ChequerPalette *named = palette_new ("Navy,#1B3A5C,X");

  g_assert_cmphex (chess->colors[0].rgb, ==, 0xffffff);
  g_assert_cmpfloat (chequer_rgb_get_luminance (chess->colors[1].rgb), <, 0.02);
  g_assert_cmphex (letters->colors[2].rgb, ==, chequer_rgb_get_default (0));
  g_assert_cmphex (letters->colors[1].rgb, ==, chequer_rgb_get_default (1));
  g_assert_cmphex (named->colors[0].rgb, ==, 0x000080);
  g_assert_cmphex (named->colors[1].rgb, ==, 0x1b3a5c);

  named->colors[0].rgb = 0x123456;
  named->colors[0].rgb_chosen = TRUE;
  chequer_palette_choose_rgbs (named);
  g_assert_cmphex (named->colors[0].rgb, ==, 0x123456);
}

static void
test_titles (void)
{
  static const char *const colors[][2] = {
    { "#1e783c", "Dark Green" }, { "#145a32", "Dark Green 2" },
    { "#ff0000", "Red 2" },      { "red", "red" },
    { "#fdf6dc", "Cream" },      { "#d3c8b8", "Beige" },
    { "#14213d", "Navy" },       { "#111111", "Black" },
    { "#8b5a2b", "Brown" },      { "#ffd700", "Yellow" },
    { "#ffc0cb", "Pale Pink" },  { "#", "#" },
  };
  g_autofree ChequerPalette *palette = g_new0 (ChequerPalette, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    chequer_palette_add (palette, colors[i][0], -1, NULL);
  for (int i = 0; i < palette->n_colors; i++)
    g_assert_cmpstr (chequer_palette_get_title (palette, i), ==, colors[i][1]);

  chequer_palette_rename (palette, 0, colors[0][0], "Moss", NULL);
  g_assert_cmpstr (chequer_palette_get_title (palette, 0), ==, "Moss");
  g_assert_cmpstr (chequer_palette_get_title (palette, 1), ==, "Dark Green");
}

static void
test_titles_differ (void)
{
  static const char *const expected[] = {
    "Navy 3", "Navy 4", "Navy", "Navy 2", "Red", "Red 2", "G"
  };
  g_autofree ChequerPalette *palette = palette_new ("A,B,C,D,E,F,G");

  for (int i = 0; i < 2; i++)
    {
      palette->colors[i].rgb = 0x102050 + i;
      palette->colors[i].rgb_chosen = TRUE;
    }
  chequer_palette_rename (palette, 2, "C", "Navy", NULL);
  chequer_palette_rename (palette, 3, "D", "Navy 2", NULL);
  chequer_palette_rename (palette, 4, "E", "Red", NULL);
  chequer_palette_rename (palette, 5, "F", "Red", NULL);
  for (int i = 0; i < palette->n_colors; i++)
    g_assert_cmpstr (chequer_palette_get_title (palette, i), ==, expected[i]);
}

static void
test_new_color_stands_out (void)
{
  g_autofree ChequerPalette *palette = palette_new ("#f0e8d0,#24406b");
  int added = chequer_palette_add (palette, "A", -1, NULL);

  /* The first two default colors are another cream and another navy. */
  g_assert_cmphex (palette->colors[added].rgb, ==, chequer_rgb_get_default (2));
}

static void
test_looks (void)
{
  static const guint8 expected[] = { 0, 1, 2, 1, 1, 1 };
  static const guint8 counted[] = { FALSE, TRUE, TRUE, TRUE, TRUE, TRUE };
  g_autofree ChequerPalette *palette = palette_new ("A,B,C,D,E,F");
  guint8 looks[256];

  chequer_palette_join_looks (palette, 5, 4);
  chequer_palette_join_looks (palette, 3, 1);
  chequer_palette_join_looks (palette, 4, 3);
  g_assert_cmpint (chequer_palette_get_looks (palette, counted, looks), ==, 2);
  g_assert_cmpmem (looks, sizeof expected, expected, sizeof expected);
  g_assert_cmpint (looks[CHEQUER_HOLE], ==, CHEQUER_HOLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/palette/labels", test_labels);
  g_test_add_func ("/palette/find", test_find);
  g_test_add_func ("/palette/new-labels", test_new_labels);
  g_test_add_func ("/palette/full", test_full);
  g_test_add_func ("/palette/rename", test_rename);
  g_test_add_func ("/palette/order", test_order);
  g_test_add_func ("/palette/display-colors", test_display_colors);
  g_test_add_func ("/palette/titles", test_titles);
  g_test_add_func ("/palette/titles-differ", test_titles_differ);
  g_test_add_func ("/palette/new-color-stands-out", test_new_color_stands_out);
  g_test_add_func ("/palette/looks", test_looks);
  return g_test_run ();
}
