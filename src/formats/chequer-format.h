#pragma once

#include <glib.h>

/* The order means nothing: ask the format's row in chequer-format-table.h. */
typedef enum
{
  CHEQUER_FORMAT_CHEQUER,
  CHEQUER_FORMAT_TXT,
  CHEQUER_FORMAT_CSV,
  CHEQUER_FORMAT_TSV,
  CHEQUER_FORMAT_JSON,
  CHEQUER_FORMAT_TOPCODER,
  CHEQUER_FORMAT_PNG,
  CHEQUER_FORMAT_SVG,
  CHEQUER_FORMAT_PDF,
  CHEQUER_FORMAT_XLSX,
  CHEQUER_FORMAT_ODS,
  CHEQUER_FORMAT_HTML,
  CHEQUER_FORMAT_JPEG,
  CHEQUER_FORMAT_GIF,
  CHEQUER_FORMAT_BMP,
  CHEQUER_FORMAT_TIFF,
  CHEQUER_FORMAT_WEBP,
  CHEQUER_FORMAT_HEIC,
  CHEQUER_FORMAT_AVIF,
  CHEQUER_FORMAT_WRITTEN,
} ChequerFormat;

/* A format as one file spells it, so that saving can keep the user's habits. Zeros are the
 * format's defaults. */
typedef struct
{
  ChequerFormat format;
  char separator; /* between cells: ';' in CSV, ' ' in TXT */
  gboolean crlf;
  gboolean byte_order_mark;
  gboolean declares_separator; /* in a first line such as "sep=;" */
} ChequerDialect;
