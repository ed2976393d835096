/* Reading a sheet of filled cells, against unpacking it and a pass of the XML parser that does
 * nothing. */

#include "formats/chequer-read.h"
#include "formats/sheet/chequer-range.h"
#include "support/bench.h"
#include "workbooks.h"

#include <archive.h>
#include <libxml/parser.h>

#define ROWS 480
#define COLUMNS 640
#define N_RUNS 7

static GBytes *
make_workbook (int rows)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) cells = g_string_new ("<sheetData>");

  for (int row = 1; row <= rows; row++)
    {
      g_string_append_printf (cells, "<row r=\"%d\">", row);
      for (int column = 0; column < COLUMNS; column++)
        {
          g_autofree char *letters = chequer_range_format_column (column);

          g_string_append_printf (cells, "<c r=\"%s%d\" s=\"%d\"/>", letters, row,
                                  g_rand_int_range (rand, 1, 5));
        }
      g_string_append (cells, "</row>");
    }
  return test_xlsx_new_plain (g_string_append (cells, "</sheetData>")->str, NULL);
}

/* One board, and so many empty sheets, which lie in the archive in the reverse of their order. */
static GBytes *
make_many_sheets (int n_sheets)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) book = g_string_new ("<workbook><sheets>");
  g_autoptr (GString) links = g_string_new ("<Relationships>");

  for (int i = 0; i < n_sheets; i++)
    {
      g_string_append_printf (book, "<sheet name='%d' id='%d'/>", i, i);
      g_string_append_printf (links, "<Relationship Id='%d' Target='%d.xml'/>", i, i);
      g_ptr_array_add (members, g_strdup_printf ("%d.xml", n_sheets - 1 - i));
      g_ptr_array_add (
          members,
          g_strdup (
              i > 0
                  ? "<worksheet/>"
                  : "<worksheet><sheetData><row><c r='A1'><v>1</v></c></row></sheetData></worksheet>"));
    }
  g_ptr_array_add (members, g_strdup ("book.xml"));
  g_ptr_array_add (members, g_strconcat (book->str, "</sheets></workbook>", NULL));
  g_ptr_array_add (members, g_strdup ("_rels/book.xml.rels"));
  g_ptr_array_add (members, g_strconcat (links->str, "</Relationships>", NULL));
  g_ptr_array_add (members, g_strdup ("_rels/.rels"));
  g_ptr_array_add (
      members,
      g_strdup (
          "<Relationships><Relationship Type='a/officeDocument' Target='book.xml'/></Relationships>"));
  g_ptr_array_add (members, NULL);
  return test_zip_all ((const char *const *) members->pdata);
}

static void
read_any_board (gpointer bytes)
{
  g_autoptr (ChequerReading) reading = chequer_read (bytes, NULL, NULL, NULL);

  g_assert_nonnull (reading);
}

static void
parse_only (gpointer bytes)
{
  struct archive *archive = archive_read_new ();
  struct archive_entry *entry;
  char block[16384];

  archive_read_support_format_zip_seekable (archive);
  archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  while (archive_read_next_header (archive, &entry) == ARCHIVE_OK)
    {
      xmlSAXHandler sax = { .initialized = XML_SAX2_MAGIC };
      xmlParserCtxt *parser = xmlCreatePushParserCtxt (&sax, NULL, NULL, 0, NULL);
      la_ssize_t length;

      while ((length = archive_read_data (archive, block, sizeof block)) > 0)
        xmlParseChunk (parser, block, (int) length, FALSE);
      xmlParseChunk (parser, NULL, 0, TRUE);
      g_assert_true (parser->wellFormed);
      xmlFreeParserCtxt (parser);
    }
  archive_read_free (archive);
}

static void
read_board (gpointer bytes)
{
  g_autoptr (ChequerReading) reading = chequer_read (bytes, NULL, NULL, NULL);

  g_assert_cmpint (reading->board->columns, ==, COLUMNS);
}

int
main (int argc, char **argv)
{
  g_autoptr (GBytes) small = NULL;
  g_autoptr (GBytes) large = NULL;
  g_autoptr (GBytes) few_sheets = NULL;
  g_autoptr (GBytes) many_sheets = NULL;

  if (argc > 1)
    return bench_run_on_file (read_board, argv[1]);

  small = make_workbook (ROWS);
  large = make_workbook (10 * ROWS);
  bench_report ("640 x 480 filled cells / a bare pass of the parser",
                bench_measure_ratio (read_board, small, parse_only, small, N_RUNS), 2);
  bench_report ("640 x 480 filled cells, peak MiB", bench_measure_mebibytes (argv[0], small), 60);
  bench_report ("Ten times the cells / 640 x 480",
                bench_measure_ratio (read_board, large, read_board, small, N_RUNS), 13);

  few_sheets = make_many_sheets (400);
  many_sheets = make_many_sheets (4000);
  bench_report (
      "4,000 sheets / 400 sheets",
      bench_measure_ratio (read_any_board, many_sheets, read_any_board, few_sheets, N_RUNS), 13);
  return bench_get_status ();
}
