#pragma once

#include "ui/chequer-pane.h"

/* Shows the editor's notices as toasts over its "content", so that the board never moves for one.
 * They go with the board that they are about. Another says that the file has changed on disk. */
#define CHEQUER_TYPE_NOTICES (chequer_notices_get_type ())
G_DECLARE_FINAL_TYPE (ChequerNotices, chequer_notices, CHEQUER, NOTICES, ChequerPane)
