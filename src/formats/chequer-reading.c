#include "config.h"

#include "formats/chequer-reading.h"

ChequerReading *
chequer_reading_new (void)
{
  ChequerReading *reading = g_new0 (ChequerReading, 1);

  reading->notices = g_ptr_array_new_with_free_func (g_free);
  reading->n_boards = 1;
  return reading;
}

void
chequer_reading_free (ChequerReading *reading)
{
  if (reading == NULL)
    return;

  g_clear_pointer (&reading->board, chequer_board_free);
  g_ptr_array_unref (reading->notices);
  g_clear_pointer (&reading->doubtful, g_array_unref);
  g_clear_pointer (&reading->picture, chequer_picture_unref);
  g_free (reading);
}

gboolean
chequer_read_has_room (gsize size)
{
  /* A cell takes a byte of input at least, and a list's cells are copied once. */
  g_autofree char *trial = g_try_malloc (size + 2 * MIN (size, CHEQUER_MAX_CELLS) + 1);

  return trial != NULL;
}
