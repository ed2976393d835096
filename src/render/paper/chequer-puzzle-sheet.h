#pragma once

#include "core/chequer-progress.h"
#include "render/paper/chequer-paper.h"

/* A PDF of puzzles, and from a new page on their key. @plans answers @boards, one for one. */
GBytes *chequer_encode_puzzle_sheet (GPtrArray *boards,
                                     GPtrArray *plans,
                                     ChequerPaper paper,
                                     ChequerProgress *progress,
                                     GError **error);
