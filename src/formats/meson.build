formats_sources = files(
  'chequer-format-table.c',
  'chequer-native-keys.c',
  'chequer-native-read.c',
  'chequer-native-write.c',
  'chequer-read.c',
  'chequer-reader.c',
  'chequer-reading.c',
  'chequer-text-formats.c',
  'chequer-text-writer.c',
  'chequer-write.c',
  'chequer-written.c',
)

formats_deps = [core_dep]

subdir('cells')
subdir('list')
subdir('picture')
subdir('sheet')
subdir('table')
subdir('text')

formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources,
    dependencies: formats_deps,
  ),
  dependencies: formats_deps,
)
