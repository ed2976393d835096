#include "config.h"

#include "io/chequer-load.h"

#include "core/chequer-error.h"
#include "core/chequer-limits.h"
#include "core/chequer-parallel.h"

#include <gio/gfiledescriptorbased.h>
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

typedef struct
{
  int fd;
  char *data;
  gsize size;
  ChequerProgress *progress;
  int is_incomplete; /* atomic */
} Chunks;

static void
read_chunk (int chunk, int n_chunks, gpointer user_data)
{
  Chunks *self = user_data;
  gsize start = chunk * CHUNK_BYTES;
  gsize length = MIN (self->size - start, CHUNK_BYTES);

  if (chequer_progress_is_cancelled (self->progress) ||
      pread (self->fd, self->data + start, length, (off_t) start) != (gssize) length)
    g_atomic_int_set (&self->is_incomplete, TRUE);
}

/* Copying a huge local file takes as long as all the rest of solving it, so threads share that
 * work. Returns how many bytes were read: all @size of them, or else none, and then the ordinary
 * reading finds the cause. */
static gsize
read_in_parallel (GInputStream *stream, char *data, gsize size, ChequerProgress *progress)
{
  Chunks chunks = { -1, data, size, progress };

  if (size <= CHUNK_BYTES || !G_IS_FILE_DESCRIPTOR_BASED (stream))
    return 0;
  chunks.fd = g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream));
  chequer_parallel_run_on (chequer_parallel_count_shares (size),
                           (int) ((size - 1) / CHUNK_BYTES + 1), read_chunk, &chunks);
  return !chunks.is_incomplete && lseek (chunks.fd, (off_t) size, SEEK_SET) >= 0 ? size : 0;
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
          if (length == 0)
            length = read_in_parallel (stream, data, size, progress);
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
