#pragma once

#include "formats/chequer-reader.h"

/* One row for each file format. Reading, writing, file filters, the clipboard and --format all ask
 * the row, so a new format is a row and its own files. */

/* Tells which of the options for reading apply. */
typedef enum
{
  CHEQUER_KIND_NATIVE,
  CHEQUER_KIND_TEXT,
  CHEQUER_KIND_SHEET,
  CHEQUER_KIND_PICTURE, /* only these can show the overlay */
} ChequerFormatKind;

/* What a written file keeps, beyond which cells are alike. */
typedef enum
{
  CHEQUER_HOLDS_LABELS = 1 << 0,
  CHEQUER_HOLDS_WORDS = 1 << 1,    /* labels of several characters */
  CHEQUER_HOLDS_SPELLING = 1 << 2, /* "a" apart from "A", and invisible characters */
  CHEQUER_HOLDS_HOLES = 1 << 3,
  CHEQUER_HOLDS_EMPTY_EDGE = 1 << 4, /* an outer row or column of only holes */
  CHEQUER_HOLDS_RGB = 1 << 5,
  CHEQUER_HOLDS_SETTINGS = 1 << 6, /* locks, the goal, names of colors, a board of only holes */
} ChequerHolds;

typedef struct
{
  ChequerFormat format;
  ChequerFormatKind kind;
  const char *name;          /* for --format, and the extension of a new file */
  const char *extensions[3]; /* any others; NULL after the last */
  const char *mime_type;
  const char *title; /* marked for translation */

  /* NULL for text, which is whatever no other row knows. */
  gboolean (*recognize) (ChequerSpan input);

  /* NULL if the format is not read. */
  ChequerBoard *(*read) (ChequerReader *reader, ChequerSpan input, GError **error);

  /* For chequer_write(). NULL for text, which has one writer for all its dialects. */
  GBytes *(*write) (const ChequerBoard *board, ChequerProgress *progress, GError **error);

  ChequerHolds holds;    /* 0 if the format is not written */
  gboolean is_rewritten; /* Save may replace a file that was read, if nothing in it was skipped */
} ChequerFormatInfo;

/* In the order for a menu. A row with no name ends it. */
extern const ChequerFormatInfo chequer_formats[];

static inline gboolean
chequer_format_can_export (const ChequerFormatInfo *info)
{
  return info->holds != 0;
}

const ChequerFormatInfo *chequer_format_get_info (ChequerFormat format);

/* Both give NULL if there is no such format. It may be one that is only read. */
const ChequerFormatInfo *chequer_format_find_by_name (const char *name);
const ChequerFormatInfo *chequer_format_find_by_file_name (const char *file_name);

/* A copy of @file_name without its extension, which the caller frees. */
char *chequer_remove_extension (const char *file_name);
