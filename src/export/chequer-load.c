#include "config.h"

#include "export/chequer-load.h"

#include "core/chequer-error.h"
#include "core/chequer-limits.h"

#include <glib/gi18n.h>

#define CHUNK_BYTES ((gsize) 1 << 16)

/* A mapping spares a copy, but is fatal if another program truncates the file meanwhile. Small
 * files gain too little for that. */
#define MIN_MAPPED_BYTES (1 << 22)

static GBytes *
refuse_size (GError **error)
{
  g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                       _("The file is larger than the limit of 1 GiB"));
  return NULL;
}

static GBytes *
refuse_for_memory (GError **error)
{
  g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                       _("There is not enough memory for a file of this size"));
  return NULL;
}

/* Out of memory with @length bytes read: the rest is counted, to tell which limit to name. */
static GBytes *
refuse_rest (GInputStream *stream, gsize length, ChequerProgress *progress, GError **error)
{
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);

  while (length <= CHEQUER_MAX_FILE_SIZE)
    {
      gssize n_read = g_input_stream_read (stream, chunk, CHUNK_BYTES, NULL, error);

      if (n_read < 0 || !chequer_progress_report (progress, 0, error))
        return NULL;
      if (n_read == 0)
        return refuse_for_memory (error);
      length += n_read;
    }
  return refuse_size (error);
}

GBytes *
chequer_load_stream (GInputStream *stream, ChequerProgress *progress, GError **error)
{
  gsize capacity = CHUNK_BYTES;
  g_autofree char *data = g_malloc (capacity);
  gsize length = 0;

  while (length <= CHEQUER_MAX_FILE_SIZE)
    {
      gssize n_read;

      if (length == capacity)
        {
          char *grown;

          capacity = MIN (2 * capacity, CHEQUER_MAX_FILE_SIZE + 1);
          grown = g_try_realloc (data, capacity);
          if (grown == NULL)
            return refuse_rest (stream, length, progress, error);
          data = grown;
        }

      n_read = g_input_stream_read (stream, data + length, capacity - length, NULL, error);
      if (n_read < 0 || !chequer_progress_report (progress, 0, error))
        return NULL;
      if (n_read == 0)
        return g_bytes_new_take (g_realloc (g_steal_pointer (&data), length), length);
      length += n_read;
    }
  return refuse_size (error);
}

GBytes *
chequer_load_file (GFile *file, ChequerProgress *progress, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  guint64 size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
  g_autoptr (GFileInputStream) stream = NULL;

  if (size > CHEQUER_MAX_FILE_SIZE)
    return refuse_size (error);

  if (size >= MIN_MAPPED_BYTES && g_file_is_native (file))
    {
      g_autoptr (GError) failure = NULL;
      g_autoptr (GMappedFile) mapping =
          g_mapped_file_new (g_file_peek_path (file), FALSE, &failure);

      if (mapping != NULL)
        return g_mapped_file_get_bytes (mapping);
      if (g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOMEM))
        return refuse_for_memory (error);
    }

  /* Whatever else went wrong above goes wrong here again, and is reported. */
  stream = g_file_read (file, NULL, error);
  return stream != NULL ? chequer_load_stream (G_INPUT_STREAM (stream), progress, error) : NULL;
}
