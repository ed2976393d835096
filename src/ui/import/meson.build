ui_sources += files(
  'chequer-choice-page.c',
  'chequer-corner-picker.c',
  'chequer-import-dialog.c',
  'chequer-picture-page.c',
  'chequer-range-picker.c',
  'chequer-sheet-page.c',
)
