/* A legend is a small table beside or below a board, whose entries are a key and a name. */

#include "config.h"

#include "formats/cells/chequer-tokens.h"

#include "core/chequer-rgb.h"
#include "formats/text/chequer-character.h"

/* A swatch, a symbol, a name and a count. */
#define MAX_COLUMNS 4

/* A key such as "Bk" is short. Any longer word is a key only if it is the name of a color. */
#define MAX_KEY_LETTERS 3

static gboolean
is_name (ChequerSpan text)
{
  return (chequer_span_is_word (text) && chequer_span_length (text) > 2) ||
         chequer_span_is_color_name (text);
}

/* The first word to the right of @column, past any sign such as "=". NULL if there is none. */
static const ChequerToken *
find_name (const ChequerTokens *self, ChequerRect legend, int row, int column)
{
  for (int i = column + 1; i < MIN (column + MAX_COLUMNS, legend.column + legend.columns); i++)
    if (is_name (chequer_tokens_get (self, row, i)->text))
      return chequer_tokens_get (self, row, i);
  return NULL;
}

/* Whether @row has a key, as a short text or a fill, and then a name, with neither in a row above.
 * A name on a swatch is an entry too. */
static gboolean
is_entry (const ChequerTokens *self, ChequerRect block, int row)
{
  const ChequerToken *key = chequer_tokens_get (self, row, block.column);
  const ChequerToken *name = find_name (self, block, row, block.column);
  ChequerRect above = { block.row, block.column, row - block.row, block.columns };

  for (int i = block.row; i < row; i++)
    if (chequer_tokens_get (self, i, block.column) == key)
      return FALSE;
  if (name == NULL)
    return key->fill != CHEQUER_NO_FILL && is_name (key->text);
  if (key->is_literal || name->is_literal || chequer_tokens_contains (self, above, name->text))
    return FALSE;
  return key->fill != CHEQUER_NO_FILL || (!chequer_span_is_empty (key->text) &&
                                          (chequer_span_length (key->text) <= MAX_KEY_LETTERS ||
                                           !chequer_span_is_prose (key->text)));
}

gboolean
chequer_tokens_is_legend (const ChequerTokens *self, ChequerRect block)
{
  if (block.columns > MAX_COLUMNS || block.rows > CHEQUER_MAX_COLORS + 1)
    return FALSE;

  /* The first row may be a heading, such as "Legend" or "Symbol, Color". */
  if (block.rows > 1 && !is_entry (self, block, block.row) &&
      is_name (chequer_tokens_get (self, block.row, block.column)->text))
    {
      block.row++;
      block.rows--;
    }
  for (int row = block.row; row < block.row + block.rows; row++)
    if (!is_entry (self, block, row))
      return FALSE;
  return TRUE;
}

static int
find_by_fill (const ChequerPalette *palette, guint32 fill)
{
  for (int i = 0; i < palette->n_colors; i++)
    if (palette->colors[i].rgb == fill)
      return i;
  return -1;
}

static void
name_color (ChequerPalette *palette, int index, const ChequerToken *key, const char *name)
{
  ChequerColor *color = &palette->colors[index];
  g_autofree char *label = g_strdup (color->label);
  guint32 own_rgb;

  /* "A = red" also says how A looks, unless a fill or the label itself does. */
  if (key->fill == CHEQUER_NO_FILL && !chequer_rgb_parse (label, &own_rgb) &&
      chequer_rgb_guess (name, &color->rgb))
    color->rgb_chosen = TRUE;
  if (name[0] != '#')
    chequer_palette_rename (palette, index, label, name, NULL);
}

void
chequer_tokens_name_colors (const ChequerTokens *self, ChequerRect legend, ChequerBoard *board)
{
  gboolean is_named[CHEQUER_MAX_COLORS] = { FALSE };
  gint64 n_cells = MIN ((gint64) legend.rows * legend.columns, CHEQUER_SAMPLE_CELLS);

  for (int i = 0; i < n_cells; i++)
    {
      ChequerCell cell = { legend.row + i / legend.columns, legend.column + i % legend.columns };
      const ChequerToken *key = chequer_tokens_get (self, cell.row, cell.column);
      const ChequerToken *name = find_name (self, legend, cell.row, cell.column);
      int color = -1;

      if (!chequer_span_is_empty (key->text))
        color = chequer_palette_find (&board->palette, key->text.start, FALSE);
      if (color < 0 && is_name (key->text))
        name = key;
      if (color < 0)
        color = find_by_fill (&board->palette, key->fill);
      if (color < 0 || name == NULL || is_named[color])
        continue;

      name_color (&board->palette, color, key, name->text.start);
      is_named[color] = TRUE;
    }
}
