ui_sources += files(
  'chequer-answer-pane.c',
  'chequer-answer-strip.c',
  'chequer-choosers.c',
  'chequer-colors-pane.c',
  'chequer-example-bar.c',
  'chequer-options-pane.c',
  'chequer-plan-actions.c',
  'chequer-proof-figures.c',
  'chequer-proof-pane.c',
  'chequer-question-pane.c',
  'chequer-side-panel.c',
  'chequer-step-bar.c',
  'chequer-step-list.c',
  'chequer-tile-dialog.c',
)

ui_sources += gnome.compile_resources('panel-resources', 'panel.gresource.xml', c_name: 'panel')
