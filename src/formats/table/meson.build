formats_sources += files(
  'chequer-block.c',
  'chequer-fields.c',
  'chequer-frame.c',
  'chequer-heading.c',
  'chequer-records.c',
  'chequer-separator.c',
  'chequer-table-blocks.c',
  'chequer-table-cells.c',
  'chequer-table.c',
  'chequer-title.c',
)
