formats_sources += files(
  'chequer-bare.c',
  'chequer-cell-colors.c',
  'chequer-clusters.c',
  'chequer-evidence.c',
  'chequer-grid-finder.c',
  'chequer-growth.c',
  'chequer-lattice.c',
  'chequer-least-squares.c',
  'chequer-picture-board.c',
  'chequer-picture-decode.c',
  'chequer-picture-grid.c',
  'chequer-picture-read.c',
  'chequer-picture.c',
  'chequer-png-read.c',
  'chequer-png-write.c',
  'chequer-seeds-patches.c',
  'chequer-seeds-periods.c',
  'chequer-squares.c',
  'chequer-strips.c',
  'chequer-trace.c',
)

formats_deps += [png_dep, dependency('gdk-pixbuf-2.0', version: '>= 2.42')]
