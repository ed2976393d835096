/* Reads the tables of an HTML page, each as a sheet. Calc gives a cell's fill as its bgcolor,
 * Google Sheets in its style, and Excel in the style of its class; so of CSS, only the backgrounds
 * of classes are understood. A cell with no background shows that of its row, column or table. */

#include "config.h"

#include "formats/sheet/chequer-sheet-parsers.h"

#include "core/chequer-error.h"
#include "core/chequer-rgb.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define BLOCK_SIZE 1048576

typedef struct
{
  ChequerSheet *sheet;
  guint32 fill;
  guint32 row_fill;
  int row;
  int column;
  int n_columns;      /* that <col> has described */
  GArray *first_free; /* for each column, the first row that no cell from above reaches into */
  ChequerPatch cell;  /* its rect is empty between cells */
} Table;

typedef struct
{
  ChequerSheetBuilder *builder;
  GHashTable *classes; /* their fills, plus 1 */
  GPtrArray *tables;   /* those that are open, the innermost last */
  GString *text;
  GString *css;
  gboolean is_in_style;
  gboolean is_in_aside; /* text that is not the cell's own */
} Html;

/* A color as CSS or bgcolor spells it, from the start of @text. */
static gboolean
parse_color (const char *text, guint32 *rgb)
{
  g_autofree char *word = g_strndup (text, strcspn (text, " \t\r\n;!"));
  double parts[4] = { 0, 0, 0, 1 };

  if (g_str_has_prefix (word, "rgb(") || g_str_has_prefix (word, "rgba("))
    {
      text = strchr (text, '(');
      for (int i = 0; i < 4 && *text != '\0' && strchr ("(, /", *text) != NULL; i++)
        {
          parts[i] = g_ascii_strtod (text + strspn (text, "(, /"), (char **) &text);
          parts[i] = fmin (fmax (parts[i], 0), 255);
        }
      *rgb = (guint32) parts[0] << 16 | (guint32) parts[1] << 8 | (guint32) parts[2];
      *rgb = chequer_rgb_mix (0xffffff, *rgb, MIN (parts[3], 1));
      return parts[3] > 0;
    }

  if (strspn (word + (word[0] == '#'), "0123456789abcdefABCDEF") ==
      strlen (word + (word[0] == '#')))
    {
      const char *hex = word + (word[0] == '#');
      guint32 value = (guint32) g_ascii_strtoull (hex, NULL, 16);

      *rgb = strlen (hex) == 3 ? ((value >> 8) << 16 | (value >> 4 & 15) << 8 | (value & 15)) * 17
                               : value;
      return strlen (hex) == 3 || strlen (hex) == 6;
    }
  return chequer_rgb_parse (g_str_equal (word, "windowtext") ? "black" : word, rgb);
}

/* Leaves @fill alone unless the CSS declarations in @style set a background. */
static void
apply_style (const char *style, guint32 *fill)
{
  g_auto (GStrv) declarations = g_strsplit (style, ";", -1);

  for (char **property = declarations; *property != NULL; property++)
    {
      char *value = strchr (*property, ':');

      if (value == NULL)
        continue;
      *value++ = '\0';
      g_strstrip (*property);
      if ((g_ascii_strcasecmp (*property, "background") == 0 ||
           g_ascii_strcasecmp (*property, "background-color") == 0) &&
          !parse_color (g_strchug (value), fill))
        *fill = CHEQUER_NO_FILL;
    }
}

/* Of each selector, only a class at its end counts: ".waffle td.s1". */
static void
read_style_sheet (Html *self)
{
  g_auto (GStrv) rules = g_strsplit (self->css->str, "}", -1);

  for (char **rule = rules; *rule != NULL; rule++)
    {
      char *style = strrchr (*rule, '{');
      guint32 fill = CHEQUER_FILL_OF_COLUMN;
      g_auto (GStrv) selectors = NULL;

      if (style == NULL)
        continue;
      *style++ = '\0';
      apply_style (style, &fill);

      selectors = g_strsplit (*rule, ",", -1);
      for (char **selector = selectors; *selector != NULL && fill <= CHEQUER_NO_FILL; selector++)
        if (strchr (g_strchomp (*selector), '.') != NULL)
          g_hash_table_insert (self->classes, g_strdup (strrchr (*selector, '.') + 1),
                               GUINT_TO_POINTER (fill + 1));
    }
  g_string_truncate (self->css, 0);
}

static const char *
get_attribute (const xmlChar **attributes, const char *name)
{
  for (; attributes != NULL && attributes[0] != NULL; attributes += 2)
    if (attributes[1] != NULL && g_str_equal (attributes[0], name))
      return (const char *) attributes[1];
  return "";
}

static int
get_span (const xmlChar **attributes, const char *name)
{
  gint64 span = g_ascii_strtoll (get_attribute (attributes, name), NULL, 10);

  return (int) CLAMP (span, 1, CHEQUER_SHEET_COLUMNS);
}

/* What shows through an element without a background is @behind. */
static guint32
get_fill (const Html *self, const xmlChar **attributes, guint32 behind)
{
  g_auto (GStrv) classes = g_strsplit (get_attribute (attributes, "class"), " ", -1);
  guint32 fill;

  if (!parse_color (get_attribute (attributes, "bgcolor"), &fill))
    fill = CHEQUER_NO_FILL;
  for (char **name = classes; *name != NULL; name++)
    if (g_hash_table_contains (self->classes, *name))
      fill = GPOINTER_TO_UINT (g_hash_table_lookup (self->classes, *name)) - 1;
  apply_style (get_attribute (attributes, "style"), &fill);
  return fill != CHEQUER_NO_FILL ? fill : behind;
}

static Table *
get_table (const Html *self)
{
  return self->tables->len > 0 ? self->tables->pdata[self->tables->len - 1] : NULL;
}

static void
table_free (gpointer data)
{
  g_array_unref (((Table *) data)->first_free);
  g_free (data);
}

static void
close_cell (Html *self, Table *table)
{
  ChequerRect rect = table->cell.rect;

  table->cell.text = chequer_builder_take_text (self->builder, self->text);
  if (chequer_rect_is_empty (rect))
    return;

  /* A table of Chequer's own may have holes along its edge. */
  if (!chequer_rect_is_empty (table->sheet->exported))
    table->sheet->exported =
        (ChequerRect){ 0, 0, rect.row + 1, MAX (table->sheet->exported.columns, rect.column + 1) };

  table->cell.rect.rows = table->cell.rect.columns = 1;
  chequer_builder_add_cells (self->builder, table->sheet, table->cell);
  chequer_builder_merge (self->builder, table->sheet, rect);
  table->cell.rect = (ChequerRect){ 0 };
}

static void
open_cell (Html *self, Table *table, const xmlChar **attributes)
{
  GArray *first_free = table->first_free;
  ChequerRect rect = { MAX (table->row, 0), table->column, get_span (attributes, "rowspan"),
                       get_span (attributes, "colspan") };

  close_cell (self, table);
  while (rect.column < (int) first_free->len &&
         g_array_index (first_free, int, rect.column) > rect.row)
    rect.column++;
  if (rect.row >= CHEQUER_SHEET_ROWS || rect.column + rect.columns > CHEQUER_SHEET_COLUMNS)
    {
      chequer_builder_fail (self->builder, CHEQUER_ERROR_LIMIT,
                            _ ("A table has more than the limit of %'d rows or %'d columns"),
                            CHEQUER_SHEET_ROWS, CHEQUER_SHEET_COLUMNS);
      return;
    }

  table->row = rect.row;
  table->column = rect.column + rect.columns;
  g_array_set_size (first_free, MAX (first_free->len, (guint) table->column));
  for (int column = rect.column; rect.rows > 1 && column < table->column; column++)
    g_array_index (first_free, int, column) = rect.row + rect.rows;
  table->cell = (ChequerPatch){ rect, NULL, get_fill (self, attributes, table->row_fill) };
}

static void
open_table (Html *self, const xmlChar **attributes)
{
  g_autofree char *name = g_strdup_printf ("%u", self->builder->sheets->len + 1);
  Table *table = g_new0 (Table, 1);

  table->sheet = chequer_builder_add_sheet (self->builder, name);
  table->fill = table->row_fill = get_fill (self, attributes, CHEQUER_FILL_OF_COLUMN);
  table->row = -1;
  table->first_free = g_array_new (FALSE, TRUE, sizeof (int));
  if (g_str_equal (get_attribute (attributes, "class"), CHEQUER_EXPORT_MARK))
    table->sheet->exported = (ChequerRect){ 0, 0, 1, 1 };

  g_array_set_size (self->builder->column_fills, 0);
  g_ptr_array_add (self->tables, table);
}

/* Calc puts a cell's comment in a <comment>. */
static gboolean
is_aside (const xmlChar *name)
{
  return g_str_equal (name, "script") || g_str_equal (name, "comment");
}

static void
on_start_element (void *context, const xmlChar *name, const xmlChar **attributes)
{
  Html *self = context;
  Table *table = get_table (self);

  self->is_in_style = g_str_equal (name, "style");
  self->is_in_aside |= is_aside (name);
  if (self->builder->error != NULL)
    return;

  if (g_str_equal (name, "table"))
    open_table (self, attributes);
  else if (table == NULL)
    return;
  else if (g_str_equal (name, "td") || g_str_equal (name, "th"))
    open_cell (self, table, attributes);
  else if (g_str_equal (name, "tr"))
    {
      close_cell (self, table);
      table->row++;
      table->column = 0;
      table->row_fill = get_fill (self, attributes, table->fill);
    }
  else if (g_str_equal (name, "col"))
    {
      int span = get_span (attributes, "span");

      chequer_builder_fill_columns (self->builder, table->n_columns, span,
                                    get_fill (self, attributes, CHEQUER_NO_FILL));
      table->n_columns = MIN (table->n_columns + span, CHEQUER_SHEET_COLUMNS);
    }
  else if (g_str_equal (name, "br") || g_str_equal (name, "p"))
    g_string_append_c (self->text, ' ');
}

static void
on_end_element (void *context, const xmlChar *name)
{
  Html *self = context;
  Table *table = get_table (self);

  if (self->is_in_style)
    read_style_sheet (self);
  self->is_in_style = FALSE;
  self->is_in_aside &= !is_aside (name);

  if (table != NULL &&
      (g_str_equal (name, "td") || g_str_equal (name, "th") || g_str_equal (name, "table")))
    close_cell (self, table);
  if (table != NULL && g_str_equal (name, "table"))
    g_ptr_array_set_size (self->tables, (int) self->tables->len - 1);
}

static void
on_characters (void *context, const xmlChar *text, int length)
{
  Html *self = context;

  if (self->is_in_style)
    g_string_append_len (self->css, (const char *) text, length);
  else if (self->tables->len > 0 && !self->is_in_aside)
    for (int i = 0; i < length; i++)
      {
        /* Excel wraps its lines, and a run of white space shows as one space. */
        if (!g_ascii_isspace (text[i]))
          g_string_append_c (self->text, (char) text[i]);
        else if (self->text->len > 0 && self->text->str[self->text->len - 1] != ' ')
          g_string_append_c (self->text, ' ');
      }
}

void
chequer_parse_html (ChequerSheetBuilder *builder, const char *utf8, gsize length)
{
  htmlSAXHandler sax = { .startElement = on_start_element,
                         .endElement = on_end_element,
                         .characters = on_characters,
                         .ignorableWhitespace = on_characters };
  g_autoptr (GHashTable) classes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func (table_free);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) css = g_string_new (NULL);
  Html self = { builder, classes, tables, text, css };
  htmlParserCtxt *parser;

  xmlInitParser ();
  parser = htmlCreatePushParserCtxt (&sax, &self, NULL, 0, NULL, XML_CHAR_ENCODING_UTF8);
  htmlCtxtUseOptions (parser, HTML_PARSE_IGNORE_ENC | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                                  HTML_PARSE_NOWARNING);
  for (gsize done = 0; done < length && builder->error == NULL; done += BLOCK_SIZE)
    if (chequer_progress_report (builder->progress, (double) done / length, &builder->error))
      htmlParseChunk (parser, utf8 + done, (int) MIN (length - done, BLOCK_SIZE),
                      length - done <= BLOCK_SIZE);
  htmlFreeParserCtxt (parser);
}
