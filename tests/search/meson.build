search_support_dep = declare_dependency(
  link_with: static_library('search-support', 'plain.c', 'samples.c', dependencies: support_dep),
  dependencies: support_dep,
)

foreach name : ['kernels', 'game', 'mix', 'part', 'repeat', 'puzzle']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: search_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'search',
    timeout: 120,
  )
endforeach

foreach name : ['mix', 'part', 'repeat']
  benchmark(name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: search_support_dep),
    env: test_env,
    suite: 'search',
    timeout: 600,
  )
endforeach
