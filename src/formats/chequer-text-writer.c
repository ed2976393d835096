#include "config.h"

#include "formats/chequer-text-writer.h"

#include "formats/table/chequer-fields.h"
#include "formats/text/chequer-character.h"
#include "formats/text/chequer-escape.h"

#include <glib/gi18n.h>

#define FORMULA_STARTS "=+-@"

/* Most cells are this short, and a copy of fixed length is one instruction. */
#define SHORT_CELL_BYTES 16

/* A text format, as what it puts around the cells. Each row ends its line. */
typedef struct
{
  const char *opening;
  const char *row_opening;
  const char *cell_separator;
  const char *row_closing;
  const char *row_separator;
  const char *closing;
  const char *indent; /* of the rows after the first */
} Frame;

typedef struct
{
  const ChequerBoard *board;
  const guint32 *counts;
  ChequerFormat format;
  char separator;
  ChequerPrecautions precautions;
  Frame frame;
  gboolean marks_cells; /* in the row at hand */

  /* The text of each color in use, with the cell separator after it. */
  GString *cells[256];
} Writer;

/* Whether a reader would take @color for an earlier one that is in use, as "a" after "A". */
static gboolean
has_twin (const Writer *writer, int color)
{
  const ChequerColor *colors = writer->board->palette.colors;
  g_autofree char *own = chequer_label_normalize (colors[color].label, FALSE);

  for (int i = 0; i < color; i++)
    {
      g_autofree char *other = chequer_label_normalize (colors[i].label, FALSE);

      if (writer->counts[i] > 0 && g_str_equal (own, other))
        return TRUE;
    }
  return FALSE;
}

static void
spell_field (GString *out, const Writer *writer, const char *label)
{
  gboolean is_delimited = chequer_separator_is_delimiter (writer->separator);
  const char troublesome[] = { '"', ',', ';', writer->separator, '\0' };

  if (is_delimited && (writer->marks_cells || label[0] == CHEQUER_TEXT_GUARD ||
                       chequer_byte_is_in (label[0], FORMULA_STARTS)))
    g_string_append_c (out, CHEQUER_TEXT_GUARD);
  g_string_append (out, label);

  if (strpbrk (label, troublesome) != NULL || g_str_has_suffix (label, "'") ||
      g_str_has_suffix (label, "”") || (writer->marks_cells && !is_delimited))
    {
      g_string_replace (out, "\"", "\"\"", 0);
      g_string_prepend_c (out, '"');
      g_string_append_c (out, '"');
    }
}

static void
spell_cell (GString *out, const Writer *writer, int color)
{
  const ChequerPalette *palette = &writer->board->palette;
  const char *label = color < palette->n_colors ? palette->colors[color].label : NULL;

  if (writer->format == CHEQUER_FORMAT_JSON && label != NULL)
    {
      g_string_append_c (out, '"');
      chequer_append_escaped (out, label,
                              has_twin (writer, color) || chequer_label_means_hole (label));
      g_string_append_c (out, '"');
    }
  else if (writer->format == CHEQUER_FORMAT_JSON)
    g_string_append (out, "null");
  else if (label == NULL)
    g_string_append (out, writer->board->columns == 1 ? "\"\"" : ""); /* not a blank line */
  else if (writer->format == CHEQUER_FORMAT_TOPCODER)
    chequer_append_escaped (out, label, FALSE);
  else if (writer->separator == CHEQUER_SEPARATOR_NONE)
    g_string_append (out, label);
  else
    spell_field (out, writer, label);
}

/* Returns the bytes that all cells would take. */
static guint64
spell_cells (Writer *writer)
{
  guint64 size = 0;

  for (int color = 0; color < 256; color++)
    if (writer->counts[color] > 0)
      {
        if (writer->cells[color] == NULL)
          writer->cells[color] = g_string_sized_new (SHORT_CELL_BYTES);
        spell_cell (g_string_truncate (writer->cells[color], 0), writer, color);
        g_string_append (writer->cells[color], writer->frame.cell_separator);
        size += (guint64) writer->counts[color] * writer->cells[color]->len;
      }
  return size;
}

static void
append_row (GString *out, const Writer *writer, int row)
{
  const guint8 *colors = chequer_board_row (writer->board, row);
  const int columns = writer->board->columns;
  gsize start = g_string_append (out, writer->frame.row_opening)->len;
  gsize length = 0;
  char *p;

  for (int column = 0; column < columns; column++)
    length += writer->cells[colors[column]]->len;

  p = g_string_set_size (out, start + length + SHORT_CELL_BYTES)->str + start;
  for (int column = 0; column < columns; column++)
    {
      const GString *cell = writer->cells[colors[column]];

      if (cell->len <= SHORT_CELL_BYTES)
        memcpy (p, cell->str, SHORT_CELL_BYTES);
      else
        memcpy (p, cell->str, cell->len);
      p += cell->len;
    }
  g_string_truncate (out, start + length - strlen (writer->frame.cell_separator));
  g_string_append (out, writer->frame.row_closing);
}

static char
choose_separator (const Writer *writer, const ChequerDialect *dialect)
{
  const ChequerPalette *palette = &writer->board->palette;

  if (dialect->format == CHEQUER_FORMAT_TSV)
    return '\t';
  if (dialect->format == CHEQUER_FORMAT_CSV)
    return dialect->separator == ';' ? ';' : ',';
  for (int i = 0; i < palette->n_colors; i++)
    if (writer->counts[i] > 0 && chequer_text_is_long (palette->colors[i].label))
      return CHEQUER_SEPARATOR_SPACE;
  return dialect->separator == CHEQUER_SEPARATOR_SPACE ||
                 writer->precautions != CHEQUER_PRECAUTION_NONE
             ? CHEQUER_SEPARATOR_SPACE
             : CHEQUER_SEPARATOR_NONE;
}

static gboolean
append_board (
    GString *out, Writer *writer, const char *newline, ChequerProgress *progress, GError **error)
{
  gboolean marks_first_row = (writer->precautions & CHEQUER_PRECAUTION_FIRST_ROW) != 0;
  int rows = writer->board->rows;

  writer->marks_cells = (writer->precautions & CHEQUER_PRECAUTION_EVERY_ROW) != 0;
  if (spell_cells (writer) > CHEQUER_MAX_FILE_SIZE - (guint64) rows * SHORT_CELL_BYTES)
    {
      g_set_error_literal (
          error, CHEQUER_ERROR, CHEQUER_ERROR_CANNOT_HOLD,
          _ ("This format cannot hold the board within the limit of 1 GiB a file; a Chequer file can"));
      return FALSE;
    }

  for (int row = 0; row < rows; row++)
    {
      if (!chequer_progress_report (progress, (double) row / rows, error))
        return FALSE;
      if (marks_first_row && row <= 1)
        {
          writer->marks_cells = row == 0;
          spell_cells (writer);
        }
      g_string_append (out, row == 0 ? writer->frame.opening : writer->frame.indent);
      append_row (out, writer, row);
      g_string_append (out, row + 1 < rows ? writer->frame.row_separator : writer->frame.closing);
      g_string_append (out, newline);
    }
  return TRUE;
}

GBytes *
chequer_write_text (const ChequerBoard *board,
                    const guint32 *counts,
                    const ChequerDialect *dialect,
                    ChequerPrecautions precautions,
                    ChequerProgress *progress,
                    GError **error)
{
  Writer writer = { board, counts, dialect->format, .precautions = precautions };
  const char separator[] = { choose_separator (&writer, dialect), '\0' };
  const char *newline = dialect->crlf ? "\r\n" : "\n";
  g_autoptr (GString) out = g_string_new (dialect->byte_order_mark ? "\xef\xbb\xbf" : "");
  gboolean is_written;

  writer.separator = separator[0];
  writer.frame = (Frame){ "", "", separator, "", "", "", "" };
  if (dialect->format == CHEQUER_FORMAT_JSON)
    writer.frame = (Frame){ "[", "[", ",", "]", ",", "]", " " };
  else if (dialect->format == CHEQUER_FORMAT_TOPCODER)
    writer.frame = (Frame){ "{", "\"", "", "\"", ",", "}", " " };
  else if (chequer_separator_is_delimiter (separator[0]) &&
           (dialect->declares_separator || (precautions & CHEQUER_PRECAUTION_SEPARATOR) != 0))
    g_string_append_printf (out, "sep=%s%s", separator, newline);

  is_written = append_board (out, &writer, newline, progress, error);
  for (int color = 0; color < 256; color++)
    if (writer.cells[color] != NULL)
      g_string_free (writer.cells[color], TRUE);
  return is_written ? g_string_free_to_bytes (g_steal_pointer (&out)) : NULL;
}
