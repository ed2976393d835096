#pragma once

#include "formats/chequer-reader.h"
#include "formats/sheet/chequer-sheet.h"

/* Whether the fills in @rect only decorate a table of texts, as a shaded heading does. */
gboolean chequer_fills_are_decoration (const ChequerSheetView *view, ChequerRect rect);

/* The board that the fills in @rect make. @blank takes the place of the reader's option. */
ChequerBoard *chequer_read_fills (ChequerReader *reader,
                                  const ChequerSheetView *view,
                                  ChequerRect rect,
                                  ChequerSheetBlank blank,
                                  GError **error);
