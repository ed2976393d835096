formats_sources += files(
  'chequer-blocks.c',
  'chequer-labels.c',
  'chequer-legend.c',
  'chequer-margins.c',
  'chequer-numbering.c',
  'chequer-tokens.c',
)
