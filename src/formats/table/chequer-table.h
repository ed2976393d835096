#pragma once

#include "formats/chequer-reader.h"

/* Reads @text, which begins on @line, as rows of characters or of separated cells. */
ChequerBoard *
chequer_read_table (ChequerReader *reader, ChequerSpan text, int line, GError **error);

/* The same for @rows that were the texts of the list on @line: there is nothing else among them. */
ChequerBoard *
chequer_read_listed_rows (ChequerReader *reader, ChequerSpan rows, int line, GError **error);
