#pragma once

#include "formats/sheet/chequer-package.h"

/* The fill of each cell style of an .xlsx, as guint32. Either part may be NULL or missing. */
GArray *
chequer_xlsx_read_styles (ChequerPackage *package, const char *styles_part, const char *theme_part);
