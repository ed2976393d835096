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

# For build-aux/fuzz. Every build compiles the target, so that it stays in step; only clang links it.
fuzz_target = static_library('fuzz-target', 'fuzz-read.c', 'fuzz-archive.c', dependencies: reading_dep)
executable('fuzz-seeds', 'fuzz-seeds.c', 'sheet/workbooks.c',
  link_with: fuzz_target,
  dependencies: reading_dep,
)
executable('fuzz-read',
  link_whole: fuzz_target,
  link_args: '-fsanitize=fuzzer',
  dependencies: reading_dep,
  build_by_default: false,
)

subdir('cells')
subdir('picture')
subdir('sheet')
subdir('text')
