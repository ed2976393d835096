foreach name : ['proofread', 'repeat']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: solve_test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'solve',
    timeout: 120,
  )
endforeach

foreach name : ['proofread', 'repeat']
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: solve_test_dep),
    env: test_env,
    suite: 'solve',
    timeout: 600,
  )
endforeach
