#pragma once

#include "formats/chequer-reader.h"
#include "formats/text/chequer-byte-map.h"

/* Builds a palette from the labels that a reader meets, however they are spelled. */
typedef struct _ChequerLabelMap ChequerLabelMap;

ChequerLabelMap *chequer_label_map_new (ChequerReader *reader);
void chequer_label_map_free (ChequerLabelMap *label_map);

/* The color of a label, which is added if it is new; CHEQUER_HOLE for an empty one or
 * "transparent"; -1 for a bad one or one too many. White space in it counts as a space. */
int chequer_label_map_get (ChequerLabelMap *label_map, ChequerSpan label, GError **error);

gboolean chequer_label_means_hole (const char *label);

/* As chequer_label_map_get(), but never taking the label for another spelling of a known one, or
 * for a hole. */
int chequer_label_map_get_exact (ChequerLabelMap *label_map, ChequerSpan label, GError **error);

/* The labels so far that are one byte. */
const ChequerByteMap *chequer_label_map_get_byte_map (const ChequerLabelMap *label_map);

/* Hands the palette over. Fails if there was nothing but holes. */
gboolean chequer_label_map_finish (ChequerLabelMap *label_map, ChequerBoard *board, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerLabelMap, chequer_label_map_free)
