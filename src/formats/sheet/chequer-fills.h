#pragma once

#include "formats/sheet/chequer-survey.h"

/* The board that the fills of all of @view make. @survey is of the same cells. Unfilled cells that
 * count as white are filled so in @view. */
ChequerBoard *chequer_read_fills (ChequerReader *reader,
                                  ChequerSheetView *view,
                                  const ChequerSurvey *survey,
                                  GError **error);
