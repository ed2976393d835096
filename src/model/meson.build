model_sources = files(
  'chequer-commands.c',
  'chequer-dealer.c',
  'chequer-document.c',
  'chequer-draft-folder.c',
  'chequer-draft.c',
  'chequer-drag.c',
  'chequer-editor-words.c',
  'chequer-editor.c',
  'chequer-examples.c',
  'chequer-goal-commands.c',
  'chequer-job.c',
  'chequer-match-commands.c',
  'chequer-origin.c',
  'chequer-practice.c',
  'chequer-row-commands.c',
  'chequer-solver.c',
  'chequer-stepper.c',
  'chequer-trail.c',
  'chequer-transfer.c',
)

subdir('import')

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: [core_dep, io_dep, gio_dep]),
  dependencies: [core_dep, io_dep, gio_dep],
)
