/* Reads a whole file or stream into memory. If it does not fit, its first part is still parsed, so
 * that the error can name the limit that the board breaks rather than the lack of memory. */

#include "config.h"

#include "io/chequer-load.h"

#include "core/chequer-error.h"
#include "core/chequer-limits.h"
#include "formats/chequer-read.h"

#include <glib/gi18n.h>

#define CHUNK_BYTES ((gsize) 1 << 16)

#define MAX_GROWTH_BYTES ((gsize) 1 << 25)

/* Enough to show that a board has too many cells, even at four bytes and a little for each. */
#define HEAD_BYTES ((gsize) CHEQUER_MAX_CELLS * 9 / 2)

typedef struct
{
  char *data;
  gsize length;
  gboolean is_whole;
} Buffer;

static gboolean
refuse_size (GError **error)
{
  g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                       _ ("The file is larger than the limit of 1 GiB"));
  return FALSE;
}

/* Reads to the end of the stream, or until there are @most bytes, or until memory runs short. */
static gboolean
fill (Buffer *buffer, GInputStream *stream, gsize most, ChequerProgress *progress, GError **error)
{
  gsize capacity = 0;

  while (buffer->length < most && !buffer->is_whole)
    {
      gssize n_read;

      if (buffer->length == capacity)
        {
          gsize growth = MIN (CLAMP (capacity, CHUNK_BYTES, MAX_GROWTH_BYTES), most - capacity);
          char *grown = chequer_read_has_room (2 * growth)
                            ? g_try_realloc (buffer->data, capacity + growth)
                            : NULL;

          if (grown == NULL)
            break;
          buffer->data = grown;
          capacity += growth;
        }

      n_read = g_input_stream_read (stream, buffer->data + buffer->length,
                                    capacity - buffer->length, NULL, error);
      if (n_read < 0 || !chequer_progress_report (progress, 0, error))
        return FALSE;
      buffer->length += n_read;
      buffer->is_whole = n_read == 0;
    }
  return TRUE;
}

/* Counts the rest of a stream of which @length bytes were read. */
static gboolean
check_length (GInputStream *stream, gsize length, ChequerProgress *progress, GError **error)
{
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);

  while (length <= CHEQUER_MAX_FILE_SIZE)
    {
      gssize n_read = g_input_stream_read (stream, chunk, CHUNK_BYTES, NULL, error);

      if (n_read < 0 || !chequer_progress_report (progress, 0, error))
        return FALSE;
      if (n_read == 0)
        return TRUE;
      length += n_read;
    }
  return refuse_size (error);
}

/* @size is 0 where it is not known. */
static GBytes *
load (GInputStream *stream, gsize size, ChequerProgress *progress, GError **error)
{
  gsize most = chequer_read_has_room (size) ? CHEQUER_MAX_FILE_SIZE + 1 : HEAD_BYTES;
  Buffer buffer = { 0 };
  gboolean is_read = fill (&buffer, stream, most, progress, error);
  gsize kept = buffer.is_whole ? buffer.length : MIN (buffer.length, HEAD_BYTES);
  g_autofree char *data = g_realloc (buffer.data, kept);

  if (!is_read)
    return NULL;
  if (buffer.is_whole)
    return g_bytes_new_take (g_steal_pointer (&data), kept);

  if (most == HEAD_BYTES || check_length (stream, buffer.length, progress, error))
    chequer_read_refuse_large (data, kept, progress, error);
  return NULL;
}

GBytes *
chequer_load_stream (GInputStream *stream, ChequerProgress *progress, GError **error)
{
  return load (stream, 0, progress, error);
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
    {
      refuse_size (error);
      return NULL;
    }

  /* Whatever went wrong above goes wrong here again, and is reported. */
  stream = g_file_read (file, NULL, error);
  return stream != NULL ? load (G_INPUT_STREAM (stream), size, progress, error) : NULL;
}
