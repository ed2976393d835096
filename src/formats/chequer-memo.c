#include "config.h"

#include "formats/chequer-memo.h"

#include "formats/chequer-byte-map.h"

#define SLOT_BITS 12
#define N_SLOTS (1 << SLOT_BITS)
#define MAX_ENTRIES (N_SLOTS / 4)

#define WORD_BYTES 8
#define KEY_BYTES 16
#define EACH_BYTE G_GUINT64_CONSTANT (0x0101010101010101)

/* Where cells are of one length for fewer than this in a row, that is not counted on for a while.
 */
#define SHORT_RUN 16
#define UNEVEN_RUN 128

#define BATCH_CELLS 256

/* A cell's text and the separator after it, padded with zeros. The first byte is the lowest. */
typedef struct
{
  guint64 low;
  guint64 high;
} Key;

struct _ChequerMemo
{
  char separator;
  int n_entries;
  Key keys[N_SLOTS]; /* zeros in a free slot */
  guint8 colors[N_SLOTS];
  ChequerByteMap singles; /* the cells of one byte, again */
};

ChequerMemo *
chequer_memo_new (char separator)
{
  ChequerMemo *memo = g_new0 (ChequerMemo, 1);

  memo->separator = separator;
  return memo;
}

static inline guint64
load_word (const char *bytes)
{
  guint64 word;

  memcpy (&word, bytes, sizeof word);
  return GUINT64_FROM_LE (word);
}

/* The lowest bit set is the top bit of the first separator in @word. */
static inline guint64
flag_separators (const ChequerMemo *memo, guint64 word)
{
  guint64 difference = word ^ (EACH_BYTE * (guchar) memo->separator);

  return (difference - EACH_BYTE) & ~difference & (EACH_BYTE << 7);
}

/* Returns the key's length, or 0 if it would be too long. It avoids branches, which labels of
 * mixed lengths would make the processor mispredict. */
static inline int
read_key (const ChequerMemo *memo, const char *p, Key *key)
{
  guint64 low = load_word (p);
  guint64 high = load_word (p + WORD_BYTES);
  guint64 low_flags = flag_separators (memo, low);
  guint64 high_flags = flag_separators (memo, high);
  guint64 is_long = -(guint64) (low_flags == 0);
  guint64 flags = low_flags | (high_flags & is_long);

  key->low = low & (low_flags ^ (low_flags - 1));
  key->high = high & (high_flags ^ (high_flags - 1)) & is_long;
  return flags == 0 ? 0 : (__builtin_ctzll (flags) >> 3) + 1 + (int) (is_long & WORD_BYTES);
}

/* The slot that holds @key, or the free one where it belongs. */
static inline guint
find_slot (const ChequerMemo *memo, Key key)
{
  guint slot =
      ((key.low + 31 * key.high) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> (64 - SLOT_BITS);

  while (G_UNLIKELY (memo->keys[slot].low != key.low || memo->keys[slot].high != key.high) &&
         memo->keys[slot].low != 0)
    slot = (slot + 1) % N_SLOTS;
  return slot;
}

void
chequer_memo_learn (ChequerMemo *memo, ChequerSpan cell, const char *text_end, guint8 color)
{
  guint slot;
  Key key;

  if (text_end - cell.start < KEY_BYTES || memo->n_entries == MAX_ENTRIES ||
      cell.start[-1] != memo->separator ||
      (gsize) read_key (memo, cell.start, &key) != chequer_span_length (cell) + 1)
    return;

  slot = find_slot (memo, key);
  memo->n_entries += memo->keys[slot].low == 0;
  memo->keys[slot] = key;
  memo->colors[slot] = color;
  if (chequer_span_length (cell) == 1)
    chequer_byte_map_set (&memo->singles, *cell.start, color);
}

/* The commonest case, "0,1,0,1", in whole batches and as vector code. */
static int
recall_singles (const ChequerMemo *memo, ChequerSpan *text, guint8 *cells, int room)
{
  const char separator = memo->separator;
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
          !chequer_byte_map_translate (&memo->singles, bytes, cells + n, BATCH_CELLS))
        break;
      text->start += 2 * BATCH_CELLS;
    }
  return n;
}

/* Takes each key to be of @length, a word at most, so that no look-up waits for the one before. */
static int
recall_even (const ChequerMemo *memo, ChequerSpan *text, int length, guint8 *cells, int room)
{
  guint64 mask = G_MAXUINT64 >> (8 * (WORD_BYTES - length));
  const char *p = text->start + 1;
  gssize most = MIN (room, (text->end - p - WORD_BYTES) / length);
  int n = 0;

  for (; n < most; n++, p += length)
    {
      guint slot = find_slot (memo, (Key){ load_word (p) & mask, 0 });

      if (memo->keys[slot].low == 0)
        break;
      cells[n] = memo->colors[slot];
    }
  text->start = p - 1;
  return n;
}

static int
recall_uneven (const ChequerMemo *memo, ChequerSpan *text, int *length, guint8 *cells, int room)
{
  const char *p = text->start + 1;
  const char *end = text->end;
  int last_length = 0;
  int n = 0;

  for (; n < room && end - p >= KEY_BYTES; n++, p += last_length)
    {
      Key key;
      guint slot;

      last_length = read_key (memo, p, &key);
      slot = find_slot (memo, key);
      if (memo->keys[slot].low == 0)
        break;
      cells[n] = memo->colors[slot];
    }
  text->start = p - 1;
  *length = last_length;
  return n;
}

int
chequer_memo_recall (const ChequerMemo *memo, ChequerSpan *text, guint8 *cells, int room)
{
  int n_even = SHORT_RUN;
  int n = 0;

  if (chequer_span_is_empty (*text) || *text->start != memo->separator)
    return 0;

  while (n < room)
    {
      int wanted = MIN (room - n, n_even < SHORT_RUN ? UNEVEN_RUN : 1);
      int length;
      int n_uneven = recall_uneven (memo, text, &length, cells + n, wanted);

      n += n_uneven;
      if (n_uneven < wanted)
        break;

      if (length == 2)
        n += recall_singles (memo, text, cells + n, room - n);
      n_even = length <= WORD_BYTES ? recall_even (memo, text, length, cells + n, room - n) : 0;
      n += n_even;
    }
  return n;
}
