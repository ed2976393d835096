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
  gboolean reviewed;   /* the user chose how to read it, so it cannot be read again unasked */
} ChequerOrigin;

/* The caller frees a new origin or a copy. Copying and freeing accept NULL. */
ChequerOrigin *chequer_origin_new (GFile *file, ChequerDialect dialect);
ChequerOrigin *chequer_origin_copy (const ChequerOrigin *origin);
void chequer_origin_free (ChequerOrigin *origin);

/* Both block. The check fails with G_IO_ERROR_WRONG_ETAG. A file that is gone has not changed:
 * writing it loses nothing. */
void chequer_origin_note_etag (ChequerOrigin *origin);
gboolean chequer_origin_check_unchanged (const ChequerOrigin *origin, GError **error);

/* For messages and titles; it never blocks. Some servers, such as Google Drive, name files by an id
 * in their URIs. So the name that a query finds, which blocks, is remembered on the GFile. The
 * caller frees the name. */
char *chequer_file_get_display_name (GFile *file);
void chequer_file_query_display_name (GFile *file);
void chequer_file_remember_display_name (GFile *file, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChequerOrigin, chequer_origin_free)
