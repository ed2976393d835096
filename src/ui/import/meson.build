ui_sources += files(
  'chequer-advice.c',
  'chequer-choice-page.c',
  'chequer-corner-picker.c',
  'chequer-import-dialog.c',
  'chequer-picture-page.c',
  'chequer-range-picker.c',
  'chequer-sheet-page.c',
)

ui_sources += gnome.compile_resources('import-resources', 'import.gresource.xml', c_name: 'import')
