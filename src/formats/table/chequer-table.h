#pragma once

#include "formats/chequer-reader.h"

/* Reads the reader's text as rows of characters or of separated cells. */
ChequerBoard *chequer_read_table (ChequerReader *reader, GError **error);

/* The same for @rows that stood in a list, on @row_lines: there is nothing else among them. */
ChequerBoard *chequer_read_listed_rows (ChequerReader *reader,
                                        ChequerSpan rows,
                                        const int *row_lines,
                                        GError **error);

/* Reads @text, which is valid UTF-8, with commas between its cells. @taken gets the lines and the
 * fields of the board, from 0. */
ChequerBoard *
chequer_read_csv (ChequerReader *reader, ChequerSpan text, ChequerRect *taken, GError **error);
