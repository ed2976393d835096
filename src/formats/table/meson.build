formats_sources += files(
  'chequer-block.c',
  'chequer-fields.c',
  'chequer-heading.c',
  'chequer-separator.c',
  'chequer-table-cells.c',
  'chequer-table.c',
  'chequer-title.c',
)
