/* Where the board is on a sheet that holds more than the board. */

#include "expect.h"
#include "formats/sheet/chequer-range.h"
#include "formats/sheet/chequer-workbook.h"

/* @ranges lists what is found, in order, with a * before the one that is taken. */
static void
expect_blocks (const char *rows, const char *ranges)
{
  g_autoptr (GBytes) bytes = sheet (rows);
  g_autoptr (ChequerWorkbook) workbook = chequer_workbook_load (bytes, NULL, NULL);
  guint likeliest = 0;
  g_autoptr (GArray) boards =
      chequer_workbook_find_boards (workbook, OPTIONS (0), &likeliest, NULL, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < boards->len; i++)
    {
      g_autofree char *name =
          chequer_range_format (NULL, g_array_index (boards, ChequerSheetRange, i).rect);

      g_string_append_printf (found, "%s%s%s", i > 0 ? " " : "", i == likeliest ? "*" : "", name);
    }
  g_assert_cmpstr (found->str, ==, ranges);
}

static void
test_gaps (void)
{
  expect_blocks ("r _ _ r/_/r _ _ r/_ r r", "*A1:D4");
  expect_blocks ("r _ r _ r r r/r r r _ _ r/r _ r _ r r r", "*A1:G3 A1:C3 E1:G3");
  expect_blocks ("r g r g r g/g r g r g r/_/b b r b b r/b r b b r b", "*A1:F5");
  expect_blocks ("r g _ r g b/g r _ g b r", "A1:B2 *D1:F2");
  expect_blocks (":x _ :x/_/_ :x", "*A1:C3");
  expect_blocks (":0 :1/:1 :1/_/:0 :0 :1/:1 :0 :0", "A1:B2 *A4:C5");
  expect_blocks ("r g/g r/_/:A :B :B/:B :A :A", "A1:B2 *A4:C5");
}

static void
test_joining (void)
{
  expect (sheet ("r g/g r/_/_/r r/g b"), OPTIONS (.joins_blocks = TRUE), "rg/gr/ww/ww/rr/gb", NULL);
  expect (sheet (":Floor/_/:A :B _ :B :B/:B :A _ :A :B"), OPTIONS (.joins_blocks = TRUE),
          "AB_BB/BA_AB", "A3:E4");
  expect (sheet ("r _ r _ r r r/r r r _ _ r/r _ r _ r r r"), OPTIONS (.joins_blocks = TRUE),
          "rwrwrrr/rrrwwrw/rwrwrrr", NULL);
}

/* A framed drawing, and a block that is all alike. The inside of the frame is only another outline.
 */
static void
test_each_drawing_counts_once (void)
{
  g_autoptr (GBytes) bytes = sheet (
      "k k k k k/k r g r k/k g _ g k/k r g r k/k k k k k/_/_/_/_/:A :A :A/:A :A :A/:A :A :A");
  g_autoptr (ChequerReading) usual = chequer_read (bytes, NULL, NULL, NULL);
  g_autoptr (ChequerReading) first = chequer_read (bytes, OPTIONS (.board = 1), NULL, NULL);

  g_assert_cmpint (usual->n_boards, ==, 3);
  g_assert_cmpint (first->n_boards, ==, 2);
  expect (g_bytes_ref (bytes), OPTIONS (.board = 2), "AAA/AAA/AAA", NULL);
  expect (g_bytes_ref (bytes), OPTIONS (.board = 3), "rgr/gwg/rgr", NULL);
}

static void
test_borders (void)
{
  expect (sheet ("+ + +/r + g/+ + +"), NULL, "www/rwg/www", "");
  expect (sheet ("+:x + +/+ +:o +/+ + +"), NULL, "x../.o./...", "");
  expect_blocks ("+ + +/+ + +/_/r g/g r", "*A4:B5");
  expect_blocks ("- - - - -/_/_/_/_ r g/_ g r", "*B5:C6");
  expect_blocks ("F - 7 F - 7/| r _ | _ g/L _ _ L", "*A1:F3 A1:C3 D1:F3");
}

static void
test_labels (void)
{
  expect_blocks ("k:Hall/r g r/g r g/r g g", "*A2:C4");
  expect_blocks ("_ r g r k:1/k:2 g r g/_ r g g k:3/k:4 b b b", "*B1:D4");
  expect_blocks ("r g r/g r g/r g g/r :Brick/g :Moss", "*A1:C3");
  expect_blocks ("r g r r :Brick/g r g g :Moss/r g g", "*A1:C3");
  expect_blocks ("r g r :x21/g r g :x12/r g r :x21", "*A1:C3");
  expect_blocks ("r r:S r r/r _ _ r/r r _ r/r r r:E r", "*A1:D4");
  expect_blocks (":0 :1 :1 :96/:1 :0 :0 :128/:1 :1 :0 :192/:0 :0 :1 :32", "*A1:C4 A1:D4");
  expect_blocks (":2 :3/:A :B :A/:B :B :A", "*A2:C3");
  expect_blocks (":2 :2/:A :B :A/:B :B :A", "*A1:C3");
  expect (html ("<table><tr><td>2<td>3<tr><td>A<td>B<td>A<tr><td>B<td>B<td>A</table>"), NULL,
          "ABA/BBA", NULL);

  /* Numbers around a sparse drawing give its extent. */
  expect_blocks ("_ :1 :2 :3 :4/:1/:2 _ r/:3 _ r r/:4", "*B2:E5 C3:D4");
}

/* Each has a label, which may stand at any of its rows. */
static void
test_drawings_that_touch (void)
{
  expect_blocks (":a r g r/_ g r g/_ r r g/:b g g r/_ r g g/_ g r r", "*B1:D6 B1:D3 B4:D6");
  expect_blocks ("_ :0 _ _ :1/r g r g g r/g r g r g g/r r g g r r", "*A2:F4 A2:C4 D2:F4");
  expect_blocks ("_ r g r/_ g r g/:3 r r g/_ g g r/_ r g g/:6 g r r", "*B1:D6");
}

static void
test_grounds (void)
{
  expect (sheet ("w w w w w w/w r g w w w/w g w w w w/w w w w w w/w w w w w w/w w w w w w"), NULL,
          "rg/gw", "B2:C3");
  expect_blocks ("k k k k k/k r g r k/k g _ g k/k r g r k/k k k k k", "*A1:E5 B2:D4");
  expect_blocks ("k k k k k/k r r r k/k k k r k/k r r r k/k k k k k", "*A1:E5");
  expect (xml ("<sheetData><row><c s='1'/><c s='2'/></row><row><c s='2'/><c s='1'/></row>"
               "<row r='900000'><c r='XAA900000' s='3'/></row></sheetData>"),
          NULL, "rg/gr", "A1:B2");

  /* A maze that was made by erasing cells from the ground. */
  expect (
      xml (
          "<cols><col min='1' max='1024' style='4'/></cols><sheetData>"
          "<row r='2'><c r='B2'/><c r='D2'/></row><row r='3'><c r='B3'/><c/><c/></row></sheetData>"),
      NULL, "wkw/www", "B2:D3");
}

static void
test_blanks (void)
{
  expect (sheet ("r _ g _/_ r _ r/r _ r _/_ r _ r"), NULL, "rwgw/wrwr/rwrw/wrwr", "as white");
  expect (sheet ("r g _ _/g r _ _/r g r g/g r g r"), NULL, "rg__/gr__/rgrg/grgr", "as holes");
  expect (sheet ("r _ _ g/g _ _ r/r g r g"), NULL, "r__g/g__r/rgrg", "as holes");
  expect (sheet ("r g :1 :2/g r :3 :4/r g r g/g r g r"), NULL, "rgww/grww/rgrg/grgr", "as white");
  expect (sheet ("r r r/_/g g g"), NULL, "rrr/www/ggg", "as white");
}

static void
test_shading_among_texts (void)
{
  expect (sheet ("k:K k:P k:K/:P :P :K/k:K k:K k:P/:P :K :K"), NULL, "KPK/PPK/KKP/PKK",
          "--by fill");
  expect (sheet ("r:o :x :o/:o :x :o/:o :o g:o/:x :x :o"), NULL, "oxo/oxo/ooo/xxo", "--by fill");
}

static void
assert_names (const char *rows, const char *first, const char *second)
{
  g_autoptr (GBytes) bytes = sheet (rows);
  g_autoptr (ChequerReading) reading = chequer_read (bytes, NULL, NULL, NULL);

  g_assert_cmpint (reading->n_boards, ==, 1);
  g_assert_cmpint (reading->board->columns, ==, 3);
  g_assert_cmpstr (reading->board->palette.colors[0].name, ==, first);
  g_assert_cmpstr (reading->board->palette.colors[1].name, ==, second);
}

static void
test_legends (void)
{
  assert_names ("r g r _ g :Moss/g r g _ r :Brick/r r g", "Brick", "Moss");
  assert_names ("r g r/g r g/r r g/_/r:Brick/g:Moss", "Brick", "Moss");
  assert_names ("r _ r _ r :Brick/_ r _/r _ r", "Brick", "");
  assert_names (":A :B :A _ :A :Oak/:B :A :B _ :B :Elm/:A :A :B", "Oak", "Elm");
  assert_names ("r g r :Hall/g r g/r r g", "", "");
}

static void
test_legend_on_white (void)
{
  g_autoptr (GBytes) bytes =
      sheet ("w w w w w w w w/w r g r w g w:Moss w/w g r g w r w:Brick w/w r r g w w w w");
  g_autoptr (ChequerReading) reading =
      chequer_read (bytes, OPTIONS (.sheet.range = "B2:D4"), NULL, NULL);

  g_assert_cmpstr (reading->board->palette.colors[0].name, ==, "Brick");
  g_assert_cmpstr (reading->board->palette.colors[1].name, ==, "Moss");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layouts/gaps", test_gaps);
  g_test_add_func ("/layouts/joining", test_joining);
  g_test_add_func ("/layouts/each-drawing-counts-once", test_each_drawing_counts_once);
  g_test_add_func ("/layouts/borders", test_borders);
  g_test_add_func ("/layouts/labels", test_labels);
  g_test_add_func ("/layouts/drawings-that-touch", test_drawings_that_touch);
  g_test_add_func ("/layouts/grounds", test_grounds);
  g_test_add_func ("/layouts/blanks", test_blanks);
  g_test_add_func ("/layouts/shading-among-texts", test_shading_among_texts);
  g_test_add_func ("/layouts/legends", test_legends);
  g_test_add_func ("/layouts/legend-on-white", test_legend_on_white);
  return g_test_run ();
}
