#pragma once

#include "formats/sheet/chequer-sheet-view.h"

/* The board that the fills of all of @view make, or with @by_ink the colors of its texts. */
ChequerBoard *chequer_read_fills (ChequerReader *reader,
                                  const ChequerSheetView *view,
                                  gboolean by_ink,
                                  GError **error);
