#include "config.h"

#include "formats/chequer-labels.h"

#include <glib/gi18n.h>

#define N_SLOTS 2048
#define MAX_SPELLINGS (N_SLOTS / 2)

#define SYNTAX_BYTES ",;|\"'\\[](){}"

#define TEXT_STYLE_SELECTOR "\xef\xb8\x8e"
#define EMOJI_STYLE_SELECTOR "\xef\xb8\x8f"

typedef struct
{
  guint8 length; /* 0 in a free slot */
  guint8 color;
  char text[CHEQUER_MAX_LABEL];
} Spelling;

struct _ChequerLabels
{
  ChequerReader *reader;
  ChequerPalette palette;
  GHashTable *colors_by_fold;
  gboolean has_noted_case;

  /* Both spare the folding. Unlike a GHashTable, they take keys as they lie in the text. */
  ChequerByteMap bytes;
  Spelling spellings[N_SLOTS];
  int n_spellings;
};

ChequerLabels *
chequer_labels_new (ChequerReader *reader)
{
  ChequerLabels *labels = g_new0 (ChequerLabels, 1);

  labels->reader = reader;
  labels->colors_by_fold = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return labels;
}

void
chequer_labels_free (ChequerLabels *labels)
{
  g_hash_table_unref (labels->colors_by_fold);
  g_free (labels);
}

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

/* A spreadsheet's cell may break its text over lines. */
static char *
copy_on_one_line (ChequerSpan label, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  label = chequer_span_head (label, (gsize) 4 * CHEQUER_MAX_LABEL);
  for (const char *p = label.start; p < label.end; p++)
    if (*p != '\r')
      g_string_append_c (text, chequer_byte_is_in (*p, "\n\t") ? ' ' : *p);

  if (text->len > CHEQUER_MAX_LABEL)
    {
      g_set_error (error, CHEQUER_ERROR, CHEQUER_ERROR_LIMIT,
                   _("A label is longer than the limit of %d bytes"), CHEQUER_MAX_LABEL);
      return NULL;
    }
  return chequer_label_check (text->str, (gssize) text->len, error) ? g_strdup (text->str) : NULL;
}

static void
note_other_case (ChequerLabels *labels, const char *first, const char *other)
{
  g_autofree char *first_fold = chequer_label_fold (first, TRUE);
  g_autofree char *other_fold = chequer_label_fold (other, TRUE);

  if (g_str_equal (first_fold, other_fold))
    return;

  labels->has_noted_case = TRUE;
  chequer_reader_notice (labels->reader,
                         _("“%s” and “%s” differ only in letter case, and were read as one color"),
                            first, other);
}

static int
find_or_add (ChequerLabels *labels, ChequerSpan spelling, gboolean exact, GError **error)
{
  g_autofree char *label = copy_on_one_line (spelling, error);
  g_autofree char *fold = NULL;
  gpointer known;
  int color;

  if (label == NULL)
    return -1;

  fold = chequer_label_fold (label, labels->reader->options.case_sensitive);
  if (!exact && g_hash_table_lookup_extended (labels->colors_by_fold, fold, NULL, &known))
    {
      color = GPOINTER_TO_INT (known);
      if (!labels->has_noted_case)
        note_other_case (labels, labels->palette.colors[color].label, label);
      return color;
    }

  color = chequer_palette_find (&labels->palette, label, TRUE);
  if (color < 0)
    color = chequer_palette_add (&labels->palette, label, -1, error);
  if (color >= 0 && !exact)
    g_hash_table_insert (labels->colors_by_fold, g_steal_pointer (&fold), GINT_TO_POINTER (color));
  return color;
}

/* The slot that holds @label, or the free one where it belongs. */
static Spelling *
find_slot (ChequerLabels *labels, ChequerSpan label)
{
  gsize length = chequer_span_length (label);
  guint32 hash = 0;

  for (gsize i = 0; i < length; i++)
    hash = hash * 33 + (guchar) label.start[i];

  for (hash = (hash * 2654435761U) >> 16;; hash++)
    {
      Spelling *slot = &labels->spellings[hash % N_SLOTS];

      if (slot->length == 0 ||
          (slot->length == length && memcmp (slot->text, label.start, length) == 0))
        return slot;
    }
}

int
chequer_labels_get (ChequerLabels *labels, ChequerSpan label, GError **error)
{
  gsize length = chequer_span_length (label);
  Spelling *slot;
  int color;

  if (length == 0)
    return CHEQUER_HOLE;
  if (length > CHEQUER_MAX_LABEL)
    return find_or_add (labels, label, FALSE, error);

  slot = find_slot (labels, label);
  if (slot->length > 0)
    return slot->color;

  color = find_or_add (labels, label, FALSE, error);
  if (color >= 0 && length == 1 && !chequer_byte_is_in (label.start[0], SYNTAX_BYTES))
    chequer_byte_map_set (&labels->bytes, label.start[0], color);
  if (color >= 0 && labels->n_spellings < MAX_SPELLINGS)
    {
      labels->n_spellings++;
      slot->length = length;
      slot->color = color;
      memcpy (slot->text, label.start, length);
    }
  return color;
}

int
chequer_labels_get_exact (ChequerLabels *labels, ChequerSpan label, GError **error)
{
  return chequer_span_is_empty (label) ? CHEQUER_HOLE : find_or_add (labels, label, TRUE, error);
}

const ChequerByteMap *
chequer_labels_get_byte_map (const ChequerLabels *labels)
{
  return &labels->bytes;
}

gboolean
chequer_labels_finish (ChequerLabels *labels, ChequerBoard *board, GError **error)
{
  if (labels->palette.n_colors == 0)
    {
      chequer_set_empty_error (error);
      return FALSE;
    }

  board->palette = labels->palette;
  chequer_palette_choose_rgbs (&board->palette);
  return TRUE;
}
