foreach name : ['game', 'mix']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: solve_test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'solve',
    timeout: 120,
  )
endforeach

# A copy of the search whose bounds test-bounds.c can switch off.
switches = []
foreach name : ['margins_bound', 'relaxation_bound', 'transform_search', 'branch_and_bound_can_search']
  switches += '-Dchequer_@0@=switched_@0@'.format(name)
endforeach
switched_mix = static_library('switched-mix',
  meson.project_source_root() / 'src/core/solve/mix/chequer-mix.c',
  c_args: switches,
  dependencies: solve_test_dep,
)
test('bounds',
  executable('test-bounds', 'test-bounds.c', link_whole: switched_mix, dependencies: solve_test_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'solve',
  timeout: 120,
)

foreach name : ['mix']
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: solve_test_dep),
    env: test_env,
    suite: 'solve',
    timeout: 600,
  )
endforeach
