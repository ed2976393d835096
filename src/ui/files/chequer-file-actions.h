#pragma once

#include "ui/board/chequer-board-view.h"
#include "ui/files/chequer-files.h"

/* Gives @window the "win" actions that take boards in and out, and their keys. */
void chequer_file_actions_install (GtkApplicationWindow *window,
                                   ChequerBoardView *view,
                                   ChequerFiles *files);
