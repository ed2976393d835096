render_sources = files(
  'chequer-canvas.c',
  'chequer-draw.c',
  'chequer-encode.c',
  'chequer-fill-paths.c',
  'chequer-fill-pixels.c',
  'chequer-frame.c',
  'chequer-highlights.c',
  'chequer-legend.c',
  'chequer-margins.c',
  'chequer-marks.c',
  'chequer-mipmap.c',
  'chequer-painter.c',
  'chequer-paper.c',
  'chequer-picture.c',
  'chequer-puzzle-sheet.c',
  'chequer-source.c',
  'chequer-stamps.c',
  'chequer-symbols.c',
  'chequer-worksheet-layout.c',
  'chequer-worksheet.c',
)

render_dep = declare_dependency(
  link_with: static_library('render', render_sources,
    dependencies: [core_dep, pangocairo_dep, png_dep],
  ),
  dependencies: [core_dep, pangocairo_dep],
)
