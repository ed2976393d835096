#pragma once

#include "formats/chequer-format.h"

#include <gio/gio.h>

/* The file that a board belongs to, as it was last read or written. */
typedef struct
{
  GFile *file;
  char *etag; /* NULL if unknown */
  ChequerDialect dialect;
  gboolean rewritable; /* as in ChequerReading */
} ChequerOrigin;

ChequerOrigin *chequer_origin_new (GFile *file, ChequerDialect dialect);
ChequerOrigin *chequer_origin_copy (const ChequerOrigin *origin);
void chequer_origin_free (ChequerOrigin *origin);

/* Both block. A file that is gone has not changed: writing it loses nothing. */
void chequer_origin_note_etag (ChequerOrigin *origin);
gboolean chequer_origin_has_changed (const ChequerOrigin *origin);

/* For messages and titles. */
char *chequer_file_get_display_name (GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerOrigin, chequer_origin_free)
