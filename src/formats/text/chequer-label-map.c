#include "config.h"

#include "formats/text/chequer-label-map.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_SLOTS 2048
#define MAX_SPELLINGS (N_SLOTS / 2)

typedef struct
{
  guint8 length; /* 0 in a free slot */
  guint8 color;
  char text[CHEQUER_MAX_LABEL];
} Spelling;

struct _ChequerLabelMap
{
  ChequerReader *reader;
  ChequerPalette palette;
  GHashTable *colors_by_fold;
  gboolean has_noted_case;

  /* Known spellings, so that each is case-folded only once. Unlike a GHashTable, these take keys
   * with no terminator, straight from the text. */
  ChequerByteMap bytes;
  Spelling spellings[N_SLOTS];
  int n_spellings;
};

ChequerLabelMap *
chequer_label_map_new (ChequerReader *reader)
{
  ChequerLabelMap *label_map = g_new0 (ChequerLabelMap, 1);

  label_map->reader = reader;
  label_map->colors_by_fold = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return label_map;
}

void
chequer_label_map_free (ChequerLabelMap *label_map)
{
  g_hash_table_unref (label_map->colors_by_fold);
  g_free (label_map);
}

/* A spreadsheet's cell may break its text over lines. */
static char *
copy_on_one_line (ChequerSpan label, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  label = chequer_span_head (label, (gsize) 4 * CHEQUER_MAX_LABEL);
  for (const char *p = label.start; p < label.end; p++)
    if (*p != '\r')
      g_string_append_c (text, chequer_byte_is_in (*p, "\n\t") ? ' ' : *p);

  return chequer_label_check (text->str, (gssize) text->len, error) ? g_strdup (text->str) : NULL;
}

static void
note_other_case (ChequerLabelMap *label_map, const char *first, const char *other)
{
  g_autofree char *first_fold = chequer_label_fold (first, TRUE);
  g_autofree char *other_fold = chequer_label_fold (other, TRUE);

  if (g_str_equal (first_fold, other_fold))
    return;

  label_map->has_noted_case = TRUE;
  chequer_reader_notice (label_map->reader,
                         _ ("“%s” and “%s” differ only in letter case, and were read as one color"),
                         first, other);
}

static int
find_or_add (ChequerLabelMap *label_map, ChequerSpan spelling, gboolean exact, GError **error)
{
  g_autofree char *label = copy_on_one_line (spelling, error);
  g_autofree char *fold = NULL;
  gpointer known;
  int color;

  if (label == NULL)
    return -1;
  if (!exact && chequer_label_means_hole (label))
    return CHEQUER_HOLE;

  fold = chequer_label_fold (label, label_map->reader->options.case_sensitive);
  if (!exact && g_hash_table_lookup_extended (label_map->colors_by_fold, fold, NULL, &known))
    {
      color = GPOINTER_TO_INT (known);
      if (!label_map->has_noted_case)
        note_other_case (label_map, label_map->palette.colors[color].label, label);
      return color;
    }

  color = chequer_palette_find_exact (&label_map->palette, label);
  if (color < 0)
    color = chequer_palette_add (&label_map->palette, label, -1, error);
  if (color >= 0 && !exact)
    g_hash_table_insert (label_map->colors_by_fold, g_steal_pointer (&fold),
                         GINT_TO_POINTER (color));
  return color;
}

/* The slot that holds @label, or the free one where it belongs. */
static Spelling *
find_slot (ChequerLabelMap *label_map, ChequerSpan label)
{
  gsize length = chequer_span_length (label);
  guint32 hash = 0;

  for (gsize i = 0; i < length; i++)
    hash = hash * 33 + (guchar) label.start[i];

  for (hash = (hash * 2654435761U) >> 16;; hash++)
    {
      Spelling *slot = &label_map->spellings[hash % N_SLOTS];

      if (slot->length == 0 ||
          (slot->length == length && memcmp (slot->text, label.start, length) == 0))
        return slot;
    }
}

int
chequer_label_map_get (ChequerLabelMap *label_map, ChequerSpan label, GError **error)
{
  gsize length = chequer_span_length (label);
  Spelling *slot;
  int color;

  if (length == 0)
    return CHEQUER_HOLE;
  if (length > CHEQUER_MAX_LABEL)
    return find_or_add (label_map, label, FALSE, error);

  slot = find_slot (label_map, label);
  if (slot->length > 0)
    return slot->color;

  color = find_or_add (label_map, label, FALSE, error);
  if (color >= 0 && length == 1)
    chequer_byte_map_set (&label_map->bytes, label.start[0], color);
  if (color >= 0 && label_map->n_spellings < MAX_SPELLINGS)
    {
      label_map->n_spellings++;
      slot->length = length;
      slot->color = color;
      memcpy (slot->text, label.start, length);
    }
  return color;
}

int
chequer_label_map_get_exact (ChequerLabelMap *label_map, ChequerSpan label, GError **error)
{
  return chequer_span_is_empty (label) ? CHEQUER_HOLE : find_or_add (label_map, label, TRUE, error);
}

const ChequerByteMap *
chequer_label_map_get_byte_map (const ChequerLabelMap *label_map)
{
  return &label_map->bytes;
}

static void
note_equal_numbers (ChequerReader *reader, const ChequerPalette *palette)
{
  double values[CHEQUER_MAX_COLORS];

  for (int i = 0; i < palette->n_colors; i++)
    {
      const char *label = palette->colors[i].label;
      char *end;

      values[i] = g_ascii_strtod (label, &end);
      if (*end != '\0')
        values[i] = NAN;
      for (int j = 0; j < i; j++)
        if (values[j] == values[i])
          {
            chequer_reader_notice (
                reader, _ ("“%s” and “%s” are the same number, but were read as two colors"),
                palette->colors[j].label, label);
            return;
          }
    }
}

gboolean
chequer_label_map_finish (ChequerLabelMap *label_map, ChequerBoard *board, GError **error)
{
  if (label_map->palette.n_colors == 0)
    {
      chequer_set_empty_error (error);
      return FALSE;
    }

  note_equal_numbers (label_map->reader, &label_map->palette);
  board->palette = label_map->palette;
  chequer_palette_choose_rgbs (&board->palette);
  return TRUE;
}
