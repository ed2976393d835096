#pragma once

#include "formats/chequer-reader.h"

/* A short cut for the usual large file: long lines of equal length, of letters, digits and a few
 * signs that mean nothing to any other reader. Since every row's place is then known, the text is
 * read once, undecoded, by all cores.
 *
 * NULL if @input is anything else or the work is cancelled: errors are left to the general readers.
 */
ChequerBoard *chequer_read_block (ChequerReader *reader, ChequerSpan input);
