formats_sources += files(
  'chequer-css.c',
  'chequer-cut.c',
  'chequer-fills.c',
  'chequer-html-read.c',
  'chequer-number-format.c',
  'chequer-ods-read.c',
  'chequer-package.c',
  'chequer-range.c',
  'chequer-sheet-blocks.c',
  'chequer-sheet-builder.c',
  'chequer-sheet-read.c',
  'chequer-sheet-rule.c',
  'chequer-sheet-view.c',
  'chequer-sheet-write.c',
  'chequer-sheet.c',
  'chequer-survey.c',
  'chequer-workbook.c',
  'chequer-xlsx-read.c',
  'chequer-xlsx-styles.c',
)

formats_deps += [
  dependency('libarchive', version: '>= 3.6'),
  dependency('libxml-2.0', version: '>= 2.9'),
  dependency('xlsxwriter'),
]
