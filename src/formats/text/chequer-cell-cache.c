#include "config.h"

#include "formats/text/chequer-cell-cache.h"

#include "formats/text/chequer-byte-map.h"

#define SLOT_BITS 12
#define N_SLOTS (1 << SLOT_BITS)
#define MAX_ENTRIES (N_SLOTS / 4)

#define WORD_BYTES 8
#define KEY_BYTES 16
#define BLOCK_BYTES 64

/* Where cells are of one length for fewer than this in a row, that is not counted on for a while.
 */
#define SHORT_RUN 16
#define UNEVEN_RUN 1024

#define BATCH_CELLS 256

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
  ChequerByteMap singles; /* the cells of one byte, again */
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

/* A bit for each separator among the BLOCK_BYTES at @p. */
static inline guint64
flag_separators (const ChequerCellCache *cache, const char *p)
{
  guint8 matches[BLOCK_BYTES];
  guint64 flags = 0;

  for (int i = 0; i < BLOCK_BYTES; i++)
    matches[i] = p[i] == cache->separator;

    /* The product gathers the lowest bit of each byte in its top byte. */
#pragma GCC unroll 8
  for (int i = 0; i < BLOCK_BYTES; i += WORD_BYTES)
    flags |= (load_word ((const char *) matches + i) * G_GUINT64_CONSTANT (0x0102040810204080)) >>
             56 << i;
  return flags;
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
  if (chequer_span_length (cell) == 1)
    chequer_byte_map_set (&cache->singles, *cell.start, color);
}

/* The commonest case, "0,1,0,1", in whole batches and as vector code. */
static int
recall_singles (const ChequerCellCache *cache, ChequerSpan *text, guint8 *cells, int room)
{
  const char separator = cache->separator;
  int n = 0;

  for (; room - n >= BATCH_CELLS && text->end - text->start > 2 * BATCH_CELLS; n += BATCH_CELLS)
    {
      const char *p = text->start + 1;
      char bytes[BATCH_CELLS];
      char mismatch = 0;

      for (int i = 0; i < BATCH_CELLS; i++)
        {
          bytes[i] = p[2 * i];
          mismatch |= p[2 * i + 1] ^ separator;
        }
      if (mismatch != 0 ||
          !chequer_byte_map_translate (&cache->singles, bytes, cells + n, BATCH_CELLS))
        break;
      text->start += 2 * BATCH_CELLS;
    }
  return n;
}

/* Takes each key to be of @length, a word at most, so that no look-up waits for the one before. */
static int
recall_even (const ChequerCellCache *cache, ChequerSpan *text, int length, guint8 *cells, int room)
{
  guint64 mask = cache->masks[length].low;
  const char *p = text->start + 1;
  gssize most = MIN (room, (text->end - p - WORD_BYTES) / length);
  int n = 0;

  for (; n < most; n++, p += length)
    {
      guint slot = find_slot (cache, (Key){ load_word (p) & mask, 0 });

      if (cache->keys[slot].low == 0)
        break;
      cells[n] = cache->colors[slot];
    }
  text->start = p - 1;
  return n;
}

/* Takes the cells that end at the @flags of @block, until one is unknown. Returns how many. */
G_NO_INLINE static int
recall_block (const ChequerCellCache *cache,
              const char **start,
              const char *block,
              guint64 flags,
              guint8 *restrict cells)
{
  const char *p = *start;
  guint8 *cell = cells;

  for (; flags != 0; flags &= flags - 1)
    {
      const char *next = block + (gsize) __builtin_ctzll (flags) + 1;
      guint slot = find_slot (cache, read_key (cache, p, MIN (next - p, KEY_BYTES)));

      if (cache->keys[slot].low == 0)
        break;
      *cell++ = cache->colors[slot];
      p = next;
    }
  *start = p;
  return (int) (cell - cells);
}

/* Finds a block's separators all at once, for the same reason. */
static int
recall_uneven (const ChequerCellCache *cache, ChequerSpan *text, guint8 *cells, int room)
{
  const char *p = text->start + 1;
  int n = 0;

  for (const char *block = p;
       room - n >= BLOCK_BYTES && text->end - block >= BLOCK_BYTES + KEY_BYTES;
       block += BLOCK_BYTES)
    {
      guint64 flags = flag_separators (cache, block);

      n += recall_block (cache, &p, block, flags, cells + n);
      if (flags == 0 || p != block + BLOCK_BYTES - __builtin_clzll (flags))
        break;
    }
  text->start = p - 1;
  return n;
}

/* Returns the length of the cell's key, or 0 if it is unknown. */
static int
recall_one (const ChequerCellCache *cache, ChequerSpan *text, guint8 *cell)
{
  const char *p = text->start + 1;
  const char *end = text->end - p >= KEY_BYTES ? memchr (p, cache->separator, KEY_BYTES) : NULL;
  guint slot;

  if (end == NULL)
    return 0;

  slot = find_slot (cache, read_key (cache, p, end + 1 - p));
  if (cache->keys[slot].low == 0)
    return 0;

  *cell = cache->colors[slot];
  text->start = end;
  return (int) (end + 1 - p);
}

int
chequer_cell_cache_recall (const ChequerCellCache *cache,
                           ChequerSpan *text,
                           guint8 *cells,
                           int room)
{
  int n = 0;

  if (chequer_span_is_empty (*text) || *text->start != cache->separator)
    return 0;

  while (n < room)
    {
      int length = recall_one (cache, text, cells + n);
      int n_before = n++;

      if (length == 0)
        return n_before;

      if (length == 2)
        n += recall_singles (cache, text, cells + n, room - n);
      if (length <= WORD_BYTES)
        n += recall_even (cache, text, length, cells + n, room - n);
      if (n - n_before < SHORT_RUN)
        n += recall_uneven (cache, text, cells + n, MIN (room - n, UNEVEN_RUN));
    }
  return n;
}
