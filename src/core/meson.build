core_sources = files(
  'chequer-assignment.c',
  'chequer-board.c',
  'chequer-error.c',
  'chequer-explain.c',
  'chequer-goal.c',
  'chequer-grid.c',
  'chequer-history.c',
  'chequer-locks.c',
  'chequer-move.c',
  'chequer-palette.c',
  'chequer-parallel.c',
  'chequer-plan-builder.c',
  'chequer-plan.c',
  'chequer-progress.c',
  'chequer-puzzle.c',
  'chequer-recolor.c',
  'chequer-repaint.c',
  'chequer-reshape.c',
  'chequer-rgb.c',
  'chequer-solve.c',
  'chequer-steps.c',
  'chequer-swap.c',
  'chequer-tally.c',
  'chequer-tile.c',
)

subdir('search')

core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    include_directories: includes,
    dependencies: [glib_dep, math_dep],
  ),
  include_directories: includes,
  dependencies: [glib_dep, math_dep],
)
