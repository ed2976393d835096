#include "config.h"

#include "formats/chequer-format-table.h"

#include "formats/chequer-native.h"
#include "formats/chequer-text-formats.h"
#include "formats/picture/chequer-picture-read.h"
#include "formats/picture/chequer-png.h"
#include "formats/picture/chequer-raster-open.h"
#include "formats/sheet/chequer-sheet-formats.h"

#include <glib/gi18n.h>

#define HOLDS_WORDS (CHEQUER_HOLDS_LABELS | CHEQUER_HOLDS_WORDS)
#define HOLDS_FIELDS (HOLDS_WORDS | CHEQUER_HOLDS_HOLES)
#define HOLDS_CELLS (HOLDS_FIELDS | CHEQUER_HOLDS_SPELLING | CHEQUER_HOLDS_EMPTY_EDGE)
#define HOLDS_PIXELS (CHEQUER_HOLDS_RGB | CHEQUER_HOLDS_HOLES | CHEQUER_HOLDS_EMPTY_EDGE)

/* SVG, PDF and written rows depend on the numbering, and are made through src/io. */
/* clang-format off */
const ChequerFormatInfo chequer_formats[] = {
  { CHEQUER_FORMAT_PNG, CHEQUER_KIND_PICTURE, "png", { NULL }, "image/png", N_ ("PNG Picture"),
    chequer_input_is_png, chequer_read_picture, chequer_write_png, HOLDS_PIXELS, .is_rewritten = TRUE },
  { CHEQUER_FORMAT_SVG, CHEQUER_KIND_PICTURE, "svg", { NULL }, "image/svg+xml", N_ ("SVG Picture"),
    .holds = HOLDS_PIXELS },
  { CHEQUER_FORMAT_PDF, CHEQUER_KIND_PICTURE, "pdf", { NULL }, "application/pdf", N_ ("PDF Worksheet"),
    .holds = HOLDS_PIXELS },
  { CHEQUER_FORMAT_JPEG, CHEQUER_KIND_PICTURE, "jpg", { "jpeg" }, "image/jpeg", N_ ("JPEG Picture"),
    chequer_input_is_jpeg, chequer_read_picture },
  { CHEQUER_FORMAT_GIF, CHEQUER_KIND_PICTURE, "gif", { NULL }, "image/gif", N_ ("GIF Picture"),
    chequer_input_is_gif, chequer_read_picture },
  { CHEQUER_FORMAT_BMP, CHEQUER_KIND_PICTURE, "bmp", { NULL }, "image/bmp", N_ ("BMP Picture"),
    chequer_input_is_bmp, chequer_read_picture },
  { CHEQUER_FORMAT_TIFF, CHEQUER_KIND_PICTURE, "tiff", { "tif" }, "image/tiff", N_ ("TIFF Picture"),
    chequer_input_is_tiff, chequer_read_picture },
  { CHEQUER_FORMAT_WEBP, CHEQUER_KIND_PICTURE, "webp", { NULL }, "image/webp", N_ ("WebP Picture"),
    chequer_input_is_webp, chequer_read_picture },
  { CHEQUER_FORMAT_HEIC, CHEQUER_KIND_PICTURE, "heic", { "heif" }, "image/heif", N_ ("HEIC Picture"),
    chequer_input_is_heic, chequer_read_picture },
  { CHEQUER_FORMAT_AVIF, CHEQUER_KIND_PICTURE, "avif", { NULL }, "image/avif", N_ ("AVIF Picture"),
    chequer_input_is_avif, chequer_read_picture },

  { CHEQUER_FORMAT_ODS, CHEQUER_KIND_SHEET, "ods", { NULL },
    "application/vnd.oasis.opendocument.spreadsheet", N_ ("OpenDocument Spreadsheet"),
    chequer_input_is_ods, chequer_read_workbook },
  { CHEQUER_FORMAT_XLSX, CHEQUER_KIND_SHEET, "xlsx", { "xlsm" },
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", N_ ("Excel Workbook"),
    chequer_input_is_xlsx, chequer_read_workbook, chequer_write_xlsx, HOLDS_CELLS | CHEQUER_HOLDS_RGB },
  { CHEQUER_FORMAT_HTML, CHEQUER_KIND_SHEET, "html", { "htm" }, "text/html", N_ ("HTML Table"),
    chequer_input_is_html, chequer_read_workbook, chequer_write_html, HOLDS_CELLS | CHEQUER_HOLDS_RGB },

  { CHEQUER_FORMAT_TXT, CHEQUER_KIND_TEXT, "txt", { NULL }, "text/plain", N_ ("Plain Text"),
    .read = chequer_read_text, .holds = HOLDS_WORDS, .is_rewritten = TRUE },
  { CHEQUER_FORMAT_CSV, CHEQUER_KIND_TEXT, "csv", { NULL }, "text/csv", N_ ("CSV Spreadsheet"),
    .read = chequer_read_text, .holds = HOLDS_FIELDS, .is_rewritten = TRUE },
  { CHEQUER_FORMAT_TSV, CHEQUER_KIND_TEXT, "tsv", { NULL }, "text/tab-separated-values", N_ ("TSV Spreadsheet"),
    .read = chequer_read_text, .holds = HOLDS_FIELDS, .is_rewritten = TRUE },
  { CHEQUER_FORMAT_JSON, CHEQUER_KIND_TEXT, "json", { NULL }, "application/json", N_ ("JSON List"),
    .read = chequer_read_text, .holds = HOLDS_CELLS, .is_rewritten = TRUE },
  { CHEQUER_FORMAT_TOPCODER, CHEQUER_KIND_TEXT, "topcoder", { NULL }, "text/plain", N_ ("Topcoder Braces"),
    .read = chequer_read_text, .holds = CHEQUER_HOLDS_LABELS, .is_rewritten = TRUE },
  { CHEQUER_FORMAT_WRITTEN, CHEQUER_KIND_TEXT, "written", { NULL }, "text/plain", N_ ("Written Rows"),
    .holds = HOLDS_FIELDS },

  { CHEQUER_FORMAT_CHEQUER, CHEQUER_KIND_NATIVE, "chequer", { NULL }, "application/x-chequer", N_ ("Chequer Board"),
    .read = chequer_read_text, .write = chequer_write_native,
    .holds = HOLDS_CELLS | CHEQUER_HOLDS_RGB | CHEQUER_HOLDS_SETTINGS, .is_rewritten = TRUE },
  { 0 },
};
/* clang-format on */

const ChequerFormatInfo *
chequer_format_get_info (ChequerFormat format)
{
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    if (info->format == format)
      return info;
  g_assert_not_reached ();
}

const ChequerFormatInfo *
chequer_format_find_by_name (const char *name)
{
  for (const ChequerFormatInfo *info = chequer_formats; info->name != NULL; info++)
    {
      if (g_ascii_strcasecmp (info->name, name) == 0)
        return info;
      for (const char *const *extension = info->extensions; *extension != NULL; extension++)
        if (g_ascii_strcasecmp (*extension, name) == 0)
          return info;
    }
  return NULL;
}

const ChequerFormatInfo *
chequer_format_find_by_file_name (const char *file_name)
{
  const char *dot = strrchr (file_name, '.');

  return dot != NULL ? chequer_format_find_by_name (dot + 1) : NULL;
}

char *
chequer_remove_extension (const char *file_name)
{
  const char *dot = strrchr (file_name, '.');

  return dot != NULL && dot > file_name ? g_strndup (file_name, dot - file_name)
                                        : g_strdup (file_name);
}
