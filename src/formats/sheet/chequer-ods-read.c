/* Reads OpenDocument spreadsheets. Styles come first, in styles.xml and at the head of content.xml,
 * and each may inherit its fill from a parent. Rows and cells say how often they repeat, and a cell
 * with no style has that of its row, or else of its column. */

#include "config.h"

#include "formats/sheet/chequer-sheet-parsers.h"

#include "core/chequer-rgb.h"

#define MAX_ANCESTORS 32

typedef struct
{
  const char *parent;
  gboolean has_fill; /* of its own, which may be none */
  guint32 fill;
  gboolean is_conditional;
  gboolean is_hidden;
} Style;

typedef struct
{
  ChequerSheetBuilder *builder;
  GHashTable *styles; /* of cells and of sheets, by name */
  GString *text;
  Style *style; /* the one that is being read */

  ChequerSheet *sheet;
  int n_columns; /* that have been described */
  ChequerPatch cells;
  guint32 row_fill;
} Ods;

static const Style *
find_style (const Ods *self, const char *name)
{
  return name != NULL ? g_hash_table_lookup (self->styles, name) : NULL;
}

static void
on_style_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Ods *self = data;
  GStringChunk *names = self->builder->texts;
  const char *value;

  if (g_str_equal (name, "style"))
    {
      if ((!chequer_xml_has (xml, "family", "table-cell") &&
           !chequer_xml_has (xml, "family", "table")) ||
          (value = chequer_xml_get (xml, "name")) == NULL ||
          !chequer_builder_count_cell (self->builder))
        {
          chequer_xml_skip (xml);
          return;
        }

      self->style = g_new0 (Style, 1);
      g_hash_table_insert (self->styles, g_string_chunk_insert_const (names, value), self->style);
      if ((value = chequer_xml_get (xml, "parent-style-name")) != NULL)
        self->style->parent = g_string_chunk_insert_const (names, value);
    }
  else if (self->style == NULL || !chequer_xml_is_child_of (xml, "style"))
    return;
  else if (g_str_equal (name, "map"))
    self->style->is_conditional = TRUE;
  else if (g_str_equal (name, "table-properties"))
    self->style->is_hidden = chequer_xml_has (xml, "display", "false");
  else if (g_str_equal (name, "table-cell-properties") &&
           (value = chequer_xml_get (xml, "background-color")) != NULL)
    {
      self->style->has_fill = TRUE;
      if (!chequer_rgb_parse (value, &self->style->fill))
        self->style->fill = CHEQUER_NO_FILL;
    }
}

/* Of the style that @attribute names, or @fallback if it names none. */
static guint32
get_fill (Ods *self, ChequerPackage *xml, const char *attribute, guint32 fallback)
{
  const char *name = chequer_xml_get (xml, attribute);
  const Style *style = find_style (self, name);

  for (int i = 0; style != NULL && i < MAX_ANCESTORS; i++, style = find_style (self, style->parent))
    {
      self->sheet->has_conditional_formats |= style->is_conditional;
      if (style->has_fill)
        return style->fill;
    }
  return name != NULL ? CHEQUER_NO_FILL : fallback;
}

static void
open_sheet (Ods *self, ChequerPackage *xml)
{
  const Style *style = find_style (self, chequer_xml_get (xml, "style-name"));

  self->sheet = chequer_builder_add_sheet (self->builder, chequer_xml_get (xml, "name"));
  self->sheet->is_hidden = style != NULL && style->is_hidden;
  self->cells.rect = (ChequerRect){ 0 };
  self->n_columns = 0;
  g_array_set_size (self->builder->column_fills, 0);
}

static void
open_cell (Ods *self, ChequerPackage *xml)
{
  ChequerRect *rect = &self->cells.rect;
  ChequerRect merge = { rect->row, rect->column,
                        chequer_xml_get_count (xml, "number-rows-spanned", 1),
                        chequer_xml_get_count (xml, "number-columns-spanned", 1) };

  if (merge.rows > 1 || merge.columns > 1)
    {
      merge.rows = MAX (merge.rows, rect->rows);
      chequer_builder_merge (self->builder, self->sheet, merge);
    }
  rect->columns = chequer_xml_get_count (xml, "number-columns-repeated", 1);
  self->cells.fill = get_fill (self, xml, "style-name", self->row_fill);
  self->cells.text = NULL;

  /* Programs other than Calc may give a number without the text that shows it. */
  if (chequer_xml_get (xml, "value") != NULL)
    self->cells.text = chequer_builder_take_text (
        self->builder, g_string_assign (self->text, chequer_xml_get (xml, "value")));
}

static gboolean
is_cell (const char *name)
{
  return g_str_equal (name, "table-cell") || g_str_equal (name, "covered-table-cell");
}

static void
on_content_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Ods *self = data;

  if (g_str_equal (name, "table") && chequer_xml_is_child_of (xml, "spreadsheet"))
    open_sheet (self, xml);
  else if (self->sheet == NULL)
    on_style_element (xml, name, data);
  else if (is_cell (name))
    open_cell (self, xml);
  else if (chequer_xml_is_child_of (xml, "table-cell") && g_str_equal (name, "p"))
    chequer_xml_gather (xml, g_string_append_c (self->text, ' '));
  /* Comments and drawings have texts, and even tables, of their own. */
  else if (chequer_xml_is_child_of (xml, "table-cell") ||
           chequer_xml_is_child_of (xml, "covered-table-cell") || g_str_equal (name, "shapes"))
    chequer_xml_skip (xml);
  else if (g_str_equal (name, "s") || g_str_equal (name, "tab") || g_str_equal (name, "line-break"))
    g_string_append_c (self->text, ' ');
  else if (g_str_equal (name, "table-row"))
    {
      self->cells.rect.rows = chequer_xml_get_count (xml, "number-rows-repeated", 1);
      self->cells.rect.column = 0;
      self->row_fill = get_fill (self, xml, "default-cell-style-name", CHEQUER_FILL_OF_COLUMN);
    }
  else if (g_str_equal (name, "table-column"))
    {
      int count = chequer_xml_get_count (xml, "number-columns-repeated", 1);

      chequer_builder_fill_columns (
          self->builder, self->n_columns, count,
          get_fill (self, xml, "default-cell-style-name", CHEQUER_NO_FILL));
      self->n_columns = MIN (self->n_columns + count, CHEQUER_SHEET_COLUMNS);
    }
  else if (g_str_equal (name, "conditional-format"))
    self->sheet->has_conditional_formats = TRUE;
}

static void
on_content_element_closed (ChequerPackage *xml, const char *name, gpointer data)
{
  Ods *self = data;
  ChequerRect *rect = &self->cells.rect;

  if (self->sheet == NULL)
    return;

  if (is_cell (name))
    {
      if (self->text->len > 0)
        self->cells.text = chequer_builder_take_text (self->builder, self->text);
      chequer_builder_add_cells (self->builder, self->sheet, self->cells);
      rect->column = MIN (rect->column + rect->columns, CHEQUER_SHEET_COLUMNS);
    }
  else if (g_str_equal (name, "table-row"))
    rect->row = MIN (rect->row + rect->rows, CHEQUER_SHEET_ROWS);
  else if (g_str_equal (name, "table"))
    self->sheet = NULL;
}

void
chequer_parse_ods (ChequerSheetBuilder *builder, ChequerPackage *package)
{
  g_autoptr (GHashTable) styles = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GString) text = g_string_new (NULL);
  Ods self = { builder, styles, text };

  chequer_package_parse (package, "styles.xml", on_style_element, NULL, &self);
  chequer_package_parse (package, "content.xml", on_content_element, on_content_element_closed,
                         &self);
}
