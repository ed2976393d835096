#include "config.h"

#include "formats/chequer-write.h"

#include "formats/chequer-format-table.h"
#include "formats/chequer-read.h"
#include "formats/chequer-text-writer.h"
#include "formats/text/chequer-character.h"
#include "formats/text/chequer-decode.h"

#include <glib/gi18n.h>

/* Sets CHEQUER_ERROR_CANNOT_HOLD and yields FALSE. */
#define cannot_hold(error, ...)                                                                    \
  (g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_CANNOT_HOLD, __VA_ARGS__), FALSE)

static gboolean
has_empty_edge (const ChequerBoard *board)
{
  const ChequerRect edges[] = { { 0, 0, 1, board->columns },
                                { board->rows - 1, 0, 1, board->columns },
                                { 0, 0, board->rows, 1 },
                                { 0, board->columns - 1, board->rows, 1 } };
  guint32 counts[256];

  for (gsize i = 0; i < G_N_ELEMENTS (edges); i++)
    {
      chequer_board_count_area (board, edges[i], counts);
      if ((int) counts[CHEQUER_HOLE] == edges[i].rows * edges[i].columns)
        return TRUE;
    }
  return FALSE;
}

/* Readers of sheets trim a text, HTML joins spaces, and XML cannot hold U+FFFE and U+FFFF. */
static gboolean
is_kept_whole (const char *label, const ChequerFormatInfo *info)
{
  gboolean is_html = info->format == CHEQUER_FORMAT_HTML;

  if (info->kind != CHEQUER_KIND_SHEET)
    return (info->holds & CHEQUER_HOLDS_SPELLING) || chequer_decode_keeps_all (label);
  return !(is_html && (strstr (label, "  ") != NULL || !chequer_decode_keeps_all (label))) &&
         !g_unichar_isspace (g_utf8_get_char (label)) &&
         !g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (label + strlen (label)))) &&
         strstr (label, "\xef\xbf\xbe") == NULL && strstr (label, "\xef\xbf\xbf") == NULL;
}

static gboolean
check_holds (const ChequerBoard *board,
             const guint32 *counts,
             const ChequerFormatInfo *info,
             GError **error)
{
  if (counts[CHEQUER_HOLE] == chequer_board_get_area (board))
    return cannot_hold (
        error, _ ("This format cannot hold a board of nothing but holes; a Chequer file can"));
  if (!(info->holds & CHEQUER_HOLDS_EMPTY_EDGE) && has_empty_edge (board))
    return cannot_hold (
        error,
        _ ("This format cannot hold a row or column of only holes at the edge; JSON and Chequer files can"));
  if (!(info->holds & CHEQUER_HOLDS_HOLES) && counts[CHEQUER_HOLE] > 0)
    return cannot_hold (error,
                        _ ("This format cannot hold holes; CSV, JSON and Chequer files can"));

  for (int i = 0; i < board->palette.n_colors && (info->holds & CHEQUER_HOLDS_LABELS); i++)
    {
      const char *label = board->palette.colors[i].label;

      if (counts[i] > 0 && !is_kept_whole (label, info))
        return cannot_hold (
            error,
            _ ("This format cannot hold the special space or invisible character in “%s”; JSON and Chequer files can"),
            label);
      if (counts[i] > 0 && !(info->holds & CHEQUER_HOLDS_WORDS) && chequer_text_is_long (label))
        return cannot_hold (
            error,
            _ ("This format has one character a cell, and cannot hold the label “%s”; CSV and JSON can"),
            label);
    }
  return TRUE;
}

static gboolean
has_same_labels (const ChequerBoard *board, const ChequerBoard *copy)
{
  int originals[256];

  if (board->rows != copy->rows || board->columns != copy->columns)
    return FALSE;

  originals[CHEQUER_HOLE] = CHEQUER_HOLE;
  for (int i = 0; i < copy->palette.n_colors; i++)
    originals[i] = chequer_palette_find_exact (&board->palette, copy->palette.colors[i].label);

  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);
      const guint8 *copied = chequer_board_row (copy, row);

      for (int column = 0; column < board->columns; column++)
        if (cells[column] != originals[copied[column]])
          return FALSE;
    }
  return TRUE;
}

/* The reader knows titles, size lines, lists and much else that a board can look like by chance.
 * Rather than foresee each, the writer asks it, and takes precautions until it agrees. */
static GBytes *
write_checked_text (const ChequerBoard *board,
                    const guint32 *counts,
                    const ChequerDialect *dialect,
                    ChequerProgress *progress,
                    GError **error)
{
  gboolean is_list =
      dialect->format == CHEQUER_FORMAT_JSON || dialect->format == CHEQUER_FORMAT_TOPCODER;
  int most = is_list ? CHEQUER_PRECAUTION_NONE : CHEQUER_PRECAUTION_ALL;

  for (int precautions = CHEQUER_PRECAUTION_NONE; precautions <= most; precautions++)
    {
      g_autoptr (GBytes) bytes =
          chequer_write_text (board, counts, dialect, precautions, progress, error);
      g_autoptr (ChequerReading) reading = NULL;

      if (bytes == NULL)
        return NULL;

      reading = chequer_read (bytes, &(ChequerReadOptions){ .read_only = TRUE }, progress, NULL);
      if (!chequer_progress_report (progress, 1, error))
        return NULL;
      if (reading != NULL && has_same_labels (board, reading->board))
        return g_steal_pointer (&bytes);
    }

  g_set_error_literal (
      error, CHEQUER_ERROR, CHEQUER_ERROR_CANNOT_HOLD,
      _ ("This format cannot hold these labels, as the file would be read as another board; a Chequer file can"));
  return NULL;
}

GBytes *
chequer_write (const ChequerBoard *board,
               const ChequerDialect *dialect,
               ChequerProgress *progress,
               GError **error)
{
  const ChequerFormatInfo *info = chequer_format_get_info (dialect->format);
  guint32 counts[256];

  g_return_val_if_fail (info->write != NULL || info->kind == CHEQUER_KIND_TEXT, NULL);

  if (info->holds & CHEQUER_HOLDS_SETTINGS)
    return info->write (board, progress, error);

  chequer_board_count_cells (board, counts);
  if (!check_holds (board, counts, info, error))
    return NULL;
  if (info->write != NULL)
    return info->write (board, progress, error);
  return write_checked_text (board, counts, dialect, progress, error);
}

char *
chequer_write_describe_loss (const ChequerBoard *board, ChequerFormat format)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  ChequerHolds holds = chequer_format_get_info (format)->holds;
  gboolean has_spares = FALSE;
  gboolean has_names = FALSE;
  gboolean has_labels = FALSE; /* other than the codes of their colors */
  gboolean has_chosen_rgbs = FALSE;
  guint32 counts[256];

  if (holds & CHEQUER_HOLDS_SETTINGS)
    return NULL;

  chequer_board_count_cells (board, counts);
  for (int i = 0; i < board->palette.n_colors; i++)
    {
      const ChequerColor *color = &board->palette.colors[i];
      g_autofree char *code = g_strdup_printf ("#%06x", color->rgb);
      gboolean is_used = counts[i] > 0;

      has_spares |= color->spares > 0;
      has_names |= is_used && color->name[0] != '\0';
      has_labels |= is_used && g_ascii_strcasecmp (color->label, code) != 0;
      has_chosen_rgbs |= is_used && color->rgb_chosen;
    }

  /* Translators: these are the items of a list of what a file format would drop. */
  if (chequer_board_has_locks (board))
    g_ptr_array_add (losses, _ ("the locks"));
  if (!chequer_goal_is_default (&board->goal))
    g_ptr_array_add (losses, _ ("the goal"));
  if (board->puzzle.fewest > 0)
    g_ptr_array_add (losses, _ ("the puzzle"));
  if (board->making.n_rows_made > 0)
    g_ptr_array_add (losses, _ ("the place in the rows"));
  if (has_spares)
    g_ptr_array_add (losses, _ ("the spare pieces"));
  if (has_names)
    g_ptr_array_add (losses, _ ("the names of colors"));
  if (!(holds & CHEQUER_HOLDS_LABELS) && has_labels)
    g_ptr_array_add (losses, _ ("the labels of colors"));
  if (!(holds & CHEQUER_HOLDS_RGB) && has_chosen_rgbs)
    g_ptr_array_add (losses, _ ("the chosen display colors"));

  return losses->len > 0
             ? g_strjoinv (C_ ("between the items of a list", ", "), (char **) losses->pdata)
             : NULL;
}
