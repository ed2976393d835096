/* Writes the fuzzer's first inputs into the current folder: the samples of the tests, and a small
 * board in every format. */

#include "formats/chequer-format-table.h"
#include "fuzz-archive.h"
#include "reading.h"
#include "samples.h"
#include "sheet/workbooks.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define CELL_PIXELS 8
#define PICTURE_PIXELS (5 * CELL_PIXELS + 1)

static void
save (const char *data, gssize length)
{
  static int n_saved;
  g_autofree char *name = g_strdup_printf ("seed-%d", ++n_saved);

  g_assert_true (
      g_file_set_contents_full (name, data, length, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

/* Takes @file over. A zip is saved both as it is and unpacked. */
static void
save_file (GBytes *file)
{
  g_autoptr (GBytes) bytes = file;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  save (data, (gssize) size);
  if (size > 2 && memcmp (data, "PK", 2) == 0)
    save_file (fuzz_archive_unpack (bytes));
}

static void
save_workbooks (void)
{
  g_autofree char *cells =
      test_xlsx_cells (":Porch/_ :1 :2 :3/:1 r g:oak r/:2 g:oak r b/_/r g/g r");
  g_autofree char *sheet = g_strconcat (
      "<cols><col min='2' max='3' style='2'/><col min='4' max='4' hidden='1'/></cols>", cells,
      "<mergeCells><mergeCell ref='B3:C3'/></mergeCells><conditionalFormatting sqref='A2:D4 B6'>"
      "<cfRule type='cellIs' operator='between' dxfId='0'><formula>1</formula><formula>\"p\"</formula></cfRule>"
      "<cfRule dxfId='1' stopIfTrue='1'><formula>ISERROR(SEARCH(\"o\",A2))</formula></cfRule></conditionalFormatting>",
      NULL);

  save_file (test_xlsx_new_plain (
      sheet,
      "<sheetData><row r='2' s='1' customFormat='1'>"
      "<c r='B2' t='s'><v>1</v></c><c><f>A1</f></c><c s='13'><v>2.5</v></c></row><row hidden='1'/></sheetData>"));
  save_file (test_xlsx_new (
      "<fill><patternFill patternType='solid'><fgColor theme='4' tint='0.4'/></patternFill></fill>"
      "<fill><patternFill patternType='solid'><fgColor indexed='12'/></patternFill></fill>",
      cells, NULL));
  save_file (test_ods_new (
      "<table name='a'><table-column default-cell-style-name='g' number-columns-repeated='2'/>"
      "<table-row number-rows-repeated='2'><table-cell style-name='child' number-columns-repeated='2'/>"
      "<table-cell value='7'><p>red<s/>oak</p></table-cell></table-row>"
      "<table-row><table-cell style-name='b' number-columns-spanned='2' number-rows-spanned='1'/>"
      "<covered-table-cell/><table-cell style-name='mapped' value='1'/></table-row>"
      "<conditional-format target-range-address='a.A1:a.C2'>"
      "<condition value='formula-is([.A1]=7)' base-cell-address='a.A1' apply-style-name='r'/></conditional-format></table>"));
  save (
      "<html><style>.a{background:blue} /* b */ @media print{tr:nth-child(odd) td{color:hsl(1,5%,9%)}}</style><table><col bgcolor=gray><tr><td rowspan=2 colspan=2 class=a>"
      "<td style='background-color:rgb(0, 255, 0)'>X<tr bgcolor=red><td>O<br></table>",
      -1);
}

/* A grainy board with lines between its cells. The fuzzer can change the pixels of the BMP. */
static void
save_pictures (void)
{
  static const char *const types[] = { "bmp", "jpeg", "png", "tiff" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GdkPixbuf) picture =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, PICTURE_PIXELS, PICTURE_PIXELS);

  for (gsize y = 0; y < PICTURE_PIXELS; y++)
    for (gsize x = 0; x < PICTURE_PIXELS; x++)
      for (gsize channel = 0; channel < 3; channel++)
        {
          gboolean is_line = x % CELL_PIXELS == 0 || y % CELL_PIXELS == 0;
          gboolean is_lit = (x / CELL_PIXELS + y / CELL_PIXELS) % 3 == channel;

          gdk_pixbuf_get_pixels (
              picture)[y * gdk_pixbuf_get_rowstride (picture) + 3 * x + channel] =
              g_rand_int_range (rand, 0, 12) + (is_line  ? 0
                                                : is_lit ? 220
                                                         : 90);
        }

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autofree char *data = NULL;
      gsize size;

      g_assert_true (gdk_pixbuf_save_to_buffer (picture, &data, &size, types[i], NULL, NULL));
      save (data, (gssize) size);
    }
}

int
main (void)
{
  g_autoptr (ChequerReading) reading = test_try_read ("XOX\nO#O\nXOé\n", -1, NULL, NULL);

  for (const Sample *sample = table_samples; sample->name != NULL; sample++)
    save (sample->text, -1);
  for (const Sample *sample = list_samples; sample->name != NULL; sample++)
    save (sample->text, -1);
  for (const Refusal *refusal = refusals; refusal->name != NULL; refusal++)
    save (refusal->text, -1);
  for (const Several *several = severals; several->name != NULL; several++)
    save (several->text, -1);

  chequer_board_set_locked (reading->board, 0, 1, TRUE);
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if (info->read != NULL && chequer_format_can_export (info))
      save_file (chequer_write (reading->board, &(ChequerDialect){ info->format }, NULL, NULL));
  save_workbooks ();
  save_pictures ();
  return 0;
}
