model_sources += files(
  'chequer-import-source.c',
  'chequer-import.c',
)
