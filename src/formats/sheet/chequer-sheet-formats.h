#pragma once

#include "formats/chequer-reader.h"

/* The functions of the spreadsheets' rows in the table of formats. */

gboolean chequer_input_is_ods (ChequerSpan input);
gboolean chequer_input_is_html (ChequerSpan input);

/* Any zip archive: one that is no workbook is refused once it has been looked into. */
gboolean chequer_input_is_xlsx (ChequerSpan input);

ChequerBoard *chequer_read_workbook (ChequerReader *reader, ChequerSpan input, GError **error);

GBytes *chequer_write_xlsx (const ChequerBoard *board, ChequerProgress *progress, GError **error);
GBytes *chequer_write_html (const ChequerBoard *board, ChequerProgress *progress, GError **error);
