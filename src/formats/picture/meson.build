formats_sources += files(
  'chequer-chart.c',
  'chequer-lattice.c',
  'chequer-png-read.c',
  'chequer-png-write.c',
  'chequer-squares.c',
)

formats_deps += png_dep
