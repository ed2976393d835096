ui_sources += files(
  'chequer-color-dialog.c',
  'chequer-help.c',
  'chequer-preferences.c',
  'chequer-replace-dialog.c',
  'chequer-size-dialog.c',
)
