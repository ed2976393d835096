#pragma once

#include "ui/files/chequer-files.h"

/* Gives the window of @files the "win" actions that take boards in and out. */
void chequer_file_actions_install (ChequerFiles *files);
