formats_sources += files(
  'chequer-fills.c',
  'chequer-html-read.c',
  'chequer-ods-read.c',
  'chequer-package.c',
  'chequer-range.c',
  'chequer-sheet-blocks.c',
  'chequer-sheet-builder.c',
  'chequer-sheet-read.c',
  'chequer-sheet-write.c',
  'chequer-sheet.c',
  'chequer-workbook.c',
  'chequer-xlsx-read.c',
  'chequer-xlsx-styles.c',
)

formats_deps += [
  dependency('libarchive', version: '>= 3.6'),
  dependency('libxml-2.0', version: '>= 2.9'),
  dependency('xlsxwriter'),
]
