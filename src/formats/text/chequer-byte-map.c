#include "config.h"

#include "formats/text/chequer-byte-map.h"

static gboolean
translate_bytewise (const ChequerByteMap *map, const char *bytes, guint8 *cells, int n)
{
  gboolean unknown = FALSE;

  for (int i = 0; i < n; i++)
    {
      guint8 entry = map->entries[(guchar) bytes[i]];

      unknown |= entry == 0;
      cells[i] = entry - CHEQUER_BYTE_MAP_BIAS;
    }
  return !unknown;
}

#ifdef __x86_64__

#include <immintrin.h>

#define VECTOR_BYTES 32
#define PAGE_ENTRIES 16
#define N_ASCII_PAGES 8

/* A shuffle looks up 32 bytes at once in a page of 16 entries, and gives zero for an index with
 * its top bit set. So each page that is in use is tried with the bytes of all other pages pushed
 * up there, and the results are merged. */
__attribute__ ((target ("avx2"))) static gboolean
translate_with_avx2 (const ChequerByteMap *map, const char *bytes, guint8 *cells, int n)
{
  const __m256i push = _mm256_set1_epi8 (0x80 - PAGE_ENTRIES);
  const __m256i bias = _mm256_set1_epi8 (CHEQUER_BYTE_MAP_BIAS);
  __m256i pages[N_ASCII_PAGES];
  __m256i origins[N_ASCII_PAGES];
  __m256i least = bias;
  int n_pages = 0;

  for (int origin = 0; origin < N_ASCII_PAGES * PAGE_ENTRIES; origin += PAGE_ENTRIES)
    {
      __m128i page = _mm_loadu_si128 ((const __m128i *) &map->entries[origin]);

      if (!_mm_testz_si128 (page, page))
        {
          pages[n_pages] = _mm256_broadcastsi128_si256 (page);
          origins[n_pages++] = _mm256_set1_epi8 ((char) origin);
        }
    }

  for (int done = 0; done < n; done += VECTOR_BYTES)
    {
      int at = MIN (done, n - VECTOR_BYTES); /* the last vector overlaps the one before */
      __m256i input = _mm256_loadu_si256 ((const __m256i *) &bytes[at]);
      __m256i entries = _mm256_setzero_si256 ();

      for (int i = 0; i < n_pages; i++)
        {
          __m256i indices = _mm256_adds_epu8 (_mm256_xor_si256 (input, origins[i]), push);

          entries = _mm256_or_si256 (entries, _mm256_shuffle_epi8 (pages[i], indices));
        }
      least = _mm256_min_epu8 (least, entries);
      _mm256_storeu_si256 ((__m256i *) &cells[at], _mm256_sub_epi8 (entries, bias));
    }
  return _mm256_movemask_epi8 (_mm256_cmpeq_epi8 (least, _mm256_setzero_si256 ())) == 0;
}

#endif

gboolean
chequer_byte_map_translate (const ChequerByteMap *map, const char *bytes, guint8 *cells, int n)
{
#ifdef __x86_64__
  if (n >= VECTOR_BYTES && __builtin_cpu_supports ("avx2"))
    return translate_with_avx2 (map, bytes, cells, n);
#endif
  return translate_bytewise (map, bytes, cells, n);
}
