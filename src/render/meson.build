render_sources = files(
  'chequer-backdrop.c',
  'chequer-canvas.c',
  'chequer-draw.c',
  'chequer-encode.c',
  'chequer-figure.c',
  'chequer-fill-paths.c',
  'chequer-fill-pixels.c',
  'chequer-frame.c',
  'chequer-highlights.c',
  'chequer-legend.c',
  'chequer-links.c',
  'chequer-markers.c',
  'chequer-marks.c',
  'chequer-mipmap.c',
  'chequer-painter.c',
  'chequer-rule-marks.c',
  'chequer-rulers.c',
  'chequer-side.c',
  'chequer-source.c',
  'chequer-stamps.c',
)

subdir('paper')

render_dep = declare_dependency(
  link_with: static_library('render', render_sources,
    dependencies: [core_dep, pangocairo_dep, png_dep],
  ),
  dependencies: [core_dep, pangocairo_dep],
)
