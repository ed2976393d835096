#include "config.h"

#include "formats/cells/chequer-memo.h"

#include "formats/text/chequer-character.h"

#define SLOT_BITS 12
#define WORD_BYTES 8
#define KEY_BYTES 16
#define EACH_BYTE G_GUINT64_CONSTANT (0x0101010101010101)

/* The bytes as two words, padded with zeros. Decoded text has no zero byte, so no key is empty. */
typedef struct
{
  guint64 low;
  guint64 high;
} Key;

/* Each key has one slot, and takes it from whatever was there. */
struct _ChequerMemo
{
  Key keys[1 << SLOT_BITS];
  guint32 ids[1 << SLOT_BITS];
};

ChequerMemo *
chequer_memo_new (void)
{
  return g_new0 (ChequerMemo, 1);
}

static inline guint
find_slot (Key key)
{
  return (key.low + 3 * key.high) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - SLOT_BITS);
}

static inline guint64
load_word (const char *p)
{
  guint64 word;

  memcpy (&word, p, sizeof word);
  return GUINT64_FROM_LE (word);
}

/* Reads KEY_BYTES at @p, of which the first @length count. A branch on the length would be
 * mispredicted all the time, so the masks come from a table. */
static inline Key
make_key (const char *p, gssize length)
{
  static const char masks[2 * KEY_BYTES] =
      "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
  const char *mask = masks + KEY_BYTES - length;

  return (Key){ load_word (p) & load_word (mask),
                load_word (p + WORD_BYTES) & load_word (mask + WORD_BYTES) };
}

/* The length of the cell at @p with its @separator, or more than a key holds. The XOR turns
 * separators into zeros, and subtracting 1 from each byte borrows first at a zero. */
static inline int
measure_cell (const char *p, char separator)
{
  for (int start = 0; start < KEY_BYTES; start += WORD_BYTES)
    {
      guint64 word = load_word (p + start) ^ EACH_BYTE * (guchar) separator;
      guint64 zeros = (word - EACH_BYTE) & ~word & EACH_BYTE * 0x80;

      if (zeros != 0)
        return start + __builtin_ctzll (zeros) / 8 + 1;
    }
  return G_MAXINT;
}

void
chequer_memo_learn (ChequerMemo *self, ChequerSpan bytes, guint32 id)
{
  char padded[KEY_BYTES] = { 0 };
  Key key;

  if (chequer_span_length (bytes) > KEY_BYTES)
    return;

  memcpy (padded, bytes.start, chequer_span_length (bytes));
  key = make_key (padded, KEY_BYTES);
  self->keys[find_slot (key)] = key;
  self->ids[find_slot (key)] = id;
}

int
chequer_memo_recall (
    const ChequerMemo *self, ChequerSpan *text, char separator, guint32 *ids, int most)
{
  const char *end = text->end;
  const char *p = text->start;
  gssize width = 0; /* of all cells so far; negative once they differ */
  int n = 0;

  while (n < most && end - p >= KEY_BYTES)
    {
      gssize length = 1;
      Key key;

      if (separator == ' ' && *p == ' ')
        {
          p++;
          continue;
        }

      /* While cells are equally wide, the next is looked up without waiting to measure this one. */
      if (G_LIKELY (width > 0 && p[width - 1] == separator))
        length = width;
      else if (separator != '\0')
        {
          length = measure_cell (p, separator);
          width = width == 0 ? length : -1;
        }
      else if (chequer_starts_symbol (p) && chequer_starts_symbol (p + 3 + (*p == '\xf0')))
        length = 3 + (*p == '\xf0');
      else if (((p[0] | p[1]) & 0x80) != 0)
        length = chequer_span_skip_character ((ChequerSpan){ p, end }) - p;
      if (length > KEY_BYTES)
        break;

      key = make_key (p, length);
      if (self->keys[find_slot (key)].low != key.low ||
          self->keys[find_slot (key)].high != key.high)
        break;
      ids[n++] = self->ids[find_slot (key)];
      p += length;
    }
  text->start = p;
  return n;
}
