#include "config.h"

#include "core/chequer-recolor.h"

#include <string.h>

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

void
chequer_board_flood (ChequerBoard *board, ChequerCell start, guint8 color)
{
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (ChequerCell));
  guint8 old = chequer_board_get (board, start.row, start.column);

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
    }
}

static int
adopt_color (ChequerPalette *palette, const ChequerColor *color, GError **error)
{
  int index = chequer_palette_find (palette, color->label, FALSE);

  if (index >= 0)
    return index;

  index = chequer_palette_add (palette, color->label, -1, error);
  if (index >= 0)
    g_strlcpy (palette->colors[index].name, color->name, sizeof color->name);
  if (index >= 0 && color->rgb_chosen)
    {
      palette->colors[index].rgb = color->rgb;
      palette->colors[index].rgb_chosen = TRUE;
    }
  return index;
}

gboolean
chequer_board_paste (ChequerBoard *board,
                     const ChequerBoard *source,
                     ChequerCell corner,
                     GError **error)
{
  ChequerRect covered = { corner.row, corner.column, source->rows, source->columns };
  g_autofree ChequerPalette *palette = g_memdup2 (&board->palette, sizeof board->palette);
  guint8 map[256] = { [CHEQUER_HOLE] = CHEQUER_HOLE };

  for (int i = 0; i < source->palette.n_colors; i++)
    {
      int index = adopt_color (palette, &source->palette.colors[i], error);

      if (index < 0)
        return FALSE;
      map[i] = index;
    }
  board->palette = *palette;

  covered = chequer_rect_intersect (covered, chequer_board_get_bounds (board));
  for (int row = covered.row; row < covered.row + covered.rows; row++)
    {
      const guint8 *from = chequer_board_row (source, row - corner.row);
      guint8 *to = chequer_board_edit_row (board, row);

      for (int column = covered.column; column < covered.column + covered.columns; column++)
        {
          gboolean locked =
              chequer_board_is_locked (source, row - corner.row, column - corner.column);

          if (board->locks != NULL)
            chequer_board_set_locked (board, row, column, FALSE);
          to[column] = map[from[column - corner.column]];
          if (locked)
            chequer_board_set_locked (board, row, column, TRUE);
        }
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
