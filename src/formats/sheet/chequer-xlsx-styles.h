#pragma once

#include "formats/sheet/chequer-package.h"

typedef struct
{
  ChequerLook look;
  const char *number_format; /* NULL for General */
} ChequerXlsxStyle;

/* Appends the ChequerXlsxStyles of an .xlsx to @styles, and the ChequerLooks of its conditional
 * formats to @rule_looks. Either part may be NULL or missing. */
void chequer_xlsx_read_styles (ChequerPackage *package,
                               const char *styles_part,
                               const char *theme_part,
                               GArray *styles,
                               GArray *rule_looks);
