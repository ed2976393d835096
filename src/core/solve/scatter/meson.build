core_sources += files(
  'chequer-coloring.c',
  'chequer-exact.c',
  'chequer-local-search.c',
  'chequer-matching.c',
  'chequer-scatter.c',
)
