/* Reads the tables of an HTML page, each as a sheet. Calc gives a cell's fill as its bgcolor,
 * Google Sheets in its style, and Excel in the style of its class. A cell with no background shows
 * that of its row, column or table. */

#include "config.h"

#include "formats/sheet/chequer-sheet-parsers.h"

#include "core/chequer-error.h"
#include "formats/sheet/chequer-css.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <string.h>

#define BLOCK_SIZE 1048576
#define MAX_DEPTH 256

typedef struct
{
  ChequerSheet *sheet;
  int row;
  int column;
  int n_columns;      /* that <col> has described */
  GArray *first_free; /* for each column, the first row that no cell from above reaches into */
  ChequerPatch cell;  /* its rect is empty between cells */
} Table;

typedef struct
{
  ChequerSheetBuilder *builder;
  ChequerCss *css;
  GPtrArray *path;   /* the open elements, as chequer_css_apply() takes them */
  GPtrArray *tables; /* those that are open, the innermost last */
  GString *text;
  GString *style_sheet;
  gboolean is_in_style;
  gboolean is_in_aside; /* text that is not the cell's own */

  /* By depth, from the document itself at 0. Elements that lie deeper are passed over. */
  int depth;
  ChequerCssStyle styles[MAX_DEPTH + 1];
  int n_children[MAX_DEPTH + 1];
} Html;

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

/* The simple selectors that the element matches. */
static GStrv
describe_element (const char *name, const xmlChar **attributes, gboolean is_odd)
{
  g_autoptr (GString) all = g_string_new (" ");

  g_string_append (all, get_attribute (attributes, "class"));
  g_string_replace (all, " ", " .", 0);
  g_string_append_printf (all, " #%s * %s %s", get_attribute (attributes, "id"), name,
                          is_odd ? ":nth-child(odd) :nth-child(2n+1)"
                                 : ":nth-child(even) :nth-child(2n)");
  return g_strsplit (all->str + 1, " ", -1);
}

/* An element has the ink of its parent, and the parent's background shows through it. */
static ChequerCssStyle
push_element (Html *self, const char *name, const xmlChar **attributes)
{
  ChequerCssStyle parent = self->styles[self->depth - 1];
  ChequerCssStyle style = { { CHEQUER_NO_FILL, parent.look.ink } };

  g_ptr_array_add (self->path, describe_element (name, attributes,
                                                 self->n_children[self->depth - 1]++ % 2 == 0));
  chequer_css_parse_color (get_attribute (attributes, "bgcolor"), &style.look.fill);
  chequer_css_parse_color (get_attribute (attributes, "color"), &style.look.ink);
  chequer_css_apply (self->css, self->path, get_attribute (attributes, "style"), &style);

  /* The page behind a table is not part of it. */
  if (style.look.fill == CHEQUER_NO_FILL)
    style.look.fill = g_str_equal (name, "table") ? CHEQUER_NO_FILL : parent.look.fill;
  self->n_children[self->depth] = 0;
  return self->styles[self->depth] = style;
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
  if (table->cell.look.fill == CHEQUER_NO_FILL && self->builder->columns->len > 0)
    table->cell.look = CHEQUER_LOOK_OF_COLUMN;
  chequer_builder_add_cells (self->builder, table->sheet, table->cell);
  chequer_builder_merge (self->builder, table->sheet, rect);
  table->cell.rect = (ChequerRect){ 0 };
}

static void
open_cell (Html *self, Table *table, const xmlChar **attributes, ChequerLook look)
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
  table->cell = (ChequerPatch){ rect, look };
}

static void
open_table (Html *self, const xmlChar **attributes)
{
  g_autofree char *name = g_strdup_printf ("%u", self->builder->sheets->len + 1);
  Table *table = g_new0 (Table, 1);

  table->sheet = chequer_builder_add_sheet (self->builder, name);
  table->row = -1;
  table->first_free = g_array_new (FALSE, TRUE, sizeof (int));
  if (g_str_equal (get_attribute (attributes, "class"), CHEQUER_EXPORT_MARK))
    table->sheet->exported = (ChequerRect){ 0, 0, 1, 1 };

  g_array_set_size (self->builder->columns, 0);
  g_ptr_array_add (self->tables, table);
}

/* Calc puts a cell's comment in a <comment>. */
static gboolean
is_aside (const xmlChar *name)
{
  return g_str_equal (name, "script") || g_str_equal (name, "comment") ||
         g_str_equal (name, "style");
}

static void
on_start_element (void *context, const xmlChar *name, const xmlChar **attributes)
{
  Html *self = context;
  Table *table = get_table (self);
  ChequerCssStyle style;

  self->is_in_style =
      g_str_equal (name, "style") && !g_str_equal (get_attribute (attributes, "media"), "print");
  self->is_in_aside |= is_aside (name);
  if (++self->depth > MAX_DEPTH)
    return;

  style = push_element (self, (const char *) name, attributes);
  if (self->builder->error != NULL)
    return;

  if (g_str_equal (name, "table"))
    open_table (self, attributes);
  else if (table == NULL)
    return;
  else if (g_str_equal (name, "td") || g_str_equal (name, "th"))
    open_cell (self, table, attributes, style.look);
  else if (g_str_equal (name, "tr"))
    {
      close_cell (self, table);
      table->row++;
      table->column = 0;
      if (style.is_hidden)
        chequer_sheet_hide (table->sheet, CHEQUER_AXIS_ROW, table->row, 1);
    }
  else if (g_str_equal (name, "col"))
    {
      int span = get_span (attributes, "span");

      chequer_builder_format_columns (self->builder, table->n_columns, span,
                                      (ChequerLook){ style.look.fill });
      if (style.is_hidden)
        chequer_sheet_hide (table->sheet, CHEQUER_AXIS_COLUMN, table->n_columns, span);
      table->n_columns = MIN (table->n_columns + span, CHEQUER_SHEET_COLUMNS);
    }
  else if (g_str_equal (name, "br") || g_str_equal (name, "p"))
    g_string_append_c (self->text, ' ');
  else
    /* Calc gives a cell's ink in a <font> inside it. */
    table->cell.look.ink = style.look.ink;
}

static void
on_end_element (void *context, const xmlChar *name)
{
  Html *self = context;
  Table *table = get_table (self);

  if (self->is_in_style)
    chequer_css_add_sheet (self->css, self->style_sheet->str);
  g_string_truncate (self->style_sheet, 0);
  self->is_in_style = FALSE;
  self->is_in_aside &= !is_aside (name);
  self->depth = MAX (self->depth - 1, 0);
  if (self->depth >= MAX_DEPTH)
    return;

  g_ptr_array_set_size (self->path, self->depth);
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
    g_string_append_len (self->style_sheet, (const char *) text, length);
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
  g_autoptr (ChequerCss) css = chequer_css_new ();
  g_autoptr (GPtrArray) path = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func (table_free);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) style_sheet = g_string_new (NULL);
  Html self = { builder, css, path, tables, text, style_sheet };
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
