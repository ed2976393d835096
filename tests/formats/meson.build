reading_dep = declare_dependency(
  link_with: static_library('reading', 'reading.c', 'samples.c', dependencies: formats_dep),
  include_directories: '.',
  dependencies: [formats_dep, support_dep],
)

foreach name : ['boards', 'damage', 'native', 'read', 'write']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: reading_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'formats',
    timeout: 120,
  )
endforeach

# Compiled so that it stays in step; only clang can link it.
static_library('fuzz-read', 'fuzz-read.c', dependencies: reading_dep)

benchmark('read', executable('bench-read', 'bench-read.c', dependencies: reading_dep), timeout: 300)

subdir('cells')
subdir('picture')
subdir('sheet')
subdir('text')
