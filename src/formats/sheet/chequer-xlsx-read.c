/* Reads Office Open XML workbooks (ECMA-376). Relationship files lead from the package to the
 * workbook, and from there to its sheets, styles, theme and shared strings. A sheet lists only
 * some of its cells: the others have the fill of their row, or else of their column. */

#include "config.h"

#include "formats/sheet/chequer-sheet-parsers.h"

#include "core/chequer-error.h"
#include "formats/sheet/chequer-range.h"
#include "formats/sheet/chequer-xlsx-styles.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  ChequerSheetBuilder *builder;
  const char *folder;     /* of the part whose relationships are being read */
  GHashTable *parts;      /* by the id of their relationship, and by its type */
  GPtrArray *sheet_parts; /* one for each of the builder's sheets */
  GString *export_range;
  GArray *fills; /* by style */
  GPtrArray *strings;
  GString *text;

  /* Of the sheet that is being read. */
  ChequerSheet *sheet;
  ChequerCell next; /* the first cell that has not been added */
  guint32 row_fill;
  guint32 cell_fill;
  char cell_type; /* 's' for a shared string, 'b' for a truth value, 'n' for a number, or 0 */
  gboolean awaits_result;
} Xlsx;

static void
on_relationship (ChequerPackage *xml, const char *name, gpointer data)
{
  Xlsx *self = data;
  const char *text = chequer_xml_get (xml, "Target");
  g_autofree char *path = text != NULL ? g_canonicalize_filename (text, self->folder) : NULL;

  if (path == NULL || g_hash_table_size (self->parts) > 4 * CHEQUER_MAX_SHEETS)
    return;

  if ((text = chequer_xml_get (xml, "Id")) != NULL)
    g_hash_table_insert (self->parts, g_strdup (text), g_strdup (path + 1));
  if ((text = chequer_xml_get (xml, "Type")) != NULL && strchr (text, '/') != NULL)
    g_hash_table_insert (self->parts, g_strdup (strrchr (text, '/')), g_strdup (path + 1));
}

/* Of @part; "" stands for the package. */
static void
read_relationships (Xlsx *self, ChequerPackage *package, const char *part)
{
  const char *slash = strrchr (part, '/');
  int length = slash != NULL ? (int) (slash + 1 - part) : 0;
  g_autofree char *folder = g_strdup_printf ("/%.*s", length, part);
  g_autofree char *file = g_strconcat (folder + 1, "_rels/", part + length, ".rels", NULL);

  self->folder = folder;
  g_hash_table_remove_all (self->parts);
  chequer_package_parse (package, file, on_relationship, NULL, self);
  self->folder = NULL;
}

static void
on_workbook_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Xlsx *self = data;

  if (g_str_equal (name, "sheet") && chequer_xml_is_child_of (xml, "sheets"))
    {
      ChequerSheet *sheet =
          chequer_builder_add_sheet (self->builder, chequer_xml_get (xml, "name"));
      const char *id = chequer_xml_get (xml, "id");

      g_ptr_array_add (self->sheet_parts, g_hash_table_lookup (self->parts, id != NULL ? id : ""));
      sheet->is_hidden =
          chequer_xml_has (xml, "state", "hidden") || chequer_xml_has (xml, "state", "veryHidden");
    }
  else if (g_str_equal (name, "definedName") && chequer_xml_has (xml, "name", CHEQUER_EXPORT_MARK))
    chequer_xml_gather (xml, g_string_truncate (self->export_range, 0));
}

/* Texts spell characters that XML cannot hold, and an underscore before an x, as _xHHHH_. */
static const char *
take_text (Xlsx *self)
{
  GString *text = self->text;

  for (const char *p = text->str; (p = strstr (p, "_x")) != NULL; p++)
    if (strspn (p + 2, "0123456789ABCDEFabcdef") == 4 && p[6] == '_')
      {
        gssize at = p - text->str;
        gunichar c = (gunichar) g_ascii_strtoull (p + 2, NULL, 16);

        g_string_erase (text, at, 7);
        p = g_string_insert_unichar (text, at, c > 0 && g_unichar_validate (c) ? c : ' ')->str + at;
      }
  return chequer_builder_take_text (self->builder, text);
}

/* A string is one <t>, or one for each font in it. <rPh> says how to pronounce it. */
static void
on_string_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Xlsx *self = data;

  if (g_str_equal (name, "t"))
    chequer_xml_gather (xml, self->text);
  else if (g_str_equal (name, "rPh"))
    chequer_xml_skip (xml);
}

static void
on_string_element_closed (ChequerPackage *xml, const char *name, gpointer data)
{
  Xlsx *self = data;

  if (g_str_equal (name, "si") && chequer_builder_count_cell (self->builder))
    g_ptr_array_add (self->strings, (gpointer) take_text (self));
}

static guint32
get_fill (const Xlsx *self, ChequerPackage *xml, const char *attribute)
{
  guint style = chequer_xml_get_count (xml, attribute, 0);

  return style < self->fills->len ? g_array_index (self->fills, guint32, style) : CHEQUER_NO_FILL;
}

/* Adds cells that the file does not list. */
static void
add_gap (Xlsx *self, ChequerRect rect, guint32 fill)
{
  gboolean is_of_column = fill == CHEQUER_FILL_OF_COLUMN;

  if (!chequer_rect_is_empty (rect))
    chequer_builder_add_cells (self->builder, self->sheet,
                               (ChequerPatch){ rect, NULL, fill, is_of_column, !is_of_column });
}

static void
skip_to_row (Xlsx *self, ChequerPackage *xml, int row)
{
  if (row < self->next.row || row > CHEQUER_SHEET_ROWS)
    chequer_package_fail_damaged (xml, NULL);
  add_gap (self, (ChequerRect){ self->next.row, 0, row - self->next.row, CHEQUER_SHEET_COLUMNS },
           CHEQUER_FILL_OF_COLUMN);
  self->next = (ChequerCell){ row, 0 };
}

static void
skip_to_column (Xlsx *self, ChequerPackage *xml, int column)
{
  if (column < self->next.column)
    chequer_package_fail_damaged (xml, NULL);
  add_gap (self, (ChequerRect){ self->next.row, self->next.column, 1, column - self->next.column },
           self->row_fill);
  self->next.column = column;
}

static void
open_cell (Xlsx *self, ChequerPackage *xml)
{
  const char *text = chequer_xml_get (xml, "r");
  ChequerRect rect = { self->next.row, self->next.column };

  if ((text != NULL && !chequer_range_parse_cells (text, &rect)) ||
      rect.column >= CHEQUER_SHEET_COLUMNS)
    chequer_package_fail_damaged (xml, NULL);
  /* A row need not give its number. */
  if (rect.row != self->next.row)
    skip_to_row (self, xml, self->next.column == 0 ? rect.row : -1);
  skip_to_column (self, xml, rect.column);

  text = chequer_xml_get (xml, "t");
  self->cell_type = text == NULL ? 'n' : strlen (text) == 1 ? text[0] : 0;
  self->cell_fill = get_fill (self, xml, "s");
  self->awaits_result = FALSE;
}

static const char *
take_value (Xlsx *self, ChequerPackage *xml)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;
  double number = g_ascii_strtod (self->text->str, &end);

  if (self->cell_type == 's')
    {
      g_string_truncate (self->text, 0);
      if (number >= 0 && number < self->strings->len)
        return self->strings->pdata[(guint) number];
      chequer_package_fail_damaged (xml, NULL);
    }
  else if (self->cell_type == 'b')
    g_string_assign (self->text, number != 0 ? "TRUE" : "FALSE");
  else if (self->cell_type == 'n' && *end == '\0' && strchr (self->text->str, '.') != NULL)
    /* Spreadsheets show 15 digits, and "1.0" as 1. */
    g_string_assign (self->text, g_ascii_formatd (buffer, sizeof buffer, "%.15g", number));
  return take_text (self);
}

static void
close_cell (Xlsx *self, ChequerPackage *xml)
{
  ChequerPatch patch = { { self->next.row, self->next.column++, 1, 1 }, NULL, self->cell_fill };

  if (self->text->len > 0)
    patch.text = take_value (self, xml);
  else if (self->awaits_result && self->cell_type == 'n')
    self->sheet->has_unsaved_results = TRUE;
  chequer_builder_add_cells (self->builder, self->sheet, patch);
}

static void
on_sheet_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Xlsx *self = data;
  ChequerRect rect;

  if (g_str_equal (name, "c"))
    open_cell (self, xml);
  else if (g_str_equal (name, "v"))
    chequer_xml_gather (xml, self->text);
  else if (g_str_equal (name, "f"))
    self->awaits_result = TRUE;
  else if (g_str_equal (name, "row") && chequer_xml_is_child_of (xml, "sheetData"))
    {
      gboolean has_style = chequer_xml_has (xml, "customFormat", "1") ||
                           chequer_xml_has (xml, "customFormat", "true");

      skip_to_row (self, xml, chequer_xml_get_count (xml, "r", self->next.row + 1) - 1);
      self->row_fill = has_style ? get_fill (self, xml, "s") : CHEQUER_FILL_OF_COLUMN;
    }
  else if (g_str_equal (name, "col") && chequer_xml_is_child_of (xml, "cols"))
    {
      int first = chequer_xml_get_count (xml, "min", 1);

      chequer_builder_fill_columns (self->builder, first - 1,
                                    chequer_xml_get_count (xml, "max", first) - first + 1,
                                    get_fill (self, xml, "style"));
    }
  else if (g_str_equal (name, "mergeCell"))
    {
      const char *cells = chequer_xml_get (xml, "ref");

      if (cells != NULL && chequer_range_parse_cells (cells, &rect))
        chequer_builder_merge (self->builder, self->sheet, rect);
    }
  else if (g_str_equal (name, "cfRule"))
    self->sheet->has_conditional_formats = TRUE;
  else
    on_string_element (xml, name, data);
}

static void
on_sheet_element_closed (ChequerPackage *xml, const char *name, gpointer data)
{
  Xlsx *self = data;

  if (g_str_equal (name, "c"))
    close_cell (self, xml);
  else if (g_str_equal (name, "row") && chequer_xml_is_child_of (xml, "sheetData"))
    {
      skip_to_column (self, xml, CHEQUER_SHEET_COLUMNS);
      self->next = (ChequerCell){ self->next.row + 1, 0 };
    }
  else if (g_str_equal (name, "sheetData") && self->next.row < CHEQUER_SHEET_ROWS)
    skip_to_row (self, xml, CHEQUER_SHEET_ROWS);
}

static void
read_sheets (Xlsx *self, ChequerPackage *package)
{
  g_autofree char *export_sheet = NULL;
  ChequerRect exported = { 0 };

  chequer_range_parse (self->export_range->str, &export_sheet, &exported);
  for (guint i = 0; i < self->sheet_parts->len && self->builder->error == NULL; i++)
    {
      const char *part = self->sheet_parts->pdata[i];

      self->sheet = self->builder->sheets->pdata[i];
      self->next = (ChequerCell){ 0, 0 };
      g_array_set_size (self->builder->column_fills, 0);
      if (g_strcmp0 (self->sheet->name, export_sheet) == 0)
        self->sheet->exported = exported;

      /* A sheet of macros has no part. */
      if (part != NULL &&
          !chequer_package_parse (package, part, on_sheet_element, on_sheet_element_closed, self))
        chequer_package_fail_damaged (package, part);
    }
}

void
chequer_parse_xlsx (ChequerSheetBuilder *builder, ChequerPackage *package)
{
  g_autoptr (GHashTable) parts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) sheet_parts = g_ptr_array_new ();
  g_autoptr (GString) export_range = g_string_new (NULL);
  g_autoptr (GPtrArray) strings = g_ptr_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) fills = NULL;
  g_autofree char *workbook = NULL;
  Xlsx self = { builder, NULL, parts, sheet_parts, export_range, NULL, strings, text };

  read_relationships (&self, package, "");
  workbook = g_strdup (g_hash_table_lookup (parts, "/officeDocument"));
  if (workbook == NULL)
    return;
  if (g_str_has_suffix (workbook, ".bin"))
    chequer_builder_fail (builder, CHEQUER_ERROR_INVALID,
                          _ ("A binary workbook (.xlsb) cannot be read: save it as .xlsx or .ods"));

  read_relationships (&self, package, workbook);
  if (!chequer_package_parse (package, workbook, on_workbook_element, NULL, &self))
    chequer_package_fail_damaged (package, workbook);

  fills = chequer_xlsx_read_styles (package, g_hash_table_lookup (parts, "/styles"),
                                    g_hash_table_lookup (parts, "/theme"));
  self.fills = fills;
  chequer_package_parse (package, g_hash_table_lookup (parts, "/sharedStrings"), on_string_element,
                         on_string_element_closed, &self);
  read_sheets (&self, package);
}
