core_sources += files(
  'chequer-repeat.c',
)
