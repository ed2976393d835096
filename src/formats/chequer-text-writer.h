#pragma once

#include "core/chequer-board.h"
#include "core/chequer-progress.h"
#include "formats/chequer-format.h"

/* How many cells have each color; the last entry counts the holes. */
typedef struct
{
  guint32 counts[256];
} ChequerCensus;

/* Ways to keep a reader from taking cells for something else. Each makes the file less plain. */
typedef enum
{
  CHEQUER_PRECAUTION_NONE = 0,
  CHEQUER_PRECAUTION_SEPARATOR = 1 << 0, /* spaces in plain text, a sep= line in a spreadsheet */
  CHEQUER_PRECAUTION_FIRST_ROW = 1 << 1, /* its cells are marked as text */
  CHEQUER_PRECAUTION_EVERY_ROW = 1 << 2,
  CHEQUER_PRECAUTION_ALL = CHEQUER_PRECAUTION_SEPARATOR | CHEQUER_PRECAUTION_EVERY_ROW,
} ChequerPrecautions;

/* Spells out the cells, whether or not they will read back. */
GBytes *chequer_write_text (const ChequerBoard *board,
                            const ChequerCensus *census,
                            const ChequerDialect *dialect,
                            ChequerPrecautions precautions,
                            ChequerProgress *progress,
                            GError **error);
