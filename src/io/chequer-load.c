#include "config.h"

#include "io/chequer-load.h"

#include "core/chequer-error.h"
#include "core/chequer-limits.h"

#include <glib/gi18n.h>
#include <sys/mman.h>
#include <unistd.h>

/* So much is read between two looks at whether the user has cancelled. */
#define CHUNK_BYTES ((gsize) 1 << 22)

static GBytes *
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT, message);
  return NULL;
}

/* Page faults are most of the time that reading a large file takes, and huge pages spare them. */
static void
ask_for_huge_pages (char *data, gsize size)
{
#ifdef MADV_HUGEPAGE
  gsize offset = GPOINTER_TO_SIZE (data) % (gsize) sysconf (_SC_PAGESIZE);

  madvise (data - offset, size + offset, MADV_HUGEPAGE);
#endif
}

/* @size is what the stream is expected to hold, or 0. */
static GBytes *
load (GInputStream *stream, gsize size, ChequerProgress *progress, GError **error)
{
  g_autofree char *data = NULL;
  gsize capacity = 0;
  gsize length = 0;

  while (MAX (size, length) <= CHEQUER_MAX_FILE_SIZE)
    {
      gssize n_read;

      if (length == capacity)
        {
          char *grown;

          capacity = MAX (size, length + length / 2) + CHUNK_BYTES;
          grown = g_try_realloc (data, capacity);
          if (grown == NULL)
            return refuse (_ ("There is not enough memory for a file of this size"), error);
          data = grown;
          if (MAX (size, length) >= CHUNK_BYTES)
            ask_for_huge_pages (data, capacity);
        }

      n_read = g_input_stream_read (stream, data + length, MIN (capacity - length, CHUNK_BYTES),
                                    NULL, error);
      if (n_read < 0 || !chequer_progress_report (progress, 0, error))
        return NULL;
      if (n_read == 0)
        return g_bytes_new_take (g_realloc (g_steal_pointer (&data), length), length);
      length += n_read;
    }
  return refuse (_ ("The file is larger than the limit of 1 GiB"), error);
}

GBytes *
chequer_load_stream (GInputStream *stream, ChequerProgress *progress, GError **error)
{
  return load (stream, 0, progress, error);
}

GBytes *
chequer_load_file (GFile *file, ChequerProgress *progress, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  return load (
      G_INPUT_STREAM (stream),
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0,
      progress, error);
}
