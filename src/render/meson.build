render_sources = files(
  'chequer-symbols.c',
)

render_dep = declare_dependency(
  link_with: static_library('render', render_sources,
    dependencies: [core_dep, pangocairo_dep, png_dep],
  ),
  dependencies: [core_dep, pangocairo_dep],
)
