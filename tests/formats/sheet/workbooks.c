#include "workbooks.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define SOLID(rgb)                                                                                 \
  "<fill><patternFill patternType='solid'><fgColor rgb='" rgb "'/></patternFill></fill>"
#define RULE_FILL(rgb) "<dxf><fill><patternFill><bgColor rgb='" rgb "'/></patternFill></fill></dxf>"
#define SIDE(name) "<" name " style='thin'/>"
#define LINK(id, type, target)                                                                     \
  "<Relationship Id='" id "' Type='relationships/" type "' Target='" target "'/>"
#define ODS_STYLE(name, rgb)                                                                       \
  "<s:style s:name='" name "' s:family='table-cell'>"                                              \
  "<s:table-cell-properties s:background-color='" rgb "'/></s:style>"

static la_ssize_t
append_bytes (struct archive *archive, void *zip, const void *data, size_t length)
{
  g_byte_array_append (zip, data, length);
  return (la_ssize_t) length;
}

GBytes *
test_zip_all (const char *const *members)
{
  struct archive *archive = archive_write_new ();
  GByteArray *zip = g_byte_array_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open (archive, zip, NULL, append_bytes, NULL);

  for (; *members != NULL; members += 2)
    {
      const char *contents = members[1];
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, members[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_entry_set_size (entry, (la_int64_t) strlen (contents));
      archive_write_header (archive, entry);
      archive_write_data (archive, contents, strlen (contents));
      archive_entry_free (entry);
    }

  archive_write_free (archive);
  return g_byte_array_free_to_bytes (zip);
}

GBytes *
test_xlsx_new (const char *fills, const char *first, const char *second)
{
  g_autoptr (GString) styles = g_string_new (NULL);
  g_autofree char *one = g_strconcat ("<worksheet>", first, "</worksheet>", NULL);
  g_autofree char *two = g_strconcat ("<worksheet>", second ? second : "", "</worksheet>", NULL);
  g_autofree char *workbook = g_strdup_printf (
      "<workbook xmlns:r='r'><sheets><sheet name='One' r:id='a'/>%s</sheets></workbook>",
      second != NULL ? "<sheet name='Two' r:id='b'/>" : "");

  g_string_printf (
      styles,
      "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000'/></numFmts>"
      "<fonts><font/><font><color rgb='FF0000'/></font></fonts>"
      "<fills><fill><patternFill/></fill>%s</fills><borders><border><left/></border>"
      "<border>" SIDE ("left") SIDE ("right") SIDE ("top") SIDE (
          "bottom") "</border>"
                    "<border>" SIDE ("left") SIDE ("top") "</border><border>" SIDE (
                        "top") "</border>"
                               "<border>" SIDE ("right") SIDE ("top") "</border><border>" SIDE (
                                   "left") "</border>"
                                           "<border>" SIDE ("left")
                                               SIDE ("bottom") "</border></borders><cellXfs>",
      fills);
  for (int i = 0; i < 10; i++)
    g_string_append_printf (styles, "<xf fillId='%d'/>", i);
  g_string_append (styles, "<m:AlternateContent xmlns:m='m'><m:Choice><xf fillId='1'/></m:Choice>"
                           "<m:Fallback><xf borderId='1'/></m:Fallback></m:AlternateContent>"
                           "<xf fontId='1'/><xf numFmtId='1'/><xf numFmtId='164'/>");
  for (int i = 2; i < 7; i++)
    g_string_append_printf (styles, "<xf borderId='%d'/>", i);
  g_string_append (
      styles, "</cellXfs><dxfs>" RULE_FILL ("FF0000") RULE_FILL (
                  "0000FF") "<dxf><font><color rgb='00FF00'/></font></dxf></dxfs></styleSheet>");

  /* clang-format off */
  /* NOLINTBEGIN(bugprone-suspicious-missing-comma): a member is written in several pieces. */
  return test_zip (
      "_rels/.rels", "<Relationships>" LINK ("w", "officeDocument", "xl/book.xml") "</Relationships>",
      "xl/sheets/1.xml", one,
      "xl/sheets/2.xml", two,
      "xl/book.xml", workbook,
      "xl/_rels/book.xml.rels",
      "<Relationships>" LINK ("a", "worksheet", "sheets/1.xml") LINK ("b", "worksheet", "/xl/sheets/2.xml")
      LINK ("c", "styles", "styles.xml") LINK ("d", "theme", "theme.xml")
      LINK ("e", "sharedStrings", "strings.xml") "</Relationships>",
      "xl/styles.xml", styles->str,
      "xl/theme.xml",
      "<theme><clrScheme><dk1><sysClr val='windowText' lastClr='010101'/></dk1>"
      "<accent1><srgbClr val='4472C4'/></accent1></clrScheme></theme>",
      "xl/strings.xml",
      "<sst><si><t>oak</t></si><si><r><t>e</t></r><r><t>lm </t></r><rPh><t>ELM</t></rPh></si></sst>",
      NULL);
  /* NOLINTEND(bugprone-suspicious-missing-comma) */
  /* clang-format on */
}

GBytes *
test_xlsx_new_plain (const char *first, const char *second)
{
  return test_xlsx_new (SOLID ("FFFF0000") SOLID ("0000FF00") SOLID ("0000FF") SOLID ("FF808080")
                            SOLID ("FFFFFF"),
                        first, second);
}

char *
test_xlsx_cells (const char *rows)
{
  static const char letters[] = "_rgbkw....+i..F-7|L";
  GString *xml = g_string_new ("<sheetData>");
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) cells = g_strsplit (*line, " ", -1);

      g_string_append (xml, "<row>");
      for (char **cell = cells; *cell != NULL; cell++)
        {
          const char *fill = strchr (letters, **cell);
          const char *text = strchr (*cell, ':');

          g_string_append_printf (xml,
                                  text != NULL && g_ascii_isdigit (text[1])
                                      ? "<c s='%d'><v>%s</v></c>"
                                      : "<c s='%d' t='inlineStr'><is><t>%s</t></is></c>",
                                  fill != NULL ? (int) (fill - letters) : 0, text ? text + 1 : "");
        }
      g_string_append (xml, "</row>");
    }
  return g_string_free (g_string_append (xml, "</sheetData>"), FALSE);
}

GBytes *
test_ods_new (const char *tables)
{
  /* clang-format off */
  g_autofree char *content = g_strconcat (
      "<document-content xmlns:s='s'><automatic-styles>"
      ODS_STYLE ("g", "#00ff00") ODS_STYLE ("b", "#0000FF") ODS_STYLE ("clear", "transparent")
      "<s:style s:name='child' s:family='table-cell' s:parent-style-name='r'/>"
      "<s:style s:name='lined' s:family='table-cell'><s:table-cell-properties border='1pt solid #000000'/></s:style>"
      "<s:style s:name='mapped' s:family='table-cell'><s:map condition='cell-content()=1' apply-style-name='b'/></s:style>"
      "<s:style s:name='hidden' s:family='table'><table-properties display='false'/></s:style>"
      "</automatic-styles><body><spreadsheet>", tables, "</spreadsheet></body></document-content>",
      NULL);

  return test_zip ("mimetype", "application/vnd.oasis.opendocument.spreadsheet",
                   "content.xml", content,
                   "styles.xml", "<styles xmlns:s='s'>" ODS_STYLE ("r", "#ff0000") "</styles>",
                   NULL);
  /* clang-format on */
}
