formats_sources += files(
  'chequer-list-cells.c',
  'chequer-list-choice.c',
  'chequer-list-finder.c',
  'chequer-list-parser.c',
  'chequer-list-texts.c',
  'chequer-list.c',
)
