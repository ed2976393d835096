export_sources = files(
  'chequer-export.c',
  'chequer-load.c',
  'chequer-save.c',
)

export_deps = [formats_dep, render_dep, gio_dep]

export_dep = declare_dependency(
  link_with: static_library('export', export_sources, dependencies: export_deps),
  dependencies: export_deps,
)
