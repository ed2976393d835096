core_sources = files(
  'chequer-advice.c',
  'chequer-board.c',
  'chequer-color-names.c',
  'chequer-edit.c',
  'chequer-error.c',
  'chequer-goal.c',
  'chequer-grid.c',
  'chequer-history.c',
  'chequer-method.c',
  'chequer-palette.c',
  'chequer-parallel.c',
  'chequer-photo.c',
  'chequer-plan.c',
  'chequer-progress.c',
  'chequer-recolor.c',
  'chequer-reshape.c',
  'chequer-rgb.c',
  'chequer-route.c',
  'chequer-rows.c',
  'chequer-rule.c',
  'chequer-steps.c',
  'chequer-tile.c',
)

subdir('solve')

core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    include_directories: includes,
    dependencies: [glib_dep, math_dep],
  ),
  include_directories: includes,
  dependencies: [glib_dep, math_dep],
)
