formats_sources += files(
  'chequer-list.c',
  'chequer-list-finder.c',
  'chequer-literal.c',
  'chequer-scanner.c',
)
