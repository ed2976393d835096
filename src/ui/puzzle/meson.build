ui_sources += files(
  'chequer-practice-pane.c',
  'chequer-puzzle-actions.c',
  'chequer-puzzle-dialog.c',
)
