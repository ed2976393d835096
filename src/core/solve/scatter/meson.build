core_sources += files(
  'chequer-coloring.c',
  'chequer-deal.c',
  'chequer-exact.c',
  'chequer-exchange.c',
  'chequer-local-search.c',
  'chequer-matching.c',
  'chequer-scatter.c',
)
