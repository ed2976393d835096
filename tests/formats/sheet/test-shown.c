/* A cell is read as a spreadsheet or a browser shows it. */

#include "expect.h"
#include "formats/sheet/chequer-number-format.h"
#include "formats/sheet/chequer-sheet-rule.h"

#define RULE(attributes, formula) "<cfRule " attributes "><formula>" formula "</formula></cfRule>"
#define RULES(ranges, rules)                                                                       \
  "<conditionalFormatting sqref='" ranges "'>" rules "</conditionalFormatting>"
#define VALUE(style, n) "<table-cell style-name='" style "' value='" #n "'/>"
#define OPEN_PAGE(css) "<style>" css "</style><table>"

static GBytes *
ruled (const char *rows, const char *rules)
{
  g_autofree char *cells = test_xlsx_cells (rows);
  g_autofree char *all = g_strconcat (cells, rules, NULL);

  return xml (all);
}

static void
test_conditions (void)
{
  /* Whether each holds for 0, 1, 5, "x", "Oak" and a blank cell. NULL if it is not evaluated. */
  static const char *const cases[][2] = {
    { "B2=1", ".y...." },
    { "equal(0)", "y....y" },
    { "1 = B2", ".y...." },
    { "B2<>\"X\"", "yyy.yy" },
    { "B2>=5", "..yyy." },
    { "5>B2", "yy...y" },
    { "<=1", "yy...y" },
    { "greaterThan(-0.5)", "yyyyyy" },
    { "between(5,1)", ".yy..." },
    { "AND([.B2]>=1;[.B2]<=2)", NULL },
    { "AND(B2>=1;B2<=2)", ".y...." },
    { "not-between(0,1)", "..yyy." },
    { "B2=\"\"", ".....y" },
    { "B2=\"1\"", "......" },
    { "NOT(ISERROR(SEARCH(\"oa\",B2)))", "....y." },
    { "not-contains-text(\"x\")", "yyy.yy" },
    { "LEN(TRIM(B2))=0", ".....y" },
    { "NOT(ISBLANK(B2))", "yyyyy." },
    { "B20=1", NULL },
    { "$B$2=1", NULL },
    { "B2=C2", NULL },
    { "B2=1+1", NULL },
    { "B2=\"x", NULL },
    { "MOD(ROW(),2)=0", NULL },
    { "", NULL },
  };
  const ChequerPatch cells[] = {
    { .is_number = TRUE, .number = 0, .text = "0" },
    { .is_number = TRUE, .number = 1, .text = "1" },
    { .is_number = TRUE, .number = 5, .text = "5" },
    { .text = "x" },
    { .text = "Oak" },
    { .text = NULL },
  };
  g_autoptr (GStringChunk) texts = g_string_chunk_new (64);
  ChequerSheetRule rule;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      char found[G_N_ELEMENTS (cells) + 1] = "";

      chequer_sheet_rule_parse (&rule, cases[i][0], "B2", texts);
      for (gsize k = 0; k < G_N_ELEMENTS (cells) && rule.test != CHEQUER_TEST_UNKNOWN; k++)
        found[k] = chequer_sheet_rule_holds (&rule, &cells[k]) ? 'y' : '.';
      g_test_message ("%s", cases[i][0]);
      g_assert_cmpstr (found, ==, cases[i][1] != NULL ? cases[i][1] : "");
    }

  chequer_sheet_rule_parse (&rule, "=\"a\"\"b\"", "B2", texts);
  g_assert_cmpstr (rule.constants[0].text, ==, "a\"b");
}

static void
test_conditional_fills (void)
{
  const char *numbers = ":1 :7 :3/:8 :2 :9";

  /* clang-format off */
  expect (ruled (numbers, RULES ("A1:C2", RULE ("type='expression' dxfId='1' priority='2'", "A1&gt;0")
                                          RULE ("type='cellIs' operator='lessThan' dxfId='0' priority='1'", "5"))),
          NULL, "rbr/brb", NULL);
  expect (ruled (numbers, RULES ("C1:C2 A1:A2", "<cfRule type='cellIs' operator='between' dxfId='0'>"
                                                "<formula>3</formula><formula>8</formula></cfRule>")),
          OPTIONS (.sheet.range = "A1:C2"), "wwr/rww", NULL);

  /* A stronger rule for the font leaves the fill to a weaker one, unless it stops them. */
  expect (ruled (numbers, RULES ("A1:C2", RULE ("type='expression' dxfId='2' priority='1'", "A1=1")
                                          RULE ("type='expression' stopIfTrue='1' priority='2'", "A1=2")
                                          RULE ("type='expression' dxfId='0' priority='3'", "A1&lt;9"))),
          NULL, "rrr/rww", NULL);

  /* Blank cells are not in the file at all. */
  expect (ruled ("_ :x/:x", RULES ("A1:C2", RULE ("type='containsBlanks' dxfId='1'", "LEN(TRIM(A1))=0"))),
          NULL, "bwb/wbb", NULL);

  expect (ruled ("r g/g r", RULES ("B2", "<cfRule type='colorScale'/>")), NULL, "rg/gr", "not evaluated");
  expect (ruled ("r g/g r", RULES ("E5", "<cfRule type='colorScale'/>")), NULL, "rg/gr", "");
  expect (ruled ("r g/g r", "<extLst><conditionalFormatting><cfRule><f>1</f></cfRule><sqref>A1</sqref>"
                            "</conditionalFormatting></extLst>"),
          NULL, "rg/gr", "not evaluated");

  expect (test_ods_new ("<table>" ROWS (1, VALUE ("mapped", 1) VALUE ("mapped", 2) VALUE ("g", 1))
                                  ROWS (1, VALUE ("mapped", 3) VALUE ("mapped", 1) VALUE ("g", 1)) "</table>"),
          NULL, "bwg/wbg", NULL);
  expect (test_ods_new ("<table>" ROWS (2, VALUE ("mapped", 1) VALUE ("mapped", 2) VALUE ("mapped", 3))
                        "<conditional-formats><conditional-format target-range-address=\"'A. b'.A1:'A. b'.B2 S.C1:S.C2\">"
                        "<condition value='formula-is([.A1]=2)' base-cell-address='S.A1' apply-style-name='r'/>"
                        "<condition value='&gt;0' apply-style-name='g'/></conditional-format></conditional-formats></table>"),
          NULL, "grg/grg", NULL);
  /* clang-format on */
}

static void
test_number_formats (void)
{
  static const struct
  {
    double number;
    const char *code;
    const char *text;
  } cases[] = {
    { 0.1 + 0.2, NULL, "0.3" },
    { 1.2, "0", "1" },
    { 2.5, "0", "3" },
    { -0.2, "0", "0" },
    { 7, "000", "007" },
    { 1.005, "#,##0.0", "1.0" },
    { 0.256, "0%", "26%" },
    { -3, "0;[Red](0)", "(3)" },
    { 4, "0_)\" m\"", "4 m" },
    { 1, "\"■\";;\\□", "■" },
    { 0, "\"■\";;\\□", "□" },
    { 0, "0;;", "" },
    { 2, ";;;", "2" },
    { 45000, "yyyy-mm-dd", "2023-03-15" },
    { 45000.9, "d.m.yy", "15.3.23" },
    { 45000, "[$-409]DDD, mmm d;@", "Wed, Mar 15" },
    { 59, "dd/mm", "28/02" },
    { 61, "dd/mm", "01/03" },
    { 0.5625, "h:mm AM/PM", "1:30 PM" },
    { 0.5625, "hh:mm:ss", "13:30:00" },
    { 0.001, "m:ss", "1:26" },
    { 1.5, "[h]:mm", "1.5" },
    { -1, "yyyy", "-1" },
    { 1e300, "yyyy", "1e+300" },
    { 1200, "0.0E+00", "1200" },
    { 1.5, "General", "1.5" },
    { 2, "[=1]\"x\";0", "2" },
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      chequer_format_number (text, cases[i].number, cases[i].code, 1900);
      g_assert_cmpstr (text->str, ==, cases[i].text);
    }
  chequer_format_number (text, 1, "yyyy-mm-dd", 1904);
  g_assert_cmpstr (text->str, ==, "1904-01-02");
  expect (
      xml (
          "<sheetData><row><c s='12'><v>0.8</v></c><c s='12'><v>1.2</v></c><c s='13'><v>7</v></c></row></sheetData>"),
      OPTIONS (.sheet.range = "A1:C1"), "11<007>", "");
}

static void
test_hidden_lines (void)
{
  const char *cells =
      "<cols><col min='2' max='3' hidden='1'/></cols><sheetData>"
      "<row><c s='1'/><c s='4'/><c/><c s='2'/><c s='3'/></row><row hidden='1'><c s='4'/></row>"
      "<row><c s='2'/><c s='4'/><c/><c s='1'/><c s='3'/></row></sheetData>";

  expect (xml (cells), NULL, "rgb/grb", "Hidden");
  expect (xml (cells), OPTIONS (.sheet.range = "C2:D3"), "r", "Hidden");
  expect_refusal (xml (cells), OPTIONS (.sheet.range = "B1:C3"), "hidden");
  /* clang-format off */
  expect (test_ods_new ("<table><table-column/><table-column visibility='collapse'/>"
                        ROWS (1, CELL ("r", 2) CELL ("g", 1))
                        "<table-row visibility='filter' number-rows-repeated='9'>" CELL ("b", 3) "</table-row>"
                        ROWS (1, CELL ("g", 1) CELL ("r", 2)) ROWS (4, "") ROWS (1, CELL ("b", 1)) "</table>"),
          NULL, "rg/gr", "A1:C11");
  /* clang-format on */
  expect (html ("<table><tr><td>A<td>B<tr style='display:none'><td>C<td>C<tr><td>B<td>A</table>"),
          NULL, "AB/BA", "Hidden");
}

static void
test_inks_and_hatchings (void)
{
  const char *row =
      "<sheetData><row><c s='1'/><c s='2'/><c s='3'/><c s='4'/><c s='5'/></row></sheetData>";
  g_autoptr (GBytes) hatched = test_xlsx_new (
      "<fill><patternFill patternType='darkVertical'/></fill><fill><patternFill patternType='darkHorizontal'/></fill>"
      "<fill><patternFill patternType='darkVertical'/></fill>"
      "<fill><gradientFill><stop><color rgb='000000'/></stop><stop><color rgb='FFFFFF'/></stop></gradientFill></fill>"
      "<fill><gradientFill degree='90'><stop><color rgb='000000'/></stop><stop><color rgb='FFFFFF'/></stop></gradientFill></fill>",
      row, NULL);
  g_autoptr (ChequerReading) reading = chequer_read (hatched, NULL, NULL, NULL);

  g_assert_cmpint (reading->board->palette.n_colors, ==, 4);
  g_assert_cmpint (chequer_board_get (reading->board, 0, 0), ==,
                   chequer_board_get (reading->board, 0, 2));

  expect (sheet ("i:x :x/:x i:x"), NULL, "r<#000000>/<#000000>r", "");
  expect (sheet ("i:x :o/:x i:o"), NULL, "xo/xo", "");
  expect (html ("<table><tr><td style='color:red'>■<td><font color=blue>■</font></table>"), NULL,
          "rb", "");
}

static void
test_ods_edges (void)
{
  g_autoptr (GBytes) wide =
      test_ods_new ("<table>" ROWS (2, CELL ("r", 100) CELL ("g", 156)) "</table>");
  g_autoptr (ChequerReading) reading = chequer_read (wide, NULL, NULL, NULL);

  g_assert_cmpint (reading->board->columns, ==, 256);
  /* clang-format off */
  expect (test_zip ("content.xml",
                    "<document><style name='Default' family='table-cell'><table-cell-properties background-color='#808080'/></style>"
                    "<style name='r' family='table-cell'><table-cell-properties background-color='#ff0000'/></style><spreadsheet><table>"
                    ROWS (1, CELL ("Default", 9)) ROWS (1, CELL ("Default", 1) CELL ("r", 1) "<table-cell/>")
                    ROWS (1, CELL ("Default", 2) CELL ("r", 1)) "</table></spreadsheet></document>", NULL),
          NULL, "rk/kr", NULL);
  expect (test_ods_new ("<table>" ROWS (1, CELL ("r", 1) CELL ("g", 1)) ROWS (3, CELL ("lined", 2)) "</table>"),
          NULL, "rg/ww/ww/ww", "");
  /* clang-format on */
}

static void
test_css (void)
{
  expect (
      html (OPEN_PAGE (
          ".a{background:red} table .b.c ,.a .a{background:blue}") "<tr><td class='x\na'><td class='c\tb'></table>"),
      NULL, "rb", "");
  expect (
      html (
          "<table\tid=a><tr><td style='background:rgb(100%,0%,0%)'><td style='background:hsl(120deg 100% 50%)'>"
          "<td style='background:HSLA(-120, 100%, 50%, 1)'><td style='background:#0000007f'></table>"),
      NULL, "rgbk", "");
  expect (
      html (OPEN_PAGE (
          ".b{background:blue} /* .b{background:red} */ .a{background:red}"
          "@media print{.a,.b{background:white}} @media screen{.c{background:lime}} .c:hover{background:red}") "<tr><td class='a b'><td class=b><td class=c></table>"),
      NULL, "rbg", "");
  expect (
      html (OPEN_PAGE (
          "#x{background:red} td.a{background:lime} .a{background:gray} .b{background:blue !important}") "<tr><td id=x class=a><td class=a><td class=b style='background:red'></table>"),
      NULL, "rgb", "");
  expect (
      html (OPEN_PAGE (
          "td{background:red} .other td{background:gray}"
          "tr:nth-child(odd) td:nth-child(even), tr:nth-child(even) > td:nth-child(odd){background:blue}") "<tr><td><td><td><tr><td><td><td></table>"),
      NULL, "rbr/brb", "");
  expect (
      html (
          "<body bgcolor=gray><style media=print>td{background:red}</style><table><tr><td>A<td>B<tr><td>B<td>A</table>"),
      OPTIONS (0), "AB/BA", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shown/conditions", test_conditions);
  g_test_add_func ("/shown/conditional-fills", test_conditional_fills);
  g_test_add_func ("/shown/number-formats", test_number_formats);
  g_test_add_func ("/shown/hidden-lines", test_hidden_lines);
  g_test_add_func ("/shown/inks-and-hatchings", test_inks_and_hatchings);
  g_test_add_func ("/shown/ods-edges", test_ods_edges);
  g_test_add_func ("/shown/css", test_css);
  return g_test_run ();
}
