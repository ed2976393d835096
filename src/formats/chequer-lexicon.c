#include "config.h"

#include "formats/chequer-lexicon.h"

#include <glib/gi18n.h>

#define N_SLOTS 2048
#define MAX_SPELLINGS (N_SLOTS / 2)

typedef struct
{
  guint8 length; /* 0 in a free slot */
  guint8 color;
  char text[CHEQUER_MAX_LABEL];
} Spelling;

struct _ChequerLexicon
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

ChequerLexicon *
chequer_lexicon_new (ChequerReader *reader)
{
  ChequerLexicon *lexicon = g_new0 (ChequerLexicon, 1);

  lexicon->reader = reader;
  lexicon->colors_by_fold = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return lexicon;
}

void
chequer_lexicon_free (ChequerLexicon *lexicon)
{
  g_hash_table_unref (lexicon->colors_by_fold);
  g_free (lexicon);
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
note_other_case (ChequerLexicon *lexicon, const char *first, const char *other)
{
  g_autofree char *first_fold = chequer_label_fold (first, TRUE);
  g_autofree char *other_fold = chequer_label_fold (other, TRUE);

  if (g_str_equal (first_fold, other_fold))
    return;

  lexicon->has_noted_case = TRUE;
  lexicon->reader->reading->rewritable = FALSE;
  chequer_reader_notice (lexicon->reader,
                         _ ("“%s” and “%s” differ only in letter case, and were read as one color"),
                         first, other);
}

static int
find_or_add (ChequerLexicon *lexicon, ChequerSpan spelling, gboolean exact, GError **error)
{
  g_autofree char *label = copy_on_one_line (spelling, error);
  g_autofree char *fold = NULL;
  gpointer known;
  int color;

  if (label == NULL)
    return -1;

  fold = chequer_label_fold (label, lexicon->reader->options.case_sensitive);
  if (!exact && g_hash_table_lookup_extended (lexicon->colors_by_fold, fold, NULL, &known))
    {
      color = GPOINTER_TO_INT (known);
      if (!lexicon->has_noted_case)
        note_other_case (lexicon, lexicon->palette.colors[color].label, label);
      return color;
    }

  color = chequer_palette_find_exact (&lexicon->palette, label);
  if (color < 0)
    color = chequer_palette_add (&lexicon->palette, label, -1, error);
  if (color >= 0 && !exact)
    g_hash_table_insert (lexicon->colors_by_fold, g_steal_pointer (&fold), GINT_TO_POINTER (color));
  return color;
}

/* The slot that holds @label, or the free one where it belongs. */
static Spelling *
find_slot (ChequerLexicon *lexicon, ChequerSpan label)
{
  gsize length = chequer_span_length (label);
  guint32 hash = 0;

  for (gsize i = 0; i < length; i++)
    hash = hash * 33 + (guchar) label.start[i];

  for (hash = (hash * 2654435761U) >> 16;; hash++)
    {
      Spelling *slot = &lexicon->spellings[hash % N_SLOTS];

      if (slot->length == 0 ||
          (slot->length == length && memcmp (slot->text, label.start, length) == 0))
        return slot;
    }
}

int
chequer_lexicon_get (ChequerLexicon *lexicon, ChequerSpan label, GError **error)
{
  gsize length = chequer_span_length (label);
  Spelling *slot;
  int color;

  if (length == 0)
    return CHEQUER_HOLE;
  if (length > CHEQUER_MAX_LABEL)
    return find_or_add (lexicon, label, FALSE, error);

  slot = find_slot (lexicon, label);
  if (slot->length > 0)
    return slot->color;

  color = find_or_add (lexicon, label, FALSE, error);
  if (color >= 0 && length == 1)
    chequer_byte_map_set (&lexicon->bytes, label.start[0], color);
  if (color >= 0 && lexicon->n_spellings < MAX_SPELLINGS)
    {
      lexicon->n_spellings++;
      slot->length = length;
      slot->color = color;
      memcpy (slot->text, label.start, length);
    }
  return color;
}

int
chequer_lexicon_get_exact (ChequerLexicon *lexicon, ChequerSpan label, GError **error)
{
  return chequer_span_is_empty (label) ? CHEQUER_HOLE : find_or_add (lexicon, label, TRUE, error);
}

const ChequerByteMap *
chequer_lexicon_get_byte_map (const ChequerLexicon *lexicon)
{
  return &lexicon->bytes;
}

gboolean
chequer_lexicon_finish (ChequerLexicon *lexicon, ChequerBoard *board, GError **error)
{
  if (lexicon->palette.n_colors == 0)
    {
      chequer_set_empty_error (error);
      return FALSE;
    }

  board->palette = lexicon->palette;
  chequer_palette_choose_rgbs (&board->palette);
  return TRUE;
}
