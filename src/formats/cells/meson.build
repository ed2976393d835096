formats_sources += files(
  'chequer-blocks.c',
  'chequer-margins.c',
  'chequer-numbering.c',
)
