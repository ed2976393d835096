formats_sources += files(
  'chequer-choice.c',
  'chequer-coordinates.c',
  'chequer-fields.c',
  'chequer-heading.c',
  'chequer-lines.c',
  'chequer-plain.c',
  'chequer-separator.c',
  'chequer-table.c',
  'chequer-trimmings.c',
)
