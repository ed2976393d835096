#pragma once

#include "formats/chequer-byte-map.h"
#include "formats/chequer-reader.h"

/* Builds a palette from the labels that a reader meets, however they are spelled. */
typedef struct _ChequerLexicon ChequerLexicon;

ChequerLexicon *chequer_lexicon_new (ChequerReader *reader);
void chequer_lexicon_free (ChequerLexicon *lexicon);

/* The color of a label, which is added if it is new; CHEQUER_HOLE for an empty one; -1 for a bad
 * one or one too many. White space in it counts as a space. */
int chequer_lexicon_get (ChequerLexicon *lexicon, ChequerSpan label, GError **error);

/* The same, but never taking the label for another spelling of a known one. */
int chequer_lexicon_get_exact (ChequerLexicon *lexicon, ChequerSpan label, GError **error);

/* The labels so far that are one byte. */
const ChequerByteMap *chequer_lexicon_get_byte_map (const ChequerLexicon *lexicon);

/* Hands the palette over. Fails if there was nothing but holes. */
gboolean chequer_lexicon_finish (ChequerLexicon *lexicon, ChequerBoard *board, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerLexicon, chequer_lexicon_free)
