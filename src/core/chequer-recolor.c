#include "config.h"

#include "core/chequer-recolor.h"

#include <string.h>

#define CELLS_PER_REPORT (1 << 16)

static void
fill_span (ChequerBoard *board, int row, int column, int length, guint8 color)
{
  if (color == CHEQUER_HOLE && board->locks != NULL)
    memset (chequer_grid_edit_row (board->locks, row) + column, 0, length);
  memset (chequer_board_edit_row (board, row) + column, color, length);
}

void
chequer_board_fill_rect (ChequerBoard *board, ChequerRect rect, guint8 color)
{
  rect = chequer_rect_intersect (rect, chequer_board_get_bounds (board));
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    fill_span (board, row, rect.column, rect.columns, color);
}

/* Notes the start of each run of @color in a span of a row. */
static void
seed_runs (GArray *seeds, const ChequerBoard *board, int row, int start, int end, guint8 color)
{
  const guint8 *cells;

  if (row < 0 || row >= board->rows)
    return;

  cells = chequer_board_row (board, row);
  for (int column = start; column < end; column++)
    if (cells[column] == color && (column == start || cells[column - 1] != color))
      {
        ChequerCell seed = { row, column };

        g_array_append_val (seeds, seed);
      }
}

gboolean
chequer_board_flood (
    ChequerBoard *board, ChequerCell start, guint8 color, ChequerProgress *progress, GError **error)
{
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  guint8 old = chequer_board_get (board, start.row, start.column);
  double share_of_cell = 1.0 / (double) chequer_board_get_area (board);
  int n_filled = 0;

  if (old != color)
    g_array_append_val (seeds, start);

  while (seeds->len > 0)
    {
      ChequerCell seed = g_array_index (seeds, ChequerCell, seeds->len - 1);
      const guint8 *cells = chequer_board_row (board, seed.row);
      int left = seed.column;
      int right = seed.column;

      g_array_set_size (seeds, seeds->len - 1);
      if (cells[seed.column] != old)
        continue;

      while (left > 0 && cells[left - 1] == old)
        left--;
      while (right < board->columns && cells[right] == old)
        right++;
      fill_span (board, seed.row, left, right - left, color);
      seed_runs (seeds, board, seed.row - 1, left, right, old);
      seed_runs (seeds, board, seed.row + 1, left, right, old);

      n_filled += right - left;
      if (n_filled % CELLS_PER_REPORT < right - left &&
          !chequer_progress_report (progress, n_filled * share_of_cell, error))
        return FALSE;
    }
  return TRUE;
}

void
chequer_color_copy_appearance (ChequerColor *color, const ChequerColor *model)
{
  g_strlcpy (color->name, model->name, sizeof color->name);
  color->miniature = model->miniature;
  color->rgb_chosen = model->rgb_chosen;
  if (model->rgb_chosen)
    color->rgb = model->rgb;
}

static int
adopt_color (ChequerPalette *palette,
             const ChequerColor *color,
             gboolean case_sensitive,
             GError **error)
{
  int index = chequer_palette_find (palette, color->label, case_sensitive);

  if (index >= 0)
    return index;

  index = chequer_palette_add (palette, color->label, -1, error);
  if (index >= 0)
    chequer_color_copy_appearance (&palette->colors[index], color);
  return index;
}

/* Gives @board the colors that lie in @part of @source, and notes in @map where each went. */
static gboolean
adopt_colors (ChequerBoard *board,
              const ChequerBoard *source,
              ChequerRect part,
              guint8 map[256],
              GError **error)
{
  g_autofree ChequerPalette *palette = g_memdup2 (&board->palette, sizeof board->palette);
  gboolean case_sensitive = chequer_palette_is_case_sensitive (&source->palette) ||
                            chequer_palette_is_case_sensitive (palette);
  guint32 counts[256];

  chequer_board_count_area (source, part, counts);
  for (int i = 0; i < source->palette.n_colors; i++)
    {
      int index = counts[i] > 0
                      ? adopt_color (palette, &source->palette.colors[i], case_sensitive, error)
                      : 0;

      if (index < 0)
        return FALSE;
      map[i] = index;
    }
  board->palette = *palette;
  return TRUE;
}

static void
paste_locks (
    ChequerBoard *board, ChequerCell to, const ChequerBoard *source, ChequerCell from, int length)
{
  if (source->locks != NULL && board->locks == NULL)
    board->locks = chequer_grid_new (board->rows, board->columns);

  if (source->locks != NULL)
    memcpy (chequer_grid_edit_row (board->locks, to.row) + to.column,
            chequer_grid_row (source->locks, from.row) + from.column, length);
  else if (board->locks != NULL)
    memset (chequer_grid_edit_row (board->locks, to.row) + to.column, 0, length);
}

gboolean
chequer_board_paste (ChequerBoard *board,
                     const ChequerBoard *source,
                     ChequerCell corner,
                     ChequerProgress *progress,
                     GError **error)
{
  ChequerRect part = chequer_rect_intersect (
      chequer_board_get_bounds (source),
      (ChequerRect){ -corner.row, -corner.column, board->rows, board->columns });
  guint8 map[256] = { [CHEQUER_HOLE] = CHEQUER_HOLE };

  if (!adopt_colors (board, source, part, map, error))
    return FALSE;

  for (int row = 0; row < part.rows; row++)
    {
      ChequerCell from = { part.row + row, part.column };
      ChequerCell to = { corner.row + from.row, corner.column + from.column };
      const guint8 *pasted = chequer_board_row (source, from.row) + from.column;
      guint8 *cells = chequer_board_edit_row (board, to.row) + to.column;

      for (int i = 0; i < part.columns; i++)
        cells[i] = map[pasted[i]];
      paste_locks (board, to, source, from, part.columns);

      if (!chequer_progress_report (progress, (double) row / part.rows, error))
        return FALSE;
    }
  return TRUE;
}

static void
map_colors (ChequerBoard *board, const guint8 map[256])
{
  g_autofree guint8 *mapped = g_malloc0 (board->columns);

  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_board_row (board, row);

      for (int column = 0; column < board->columns; column++)
        mapped[column] = map[cells[column]];
      if (memcmp (cells, mapped, board->columns) == 0)
        continue;

      for (int column = chequer_board_find_lock (board, row, 0); column >= 0;
           column = chequer_board_find_lock (board, row, column + 1))
        chequer_board_set_locked (board, row, column, mapped[column] != CHEQUER_HOLE);
      memcpy (chequer_board_edit_row (board, row), mapped, board->columns);
    }
}

void
chequer_board_replace_color (ChequerBoard *board, guint8 color, guint8 replacement)
{
  guint8 map[256];

  for (int i = 0; i < 256; i++)
    map[i] = i == color ? replacement : i;
  map_colors (board, map);
}

void
chequer_board_delete_color (ChequerBoard *board, guint8 color, guint8 replacement)
{
  ChequerPalette *palette = &board->palette;
  guint8 map[256];

  g_return_if_fail (color < palette->n_colors && color != replacement);

  for (int i = 0; i < 256; i++)
    map[i] = i > color && i != CHEQUER_HOLE ? i - 1 : i;
  map[color] = map[replacement];
  map_colors (board, map);

  palette->n_colors--;
  memmove (&palette->colors[color], &palette->colors[color + 1],
           (palette->n_colors - color) * sizeof (ChequerColor));
}

void
chequer_board_sort_palette (ChequerBoard *board)
{
  g_autofree ChequerPalette *old = g_memdup2 (&board->palette, sizeof board->palette);
  guint8 order[CHEQUER_MAX_COLORS] = { 0 };
  guint8 map[256] = { [CHEQUER_HOLE] = CHEQUER_HOLE };

  chequer_palette_get_order (old, order);
  for (int i = 0; i < old->n_colors; i++)
    {
      board->palette.colors[i] = old->colors[order[i]];
      map[order[i]] = i;
    }
  if (!chequer_palette_equal (old, &board->palette))
    map_colors (board, map);
}
