#include "config.h"

#include "formats/chequer-native.h"

#include "formats/text/chequer-escape.h"

/* Symbols for colors whose label cannot be their own, in the order that they are given out. */
#define SPARE_SYMBOLS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

typedef struct
{
  int length;
  char bytes[256][sizeof "ff"];
} Symbols;

static gboolean
is_own_symbol (const char *label)
{
  return g_ascii_isgraph (label[0]) && label[1] == '\0' && label[0] != CHEQUER_NATIVE_HOLE;
}

static void
choose_single_symbols (Symbols *symbols, const ChequerPalette *palette)
{
  gboolean is_taken[256] = { FALSE };

  for (int i = 0; i < palette->n_colors; i++)
    if (is_own_symbol (palette->colors[i].label))
      is_taken[(guchar) palette->colors[i].label[0]] = TRUE;

  for (int i = 0; i < palette->n_colors; i++)
    {
      const char *label = palette->colors[i].label;
      char symbol = label[0];

      if (!is_own_symbol (label))
        {
          symbol = g_ascii_isalnum (symbol) ? g_ascii_toupper (symbol) : SPARE_SYMBOLS[0];
          for (const char *spare = SPARE_SYMBOLS; is_taken[(guchar) symbol]; spare++)
            symbol = *spare;
          is_taken[(guchar) symbol] = TRUE;
        }
      symbols->bytes[i][0] = symbol;
    }
}

static void
choose_symbols (Symbols *symbols, const ChequerPalette *palette)
{
  memset (symbols->bytes, CHEQUER_NATIVE_HOLE, sizeof symbols->bytes);
  symbols->length = palette->n_colors <= (int) strlen (SPARE_SYMBOLS) ? 1 : 2;
  if (symbols->length == 1)
    choose_single_symbols (symbols, palette);
  else
    for (int i = 0; i < palette->n_colors; i++)
      g_snprintf (symbols->bytes[i], sizeof symbols->bytes[i], "%02x", (guint8) i);
}

/* Appends each of @keys whose field in @owner is set, between @before and @after. */
static void
append_keys (GString *out,
             const ChequerNativeKey *keys,
             gconstpointer owner,
             const char *before,
             const char *after)
{
  for (; keys->name != NULL; keys++)
    {
      int value = G_STRUCT_MEMBER (const int, owner, keys->offset);

      if (keys->most > 0 && value != keys->absent)
        g_string_append_printf (out, "%s%s %d%s", before, keys->name, value, after);
      else if (!value != !keys->absent)
        g_string_append_printf (out, "%s%s%s", before, keys->name, after);
    }
}

static void
append_quoted (GString *out, const char *before, const char *text, const char *after)
{
  g_string_append_printf (out, "%s\"", before);
  chequer_append_escaped (out, text, FALSE);
  g_string_append_printf (out, "\"%s", after);
}

static void
append_settings (GString *out, const ChequerBoard *board)
{
  const ChequerGoal *goal = &board->goal;
  const ChequerPuzzle *puzzle = &board->puzzle;
  g_autofree char *tile =
      goal->pattern == CHEQUER_PATTERN_CUSTOM ? chequer_tile_to_string (&goal->tile) : NULL;

  g_string_append_printf (out, "moves %s\nswap-cost %d\n", chequer_moves_get_name (goal->moves),
                          goal->swap_cost);
  if (tile != NULL)
    g_string_append_printf (out, "tile %s\n", tile);
  else
    g_string_append_printf (out, "pattern %s\n", chequer_pattern_get_name (goal->pattern));
  if (goal->part_rows > 0)
    g_string_append_printf (out, "part %d %d\n", goal->part_rows, goal->part_columns);
  append_keys (out, chequer_native_board_keys, board, "", "\n");
  if (!chequer_rect_is_empty (goal->area))
    g_string_append_printf (out, "area %d %d %d %d\n", goal->area.row + 1, goal->area.column + 1,
                            goal->area.rows, goal->area.columns);
  if (puzzle->fewest > 0)
    g_string_append_printf (out, "puzzle %" G_GINT64_FORMAT " %u %d %" G_GINT64_FORMAT " %d\n",
                            puzzle->fewest, puzzle->seed, puzzle->level, puzzle->n_moves,
                            puzzle->n_hints);
  if (board->verdict != NULL)
    append_quoted (out, "verdict ", board->verdict, "\n");
}

static void
append_placement (GString *out, ChequerPlacement placement)
{
  g_string_append_printf (out, " %d %d %d", placement.rect.row + 1, placement.rect.column + 1,
                          placement.turn);
}

/* A photo that has no file could not be found again. */
static void
append_photo (GString *out, const ChequerBoard *board)
{
  const ChequerPhoto *photo = board->photo;
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  ChequerRect shown;

  if (photo == NULL || photo->name == NULL)
    return;

  g_string_append (out, "photo ");
  g_string_append_uri_escaped (out, photo->name, "/", TRUE);
  g_string_append_printf (out, " %" G_GINT64_FORMAT " %d %d", photo->n_bytes,
                          photo->placement.rect.rows, photo->placement.rect.columns);
  append_placement (out, photo->placement);
  for (int i = 0; i < 8; i++)
    g_string_append_printf (out, " %s",
                            g_ascii_dtostr (number, sizeof number, photo->corners[i / 2][i % 2]));
  g_string_append_c (out, '\n');

  shown = chequer_rect_intersect (photo->placement.rect, chequer_board_get_bounds (board));
  for (int row = shown.row; row < shown.row + shown.rows; row++)
    for (int column = shown.column; column < shown.column + shown.columns; column++)
      if (chequer_photo_is_in_doubt (photo, (ChequerCell){ row, column }))
        g_string_append_printf (out, "doubt %d %d\n", row + 1, column + 1);
}

static void
append_color (GString *out, const ChequerColor *color, const char *symbol, int symbol_length)
{
  g_string_append_printf (out, "color %.*s", symbol_length, symbol);
  append_quoted (out, " ", color->label, " ");
  g_string_append_printf (out, "#%06x", color->rgb);
  append_keys (out, chequer_native_color_keys, color, " ", "");
  if (chequer_miniature_is_set (&color->miniature))
    {
      g_autofree char *text =
          g_base64_encode ((const guint8 *) &color->miniature, sizeof color->miniature);

      g_string_append_printf (out, " miniature %s", text);
    }
  if (color->name[0] != '\0')
    append_quoted (out, " name ", color->name, "");
  g_string_append_c (out, '\n');
}

static gboolean
append_grid (GString *out,
             const char *heading,
             const ChequerBoard *board,
             const ChequerGrid *grid,
             const Symbols *symbols,
             ChequerProgress *progress,
             GError **error)
{
  const gsize columns = board->columns;
  const gsize length = symbols->length;
  gsize start = g_string_append (out, heading)->len;
  char *p;

  g_string_set_size (out, start + board->rows * (columns * length + 1));
  p = out->str + start;
  for (int row = 0; row < board->rows; row++)
    {
      const guint8 *cells = chequer_grid_row (grid, row);

      if (!chequer_progress_report (progress, (double) row / board->rows, error))
        return FALSE;

      /* After a symbol of one byte, the second is overwritten by whatever comes next. */
      for (gsize column = 0; column < columns; column++, p += length)
        memcpy (p, symbols->bytes[cells[column]], 2);
      *p++ = '\n';
    }
  return TRUE;
}

static gboolean
append_cells (GString *out, const ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  Symbols symbols;

  choose_symbols (&symbols, &board->palette);
  for (int i = 0; i < board->palette.n_colors; i++)
    append_color (out, &board->palette.colors[i], symbols.bytes[i], symbols.length);
  return append_grid (out, "cells\n", board, board->cells, &symbols, progress, error);
}

static gboolean
append_pattern (GString *out, const ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  g_string_append (out, "match");
  if (!chequer_rect_is_empty (board->pattern_placement.rect))
    append_placement (out, board->pattern_placement);
  g_string_append_printf (out, "\nsize %d %d\n", board->pattern->rows, board->pattern->columns);
  return append_cells (out, board->pattern, progress, error);
}

GBytes *
chequer_write_native (const ChequerBoard *board, ChequerProgress *progress, GError **error)
{
  static const Symbols signs = { 1, { { CHEQUER_NATIVE_UNLOCKED }, { CHEQUER_NATIVE_LOCKED } } };
  g_autoptr (GString) out = g_string_new (NULL);

  g_string_append_printf (out, "%s %d\nsize %d %d\n", CHEQUER_NATIVE_MAGIC, CHEQUER_NATIVE_VERSION,
                          board->rows, board->columns);
  append_settings (out, board);
  append_photo (out, board);
  if (!append_cells (out, board, progress, error) ||
      (chequer_board_has_locks (board) &&
       !append_grid (out, "locks\n", board, board->locks, &signs, progress, error)) ||
      (board->pattern != NULL && !append_pattern (out, board, progress, error)))
    return NULL;
  g_string_append (out, "end\n");
  return g_string_free_to_bytes (g_steal_pointer (&out));
}
