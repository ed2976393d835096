#include "config.h"

#include "formats/chequer-write.h"

#include "formats/chequer-format-table.h"
#include "formats/chequer-read.h"
#include "formats/text/chequer-character.h"
#include "formats/text/chequer-decode.h"
#include "formats/chequer-text-writer.h"

#include <glib/gi18n.h>

static gboolean
has_only_holes (const ChequerBoard *board, ChequerRect area)
{
  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      if (chequer_board_get (board, row, column) != CHEQUER_HOLE)
        return FALSE;
  return TRUE;
}

static gboolean
has_empty_edge (const ChequerBoard *board)
{
  return has_only_holes (board, (ChequerRect){ 0, 0, 1, board->columns }) ||
         has_only_holes (board, (ChequerRect){ board->rows - 1, 0, 1, board->columns }) ||
         has_only_holes (board, (ChequerRect){ 0, 0, board->rows, 1 }) ||
         has_only_holes (board, (ChequerRect){ 0, board->columns - 1, board->rows, 1 });
}

/* Each of these two gives a sentence on what the format cannot hold, or NULL. */
static char *
find_label_obstacle (const ChequerPalette *palette, int color, ChequerHolds holds)
{
  const char *label = palette->colors[color].label;

  if (!chequer_decode_keeps_all (label))
    return g_strdup_printf (
        _ ("This format cannot hold the special space or invisible character in “%s”; JSON and Chequer files can"),
        label);
  if (!(holds & CHEQUER_HOLDS_WORDS) &&
      !chequer_span_is_one_character (chequer_span_new (label, strlen (label))))
    return g_strdup_printf (
        _ ("This format has one character a cell, and cannot hold the label “%s”; CSV and JSON can"),
        label);
  return NULL;
}

static char *
find_obstacle (const ChequerBoard *board, const ChequerCensus *census, ChequerHolds holds)
{
  char *obstacle = NULL;

  if (census->counts[CHEQUER_HOLE] == chequer_board_get_area (board))
    return g_strdup (
        _ ("This format cannot hold a board of nothing but holes; a Chequer file can"));
  if (!(holds & CHEQUER_HOLDS_EMPTY_EDGE) && has_empty_edge (board))
    return g_strdup (_ (
        "This format cannot hold a row or column of only holes at the edge; JSON and Chequer files can"));
  if (census->counts[CHEQUER_HOLE] > 0 && !(holds & CHEQUER_HOLDS_HOLES))
    return g_strdup (_ ("This format cannot hold holes; CSV, JSON and Chequer files can"));
  if (!(holds & CHEQUER_HOLDS_LABELS) || (holds & CHEQUER_HOLDS_SPELLING))
    return NULL;

  for (int color = 0; color < board->palette.n_colors && obstacle == NULL; color++)
    if (census->counts[color] > 0)
      obstacle = find_label_obstacle (&board->palette, color, holds);
  return obstacle;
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
                    const ChequerCensus *census,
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
          chequer_write_text (board, census, dialect, precautions, progress, error);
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
  g_autofree char *obstacle = NULL;
  ChequerCensus census;

  g_return_val_if_fail (info->write != NULL || info->kind == CHEQUER_KIND_TEXT, NULL);

  if (info->holds & CHEQUER_HOLDS_SETTINGS)
    return info->write (board, progress, error);

  chequer_board_count_cells (board, census.counts);
  obstacle = find_obstacle (board, &census, info->holds);
  if (obstacle != NULL)
    {
      g_set_error_literal (error, CHEQUER_ERROR, CHEQUER_ERROR_CANNOT_HOLD, obstacle);
      return NULL;
    }

  if (info->write != NULL)
    return info->write (board, progress, error);
  return write_checked_text (board, &census, dialect, progress, error);
}

static gboolean
has_name (const ChequerColor *color)
{
  return color->name[0] != '\0';
}

static gboolean
has_chosen_rgb (const ChequerColor *color)
{
  return color->rgb_chosen;
}

static gboolean
has_label_beside_rgb (const ChequerColor *color)
{
  g_autofree char *hex = g_strdup_printf ("#%06x", color->rgb);

  return g_ascii_strcasecmp (color->label, hex) != 0;
}

static gboolean
any_used_color (const ChequerBoard *board, gboolean (*test) (const ChequerColor *))
{
  for (int i = 0; i < board->palette.n_colors; i++)
    if (test (&board->palette.colors[i]) && chequer_grid_contains (board->cells, i))
      return TRUE;
  return FALSE;
}

static gboolean
has_spares (const ChequerPalette *palette)
{
  for (int i = 0; i < palette->n_colors; i++)
    if (palette->colors[i].spares > 0)
      return TRUE;
  return FALSE;
}

char *
chequer_write_describe_loss (const ChequerBoard *board, ChequerFormat format)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  ChequerHolds holds = chequer_format_get_info (format)->holds;

  if (holds & CHEQUER_HOLDS_SETTINGS)
    return NULL;

  /* Translators: these are the items of a list of what a file format would drop. */
  if (chequer_board_has_locks (board))
    g_ptr_array_add (losses, _ ("the locks"));
  if (!chequer_goal_is_default (&board->goal))
    g_ptr_array_add (losses, _ ("the goal"));
  if (board->puzzle.fewest > 0)
    g_ptr_array_add (losses, _ ("the puzzle"));
  if (board->making.n_rows_made > 0)
    g_ptr_array_add (losses, _ ("the place in the rows"));
  if (has_spares (&board->palette))
    g_ptr_array_add (losses, _ ("the spare pieces"));
  if (any_used_color (board, has_name))
    g_ptr_array_add (losses, _ ("the names of colors"));
  if (!(holds & CHEQUER_HOLDS_LABELS) && any_used_color (board, has_label_beside_rgb))
    g_ptr_array_add (losses, _ ("the labels of colors"));
  if (!(holds & CHEQUER_HOLDS_RGB) && any_used_color (board, has_chosen_rgb))
    g_ptr_array_add (losses, _ ("the chosen display colors"));

  return losses->len > 0
             ? g_strjoinv (C_ ("between the items of a list", ", "), (char **) losses->pdata)
             : NULL;
}
