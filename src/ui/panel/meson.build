ui_sources += files(
  'chequer-answer-pane.c',
  'chequer-answer-strip.c',
  'chequer-goal-pane.c',
  'chequer-legend-pane.c',
  'chequer-pattern-chooser.c',
  'chequer-plan-actions.c',
  'chequer-reason-pane.c',
  'chequer-side-panel.c',
  'chequer-step-bar.c',
  'chequer-step-list.c',
  'chequer-stock-list.c',
)

ui_sources += gnome.compile_resources('panel-resources', 'panel.gresource.xml', c_name: 'panel')
