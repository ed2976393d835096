formats_sources += files(
  'chequer-byte-map.c',
  'chequer-character.c',
  'chequer-decode.c',
  'chequer-escape.c',
  'chequer-page.c',
  'chequer-span.c',
)
