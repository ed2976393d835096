#include "config.h"

#include "core/chequer-palette.h"

#include "core/chequer-error.h"
#include "core/chequer-rgb.h"

#include <glib/gi18n.h>
#include <string.h>

#define BLACK 0x202020
#define WHITE 0xffffff

/* Letters and digits below this have a display color of their own on every board. */
#define N_OWN_COLORS 8

/* Colors look the same if their red, green and blue differ by less than this in all. */
#define MIN_RGB_DIFFERENCE 40

#define TEXT_STYLE_SELECTOR "\xef\xb8\x8e"
#define EMOJI_STYLE_SELECTOR "\xef\xb8\x8f"

char *
chequer_label_fold (const char *label, gboolean case_sensitive)
{
  g_autoptr (GString) bare = g_string_new (label);
  g_autofree char *folded = NULL;

  g_string_replace (bare, TEXT_STYLE_SELECTOR, "", 0);
  g_string_replace (bare, EMOJI_STYLE_SELECTOR, "", 0);
  folded = case_sensitive ? g_strdup (bare->str) : g_utf8_casefold (bare->str, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

int
chequer_palette_find_exact (const ChequerPalette *palette, const char *label)
{
  for (int i = 0; i < palette->n_colors; i++)
    if (g_str_equal (palette->colors[i].label, label))
      return i;
  return -1;
}

int
chequer_palette_find (const ChequerPalette *palette, const char *label, gboolean case_sensitive)
{
  int exact = chequer_palette_find_exact (palette, label);
  g_autofree char *folded = NULL;

  if (exact >= 0 || !g_utf8_validate (label, -1, NULL))
    return exact;

  folded = chequer_label_fold (label, case_sensitive);
  for (int i = 0; i < palette->n_colors; i++)
    {
      g_autofree char *other = chequer_label_fold (palette->colors[i].label, case_sensitive);

      if (g_str_equal (other, folded))
        return i;
    }
  return -1;
}

static const char *
find_label_fault (const char *label, gsize length)
{
  if (length == 0)
    return _ ("A label cannot be empty");
  if (!g_utf8_validate_len (label, length, NULL))
    return _ ("A label must be valid text");
  if (label[0] == ' ' || label[length - 1] == ' ')
    return _ ("A label cannot begin or end with a space");
  for (const char *p = label; p < label + length; p = g_utf8_next_char (p))
    if (g_unichar_iscntrl (g_utf8_get_char (p)))
      return _ ("A label cannot hold a tab, a line break or another control character");
  return NULL;
}

gboolean
chequer_label_check (const char *label, gssize length, GError **error)
{
  gsize size = length < 0 ? strlen (label) : (gsize) length;
  const char *fault;

  if (size > CHEQUER_MAX_LABEL)
    return chequer_fail (error, CHEQUER_ERROR_LIMIT,
                         _ ("A label is longer than the limit of %d bytes"), CHEQUER_MAX_LABEL);

  fault = find_label_fault (label, size);
  return fault == NULL || chequer_fail (error, CHEQUER_ERROR_INVALID, "%s", fault);
}

static gboolean
is_number (const char *label)
{
  const char *digits = label + (label[0] == '-');

  return digits[0] != '\0' && digits[strspn (digits, "0123456789")] == '\0';
}

static gboolean
is_rgb_taken (const ChequerPalette *palette, guint32 rgb)
{
  for (int i = 0; i < palette->n_colors; i++)
    if (palette->colors[i].rgb == rgb)
      return TRUE;
  return FALSE;
}

/* The first default colors are common ones, such as cream and navy, so a board from a photo often
 * has a shade that cannot be told from one of them. The later ones only need to differ. */
static gboolean
is_default_taken (const ChequerPalette *palette, int index)
{
  guint32 rgb = chequer_rgb_get_default (index);

  for (int i = 0; index < N_OWN_COLORS && i < palette->n_colors; i++)
    {
      int difference = 0;

      for (int shift = 0; shift < 24; shift += 8)
        difference += ABS ((guint8) (rgb >> shift) - (guint8) (palette->colors[i].rgb >> shift));
      if (difference < MIN_RGB_DIFFERENCE)
        return TRUE;
    }
  return is_rgb_taken (palette, rgb);
}

/* The color that a label names, or the one that it has on every board if that is still free. */
static gboolean
find_own_rgb (const ChequerPalette *palette, const char *label, guint32 *rgb)
{
  int index = g_ascii_isdigit (label[0]) ? label[0] - '0' : g_ascii_toupper (label[0]) - 'A';

  if (chequer_rgb_guess (label, rgb))
    return TRUE;
  if (label[1] != '\0' || index < 0 || index >= N_OWN_COLORS)
    return FALSE;

  *rgb = chequer_rgb_get_default (index);
  return !is_default_taken (palette, index);
}

static guint32
find_free_rgb (const ChequerPalette *palette, int *next)
{
  while (is_default_taken (palette, *next))
    ++*next;
  return chequer_rgb_get_default (*next);
}

int
chequer_palette_add (ChequerPalette *palette, const char *label, gssize length, GError **error)
{
  ChequerColor color = { 0 };
  int next = is_rgb_taken (palette, WHITE) && is_rgb_taken (palette, BLACK) ? 2 : 0;

  if (!chequer_label_check (label, length, error))
    return -1;
  if (palette->n_colors == CHEQUER_MAX_COLORS)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _ ("There are more colors than the limit of %d"), CHEQUER_MAX_COLORS);
      return -1;
    }

  memcpy (color.label, label, length < 0 ? strlen (label) : (gsize) length);
  /* Beside white and black, A and B would be cream and navy: too close to tell apart. */
  if (!(next > 0 ? chequer_rgb_guess (color.label, &color.rgb)
                 : find_own_rgb (palette, color.label, &color.rgb)))
    color.rgb = find_free_rgb (palette, &next);

  palette->colors[palette->n_colors] = color;
  return palette->n_colors++;
}

gboolean
chequer_palette_rename (
    ChequerPalette *palette, int index, const char *label, const char *name, GError **error)
{
  ChequerColor *color = &palette->colors[index];
  int holder = chequer_palette_find (palette, label, FALSE);

  if (!chequer_label_check (label, -1, error))
    return FALSE;
  if (holder >= 0 && holder != index)
    return chequer_fail (error, CHEQUER_ERROR_INVALID, _ ("Another color has the label “%s”"),
                         palette->colors[holder].label);
  if (name[0] != '\0' && !chequer_label_check (name, -1, NULL))
    return chequer_fail (error, CHEQUER_ERROR_INVALID,
                         _ ("A name must be one line of at most %d bytes"), CHEQUER_MAX_LABEL);

  g_strlcpy (color->label, label, sizeof color->label);
  g_strlcpy (color->name, name, sizeof color->name);
  return TRUE;
}

static gboolean
has_only_numbers (const ChequerPalette *palette)
{
  for (int i = 0; i < palette->n_colors; i++)
    if (!is_number (palette->colors[i].label))
      return FALSE;
  return palette->n_colors > 0;
}

gboolean
chequer_palette_is_lower_case (const ChequerPalette *palette)
{
  gboolean has_lower = FALSE;

  for (int i = 0; i < palette->n_colors; i++)
    {
      const char *label = palette->colors[i].label;

      if (*g_utf8_next_char (label) != '\0')
        continue;
      if (g_unichar_isupper (g_utf8_get_char (label)))
        return FALSE;
      has_lower |= g_unichar_islower (g_utf8_get_char (label));
    }
  return has_lower;
}

gboolean
chequer_palette_is_case_sensitive (const ChequerPalette *palette)
{
  g_autoptr (GHashTable) folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < palette->n_colors; i++)
    if (!g_hash_table_add (folded, chequer_label_fold (palette->colors[i].label, FALSE)))
      return TRUE;
  return FALSE;
}

char *
chequer_label_spell (int index, char first)
{
  if (index < 26)
    return g_strdup_printf ("%c", first + index);
  return g_strdup_printf ("%c%c", first + index / 26 - 1, first + index % 26);
}

gboolean
chequer_label_is_swatch (const char *label)
{
  guint32 rgb;

  return !g_ascii_isalpha (label[0]) && chequer_rgb_parse (label, &rgb);
}

static gboolean
has_ascii_label (const ChequerPalette *palette, const char *label)
{
  for (int i = 0; i < palette->n_colors; i++)
    if (g_ascii_strcasecmp (palette->colors[i].label, label) == 0)
      return TRUE;
  return FALSE;
}

int
chequer_palette_add_unused (ChequerPalette *palette)
{
  gboolean numbers = has_only_numbers (palette);
  char first = chequer_palette_is_lower_case (palette) ? 'a' : 'A';
  int n_swatches = 0;

  /* Such colors are drawn with the first letters, which a new color must not take from them. */
  for (int i = 0; i < palette->n_colors; i++)
    n_swatches += chequer_label_is_swatch (palette->colors[i].label);

  for (int i = n_swatches;; i++)
    {
      g_autofree char *label = numbers ? g_strdup_printf ("%d", i) : chequer_label_spell (i, first);

      if (!has_ascii_label (palette, label))
        return chequer_palette_add (palette, label, -1, NULL);
    }
}

static gboolean
is_black_and_white (const ChequerPalette *palette)
{
  /* B alone may as well be the second letter. */
  return has_ascii_label (palette, "W") && palette->n_colors == 1 + has_ascii_label (palette, "B");
}

void
chequer_palette_choose_rgbs (ChequerPalette *palette)
{
  const guint32 unset = G_MAXUINT32;
  gboolean black_and_white = is_black_and_white (palette);
  guint8 order[CHEQUER_MAX_COLORS] = { 0 };
  int next = 0;

  chequer_palette_get_order (palette, order);
  for (int i = 0; i < palette->n_colors; i++)
    if (!palette->colors[i].rgb_chosen)
      palette->colors[i].rgb = unset;

  for (int i = 0; i < palette->n_colors; i++)
    {
      ChequerColor *color = &palette->colors[order[i]];
      guint32 rgb;

      if (color->rgb == unset && black_and_white)
        color->rgb = g_ascii_toupper (color->label[0]) == 'B' ? BLACK : WHITE;
      else if (color->rgb == unset && find_own_rgb (palette, color->label, &rgb))
        color->rgb = rgb;
    }

  for (int i = 0; i < palette->n_colors; i++)
    if (palette->colors[order[i]].rgb == unset)
      palette->colors[order[i]].rgb = find_free_rgb (palette, &next);
}

static int
compare_labels (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const ChequerPalette *palette = user_data;
  const char *a = palette->colors[*(const guint8 *) first].label;
  const char *b = palette->colors[*(const guint8 *) second].label;
  int order = is_number (b) - is_number (a);

  if (order == 0 && is_number (a))
    {
      double difference = g_ascii_strtod (a, NULL) - g_ascii_strtod (b, NULL);

      order = (difference > 0) - (difference < 0);
    }
  if (order == 0)
    order = (int) (strlen (a) > 1) - (int) (strlen (b) > 1);
  if (order == 0)
    order = g_ascii_strcasecmp (a, b);
  return order != 0 ? order : strcmp (a, b);
}

void
chequer_palette_get_order (const ChequerPalette *palette, guint8 order[CHEQUER_MAX_COLORS])
{
  for (int i = 0; i < palette->n_colors; i++)
    order[i] = i;
  g_qsort_with_data (order, palette->n_colors, 1, compare_labels, (gpointer) palette);
}

gboolean
chequer_palette_equal (const ChequerPalette *a, const ChequerPalette *b)
{
  if (a->n_colors != b->n_colors)
    return FALSE;

  for (int i = 0; i < a->n_colors; i++)
    {
      const ChequerColor *x = &a->colors[i];
      const ChequerColor *y = &b->colors[i];

      if (x->rgb != y->rgb || !x->rgb_chosen != !y->rgb_chosen || !x->in_stock != !y->in_stock ||
          x->order != y->order || x->spares != y->spares || x->look != y->look ||
          memcmp (&x->miniature, &y->miniature, sizeof x->miniature) != 0 ||
          !g_str_equal (x->label, y->label) || !g_str_equal (x->name, y->name))
        return FALSE;
    }
  return TRUE;
}

int
chequer_palette_count_stock (const ChequerPalette *palette)
{
  int count = 0;

  for (int i = 0; i < palette->n_colors; i++)
    count += palette->colors[i].in_stock != FALSE;
  return count;
}

int
chequer_palette_list_ordered (const ChequerPalette *palette, guint8 colors[CHEQUER_MAX_COLORS])
{
  int count = 0;

  for (int order = 1; order <= CHEQUER_MAX_COLORS; order++)
    for (int i = 0; i < palette->n_colors; i++)
      if (palette->colors[i].order == order)
        colors[count++] = i;
  return count;
}

void
chequer_palette_join_looks (ChequerPalette *palette, int a, int b)
{
  guint8 looks[256];

  chequer_palette_get_looks (palette, NULL, looks);
  for (int i = 0; i < palette->n_colors; i++)
    if (palette->colors[i].look > 0 || i == a || i == b)
      palette->colors[i].look = 1 + (looks[i] == looks[b] ? looks[a] : looks[i]);
}

int
chequer_palette_get_looks (const ChequerPalette *palette, const guint8 *counted, guint8 looks[256])
{
  gboolean is_seen[256] = { FALSE };
  int n_looks = 0;

  for (int i = 0; i < 256; i++)
    looks[i] = i;
  for (int i = 0; i < palette->n_colors; i++)
    {
      for (int other = i; other >= 0 && palette->colors[i].look > 0; other--)
        if (palette->colors[other].look == palette->colors[i].look)
          looks[i] = other;
      if (counted != NULL && counted[i] && !is_seen[looks[i]]++)
        n_looks++;
    }
  return n_looks;
}

gboolean
chequer_miniature_is_set (const ChequerMiniature *miniature)
{
  static const ChequerMiniature none;

  return memcmp (miniature, &none, sizeof none) != 0;
}

guint32
chequer_miniature_get_rgb (const ChequerMiniature *miniature, int index)
{
  const guint8 *ink = miniature->inks[miniature->pixels[index / 4] >> index % 4 * 2 & 3];

  return ink[0] << 16 | ink[1] << 8 | ink[2];
}

void
chequer_miniature_set_pixel (ChequerMiniature *miniature, int index, int ink, guint32 rgb)
{
  miniature->pixels[index / 4] |= ink << index % 4 * 2;
  for (int channel = 0; channel < 3; channel++)
    miniature->inks[ink][channel] = rgb >> (16 - 8 * channel);
}
