#pragma once

#include "model/chequer-drag.h"
#include "render/chequer-scene.h"

/* The grid as a screen reader hears it: the cursor's cell with all that @scene marks on it, and the
 * count. What is marked depends on the @cell_size. */
char *chequer_board_speech_describe (ChequerEditor *editor,
                                     ChequerDrag *drag,
                                     const ChequerScene *scene,
                                     double cell_size);
