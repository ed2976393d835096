#pragma once

#include "ui/chequer-pane.h"

/* Shows the editor's notices as toasts over its "content". They go with the board that they are
 * about. */
#define CHEQUER_TYPE_NOTICES (chequer_notices_get_type ())
G_DECLARE_FINAL_TYPE (ChequerNotices, chequer_notices, CHEQUER, NOTICES, ChequerPane)
