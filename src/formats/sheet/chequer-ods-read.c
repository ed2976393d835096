/* Reads OpenDocument spreadsheets. Styles come first, in styles.xml and at the head of content.xml,
 * and each may inherit from a parent. Rows and cells say how often they repeat, and a cell with no
 * style has that of its row, or else of its column, or else the one named Default.
 *
 * Conditional formats come in two forms. The standard puts them in a cell's style, as maps. Calc
 * writes those too, but also a fuller list at the end of the sheet, which then takes their place.
 */

#include "config.h"

#include "formats/sheet/chequer-sheet-parsers.h"

#include "core/chequer-rgb.h"

#define MAX_ANCESTORS 32

/* In place of a fill or an ink: the parent's. */
#define INHERITED 0x4000000u

/* A conditional format, before the style that it applies can be looked up. */
typedef struct
{
  const char *condition;
  const char *cell;
  const char *style;
} Map;

typedef struct
{
  const char *parent;
  ChequerLook look;
  gboolean has_borders; /* of its own, which may be none */
  gboolean is_hidden;
  guint first_map;
  guint n_maps;
  const ChequerSheet *last_sheet; /* that its maps were added to */
} Style;

typedef struct
{
  ChequerSheetBuilder *builder;
  GHashTable *styles; /* of cells and of sheets, by name and by display name */
  GPtrArray *all_styles;
  GArray *maps;
  Style *style; /* the one that is being read */
  guint16 n_mapped_styles;

  ChequerSheet *sheet;
  int n_columns; /* that have been described */
  ChequerPatch cells;
  ChequerLook row_look;
  const char *ruled_ranges; /* NULL before Calc's list of conditional formats */
} Ods;

static void
read_color (ChequerPackage *xml, const char *attribute, guint32 *rgb, guint32 none)
{
  const char *value = chequer_xml_get (xml, attribute);

  if (*value != '\0' && !chequer_rgb_parse (value, rgb))
    *rgb = none;
}

static void
read_borders (Style *style, ChequerPackage *xml)
{
  static const char *const names[] = { "border", "border-top", "border-bottom", "border-left",
                                       "border-right" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (!chequer_xml_has (xml, names[i], ""))
      {
        style->has_borders = TRUE;
        if (!chequer_xml_has (xml, names[i], "none"))
          style->look.borders |= i == 0
                                     ? CHEQUER_SIDES_ALL
                                     : chequer_borders_parse_side (names[i] + strlen ("border-"));
      }
}

static Map
read_map (ChequerPackage *xml, const char *condition)
{
  return (Map){ chequer_xml_keep (xml, condition), chequer_xml_keep (xml, "base-cell-address"),
                chequer_xml_keep (xml, "apply-style-name") };
}

static void
open_style (Ods *self, ChequerPackage *xml)
{
  self->style = g_new (Style, 1);
  *self->style = (Style){ chequer_xml_keep (xml, "parent-style-name"),
                          { INHERITED, INHERITED },
                          .first_map = self->maps->len };
  g_ptr_array_add (self->all_styles, self->style);
  g_hash_table_insert (self->styles, (gpointer) chequer_xml_keep (xml, "display-name"),
                       self->style);
  g_hash_table_insert (self->styles, (gpointer) chequer_xml_keep (xml, "name"), self->style);
  g_hash_table_remove (self->styles, "");
}

static void
on_style_element (ChequerPackage *xml, const char *name, gpointer data)
{
  Ods *self = data;

  if (g_str_equal (name, "style"))
    {
      if ((chequer_xml_has (xml, "family", "table-cell") ||
           chequer_xml_has (xml, "family", "table")) &&
          chequer_builder_count_cell (self->builder))
        open_style (self, xml);
      else
        chequer_xml_skip (xml);
    }
  else if (self->style == NULL || !chequer_xml_is_child_of (xml, "style"))
    return;
  else if (g_str_equal (name, "map") && chequer_builder_count_cell (self->builder))
    {
      Map map = read_map (xml, "condition");

      g_array_append_val (self->maps, map);
      if (self->style->n_maps++ == 0)
        self->style->look.style = ++self->n_mapped_styles;
    }
  else if (g_str_equal (name, "table-properties"))
    self->style->is_hidden = chequer_xml_has (xml, "display", "false");
  else if (g_str_equal (name, "text-properties"))
    read_color (xml, "color", &self->style->look.ink, 0);
  else if (g_str_equal (name, "table-cell-properties"))
    {
      read_color (xml, "background-color", &self->style->look.fill, CHEQUER_NO_FILL);
      read_borders (self->style, xml);
    }
}

/* The look of the style called @name. What neither it nor its ancestors set is as in @plain. */
static ChequerLook
resolve (const Ods *self, const char *name, ChequerLook plain)
{
  const Style *style = g_hash_table_lookup (self->styles, name);
  ChequerLook look = { INHERITED, INHERITED, style != NULL ? style->look.style : 0 };
  gboolean has_borders = FALSE;

  for (int i = 0; style != NULL && i < MAX_ANCESTORS; i++)
    {
      look.fill = look.fill == INHERITED ? style->look.fill : look.fill;
      look.ink = look.ink == INHERITED ? style->look.ink : look.ink;
      look.borders = has_borders ? look.borders : style->look.borders;
      has_borders |= style->has_borders;
      style = g_hash_table_lookup (self->styles, style->parent);
    }
  look.fill = look.fill == INHERITED ? plain.fill : look.fill;
  look.ink = look.ink == INHERITED ? plain.ink : look.ink;
  return look;
}

/* In an .ods, only the first condition that holds applies. A formula names the base cell where it
 * means each cell of the range. */
static void
add_rule (Ods *self, Map map, guint16 style, const char *ranges)
{
  ChequerSheetRule rule = { .look = resolve (self, map.style,
                                             (ChequerLook){ CHEQUER_NO_FILL, CHEQUER_NO_FILL }),
                            .priority = (int) self->sheet->rules->len,
                            .stops = TRUE,
                            .style = style };
  const char *dot = strrchr (map.cell, '.');
  g_autofree char *cell = g_strdup_printf ("[%s]", dot != NULL ? dot : "");
  ChequerSpan rest = chequer_span_new (map.condition, strlen (map.condition));
  ChequerSpan formula = rest;
  g_autofree char *condition = NULL;

  /* The wrappers that only .ods has are taken off, so "cell-content()=1" becomes "=1". */
  chequer_span_take (&rest,
                     "(?|cell-content(?:\\(\\)|-is-)(.*)|(?:formula-is|is-true-formula)\\((.*)\\))",
                     &formula, 1);
  condition = g_strndup (formula.start, chequer_span_length (formula));

  chequer_builder_add_rule (self->builder, self->sheet, rule, ranges, condition, cell);
}

/* The look of the style that @attribute names, or @fallback if it names none. The first use of a
 * style on a sheet also adds its conditional formats to that sheet. */
static ChequerLook
get_look (Ods *self, ChequerPackage *xml, const char *attribute, ChequerLook fallback)
{
  const char *name = chequer_xml_get (xml, attribute);
  Style *style = g_hash_table_lookup (self->styles, name);

  for (guint i = 0; style != NULL && style->last_sheet != self->sheet && i < style->n_maps; i++)
    add_rule (self, g_array_index (self->maps, Map, style->first_map + i), style->look.style,
              "A1:XFD1048576");
  if (style != NULL)
    style->last_sheet = self->sheet;
  return *name != '\0' ? resolve (self, name, self->sheet->background) : fallback;
}

/* Ranges are written as "Sheet1.A1:Sheet1.B2 'My floor'.D4", and are kept without the names. */
static void
open_conditional_format (Ods *self, ChequerPackage *xml)
{
  g_auto (GStrv) pieces = g_regex_split_simple (
      "(?:'[^']*'|[^ :.'])*+\\.", chequer_xml_get (xml, "target-range-address"), 0, 0);
  g_autofree char *ranges = g_strjoinv ("", pieces);

  if (self->ruled_ranges == NULL)
    g_array_set_size (self->sheet->rules, 0);
  self->ruled_ranges = g_string_chunk_insert_const (self->builder->texts, ranges);
}

static void
open_sheet (Ods *self, ChequerPackage *xml)
{
  const Style *style = g_hash_table_lookup (self->styles, chequer_xml_get (xml, "style-name"));

  self->sheet = chequer_builder_add_sheet (self->builder, chequer_xml_get (xml, "name"));
  self->sheet->is_hidden = style != NULL && style->is_hidden;
  self->sheet->background = resolve (self, "Default", CHEQUER_PLAIN_LOOK);
  self->cells.rect = (ChequerRect){ 0 };
  self->n_columns = 0;
  self->ruled_ranges = NULL;
}

/* Returns how many rows or columns the element stands for. */
static int
open_lines (Ods *self, ChequerPackage *xml, ChequerAxis axis, int first)
{
  int count = chequer_xml_get_count (
      xml, axis == CHEQUER_AXIS_ROW ? "number-rows-repeated" : "number-columns-repeated", 1);

  if (chequer_xml_has (xml, "visibility", "collapse") ||
      chequer_xml_has (xml, "visibility", "filter"))
    chequer_sheet_hide (self->sheet, axis, first, count);
  return count;
}

static void
open_cell (Ods *self, ChequerPackage *xml)
{
  ChequerRect *rect = &self->cells.rect;
  ChequerRect merge = { rect->row, rect->column,
                        chequer_xml_get_count (xml, "number-rows-spanned", 1),
                        chequer_xml_get_count (xml, "number-columns-spanned", 1) };
  const char *value;

  if (merge.rows > 1 || merge.columns > 1)
    {
      merge.rows = MAX (merge.rows, rect->rows);
      chequer_builder_merge (self->builder, self->sheet, merge);
    }
  rect->columns = chequer_xml_get_count (xml, "number-columns-repeated", 1);
  self->cells = (ChequerPatch){ *rect, get_look (self, xml, "style-name", self->row_look) };

  /* Programs other than Calc may give a number without the text that shows it. */
  if (*(value = chequer_xml_get (xml, "value")) != '\0')
    {
      self->cells.is_number = TRUE;
      self->cells.number = g_ascii_strtod (value, NULL);
      g_string_assign (self->builder->text, value);
      self->cells.text = chequer_builder_take_text (self->builder);
    }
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
    chequer_xml_gather (xml, g_string_append_c (self->builder->text, ' '));
  /* Comments and drawings have texts, and even tables, of their own. */
  else if (chequer_xml_is_child_of (xml, "table-cell") ||
           chequer_xml_is_child_of (xml, "covered-table-cell") || g_str_equal (name, "shapes"))
    chequer_xml_skip (xml);
  else if (g_str_equal (name, "s") || g_str_equal (name, "tab") || g_str_equal (name, "line-break"))
    g_string_append_c (self->builder->text, ' ');
  else if (g_str_equal (name, "table-row"))
    {
      self->cells.rect.rows = open_lines (self, xml, CHEQUER_AXIS_ROW, self->cells.rect.row);
      self->cells.rect.column = 0;
      self->row_look = get_look (self, xml, "default-cell-style-name", CHEQUER_LOOK_OF_COLUMN);
    }
  else if (g_str_equal (name, "table-column"))
    {
      int count = open_lines (self, xml, CHEQUER_AXIS_COLUMN, self->n_columns);

      chequer_sheet_format_columns (
          self->sheet, self->n_columns, count,
          get_look (self, xml, "default-cell-style-name", self->sheet->background));
      self->n_columns = MIN (self->n_columns + count, CHEQUER_SHEET_COLUMNS);
    }
  else if (g_str_equal (name, "conditional-format"))
    open_conditional_format (self, xml);
  else if (self->ruled_ranges != NULL && chequer_xml_is_child_of (xml, "conditional-format"))
    add_rule (self, read_map (xml, "value"), 0, self->ruled_ranges);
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
      if (self->builder->text->len > 0)
        self->cells.text = chequer_builder_take_text (self->builder);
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
  g_autoptr (GHashTable) styles = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) all_styles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) maps = g_array_new (FALSE, FALSE, sizeof (Map));
  Ods self = { builder, styles, all_styles, maps };

  chequer_package_parse (package, "styles.xml", on_style_element, NULL, &self);
  chequer_package_parse (package, "content.xml", on_content_element, on_content_element_closed,
                         &self);
}
