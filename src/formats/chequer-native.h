#pragma once

#include "formats/chequer-reader.h"

/* The .chequer format, as docs/native-format.md describes it. */

#define CHEQUER_NATIVE_MAGIC "chequer"
#define CHEQUER_NATIVE_VERSION 3

#define CHEQUER_NATIVE_HOLE '.'
#define CHEQUER_NATIVE_LOCKED '#'
#define CHEQUER_NATIVE_UNLOCKED '.'

/* A word that stands for one int or gboolean of a board or a color. A number follows the word, if
 * @most is above 0. Otherwise the word alone sets the field to the opposite of @absent. */
typedef struct
{
  const char *name; /* NULL ends a table */
  gsize offset;
  int least;
  int most;
  int absent; /* the field's value where the word is left out */
} ChequerNativeKey;

extern const ChequerNativeKey chequer_native_board_keys[];
extern const ChequerNativeKey chequer_native_color_keys[];

/* Whether the decoded @text begins as a .chequer file does. */
gboolean chequer_text_is_native (ChequerSpan text);

/* The caller owns what these return. The reader's text must be decoded. */
ChequerBoard *chequer_read_native (ChequerReader *reader, GError **error);

GBytes *chequer_write_native (const ChequerBoard *board, ChequerProgress *progress, GError **error);
