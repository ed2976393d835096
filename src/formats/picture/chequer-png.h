#pragma once

#include "formats/chequer-reader.h"

/* The key of a text chunk whose value is "ROWS COLUMNS". While the picture has that size, it is a
 * pixel a cell, even if it looks like larger squares. */
#define CHEQUER_PNG_SIZE_KEY "Chequer board"

gboolean chequer_input_is_png (ChequerSpan input);
ChequerBoard *chequer_read_png (ChequerReader *reader, ChequerSpan input, GError **error);

GBytes *chequer_write_png (const ChequerBoard *board, ChequerProgress *progress, GError **error);

/* @rgb, or the nearest color that none of the first @n_taken of @taken has. */
guint32 chequer_png_find_free_rgb (guint32 rgb, const guint32 *taken, int n_taken);
