solve_test_dep = declare_dependency(
  link_with: static_library('solve-support', 'plain.c', 'samples.c', dependencies: support_dep),
  include_directories: '.',
  dependencies: support_dep,
)

foreach name : ['assignment', 'explain', 'match', 'part', 'puzzle', 'rearrange', 'repaint', 'swap', 'symmetry']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: solve_test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'solve',
    timeout: 120,
  )
endforeach

foreach name : ['match', 'part']
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: solve_test_dep),
    env: test_env,
    suite: 'solve',
    timeout: 600,
  )
endforeach

subdir('mix')
subdir('repeat')
subdir('scatter')
