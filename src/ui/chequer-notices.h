#pragma once

#include "ui/chequer-pane.h"

/* Puts two bars around its "content": above, that the file has changed on disk, and below, the
 * editor's notices, which go with the board that they are about. Toasts would cover cells. */
#define CHEQUER_TYPE_NOTICES (chequer_notices_get_type ())
G_DECLARE_FINAL_TYPE (ChequerNotices, chequer_notices, CHEQUER, NOTICES, ChequerPane)
