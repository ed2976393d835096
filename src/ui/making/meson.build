ui_sources += files(
  'chequer-layout-dialog.c',
  'chequer-layouts-pane.c',
)
