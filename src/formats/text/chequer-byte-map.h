#pragma once

#include <glib.h>

/* Colors by the one ASCII byte that stands for them. Start from { 0 }.
 *
 * An entry is its color plus CHEQUER_BYTE_MAP_BIAS, and zero if there is none: vector look-ups
 * give zero for a miss. That leaves room for a hole, but not for color 254, which stays unknown. */
typedef struct
{
  guint8 entries[256];
} ChequerByteMap;

#define CHEQUER_BYTE_MAP_BIAS 2

static inline void
chequer_byte_map_set (ChequerByteMap *map, char byte, int color)
{
  map->entries[byte & 0x7f] = (guint8) (color + CHEQUER_BYTE_MAP_BIAS);
}

/* -1 if @byte is unknown. */
static inline int
chequer_byte_map_get (const ChequerByteMap *map, char byte)
{
  guint8 entry = map->entries[(guchar) byte];

  return entry != 0 ? (guint8) (entry - CHEQUER_BYTE_MAP_BIAS) : -1;
}

/* Fills @cells from as many bytes. FALSE, leaving rubbish, if any of them is unknown. */
gboolean
chequer_byte_map_translate (const ChequerByteMap *map, const char *bytes, guint8 *cells, int n);
