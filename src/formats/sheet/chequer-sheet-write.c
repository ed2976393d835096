/* Writes a board as filled cells that hold their labels. Both formats mark the board's place, so
 * that it reads back whole even with holes along its edge or right across it. */

#include "config.h"

#include "formats/sheet/chequer-sheet-formats.h"

#include "core/chequer-rgb.h"
#include "formats/picture/chequer-png.h"
#include "formats/sheet/chequer-range.h"
#include "formats/sheet/chequer-sheet-builder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <xlsxwriter.h>

#define SHEET_NAME "Board"

/* In pixels: a square cell for short labels, and a larger one that shrinks long labels to fit. */
#define SMALL_CELL 24
#define LARGE_CELL 48

static gboolean
check_size (const ChequerBoard *board, GError **error)
{
  if (board->columns <= CHEQUER_SHEET_COLUMNS &&
      chequer_board_get_area (board) <= CHEQUER_MAX_SHEET_CELLS / 2)
    return TRUE;
  g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANNOT_HOLD,
               _ ("This format cannot hold more than %'d columns or %'d cells; CSV can"),
               CHEQUER_SHEET_COLUMNS, CHEQUER_MAX_SHEET_CELLS / 2);
  return FALSE;
}

/* Two labels may be shown in one color, but need a fill each to be told apart. */
static void
choose_fills (const ChequerPalette *palette, guint32 fills[CHEQUER_MAX_COLORS])
{
  for (int i = 0; i < palette->n_colors; i++)
    fills[i] = chequer_png_find_free_rgb (palette->colors[i].rgb, fills, i);
}

static int
choose_cell_size (const ChequerPalette *palette)
{
  for (int i = 0; i < palette->n_colors; i++)
    if (g_utf8_strlen (palette->colors[i].label, -1) > 2)
      return LARGE_CELL;
  return SMALL_CELL;
}

/* To libxlsxwriter, 0 means no color. */
static lxw_color_t
to_xlsx_color (guint32 rgb)
{
  return rgb != 0 ? rgb : LXW_COLOR_BLACK;
}

static lxw_format *
add_format (lxw_workbook *workbook, guint32 fill)
{
  lxw_format *format = workbook_add_format (workbook);

  format_set_bg_color (format, to_xlsx_color (fill));
  format_set_font_color (format, to_xlsx_color (chequer_rgb_get_ink (fill)));
  format_set_align (format, LXW_ALIGN_CENTER);
  format_set_align (format, LXW_ALIGN_VERTICAL_CENTER);
  format_set_shrink (format);
  format_set_num_format (format, "@"); /* text, even after it is edited */
  return format;
}

static gboolean
fill_workbook (lxw_workbook *workbook,
               const ChequerBoard *board,
               ChequerProgress *progress,
               GError **error)
{
  lxw_worksheet *sheet = workbook_add_worksheet (workbook, SHEET_NAME);
  g_autofree char *right = chequer_range_format_column (board->columns - 1);
  g_autofree char *range = g_strdup_printf ("=%s!$A$1:$%s$%d", SHEET_NAME, right, board->rows);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  int size = choose_cell_size (&board->palette);
  guint32 fills[CHEQUER_MAX_COLORS];
  lxw_format *formats[CHEQUER_MAX_COLORS];

  choose_fills (&board->palette, fills);
  for (int i = 0; i < board->palette.n_colors; i++)
    {
      GString *text = g_string_new (board->palette.colors[i].label);

      /* Escapes the underscore, since "_x0041_" would otherwise be read as an A. */
      g_string_replace (text, "_x", "_x005F_x", 0);
      g_ptr_array_add (texts, g_string_free (text, FALSE));
      formats[i] = add_format (workbook, fills[i]);
    }

  workbook_define_name (workbook, CHEQUER_EXPORT_MARK, range);
  worksheet_set_column_pixels (sheet, 0, board->columns - 1, size, NULL);
  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);

      worksheet_set_row_pixels (sheet, row, size, NULL);
      for (int column = 0; column < board->columns; column++)
        if (cells[column] != CHEQUER_HOLE)
          worksheet_write_string (sheet, row, column, texts->pdata[cells[column]],
                                  formats[cells[column]]);
      if (!chequer_progress_report (progress, (double) row / board->rows, error))
        return FALSE;
    }
  return TRUE;
}

GBytes *
chequer_write_xlsx (const ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  lxw_workbook_options options = { .tmpdir = (char *) g_get_tmp_dir () };
  g_autofree char *path = NULL;
  lxw_workbook *workbook;
  lxw_error status;
  char *contents = NULL;
  gsize size = 0;
  int fd;

  /* The library of Debian 12 writes only to files. */
  if (!check_size (board, error) ||
      (fd = g_file_open_tmp ("chequer-XXXXXX.xlsx", &path, error)) < 0)
    return NULL;
  g_close (fd, NULL);

  workbook = workbook_new_opt (path, &options);
  if (!fill_workbook (workbook, board, progress, error))
    lxw_workbook_free (workbook);
  else if ((status = workbook_close (workbook)) != LXW_NO_ERROR)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                 _ ("The workbook could not be put together in %s: %s"), options.tmpdir,
                 lxw_strerror (status));
  else
    g_file_get_contents (path, &contents, &size, error);

  g_unlink (path);
  return contents != NULL ? g_bytes_new_take (contents, size) : NULL;
}

/* Each spreadsheet has its own way to be told that a cell is text, and no number or formula: sdnum
 * is Calc's and mso-number-format Excel's. */
static char *
format_html_cell (const char *label, guint32 fill)
{
  g_autofree char *text = g_markup_escape_text (label, -1);

  return g_strdup_printf ("<td bgcolor=\"#%06x\" align=\"center\" sdnum=\"1033;0;@\" "
                          "style=\"background-color:#%06x;mso-number-format:'\\@'\">"
                          "<font color=\"#%06x\">%s</font></td>",
                          fill, fill, chequer_rgb_get_ink (fill), text);
}

GBytes *
chequer_write_html (const ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) html =
      g_string_new ("<!DOCTYPE html>\n<html><head><meta http-equiv=\"content-type\" "
                    "content=\"text/html; charset=utf-8\"></head><body>\n"
                    "<table class=\"" CHEQUER_EXPORT_MARK "\" cellspacing=\"0\">\n");
  int size = choose_cell_size (&board->palette);
  guint32 fills[CHEQUER_MAX_COLORS];

  if (!check_size (board, error))
    return NULL;

  choose_fills (&board->palette, fills);
  for (int i = 0; i < board->palette.n_colors; i++)
    g_ptr_array_add (cells, format_html_cell (board->palette.colors[i].label, fills[i]));

  g_string_append_printf (html, "<colgroup span=\"%d\" width=\"%d\"></colgroup>\n", board->columns,
                          size);
  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *colors = chequer_board_row (board, row);

      g_string_append_printf (html, "<tr style=\"height:%dpx\">", size);
      for (int column = 0; column < board->columns; column++)
        g_string_append (html, colors[column] == CHEQUER_HOLE ? "<td></td>"
                                                              : cells->pdata[colors[column]]);
      g_string_append (html, "</tr>\n");
      if (!chequer_progress_report (progress, (double) row / board->rows, error))
        return NULL;
    }
  g_string_append (html, "</table>\n</body></html>\n");
  return g_string_free_to_bytes (g_steal_pointer (&html));
}
