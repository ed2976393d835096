io_sources = files(
  'chequer-contest.c',
  'chequer-export.c',
  'chequer-load.c',
  'chequer-photo-file.c',
  'chequer-save-parts.c',
  'chequer-save-remote.c',
  'chequer-save.c',
)

io_deps = [formats_dep, render_dep, gio_dep, dependency('gio-unix-2.0')]

io_dep = declare_dependency(
  link_with: static_library('io', io_sources, dependencies: io_deps),
  dependencies: io_deps,
)
