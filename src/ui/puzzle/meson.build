ui_sources += files(
  'chequer-practice-pane.c',
  'chequer-puzzle-actions.c',
  'chequer-puzzle-dialog.c',
)

ui_sources += gnome.compile_resources('puzzle-resources', 'puzzle.gresource.xml', c_name: 'puzzle')
