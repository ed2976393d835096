#include "reading.h"

#include "formats/text/chequer-decode.h"

#include <string.h>

#define SMALL_BOARD 4096

char *
test_describe_cells (const ChequerBoard *board)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < board->rows; row++)
    {
      g_string_append (text, row > 0 ? "/" : "");
      for (int column = 0; column < board->columns; column++)
        {
          guint8 color = chequer_board_get (board, row, column);
          const char *label = color == CHEQUER_HOLE ? "_" : board->palette.colors[color].label;

          g_assert_true (color == CHEQUER_HOLE || color < board->palette.n_colors);
          if (label[1] == '\0')
            g_string_append (text, label);
          else
            g_string_append_printf (text, "<%s>", label);
        }
    }
  return g_string_free (text, FALSE);
}

ChequerReading *
test_try_read (const void *data, gssize length, const ChequerReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, length < 0 ? strlen (data) : (gsize) length);

  return chequer_read (bytes, options, NULL, error);
}

ChequerReading *
test_read (const void *data, gssize length, const ChequerReadOptions *options, const char *cells)
{
  g_autoptr (GError) error = NULL;
  ChequerReading *reading = test_try_read (data, length, options, &error);
  g_autofree char *actual = NULL;

  g_assert_no_error (error);
  actual = test_describe_cells (reading->board);
  g_assert_cmpstr (actual, ==, cells);
  return reading;
}

void
test_assert_refused (const void *data, gssize length, ChequerError code, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) reading = test_try_read (data, length, NULL, &error);
  g_autofree char *cells = reading != NULL ? test_describe_cells (reading->board) : NULL;
  g_autofree char *message = NULL;

  g_assert_cmpstr (cells, ==, NULL);
  g_assert_error (error, CHEQUER_ERROR, (int) code);
  message = chequer_error_describe (error, CHEQUER_IN_COMMAND);
  if (strstr (message, cause) == NULL)
    g_assert_cmpstr (message, ==, cause);
}

gboolean
test_has_notice (const ChequerReading *reading, const char *words)
{
  for (guint i = 0; i < reading->notices->len; i++)
    {
      g_autofree char *notice =
          chequer_notice_describe (reading->notices->pdata[i], CHEQUER_IN_COMMAND);

      if (strstr (notice, words) != NULL)
        return TRUE;
    }
  return FALSE;
}

/* A picture renames the colors, but keeps which cells share one, and their order. */
static void
assert_same_up_to_labels (const ChequerBoard *board, const ChequerBoard *copy)
{
  int renamed[256] = { [CHEQUER_HOLE] = CHEQUER_HOLE };
  int n_used = 0;

  for (int i = 0; i < board->palette.n_colors; i++)
    if (chequer_grid_contains (board->cells, i))
      renamed[i] = n_used++;

  g_assert_cmpint (copy->rows, ==, board->rows);
  g_assert_cmpint (copy->columns, ==, board->columns);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      g_assert_cmpint (chequer_board_get (copy, row, column), ==,
                       renamed[chequer_board_get (board, row, column)]);
}

static gboolean
has_empty_edge (const ChequerBoard *board)
{
  ChequerRect used = { 0 };

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      if (chequer_board_get (board, row, column) != CHEQUER_HOLE)
        used = chequer_rect_union (used, (ChequerRect){ row, column, 1, 1 });
  return !chequer_rect_equal (used, chequer_board_get_bounds (board));
}

/* Topcoder's rows have no separator and no way to guard a cell. So they surely hold only letters
 * and digits of one case. */
static gboolean
may_refuse_label (const char *label, ChequerFormat format)
{
  if (!chequer_decode_keeps_all (label))
    return TRUE;
  return format == CHEQUER_FORMAT_TOPCODER &&
         (label[1] != '\0' || !(g_ascii_isupper (label[0]) || g_ascii_isdigit (label[0])));
}

/* What the manual says that a format cannot hold. Any other refusal fails the test. */
static gboolean
may_refuse (const ChequerBoard *board, ChequerFormat format)
{
  gboolean is_table = format == CHEQUER_FORMAT_CSV || format == CHEQUER_FORMAT_TSV;
  gboolean has_no_holes = format == CHEQUER_FORMAT_TXT || format == CHEQUER_FORMAT_TOPCODER;
  gboolean has_cells = FALSE;

  for (int i = 0; i < board->palette.n_colors; i++)
    if (chequer_grid_contains (board->cells, i))
      {
        has_cells = TRUE;
        if ((is_table || has_no_holes || format == CHEQUER_FORMAT_HTML) &&
            may_refuse_label (board->palette.colors[i].label, format))
          return TRUE;
      }

  /* A single column of plain text has no spaces to show that its lines are cells. */
  return (!has_cells && format != CHEQUER_FORMAT_CHEQUER) || (is_table && has_empty_edge (board)) ||
         (has_no_holes && chequer_board_has_holes (board)) ||
         (format == CHEQUER_FORMAT_TXT && board->columns == 1);
}

GBytes *
test_round_trip (const ChequerBoard *board, const ChequerDialect *dialect)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) reading = NULL;
  GBytes *bytes = chequer_write (board, dialect, NULL, &error);

  if (bytes == NULL)
    {
      g_autofree char *cells = test_describe_cells (board);

      g_assert_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANNOT_HOLD);
      if (!may_refuse (board, dialect->format))
        g_error ("Format %d refuses %s: %s", dialect->format, cells, error->message);
      return NULL;
    }

  reading = chequer_read (bytes, NULL, NULL, &error);
  g_assert_no_error (error);
  if (dialect->format == CHEQUER_FORMAT_CHEQUER)
    {
      g_assert_true (chequer_board_equal (reading->board, board));
    }
  else if (dialect->format == CHEQUER_FORMAT_PNG)
    {
      assert_same_up_to_labels (board, reading->board);
    }
  else
    {
      g_autofree char *written = test_describe_cells (board);
      g_autofree char *read_back = test_describe_cells (reading->board);

      g_assert_cmpstr (read_back, ==, written);
    }
  return bytes;
}

void
test_assert_sound_outcome (const void *data, gsize length, const ChequerReadOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChequerReading) reading = test_try_read (data, (gssize) length, options, &error);

  g_assert_true ((reading == NULL) != (error == NULL));
  if (reading == NULL)
    {
      g_assert_true (error->domain == CHEQUER_ERROR && g_utf8_validate (error->message, -1, NULL));
      return;
    }

  for (guint i = 0; i < reading->notices->len; i++)
    g_assert_true (
        g_utf8_validate (((ChequerNotice *) reading->notices->pdata[i])->text, -1, NULL));

  /* A photo that came from no file is not written. */
  g_clear_pointer (&reading->board->photo, chequer_photo_free);
  if (chequer_board_get_area (reading->board) <= SMALL_BOARD)
    g_bytes_unref (
        test_round_trip (reading->board, &(ChequerDialect){ length % (CHEQUER_FORMAT_PNG + 1) }));
}
