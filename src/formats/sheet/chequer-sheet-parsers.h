#pragma once

#include "formats/sheet/chequer-package.h"

/* Each adds the sheets that it finds to @builder, and none if the input is of another format. */
void chequer_parse_xlsx (ChequerSheetBuilder *builder, ChequerPackage *package);
void chequer_parse_ods (ChequerSheetBuilder *builder, ChequerPackage *package);
void chequer_parse_html (ChequerSheetBuilder *builder, const char *utf8, gsize length);
