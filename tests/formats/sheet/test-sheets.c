#include "expect.h"
#include "formats/sheet/chequer-range.h"
#include "formats/sheet/chequer-sheet-view.h"
#include "formats/sheet/chequer-workbook.h"

/* The first two tints are Excel's "Accent 1, lighter 40%" and "darker 25%". */
static void
test_colors (void)
{
  static const char *const cases[][2] = {
    { "<fgColor theme='4'/>", "<#4472c4>" },
    { "<fgColor theme='4' tint='0.39997558519241921'/>", "<#8faadc>" },
    { "<fgColor theme='4' tint='-0.249977111117893'/>", "<#2f5597>" },
    { "<fgColor theme='1'/>", "<#010101>" },
    { "<fgColor theme='0' tint='-0.499984740745262'/>", "k" },
    { "<fgColor indexed='10'/><bgColor indexed='64'/>", "r" },
    { "<fgColor indexed='65'/>", "w" },
    { "<fgColor rgb='00FF0000' tint='nan'/>", "r" },
    { "", "<#000000>" },
  };
  const char *cell = "<sheetData><row><c s='1'/></row></sheetData>";

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *fill = g_strdup_printf (
          "<fill><patternFill patternType='solid'>%s</patternFill></fill>", cases[i][0]);

      expect (test_xlsx_new (fill, cell, NULL), NULL, cases[i][1], "");
    }
  expect (test_xlsx_new ("<fill><patternFill patternType='mediumGray'/></fill>", cell, NULL), NULL,
          "k", "");
  expect (test_xlsx_new ("<fill><gradientFill><stop><color rgb='FF0000'/></stop>"
                         "<stop><color rgb='0000FF'/></stop></gradientFill></fill>",
                         cell, NULL),
          NULL, "<#800080>", "");
}

static void
test_rows_columns_and_merges (void)
{
  const char *crossing =
      "<cols><col min='3' max='3' style='2'/><col min='1' max='2' style='1'/></cols>"
      "<sheetData><row r='2' s='3' customFormat='1'><c r='B2' s='4'/></row>"
      "<row r='3' s='3'><c r='A3'/><c r='D3' s='3'/></row><row r='900'/></sheetData>";

  expect (xml (crossing), NULL, "rrg_/bkbb/_rgb", "holes");
  expect (xml (crossing), OPTIONS (.sheet.range = "e5:C2"), "bbb/gb_/g__/g__", NULL);
  expect (
      xml (
          "<sheetData><row><c s='1'/><c s='3'/><c s='2'/></row><row><c r='C2' s='3'/></row></sheetData>"
          "<mergeCells><mergeCell ref='A1:B3'/></mergeCells>"),
      NULL, "rrg/rrb/rr_", NULL);

  /* A fill over the whole sheet is a color in the board, but does not widen it. */
  expect (
      xml (
          "<cols><col min='1' max='16384' style='4'/></cols><sheetData><row r='5'><c r='C5' s='1'/></row>"
          "<row r='6'><c r='D6' s='1'/></row></sheetData>"),
      NULL, "rk/kr", "C5:D6");
  expect_refusal (xml ("<cols><col min='1' max='2' style='1'/></cols><sheetData/>"), NULL,
                  "--range");
}

static void
test_finding (void)
{
  const char *two = "r g _ r g b/g r _ g b r/_/b:key";

  expect (sheet ("k:Hallway/_/_ :1 :2 :3 _ r :red/:1 r g b _ g :green/:2 g b r/:3 b r g"), NULL,
          "rgb/gbr/brg", "B4:D6");
  expect (sheet ("k k:1 k:2 k:3/k:1 r g b/k:2 g b r/k:3 b r g"), NULL, "rgb/gbr/brg", "B2:D4");
  expect (sheet ("k:Hallway k k k k/r g/g r"), NULL, "rg/gr", "A2:B3");
  expect (sheet (two), NULL, "rgb/gbr", "--board");
  expect (sheet (two), OPTIONS (.board = 1), "rg/gr", NULL);
  expect_refusal (sheet (two), OPTIONS (.board = 3), "2");
  expect (sheet (two), OPTIONS (.sheet.range = "$B$2:$D$3"), "rwg/www", NULL);
}

static void
test_sheets (void)
{
  expect (sheets ("k:Notes/:oak :elm", "r g/g r"), NULL, "rg/gr", NULL);
  expect (sheets ("r g/g r", "r g b/g b r"), NULL, "rgb/gbr", "Two!A1:C2");
  expect (sheets ("r g/g r", "r g b/g b r"), OPTIONS (.board = 1), "rg/gr", NULL);
  expect (sheets ("r g/g r", "r g b"), OPTIONS (.sheet.range = "'two'!B1:C1"), "gb", "");
  expect (sheets (":A :B/:B :A", ":A :A/:B :B"), OPTIONS (.board = 2), "AA/BB", NULL);
  expect_refusal (sheets ("r", "g"), OPTIONS (.sheet.range = "Three!A1"), "One, Two");
  expect_refusal (sheet ("r"), OPTIONS (.sheet.range = "A0:B2"), "no range");
  expect_refusal (sheet ("r"), OPTIONS (.sheet.range = "A1:XFD100000"), "67,108,864");
  expect (test_ods_new ("<table name='a' style-name='hidden'>" ROWS (
              3, CELL ("g", 3)) "</table>"
                                "<table name='b'>" ROWS (2, CELL ("b", 2)) "</table>"),
          NULL, "bb/bb", NULL);
}

static void
test_blanks_and_labels (void)
{
  g_autoptr (GBytes) named = sheet ("r:oak g:Oak/g:Oak r:oak");
  g_autoptr (ChequerReading) reading = chequer_read (named, NULL, NULL, NULL);

  g_assert_cmphex (reading->board->palette.colors[1].rgb, ==, 0x00ff00);
  expect (g_bytes_ref (named), NULL, "<oak><Oak>/<Oak><oak>", "");
  expect (sheet ("r:oak g:elm r/g:elm r:ash g"), NULL, "rgr/grg", "--by text");
  expect (sheet ("r:x g:x r:x/g:x r:x g:x"), NULL, "rgr/grg", "");

  expect (sheet ("r _/_ r"), NULL, "rw/wr", "--blank hole");
  expect (sheet ("r _/_ r"), OPTIONS (.sheet.blank = CHEQUER_SHEET_BLANK_HOLE), "r_/_r", "");
  expect (sheet ("r _/g r"), NULL, "r_/gr", "--blank white");
  expect (sheet ("r _/g r"), OPTIONS (.sheet.blank = CHEQUER_SHEET_BLANK_WHITE), "rw/gr", "");
  expect (sheet ("r:X :O/:O r:X"), NULL, "XO/OX", NULL);
}

static void
test_texts (void)
{
  const char *headed = "k:1 k:2 k:3/:A :B :A/:B :A :B/:A :A :A";

  expect (sheet (headed), NULL, "ABA/BAB/AAA", "A2:C4");
  expect (sheet (headed), OPTIONS (.sheet.by = CHEQUER_SHEET_BY_FILL), "kkk", NULL);
  expect (sheet (headed), OPTIONS (.sheet.range = "B1:D2"), "23_/BA_", NULL);
  expect (sheet (":x :y :color/:0 :0 :A/:1 :0 :B/:0 :1 :B/:1 :1 :B"), NULL, "AB/BB", NULL);
  expect (sheet ("k:A k:B/k:B k:B"), NULL, "AB/BB", "");
  expect (sheet ("r:A g:B/r:B g:B"), OPTIONS (.sheet.by = CHEQUER_SHEET_BY_TEXT), "AB/BB", "");
  expect (sheet ("_/_ :a,\"b\" :X/_ :X _"), NULL, "<a,\"b\">X/X_", "");
  expect (
      xml (
          "<sheetData><row><c t='s'><v>0</v></c><c t='s'><v>1</v></c><c><v>1.0</v></c></row>"
          "<row><c t='b'><v>1</v></c><c t='str'><f>A1</f><v>o_x0061_k</v></c><c><f>1</f><v/></c></row></sheetData>"),
      NULL, "<oak><elm>1/<TRUE><oak>_", "without results");
}

static void
test_many_fills (void)
{
  g_autoptr (GString) row = g_string_new ("<table><tr>");
  g_autoptr (ChequerReading) reading = NULL;

  for (int i = 0; i < 300; i++)
    g_string_append_printf (row, "<td bgcolor='#%06x'>", i % 2 ? i / 2 : 0xffffff - i / 2);
  expect_refusal (html (row->str), NULL, "--color-count");

  reading = test_try_read (row->str, -1, OPTIONS (.color_count = 2), NULL);
  g_assert_cmpint (reading->board->palette.n_colors, ==, 2);
  g_assert_cmpint (chequer_board_get (reading->board, 0, 0), !=,
                   chequer_board_get (reading->board, 0, 1));
}

static void
test_ods (void)
{
  /* clang-format off */
  expect (test_ods_new ("<table>"
                        ROWS (2, CELL ("child", 2) CELL ("g", 1) CELL ("clear", 16381))
                        ROWS (1, CELL ("b", 16384))
                        ROWS (1048573, CELL ("", 16384)) "</table>"),
          NULL, "rrg/rrg/bbb", NULL);

  /* A column's style holds only in the rows that are listed. */
  expect (test_ods_new ("<table><table-column default-cell-style-name='g' number-columns-repeated='2'/>"
                        "<table-column default-cell-style-name='b'/>"
                        ROWS (1, CELL ("Default", 3))
                        "<table-row-group>" ROWS (1, "<table-cell number-columns-repeated='3'/>") "</table-row-group>"
                        ROWS (1, "<table-cell style-name='r' number-columns-spanned='2'/><covered-table-cell/><table-cell/>")
                        "</table>"),
          NULL, "ggb/rrb", NULL);

  expect (test_ods_new ("<table>"
                        ROWS (2, "<table-cell><annotation><p>note</p></annotation><p>red<s/><span>oak</span></p></table-cell>"
                                 "<table-cell value='7'/>")
                        "</table>"),
          NULL, "<red oak>7/<red oak>7", "");
  expect_refusal (test_ods_new ("<table>" ROWS (100000, CELL ("r", 16000)) "</table>"), NULL, "67,108,864");
  /* clang-format on */
}

static void
test_html (void)
{
  const char *accented = "\xef\xbb\xbf<TABLE><tr><td bgcolor=red>é<td bgcolor=blue>&lt;</table>";
  gsize size;
  char *utf16 = g_convert (accented, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);

  expect (g_bytes_new_take (utf16, size), NULL, "<é><", NULL);
  expect (
      html (
          "<meta charset='utf-8'><google-sheets-html-origin><style><!--td {border: 1px solid #ccc;}--></style>"
          "<table><tr><td style='color:#fff;background-color:#f00;'></td>"
          "<td style='BACKGROUND-COLOR: rgb(0, 255, 0)'>&nbsp;</td></tr></table>"),
      NULL, "rg", "");
  expect (
      html (
          "Version:1.0\r\n<html><head><style>\n<!--table\n{margin:1in;}\n.xl65\n\t{background:blue;\n"
          "\tmso-pattern:black none;}\n.waffle .s1, td.s2{background:#808080}-->\n</style></head>"
          "<body><table class=waffle><tr><td class=xl65></td><td class='x s1'></td><td class=s2></td></table>"),
      NULL, "bkk", "");
  expect (
      html (
          "<table><col><col><col bgcolor=gray><tr><td rowspan=2 colspan=2 bgcolor=red><td><tr><td bgcolor=00ff00>"
          "<tr bgcolor=blue><td><td style='background:none'><td bgcolor=red></table>"),
      NULL, "rrk/rrg/bbr", "");
  expect (
      html (
          "<table><tr><td>Page<table><tr><td bgcolor=red><td bgcolor=lime><tr><td bgcolor=lime><td bgcolor=red>"
          "</table></table>"),
      NULL, "rg/gr", NULL);
  /* A table in a cell leaves the colors of the outer table's columns alone. */
  expect (
      html (
          "<table><col bgcolor=red><col bgcolor=blue><tr><td><table></table><td><tr><td><td></table>"),
      NULL, "rb/rb", NULL);
  expect (html ("<table><tr><td>A<comment>note</comment><td> B <br><tr><td><b>B</b><td>A</table>"),
          NULL, "AB/BA", "");
}

static void
test_damage (void)
{
  g_autoptr (GBytes) whole = sheet ("r g/g r");
  g_autoptr (GString) deep = g_string_new (NULL);
  gsize size;
  g_autofree guint8 *data = g_bytes_unref_to_data (g_bytes_ref (whole), &size);
  guint8 *entry = memmem (data, size, "PK\1\2", 4);

  for (int i = 0; i < 500; i++)
    g_string_append (deep, "<a>");
  expect_refusal (xml (deep->str), NULL, "damaged");
  expect_refusal (g_bytes_new_from_bytes (whole, 0, size / 2), NULL, "cut off");
  expect_refusal (xml ("<sheetData><row>"), NULL, "sheets/1.xml");
  expect_refusal (xml ("<sheetData><row r='2'/><row r='1'/></sheetData>"), NULL, "damaged");
  expect_refusal (xml ("<sheetData><row><c t='s'><v>2</v></c></row></sheetData>"), NULL, "damaged");
  expect_refusal (sheet ("_"), NULL, "empty");
  expect_refusal (test_zip ("word/document.xml", "<document/>", NULL), NULL, "no .xlsx or .ods");
  expect_refusal (test_zip ("content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", NULL), NULL,
                  "damaged");

  for (gsize i = 0; i < size; i += 7)
    {
      data[i] ^= 0x55;
      test_assert_sound_outcome (data, size, NULL);
      data[i] ^= 0x55;
    }

  /* The top byte of the size of the first member, in the directory and in its own header. */
  entry[27] = data[25] = 0x7f;
  expect_refusal (g_bytes_new (data, size), NULL, "1 GiB");
}

static void
test_round_trips (void)
{
  static const char *const lists[] = {
    "[[\"=1+2\", \"<b>&\", \"007\"], [\"_x0041_\", null, \"é\"], [\"a\", \"\\u0041\", \"'q\"]]",
    "[[null, null, null], [null, \"A\", null], [null, null, null]]",
    "[[\"A\", null, \"B\"], [null, null, null], [\"B\", null, \"A\"]]",
    "[[\"black\", \"#000000\", \"#000\"]]",
    "[[1, 2, 3], [2, 1, 1], [3, 1, 1]]",
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (lists); i++)
    {
      ChequerDialect dialect = { i % 2 ? CHEQUER_FORMAT_HTML : CHEQUER_FORMAT_XLSX };
      g_autoptr (ChequerReading) reading =
          test_try_read (lists[i / 2], -1, OPTIONS (.header = CHEQUER_HEADER_NO), NULL);
      g_autofree char *cells = test_describe_cells (reading->board);
      GBytes *bytes = chequer_write (reading->board, &dialect, NULL, NULL);

      expect (bytes, NULL, cells, "");
    }
}

/* Any labels and any holes: no refusal passes, and nothing in the board is taken for a margin. */
static void
test_random_round_trips (void)
{
  static const char *const labels[] = { "1",     "2",    "3",   "01",          "1.0", "A",   "a",
                                        "Row 1", "#fff", "red", "transparent", "~",   "&",   "<td>",
                                        "'",     "\"",   "=1",  "_x0041_",     "é",   "🟥" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 300; i++)
    {
      ChequerDialect dialect = { i % 3 ? CHEQUER_FORMAT_HTML : CHEQUER_FORMAT_XLSX };
      int n_colors = g_rand_int_range (rand, 1, 6);
      int first = g_rand_int_range (rand, 0, (int) G_N_ELEMENTS (labels) - n_colors + 1);
      int rows = g_rand_int_range (rand, 1, 7);
      g_autoptr (ChequerBoard) board = chequer_board_new (rows, g_rand_int_range (rand, 1, 7));
      g_autoptr (ChequerReading) reading = NULL;
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *written = NULL;
      g_autofree char *read = NULL;

      for (int color = 0; color < n_colors; color++)
        chequer_palette_add (&board->palette, labels[first + color], -1, NULL);
      for (int cell = 0; cell < rows * board->columns; cell++)
        chequer_board_set (board, cell % rows, cell / rows,
                           cell > 0 && i % 2 && g_rand_boolean (rand)
                               ? CHEQUER_HOLE
                               : g_rand_int_range (rand, 0, n_colors));

      bytes = chequer_write (board, &dialect, NULL, &error);
      g_assert_no_error (error);
      reading = chequer_read (bytes, NULL, NULL, &error);
      g_assert_no_error (error);
      written = test_describe_cells (board);
      read = test_describe_cells (reading->board);
      g_assert_cmpstr (read, ==, written);
    }
}

static void
test_stages (void)
{
  g_autoptr (GBytes) bytes = sheets ("_/_ r:x g/_ g r", "r g b/g b r");
  g_autoptr (ChequerWorkbook) workbook = chequer_workbook_load (bytes, NULL, NULL);
  const ChequerSheet *first = workbook->sheets->pdata[0];
  g_autoptr (ChequerSheetView) view = chequer_sheet_view_new (first, first->bounds, NULL);
  guint likeliest = 0;
  g_autoptr (GArray) boards =
      chequer_workbook_find_boards (workbook, OPTIONS (0), &likeliest, NULL, NULL);
  ChequerSheetRange taken;
  g_autoptr (ChequerReading) reading =
      chequer_workbook_read (workbook, OPTIONS (.board = 2), &taken, NULL, NULL);
  g_autofree char *name = chequer_range_format (taken.sheet->name, taken.rect);
  g_autofree char *last = chequer_range_format (NULL, (ChequerRect){ 9, 701, 1, 2 });
  g_autoptr (GError) error = NULL;

  g_assert_cmphex (chequer_sheet_view_get (view, 1, 2)->fill, ==, 0x00ff00);
  g_assert_cmpstr (chequer_sheet_view_get (view, 1, 1)->patch->text, ==, "x");
  g_assert_true (boards->len == 2 && likeliest == 1 && reading->n_boards == 2);
  g_assert_cmpstr (name, ==, "Two!A1:C2");
  g_assert_cmpstr (last, ==, "ZZ10:AAA10");

  g_assert_null (chequer_workbook_load (bytes, &(ChequerProgress){ .cancelled = TRUE }, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheets/colors", test_colors);
  g_test_add_func ("/sheets/rows-columns-and-merges", test_rows_columns_and_merges);
  g_test_add_func ("/sheets/finding", test_finding);
  g_test_add_func ("/sheets/sheets", test_sheets);
  g_test_add_func ("/sheets/blanks-and-labels", test_blanks_and_labels);
  g_test_add_func ("/sheets/texts", test_texts);
  g_test_add_func ("/sheets/many-fills", test_many_fills);
  g_test_add_func ("/sheets/ods", test_ods);
  g_test_add_func ("/sheets/html", test_html);
  g_test_add_func ("/sheets/damage", test_damage);
  g_test_add_func ("/sheets/round-trips", test_round_trips);
  g_test_add_func ("/sheets/random-round-trips", test_random_round_trips);
  g_test_add_func ("/sheets/stages", test_stages);
  return g_test_run ();
}
