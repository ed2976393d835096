formats_sources += files(
  'chequer-blocks.c',
  'chequer-labels.c',
  'chequer-legend.c',
  'chequer-margins.c',
  'chequer-memo.c',
  'chequer-numbering.c',
  'chequer-tokens.c',
)
