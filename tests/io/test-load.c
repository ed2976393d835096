#include "config.h"

#include "core/chequer-error.h"
#include "io/chequer-load.h"

#define MEBIBYTE ((gsize) 1 << 20)

static GFile *
write_temporary (const void *data, gsize size)
{
  g_autoptr (GFileIOStream) stream = NULL;
  GFile *file = g_file_new_tmp ("chequer-load-XXXXXX", &stream, NULL);

  g_assert_true (g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)),
                                            data, size, NULL, NULL, NULL));
  return file;
}

/* Large files are read in chunks by several threads, so the sizes lie around whole chunks. */
static void
test_every_byte (void)
{
  static const gsize sizes[] = { 1, 4 * MEBIBYTE, 4 * MEBIBYTE + 1, 8 * MEBIBYTE, 11 * MEBIBYTE };
  g_autofree guint32 *numbers = g_new (guint32, 3 * MEBIBYTE);

  for (guint32 i = 0; i < 3 * MEBIBYTE; i++)
    numbers[i] = i;
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GFile) file = write_temporary (numbers, sizes[i]);
      g_autoptr (GBytes) bytes = chequer_load_file (file, NULL, NULL);

      g_assert_true (g_file_delete (file, NULL, NULL));
      g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), numbers, sizes[i]);
    }
}

static void
test_cancelled (void)
{
  g_autofree char *zeros = g_malloc0 (9 * MEBIBYTE);
  g_autoptr (GFile) file = write_temporary (zeros, 9 * MEBIBYTE);
  g_autoptr (GError) error = NULL;
  ChequerProgress progress = { 0 };

  chequer_progress_cancel (&progress);
  g_assert_null (chequer_load_file (file, &progress, &error));
  g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANCELLED);
  g_assert_true (g_file_delete (file, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/load/every-byte", test_every_byte);
  g_test_add_func ("/load/cancelled", test_cancelled);
  return g_test_run ();
}
