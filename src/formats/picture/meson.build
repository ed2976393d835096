formats_sources += files(
  'chequer-bare.c',
  'chequer-cell-colors.c',
  'chequer-chart.c',
  'chequer-clusters.c',
  'chequer-grid-finder.c',
  'chequer-lattice.c',
  'chequer-least-squares.c',
  'chequer-picture-board.c',
  'chequer-picture-decode.c',
  'chequer-picture-grid.c',
  'chequer-picture-read.c',
  'chequer-picture.c',
  'chequer-png-read.c',
  'chequer-png-write.c',
  'chequer-squares.c',
)

formats_deps += [png_dep, dependency('gdk-pixbuf-2.0', version: '>= 2.42')]
