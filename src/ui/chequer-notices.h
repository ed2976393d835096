#pragma once

#include "model/chequer-editor.h"

#include <adwaita.h>

/* Shows the notices of @editor as toasts in @overlay, so that the board never moves for one. They
 * go with the board that they are about. Another toast says that the file has changed on disk. */
void chequer_notices_attach (AdwToastOverlay *overlay, ChequerEditor *editor);
