core_sources += files(
  'chequer-anneal.c',
  'chequer-bound-margins.c',
  'chequer-bound-relaxation.c',
  'chequer-bound-transform.c',
  'chequer-branch-and-bound.c',
  'chequer-game.c',
  'chequer-incumbent.c',
  'chequer-matrix.c',
  'chequer-mix.c',
)
