#pragma once

#include "formats/sheet/chequer-survey.h"

/* The board that the fills of @view make, which the caller frees. @survey is of the same cells.
 * The fills in @view are overwritten. */
ChequerBoard *chequer_read_fills (ChequerReader *reader,
                                  ChequerSheetView *view,
                                  const ChequerSurvey *survey,
                                  GError **error);
