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

/* An open element. */
typedef struct
{
  ChequerCssStyle style;
  int n_children;
  Table *table;  /* the innermost that it lies in, or NULL */
  GString *text; /* where its text goes; NULL if that is not shown in a cell */
} Element;

typedef struct
{
  ChequerSheetBuilder *builder;
  ChequerCss *css;
  GString *style_sheet;

  /* By depth, from the document itself at 0. Elements that lie deeper are passed over. */
  int depth;
  Element elements[MAX_DEPTH + 1];
  GStrv selectors[MAX_DEPTH + 1]; /* as chequer_css_apply() takes them */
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
  g_strdelimit (all->str, "\t\r\n", ' ');
  g_string_replace (all, " ", " .", 0);
  g_string_append_printf (all, " #%s * %s %s", get_attribute (attributes, "id"), name,
                          is_odd ? ":nth-child(odd) :nth-child(2n+1)"
                                 : ":nth-child(even) :nth-child(2n)");
  return g_strsplit (all->str + 1, " ", -1);
}

/* An element has the ink of its parent, and the parent's background shows through it. */
static Element *
push_element (Html *self, const char *name, const xmlChar **attributes)
{
  Element *element = &self->elements[self->depth];
  Element *parent = element - 1;
  ChequerLook *look = &element->style.look;

  *element =
      (Element){ { { CHEQUER_NO_FILL, parent->style.look.ink } }, 0, parent->table, parent->text };
  self->selectors[self->depth] = describe_element (name, attributes, parent->n_children++ % 2 == 0);
  chequer_css_parse_color (get_attribute (attributes, "bgcolor"), &look->fill);
  chequer_css_parse_color (get_attribute (attributes, "color"), &look->ink);
  chequer_css_apply (self->css, self->selectors + 1, self->depth,
                     get_attribute (attributes, "style"), &element->style);

  /* The page behind a table is not part of it. */
  if (look->fill == CHEQUER_NO_FILL && !g_str_equal (name, "table"))
    look->fill = parent->style.look.fill;
  return element;
}

static void
close_cell (Html *self, Table *table)
{
  ChequerRect rect = table->cell.rect;

  table->cell.text = chequer_builder_take_text (self->builder);
  if (chequer_rect_is_empty (rect))
    return;

  /* A table of Chequer's own may have holes along its edge. */
  if (!chequer_rect_is_empty (table->sheet->exported))
    table->sheet->exported =
        (ChequerRect){ 0, 0, rect.row + 1, MAX (table->sheet->exported.columns, rect.column + 1) };

  table->cell.rect.rows = table->cell.rect.columns = 1;
  if (table->cell.look.fill == CHEQUER_NO_FILL && table->sheet->columns->len > 0)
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

static Table *
open_table (Html *self, const xmlChar **attributes)
{
  g_autofree char *name = g_strdup_printf ("%u", self->builder->sheets->len + 1);
  Table *table = g_new0 (Table, 1);

  table->sheet = chequer_builder_add_sheet (self->builder, name);
  table->row = -1;
  table->first_free = g_array_new (FALSE, TRUE, sizeof (int));
  if (g_str_equal (get_attribute (attributes, "class"), CHEQUER_EXPORT_MARK))
    table->sheet->exported = (ChequerRect){ 0, 0, 1, 1 };
  return table;
}

static void
on_start_element (void *context, const xmlChar *name, const xmlChar **attributes)
{
  Html *self = context;
  Element *element;
  ChequerCssStyle style;
  Table *table;

  if (++self->depth > MAX_DEPTH)
    return;
  element = push_element (self, (const char *) name, attributes);
  style = element->style;
  table = element->table;
  if (self->builder->error != NULL)
    return;

  if (g_str_equal (name, "style"))
    element->text =
        g_str_equal (get_attribute (attributes, "media"), "print") ? NULL : self->style_sheet;
  /* Calc puts a cell's comment in a <comment>. */
  else if (g_str_equal (name, "script") || g_str_equal (name, "comment"))
    element->text = NULL;
  else if (g_str_equal (name, "table"))
    {
      element->table = open_table (self, attributes);
      element->text = self->builder->text;
    }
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

      chequer_sheet_format_columns (table->sheet, table->n_columns, span,
                                    (ChequerLook){ style.look.fill });
      if (style.is_hidden)
        chequer_sheet_hide (table->sheet, CHEQUER_AXIS_COLUMN, table->n_columns, span);
      table->n_columns = MIN (table->n_columns + span, CHEQUER_SHEET_COLUMNS);
    }
  else if (g_str_equal (name, "br") || g_str_equal (name, "p"))
    g_string_append_c (self->builder->text, ' ');
  else
    /* Calc gives a cell's ink in a <font> inside it. */
    table->cell.look.ink = style.look.ink;
}

static void
on_end_element (void *context, const xmlChar *name)
{
  Html *self = context;
  const Element *element;
  gboolean is_table;

  if (self->depth == 0 || self->depth-- > MAX_DEPTH)
    return;
  element = &self->elements[self->depth + 1];
  is_table = element->table != NULL && element->table != self->elements[self->depth].table;
  g_strfreev (self->selectors[self->depth + 1]);

  if (self->style_sheet->len > 0)
    chequer_css_add_sheet (self->css, self->style_sheet->str);
  g_string_truncate (self->style_sheet, 0);
  if (element->table != NULL && (is_table || g_str_equal (name, "td") || g_str_equal (name, "th")))
    close_cell (self, element->table);
  if (is_table)
    {
      g_array_unref (element->table->first_free);
      g_free (element->table);
    }
}

/* Excel wraps its lines, and a run of white space shows as one space. */
static void
on_characters (void *context, const xmlChar *characters, int length)
{
  Html *self = context;
  GString *text = self->elements[MIN (self->depth, MAX_DEPTH)].text;

  for (int i = 0; text != NULL && i < length; i++)
    if (!g_ascii_isspace (characters[i]))
      g_string_append_c (text, (char) characters[i]);
    else if (text->len > 0 && text->str[text->len - 1] != ' ')
      g_string_append_c (text, ' ');
}

void
chequer_parse_html (ChequerSheetBuilder *builder, const char *utf8, gsize length)
{
  htmlSAXHandler sax = { .startElement = on_start_element,
                         .endElement = on_end_element,
                         .characters = on_characters,
                         .ignorableWhitespace = on_characters };
  g_autoptr (ChequerCss) css = chequer_css_new ();
  g_autoptr (GString) style_sheet = g_string_new (NULL);
  Html self = { builder, css, style_sheet };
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

  /* A parse that was stopped leaves elements open. */
  while (self.depth > 0)
    on_end_element (&self, BAD_CAST "");
}
