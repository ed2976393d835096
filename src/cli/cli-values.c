#include "config.h"

#include "cli/cli-values.h"

#include "cli/cli-console.h"
#include "formats/chequer-read.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean
cli_parse_number (const char *text, guint32 least, guint32 most, guint32 *number, GError **error)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, least, most, &value, NULL))
    return chequer_unsupported (error, _ ("“%s” is not a whole number from %u to %u"), text, least,
                                most);
  *number = (guint32) value;
  return TRUE;
}

static gboolean
parse_int (const char *text, int least, int most, int *number, GError **error)
{
  return cli_parse_number (text, least, most, (guint32 *) number, error);
}

/* Two numbers from 1 up, with one of @separators between them. */
static gboolean
parse_pair (const char *text, const char *separators, int *first, int *second)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, -1);

  return g_strv_length (parts) == 2 &&
         parse_int (g_strstrip (parts[0]), 1, G_MAXINT, first, NULL) &&
         parse_int (g_strstrip (parts[1]), 1, G_MAXINT, second, NULL);
}

gboolean
cli_parse_size (const char *text, gpointer place, GError **error)
{
  CliSize *size = place;
  g_autoptr (GString) plain = g_string_new (text);

  g_string_replace (plain, "×", "x", 0);
  if (!parse_pair (plain->str, "xX", &size->rows, &size->columns))
    return chequer_unsupported (error, _ ("“%s” is not a size in rows and columns, such as 8x10"),
                                text);
  return chequer_board_check_size (size->rows, size->columns, error);
}

static gboolean
parse_cell (const char *text, ChequerCell *cell)
{
  if (!parse_pair (text, ",", &cell->row, &cell->column))
    return FALSE;
  cell->row--;
  cell->column--;
  return TRUE;
}

gboolean
cli_parse_cell (const char *text, gpointer place, GError **error)
{
  ChequerCell cell = { 0 };

  if (!parse_cell (text, &cell))
    return chequer_unsupported (
        error, _ ("“%s” is not a row and a column counted from 1, such as 2,5"), text);
  g_array_append_val (*(GArray **) place, cell);
  return TRUE;
}

gboolean
cli_parse_place (const char *text, gpointer place, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  gint64 numbers[2] = { 0 };

  for (int i = 0; i < 2; i++)
    if (g_strv_length (parts) != 2 ||
        !g_ascii_string_to_signed (g_strstrip (parts[i]), 10, -CHEQUER_MAX_SIDE, CHEQUER_MAX_SIDE,
                                   &numbers[i], NULL))
      return chequer_unsupported (error, _ ("“%s” is not a row and a column, such as 2,5 or 0,-3"),
                                  text);
  *(ChequerCell *) place = (ChequerCell){ (int) numbers[0] - 1, (int) numbers[1] - 1 };
  return TRUE;
}

gboolean
cli_parse_area (const char *text, gpointer place, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", -1);
  ChequerCell first = { 0 };
  ChequerCell last = { 0 };

  if (g_strv_length (parts) != 2 || !parse_cell (parts[0], &first) || !parse_cell (parts[1], &last))
    return chequer_unsupported (
        error, _ ("“%s” is not two corners counted from 1, such as 3,3:18,24"), text);
  *(ChequerRect *) place = chequer_rect_spanning (first, last);
  return TRUE;
}

/* The count follows the last "=", since a label may have one too. */
gboolean
cli_parse_spare (const char *text, gpointer place, GError **error)
{
  const char *sign = strrchr (text, '=');
  g_autofree char *label = sign != NULL ? g_strstrip (g_strndup (text, sign - text)) : NULL;
  CliSpare spare = { 0 };

  if (label == NULL || !chequer_label_check (label, -1, NULL) ||
      !parse_int (sign + 1 + strspn (sign + 1, " "), 0, CHEQUER_MAX_CELLS, &spare.count, NULL))
    return chequer_unsupported (error,
                                _ ("“%s” is not a color and a count from 0 to %d, such as navy=3"),
                                text, CHEQUER_MAX_CELLS);
  spare.label = g_intern_string (label);
  g_array_append_val (*(GArray **) place, spare);
  return TRUE;
}

gboolean
cli_parse_range (const char *text, gpointer place, GError **error)
{
  CliRange *range = place;
  g_auto (GStrv) parts = g_strsplit (text, "-", 2);
  guint n_parts = g_strv_length (parts);

  if (n_parts == 0 || !parse_int (parts[0], 0, G_MAXINT, &range->least, NULL) ||
      !parse_int (parts[n_parts - 1], range->least, G_MAXINT, &range->most, NULL))
    return chequer_unsupported (
        error, _ ("“%s” is not a whole number or a rising range, such as 4 or 2-8"), text);
  return TRUE;
}

gboolean
cli_parse_board (const char *text, gpointer place, GError **error)
{
  ChequerReadOptions *read = place;

  read->board = 0;
  read->joins_blocks = g_ascii_strcasecmp (text, "joined") == 0;
  return read->joins_blocks ||
         cli_parse_number (text, 1, G_MAXINT, (guint32 *) &read->board, error);
}

gboolean
cli_parse_boards (const char *text, gpointer place, GError **error)
{
  ChequerReadOptions *read = place;

  if (g_ascii_strcasecmp (text, "all") != 0)
    return cli_parse_board (text, place, error);
  read->board = CLI_ALL_BOARDS;
  read->joins_blocks = FALSE;
  return TRUE;
}

static gboolean
parse_real (const char *text, double *number)
{
  char *end;

  *number = g_ascii_strtod (text, &end);
  return end != text && *end == '\0' && !isnan (*number);
}

gboolean
cli_parse_corners (const char *text, gpointer place, GError **error)
{
  ChequerPictureOptions *picture = place;
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  gboolean valid = g_strv_length (parts) == 2 * G_N_ELEMENTS (picture->corners);

  for (gsize i = 0; valid && i < G_N_ELEMENTS (picture->corners); i++)
    {
      ChequerPicturePoint *corner = &picture->corners[i];

      valid = parse_real (parts[2 * i], &corner->x) && parse_real (parts[2 * i + 1], &corner->y) &&
              isfinite (corner->x + corner->y);
    }
  if (!valid)
    return chequer_unsupported (
        error, _ ("“%s” is not four corners in pixels, such as 10,10,90,12,92,88,8,90"), text);
  picture->has_corners = TRUE;
  return TRUE;
}

gboolean
cli_parse_seconds (const char *text, gpointer place, GError **error)
{
  double *seconds = place;

  if (!parse_real (text, seconds) || *seconds < 0)
    return chequer_unsupported (
        error, _ ("“%s” is not a number of seconds, such as 10, 0.5 or inf"), text);
  return TRUE;
}

/* Takes one field of CSV into @label. Returns where it ends, at a comma or the end of the text, or
 * NULL if its quotes are wrong. */
static const char *
scan_label (const char *text, GString *label)
{
  text += strspn (text, " ");
  if (*text != '"')
    {
      gsize length = strcspn (text, ",");

      g_string_append_len (label, text, (gssize) length);
      g_string_truncate (label, strlen (g_strchomp (label->str)));
      return text + length;
    }

  for (text++; text[0] != '"' || text[1] == '"'; text += *text == '"' ? 2 : 1)
    {
      if (*text == '\0')
        return NULL;
      g_string_append_c (label, *text);
    }
  text += 1 + strspn (text + 1, " ");
  return *text == ',' || *text == '\0' ? text : NULL;
}

gboolean
cli_parse_labels (const char *text, gpointer place, GError **error)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  const char *rest = text;

  do
    {
      g_autoptr (GString) label = g_string_new (NULL);

      rest = scan_label (rest, label);
      if (rest == NULL)
        return chequer_unsupported (error, _ ("The quotes in “%s” do not enclose a whole label"),
                                    text);
      if (!chequer_label_check (label->str, (gssize) label->len, error))
        return FALSE;
      g_strv_builder_add (labels, label->str);
    }
  while (*rest++ == ',');

  *(GStrv *) place = g_strv_builder_end (labels);
  return TRUE;
}

gboolean
cli_parse_pieces (const char *text, gpointer place, GError **error)
{
  g_auto (GStrv) items = NULL;

  if (!cli_parse_labels (text, &items, NULL))
    return chequer_unsupported (error, _ ("“%s” is not a list of counts, such as navy=12,cream=8"),
                                text);
  for (int i = 0; items[i] != NULL; i++)
    if (!cli_parse_spare (items[i], place, error))
      return FALSE;
  return TRUE;
}

gboolean
cli_parse_alike (const char *text, gpointer place, GError **error)
{
  GStrv labels = NULL;

  if (!cli_parse_labels (text, &labels, error))
    return FALSE;
  g_ptr_array_add (*(GPtrArray **) place, labels);
  return g_strv_length (labels) > 1 ||
         chequer_unsupported (error, _ ("“%s” is not two or more colors, such as navy,black"),
                              text);
}

gboolean
cli_parse_text (const char *text, gpointer place, GError **error)
{
  *(const char **) place = g_intern_string (text);
  return TRUE;
}

gboolean
cli_parse_path (const char *text, gpointer place, GError **error)
{
  if (*text == '\0')
    return chequer_unsupported (error, _ ("The file name is empty"));
  return cli_parse_text (text, place, error);
}
