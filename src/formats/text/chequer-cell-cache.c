/* A hash table with open addressing, whose keys are read straight from the text as two words. */

#include "config.h"

#include "formats/text/chequer-cell-cache.h"

#define SLOT_BITS 12
#define N_SLOTS (1 << SLOT_BITS)
#define MAX_ENTRIES (N_SLOTS / 4)

#define WORD_BYTES 8
#define KEY_BYTES 16

/* A cell's text and the separator after it, padded with zeros. The first byte is the lowest. */
typedef struct
{
  guint64 low;
  guint64 high;
} Key;

struct _ChequerCellCache
{
  char separator;
  int n_entries;
  Key masks[KEY_BYTES + 1]; /* by the length of a key */
  Key keys[N_SLOTS];        /* zeros in a free slot */
  guint8 colors[N_SLOTS];
};

ChequerCellCache *
chequer_cell_cache_new (char separator)
{
  ChequerCellCache *cache = g_new0 (ChequerCellCache, 1);

  cache->separator = separator;
  for (int length = 1; length <= WORD_BYTES; length++)
    {
      guint64 mask = G_MAXUINT64 >> (8 * (WORD_BYTES - length));

      cache->masks[length] = (Key){ mask, 0 };
      cache->masks[WORD_BYTES + length] = (Key){ G_MAXUINT64, mask };
    }
  return cache;
}

static inline guint64
load_word (const char *bytes)
{
  guint64 word;

  memcpy (&word, bytes, sizeof word);
  return GUINT64_FROM_LE (word);
}

/* The key of @length bytes at @p. It avoids branches, which labels of mixed lengths would make the
 * processor mispredict. */
static inline Key
read_key (const ChequerCellCache *cache, const char *p, gssize length)
{
  return (Key){ load_word (p) & cache->masks[length].low,
                load_word (p + WORD_BYTES) & cache->masks[length].high };
}

/* The slot that holds @key, or the free one where it belongs. */
static inline guint
find_slot (const ChequerCellCache *cache, Key key)
{
  guint slot =
      ((key.low + 31 * key.high) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> (64 - SLOT_BITS);

  while (G_UNLIKELY (cache->keys[slot].low != key.low || cache->keys[slot].high != key.high) &&
         cache->keys[slot].low != 0)
    slot = (slot + 1) % N_SLOTS;
  return slot;
}

void
chequer_cell_cache_learn (ChequerCellCache *cache,
                          ChequerSpan cell,
                          const char *text_end,
                          guint8 color)
{
  guint slot;
  Key key;

  if (text_end - cell.start < KEY_BYTES || cache->n_entries == MAX_ENTRIES ||
      cell.start[-1] != cache->separator ||
      memchr (cell.start, cache->separator, KEY_BYTES) != cell.end)
    return;

  key = read_key (cache, cell.start, cell.end + 1 - cell.start);
  slot = find_slot (cache, key);
  cache->n_entries += cache->keys[slot].low == 0;
  cache->keys[slot] = key;
  cache->colors[slot] = color;
}

int
chequer_cell_cache_recall (const ChequerCellCache *cache,
                           ChequerSpan *text,
                           guint8 *cells,
                           int room)
{
  const char *p = text->start;
  int n = 0;

  if (chequer_span_is_empty (*text) || *p != cache->separator)
    return 0;

  for (; n < room && text->end - p > KEY_BYTES; n++)
    {
      int length = 1;
      guint slot;

      while (length < KEY_BYTES && p[length] != cache->separator)
        length++;
      slot = find_slot (cache, read_key (cache, p + 1, length));
      if (cache->keys[slot].low == 0)
        break;
      cells[n] = cache->colors[slot];
      p += length;
    }
  text->start = p;
  return n;
}
