#include "config.h"

#include "formats/chequer-reading.h"

static void
notice_free (gpointer notice)
{
  g_free (((ChequerNotice *) notice)->text);
  g_free (notice);
}

ChequerReading *
chequer_reading_new (void)
{
  ChequerReading *reading = g_new0 (ChequerReading, 1);

  reading->notices = g_ptr_array_new_with_free_func (notice_free);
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

void
chequer_reading_add_notice (ChequerReading *reading, char *text, ChequerAdvice advice)
{
  g_ptr_array_add (reading->notices,
                   g_memdup2 (&(ChequerNotice){ text, advice }, sizeof (ChequerNotice)));
}

char *
chequer_notice_describe (const ChequerNotice *notice, ChequerFrontEnd front_end)
{
  return chequer_advice_append (notice->text, notice->advice, front_end);
}
