#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"
#include "formats/chequer-format.h"

/* Ways to keep a reader from taking cells for something else. Each makes the file less plain. */
typedef enum
{
  CHEQUER_PRECAUTION_NONE = 0,
  CHEQUER_PRECAUTION_SEPARATOR = 1 << 0, /* spaces in plain text, a sep= line in a spreadsheet */
  CHEQUER_PRECAUTION_FIRST_ROW = 1 << 1, /* its cells are marked as text */
  CHEQUER_PRECAUTION_EVERY_ROW = 1 << 2,
  CHEQUER_PRECAUTION_ALL = CHEQUER_PRECAUTION_SEPARATOR | CHEQUER_PRECAUTION_EVERY_ROW,
} ChequerPrecautions;

/* The text of @board, whether or not it will read back. @counts is from
 * chequer_board_count_cells(). The caller unrefs the result. */
GBytes *chequer_write_text (const ChequerBoard *board,
                            const guint32 *counts,
                            const ChequerDialect *dialect,
                            ChequerPrecautions precautions,
                            ChequerProgress *progress,
                            GError **error);
