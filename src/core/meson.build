core_sources = files(
  'chequer-error.c',
  'chequer-grid.c',
  'chequer-parallel.c',
  'chequer-progress.c',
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
