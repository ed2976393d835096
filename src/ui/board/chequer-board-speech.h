#pragma once

#include "model/chequer-drag.h"
#include "render/chequer-scene.h"

/* The grid as a screen reader hears it: the cursor's cell with all that @scene marks on it, and the
 * count. @piece_steps are as the painter lists them, and may be NULL. */
char *chequer_board_speech_describe (ChequerEditor *editor,
                                     ChequerDrag *drag,
                                     const ChequerScene *scene,
                                     const GArray *piece_steps);
