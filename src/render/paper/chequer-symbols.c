#include "config.h"

#include "render/paper/chequer-symbols.h"

#include <pango/pango.h>
#include <string.h>

/* As a reader counts them: a flag or an accented letter is one. */
static int
count_characters (const char *label)
{
  PangoLogAttr attrs[CHEQUER_MAX_LABEL + 1];
  int length = (int) g_utf8_strlen (label, -1);
  int count = 0;

  if (length == 1 || g_str_is_ascii (label))
    return length;

  pango_get_log_attrs (label, -1, -1, pango_language_from_string ("en"), attrs, length + 1);
  for (int i = 0; i < length; i++)
    count += attrs[i].is_cursor_position;
  return count;
}

/* A red square on a red cell says nothing, least of all in gray. */
static gboolean
is_own_symbol (const char *label)
{
  gboolean is_number = label[strspn (label, "-0123456789")] == '\0';

  return !chequer_label_is_swatch (label) && count_characters (label) <= (is_number ? 3 : 2);
}

static gboolean
claim (GHashTable *taken, char *symbol, const char *candidate)
{
  if (g_hash_table_contains (taken, candidate))
    return FALSE;

  g_strlcpy (symbol, candidate, CHEQUER_MAX_LABEL + 1);
  return g_hash_table_add (taken, symbol);
}

static gboolean
claim_pair (GHashTable *taken, char *symbol, gunichar first, gunichar second)
{
  char pair[16] = { 0 };

  g_unichar_to_utf8 (second, pair + g_unichar_to_utf8 (first, pair));
  return claim (taken, symbol, pair);
}

/* Always two letters, so that the symbol stays when a plan or the user adds a single letter. */
static gboolean
claim_abbreviation (GHashTable *taken, char *symbol, const char *label)
{
  glong length;
  g_autofree gunichar *text = g_utf8_to_ucs4_fast (label, -1, &length);
  gunichar initial = g_unichar_toupper (text[0]);

  if (chequer_label_is_swatch (label) || !g_unichar_isalpha (initial))
    return FALSE;

  for (glong i = 1; i < length; i++)
    {
      gboolean starts_word = g_unichar_isalnum (text[i]) && !g_unichar_isalpha (text[i - 1]) &&
                             !g_unichar_ismark (text[i - 1]);

      if (starts_word && claim_pair (taken, symbol, initial, g_unichar_toupper (text[i])))
        return TRUE;
    }
  for (glong i = 1; i < length; i++)
    if (g_unichar_isalnum (text[i]) &&
        claim_pair (taken, symbol, initial, g_unichar_tolower (text[i])))
      return TRUE;
  return FALSE;
}

void
chequer_palette_get_symbols (const ChequerPalette *palette, ChequerSymbols *symbols)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  int n_letters = 0;

  for (int i = 0; i < palette->n_colors; i++)
    {
      symbols->text[i][0] = '\0';
      if (is_own_symbol (palette->colors[i].label))
        claim (taken, symbols->text[i], palette->colors[i].label);
    }

  for (int i = 0; i < palette->n_colors; i++)
    {
      char *symbol = symbols->text[i];

      if (symbol[0] == '\0')
        claim_abbreviation (taken, symbol, palette->colors[i].label);
      while (symbol[0] == '\0')
        {
          g_autofree char *letter = chequer_label_spell (n_letters++, 'A');

          claim (taken, symbol, letter);
        }
    }
}
