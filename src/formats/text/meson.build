formats_sources += files(
  'chequer-byte-map.c',
  'chequer-cell-cache.c',
  'chequer-character.c',
  'chequer-decode.c',
  'chequer-escape.c',
  'chequer-label-map.c',
  'chequer-pasted-text.c',
  'chequer-scanner.c',
  'chequer-span.c',
)
