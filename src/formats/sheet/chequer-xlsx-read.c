/* Reads Office Open XML workbooks (ECMA-376). Relationship files lead from the package to the
 * workbook, and from there to its sheets, styles, theme and shared strings. A sheet lists only
 * some of its cells: the others have the style of their row, or else of their column. */

#include "config.h"

#include "formats/sheet/chequer-sheet-parsers.h"

#include "core/chequer-error.h"
#include "formats/sheet/chequer-number-format.h"
#include "formats/sheet/chequer-range.h"
#include "formats/sheet/chequer-xlsx-styles.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  ChequerSheet *sheet;
  const char *part;
  guint place; /* in the archive */
} SheetPart;

typedef struct
{
  ChequerSheetBuilder *builder;
  GString *text;     /* the builder's */
  GHashTable *parts; /* by the id of their relationship, and by its type */
  GArray *sheet_parts;
  GArray *styles;
  GArray *rule_looks;
  GPtrArray *strings;
  int epoch;          /* the year from which dates are counted */
  const char *folder; /* of the part whose relationships are being read */

  /* Of the sheet that is being read. */
  ChequerSheet *sheet;
  ChequerCell next; /* the first cell that has not been added */
  ChequerLook row_look;
  ChequerXlsxStyle cell_style;
  char cell_type; /* 's' for a shared string, 'b' for a truth value, 'n' for a number, or 0 */
  gboolean awaits_result;
  const char *ruled_ranges;
  ChequerSheetRule rule;
  const char *rule_operator; /* such as "between"; NULL if the rule is a formula */
} Xlsx;

static void
on_relationship (ChequerPackage *xml, const char *name, gpointer data)
{
  Xlsx *self = data;
  g_autofree char *path = g_canonicalize_filename (chequer_xml_get (xml, "Target"), self->folder);
  const char *text;

  if (chequer_xml_has (xml, "Target", "") ||
      g_hash_table_size (self->parts) > 4 * CHEQUER_MAX_SHEETS)
    return;

  if (*(text = chequer_xml_get (xml, "Id")) != '\0')
    g_hash_table_insert (self->parts, g_strdup (text), g_strdup (path + 1));
  if ((text = strrchr (chequer_xml_get (xml, "Type"), '/')) != NULL)
    g_hash_table_insert (self->parts, g_strdup (text), g_strdup (path + 1));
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
      const char *part = g_hash_table_lookup (self->parts, chequer_xml_get (xml, "id"));
      SheetPart found = { sheet, part, chequer_package_locate (xml, part) };

      /* A sheet of macros has no part. */
      if (part != NULL)
        g_array_append_val (self->sheet_parts, found);
      sheet->is_hidden =
          chequer_xml_has (xml, "state", "hidden") || chequer_xml_has (xml, "state", "veryHidden");
    }
  else if (g_str_equal (name, "definedName") && chequer_xml_has (xml, "name", CHEQUER_EXPORT_MARK))
    chequer_xml_gather (xml, g_string_truncate (self->text, 0));
  else if (g_str_equal (name, "workbookPr") && chequer_xml_is_true (xml, "date1904"))
    self->epoch = 1904;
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
  return chequer_builder_take_text (self->builder);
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

static ChequerXlsxStyle
get_style (const Xlsx *self, guint index)
{
  return index < self->styles->len ? g_array_index (self->styles, ChequerXlsxStyle, index)
                                   : (ChequerXlsxStyle){ CHEQUER_PLAIN_LOOK };
}

/* Adds cells that the file does not list. */
static void
add_gap (Xlsx *self, ChequerRect rect, ChequerLook look)
{
  gboolean is_of_column = look.fill == CHEQUER_FILL_OF_COLUMN;

  if (!chequer_rect_is_empty (rect))
    chequer_builder_add_cells (self->builder, self->sheet,
                               (ChequerPatch){ rect, look, is_of_column, !is_of_column });
}

static void
skip_to_row (Xlsx *self, ChequerPackage *xml, int row)
{
  if (row < self->next.row || row > CHEQUER_SHEET_ROWS)
    chequer_package_fail_damaged (xml, NULL);
  add_gap (self, (ChequerRect){ self->next.row, 0, row - self->next.row, CHEQUER_SHEET_COLUMNS },
           CHEQUER_LOOK_OF_COLUMN);
  self->next = (ChequerCell){ row, 0 };
}

static void
skip_to_column (Xlsx *self, ChequerPackage *xml, int column)
{
  if (column < self->next.column)
    chequer_package_fail_damaged (xml, NULL);
  add_gap (self, (ChequerRect){ self->next.row, self->next.column, 1, column - self->next.column },
           self->row_look);
  self->next.column = column;
}

static void
open_cell (Xlsx *self, ChequerPackage *xml)
{
  const char *text = chequer_xml_get (xml, "r");
  ChequerRect rect = { self->next.row, self->next.column };

  if ((*text != '\0' && !chequer_range_parse_cells (text, &rect)) ||
      rect.column >= CHEQUER_SHEET_COLUMNS)
    chequer_package_fail_damaged (xml, NULL);
  /* A row need not give its number. */
  if (rect.row != self->next.row)
    skip_to_row (self, xml, self->next.column == 0 ? rect.row : -1);
  skip_to_column (self, xml, rect.column);

  text = chequer_xml_get (xml, "t");
  self->cell_type = text[0] == '\0' ? 'n' : text[1] == '\0' ? text[0] : 0;
  self->cell_style = get_style (self, chequer_xml_get_count (xml, "s", 0));
  self->awaits_result = FALSE;
}

static void
take_value (Xlsx *self, ChequerPackage *xml, ChequerPatch *cell)
{
  char *end;
  double number = g_ascii_strtod (self->text->str, &end);

  if (self->cell_type == 's')
    {
      g_string_truncate (self->text, 0);
      if (number >= 0 && number < self->strings->len)
        cell->text = self->strings->pdata[(guint) number];
      else
        chequer_package_fail_damaged (xml, NULL);
      return;
    }

  if (self->cell_type == 'b')
    g_string_assign (self->text, number != 0 ? "TRUE" : "FALSE");
  else if (self->cell_type == 'n' && *end == '\0')
    {
      cell->is_number = TRUE;
      cell->number = number;
      if (self->cell_style.number_format != NULL || strchr (self->text->str, '.') != NULL)
        chequer_format_number (self->text, number, self->cell_style.number_format, self->epoch);
    }
  cell->text = take_text (self);
}

static void
close_cell (Xlsx *self, ChequerPackage *xml)
{
  ChequerPatch cell = { { self->next.row, self->next.column++, 1, 1 }, self->cell_style.look };

  if (self->text->len > 0)
    take_value (self, xml, &cell);
  else if (self->awaits_result && self->cell_type == 'n')
    self->sheet->has_unsaved_results = TRUE;
  chequer_builder_add_cells (self->builder, self->sheet, cell);
}

static void
open_row (Xlsx *self, ChequerPackage *xml)
{
  skip_to_row (self, xml, chequer_xml_get_count (xml, "r", self->next.row + 1) - 1);
  self->row_look = chequer_xml_is_true (xml, "customFormat")
                       ? get_style (self, chequer_xml_get_count (xml, "s", 0)).look
                       : CHEQUER_LOOK_OF_COLUMN;
  if (chequer_xml_is_true (xml, "hidden"))
    chequer_sheet_hide (self->sheet, CHEQUER_AXIS_ROW, self->next.row, 1);
}

static void
add_columns (Xlsx *self, ChequerPackage *xml)
{
  int first = chequer_xml_get_count (xml, "min", 1) - 1;
  int count = chequer_xml_get_count (xml, "max", first + 1) - first;

  chequer_sheet_format_columns (self->sheet, first, count,
                                get_style (self, chequer_xml_get_count (xml, "style", 0)).look);
  if (chequer_xml_is_true (xml, "hidden"))
    chequer_sheet_hide (self->sheet, CHEQUER_AXIS_COLUMN, first, count);
}

static void
open_rule (Xlsx *self, ChequerPackage *xml)
{
  guint look = chequer_xml_get_count (xml, "dxfId", G_MAXINT);

  self->rule = (ChequerSheetRule){ .look = { CHEQUER_NO_FILL, CHEQUER_NO_FILL },
                                   .priority = chequer_xml_get_count (xml, "priority", 0),
                                   .stops = chequer_xml_is_true (xml, "stopIfTrue") };
  if (look < self->rule_looks->len)
    self->rule.look = g_array_index (self->rule_looks, ChequerLook, look);

  self->rule_operator =
      chequer_xml_has (xml, "type", "cellIs") ? chequer_xml_keep (xml, "operator") : NULL;
  g_string_truncate (self->text, 0);
}

/* The text holds the rule's formulas, each after a comma. They are the operands of its operator, as
 * in "between(1,3)". For every other kind of rule, Excel writes one formula that says it all. */
static void
close_rule (Xlsx *self)
{
  const char *formulas = self->text->str + (self->text->len > 0);
  g_autofree char *condition = self->rule_operator != NULL
                                   ? g_strdup_printf ("%s(%s)", self->rule_operator, formulas)
                                   : g_strdup (formulas);

  chequer_builder_add_rule (self->builder, self->sheet, self->rule, self->ruled_ranges, condition,
                            NULL);
  g_string_truncate (self->text, 0);
}

static void
on_sheet_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Xlsx *self = data;
  ChequerRect rect;

  if (g_str_equal (name, "c"))
    open_cell (self, xml);
  else if (g_str_equal (name, "v") || g_str_equal (name, "sqref"))
    chequer_xml_gather (xml, g_string_truncate (self->text, 0));
  else if (g_str_equal (name, "f"))
    self->awaits_result = TRUE;
  else if (g_str_equal (name, "row") && chequer_xml_is_child_of (xml, "sheetData"))
    open_row (self, xml);
  else if (g_str_equal (name, "col") && chequer_xml_is_child_of (xml, "cols"))
    add_columns (self, xml);
  else if (g_str_equal (name, "mergeCell") &&
           chequer_range_parse_cells (chequer_xml_get (xml, "ref"), &rect))
    chequer_builder_merge (self->builder, self->sheet, rect);
  else if (g_str_equal (name, "conditionalFormatting"))
    self->ruled_ranges = chequer_xml_keep (xml, "sqref");
  else if (g_str_equal (name, "cfRule"))
    open_rule (self, xml);
  else if (g_str_equal (name, "formula") && chequer_xml_is_child_of (xml, "cfRule"))
    chequer_xml_gather (xml, g_string_append_c (self->text, ','));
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
  else if (g_str_equal (name, "cfRule"))
    close_rule (self);
  /* Rules of the newer kinds give their ranges last. None of them is evaluated. */
  else if (g_str_equal (name, "sqref") && chequer_xml_is_child_of (xml, "conditionalFormatting"))
    chequer_builder_add_rule (self->builder, self->sheet, (ChequerSheetRule){ 0 }, self->text->str,
                              "", NULL);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) ((const SheetPart *) a)->place - (int) ((const SheetPart *) b)->place;
}

static void
read_sheets (Xlsx *self, ChequerPackage *package, const char *export_sheet, ChequerRect exported)
{
  g_array_sort (self->sheet_parts, compare_places);
  for (guint i = 0; i < self->sheet_parts->len && self->builder->error == NULL; i++)
    {
      SheetPart found = g_array_index (self->sheet_parts, SheetPart, i);

      self->sheet = found.sheet;
      self->sheet->background.fill = get_style (self, 0).look.fill;
      g_string_truncate (self->text, 0);
      self->next = (ChequerCell){ 0, 0 };
      if (g_strcmp0 (self->sheet->name, export_sheet) == 0)
        self->sheet->exported = exported;

      if (!chequer_package_parse (package, found.part, on_sheet_element, on_sheet_element_closed,
                                  self))
        chequer_package_fail_damaged (package, found.part);
    }
}

void
chequer_parse_xlsx (ChequerSheetBuilder *builder, ChequerPackage *package)
{
  g_autoptr (GHashTable) parts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) sheet_parts = g_array_new (FALSE, FALSE, sizeof (SheetPart));
  g_autoptr (GPtrArray) strings = g_ptr_array_new ();
  g_autoptr (GArray) styles = g_array_new (FALSE, FALSE, sizeof (ChequerXlsxStyle));
  g_autoptr (GArray) rule_looks = g_array_new (FALSE, FALSE, sizeof (ChequerLook));
  g_autofree char *workbook = NULL;
  g_autofree char *export_sheet = NULL;
  ChequerRect exported = { 0 };
  Xlsx self = { builder,    builder->text, parts, sheet_parts,       styles,
                rule_looks, strings,       1900,  .ruled_ranges = "" };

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
  chequer_range_parse (builder->text->str, &export_sheet, &exported);
  g_string_truncate (builder->text, 0);

  chequer_xlsx_read_styles (package, g_hash_table_lookup (parts, "/styles"),
                            g_hash_table_lookup (parts, "/theme"), styles, rule_looks);
  chequer_package_parse (package, g_hash_table_lookup (parts, "/sharedStrings"), on_string_element,
                         on_string_element_closed, &self);
  read_sheets (&self, package, export_sheet, exported);
}
